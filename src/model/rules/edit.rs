//! Changes values in a TOML file, and leaves everything around them as it was written.

use std::mem;

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, TableLike, Value as Toml};

use super::field::FieldValue;
use crate::model::label::Label;
use crate::model::number::parse_whole;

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
            list.remove(items.len());
        }
        for (place, item) in items.into_iter().enumerate() {
            match list.get_mut(place) {
                Some(old) => replace(old, item),
                None => list.push(item),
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
pub fn set_in(table: &mut dyn TableLike, path: &[&str], value: Toml, is_top: bool) {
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

/// Returns the stall's prizes as tables with headings, converting them if the file wrote them in
/// braces.
pub fn prize_tables(file: &mut DocumentMut) -> Option<&mut ArrayOfTables> {
    let stall_key = spelling(file.as_table(), "stall");
    let stall = file.entry(&stall_key).or_insert_with(toml_edit::table);
    let table = mem::take(stall).into_table().unwrap_or_default();
    *stall = Item::Table(table);
    let stall = stall.as_table_mut()?;

    let prizes_key = spelling(stall, "prizes");
    let prizes = stall.entry(&prizes_key).or_insert_with(toml_edit::array);
    let tables = mem::take(prizes).into_array_of_tables().unwrap_or_default();
    *prizes = Item::ArrayOfTables(tables);
    // The spaces that stood around the key would otherwise end up inside the headings.
    stall.key_mut(&prizes_key)?.fmt();
    stall.get_mut(&prizes_key)?.as_array_of_tables_mut()
}

/// Removes a key, however the table spells it.
pub fn remove(table: &mut dyn TableLike, key: &str) {
    table.remove(&spelling(table, key));
}
