//! Changes values in a TOML file, and leaves everything around them as it was written.

use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value as Toml};

use super::comments;
use super::field::FieldValue;
use crate::model::label::Label;
use crate::model::number::parse_whole;

const PRIZES: [&str; 2] = ["stall", "prizes"];

/// Returns a field's value as it is written in a file.
pub fn written(value: &FieldValue) -> Toml {
    // Anything that TOML cannot read as a number, such as a fraction, is written as a string.
    let number = |digits: String| digits.parse().unwrap_or_else(|_| digits.into());
    match value {
        FieldValue::Whole(whole, _) => number(whole.to_string()),
        FieldValue::Amount(amount) => number(amount.without_commas()),
        FieldValue::Chance(chance) => number(chance.to_string()),
        FieldValue::Switch(is_on) => (*is_on).into(),
        FieldValue::Stock(stock) => number(stock.unwrap_or(0).to_string()),
        FieldValue::Text(label) => label.as_ref().map_or("", Label::as_str).into(),
    }
}

/// Changes to a TOML document. A path lists the keys of the enclosing tables, and then the key of
/// the value itself.
pub trait Edit {
    /// Returns the item at a path, if there is one.
    fn find(&mut self, path: &[&str]) -> Option<&mut Item>;

    /// Sets the value at a path, and makes any tables that are missing.
    fn set(&mut self, path: &[&str], value: Toml);

    /// Sets a list item by item, so that the spaces and comments within it are kept.
    fn set_list(&mut self, path: &[&str], items: Vec<Toml>) {
        let Some(list) = self.find(path).and_then(Item::as_array_mut) else {
            self.set(path, items.into_iter().collect());
            return;
        };
        while list.len() > items.len() {
            comments::pop_item(list);
        }
        for (place, item) in items.into_iter().enumerate() {
            match list.get_mut(place) {
                Some(old) => replace(old, item),
                None => push_item(list, item),
            }
        }
    }
}

impl Edit for DocumentMut {
    fn find(&mut self, path: &[&str]) -> Option<&mut Item> {
        path.iter().try_fold(self.as_item_mut(), |item, key| {
            let table = item.as_table_like_mut()?;
            table.get_mut(&spelling(table, key))
        })
    }

    fn set(&mut self, path: &[&str], value: Toml) {
        set_in(self.as_table_mut(), path, value, true);
    }
}

/// Sets the value at a path within a table. A missing table is made with a heading if `is_top`, and
/// otherwise in braces.
fn set_in(table: &mut dyn TableLike, path: &[&str], value: Toml, is_top: bool) {
    let Some((key, rest)) = path.split_first() else { return };
    let missing = || {
        if is_top { toml_edit::table() } else { toml_edit::value(InlineTable::new()) }
    };
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) if rest.is_empty() => replace(old, value),
        None if rest.is_empty() => {
            table.insert(&key, value.into());
        }
        _ => {
            if let Some(inner) = table.entry(&key).or_insert_with(missing).as_table_like_mut() {
                set_in(inner, rest, value, false);
            }
        }
    }
}

/// Returns a key as the table spells it. A file may write a key in any case, and a number in any
/// form.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let is_same = |written: &&str| {
        written.trim().to_lowercase() == key
            || parse_whole(written).is_ok_and(|number| number.to_string() == key)
    };
    table.iter().map(|(written, _)| written).find(is_same).unwrap_or(key).into()
}

/// Replaces a value, and keeps the spaces and comments around it.
fn replace(old: &mut Toml, mut new: Toml) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// Adds an item to the end of a list. If the list closes on a line of its own, the item gets a line
/// too, so that it comes after any comment on the last one.
fn push_item(list: &mut Array, mut item: Toml) {
    let last_suffix = list.iter().last().and_then(|last| last.decor().suffix());
    let gap = [last_suffix, Some(list.trailing())].map(comments::spacing).concat();
    if gap.contains('\n') {
        if let Some(last) = list.iter_mut().last() {
            last.decor_mut().set_suffix("");
        }
        item.decor_mut().set_prefix(format!("{}\n  ", gap.trim_end()));
        list.set_trailing("\n");
    }
    list.push_formatted(item);
}

/// Adds a prize to the end of the stall's list, in the form that the file uses for the others.
pub fn push_prize(file: &mut DocumentMut, prize: InlineTable) {
    let stall_key = spelling(file.as_table(), "stall");
    let stall = file.entry(&stall_key).or_insert_with(toml_edit::table);
    let no_prizes =
        if stall.is_inline_table() { toml_edit::value(Array::new()) } else { toml_edit::array() };
    let Some(stall) = stall.as_table_like_mut() else { return };
    let prizes_key = spelling(stall, "prizes");
    match stall.entry(&prizes_key).or_insert(no_prizes) {
        Item::ArrayOfTables(tables) => tables.push(prize.into_table()),
        Item::Value(Toml::Array(list)) => push_item(list, prize.into()),
        _ => {}
    }
}

/// Removes the stall's last prize, and keeps its comments.
pub fn pop_prize(file: &mut DocumentMut) {
    let left_over = match file.find(&PRIZES) {
        Some(Item::ArrayOfTables(tables)) => comments::pop_table(tables),
        Some(Item::Value(Toml::Array(list))) => return comments::pop_item(list),
        _ => return,
    };
    let ending = comments::spacing(Some(file.trailing()));
    file.set_trailing(format!("{left_over}{ending}"));
}

/// Sets one key of the prize at a place in the stall's list, or removes it if there is no value.
pub fn set_in_prize(file: &mut DocumentMut, place: usize, key: &str, value: Option<Toml>) {
    let Some(prize) = file.find(&PRIZES).and_then(|prizes| prizes.get_mut(place)) else { return };
    let is_in_braces = prize.is_inline_table();
    let Some(table) = prize.as_table_like_mut() else { return };
    let keys_before = table.len();
    let key = spelling(table, key);
    match value {
        Some(value) => set_in(table, &[&key], value, false),
        None => comments::remove_key(table, &key, is_in_braces),
    }
    let has_other_keys = table.len() != keys_before;
    if has_other_keys && let Some(braces) = prize.as_inline_table_mut() {
        respace(braces);
    }
}

/// Evens out the spaces in a table in braces, unless it has several lines and so may have comments.
fn respace(table: &mut InlineTable) {
    let mut inside = table.clone();
    inside.decor_mut().clear();
    if !inside.to_string().contains('\n') {
        table.fmt();
    }
}
