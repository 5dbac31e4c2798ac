//! Changes values in a TOML file, and leaves all round them as it was written.

use toml_edit::ArrayOfTables;
use toml_edit::{DocumentMut, Item, TableLike, Value as Toml};

use super::field::FieldValue;
use crate::model::label::Label;
use crate::model::number::parse_whole;

pub fn written(value: &FieldValue) -> Toml {
    let number = |digits: String| digits.parse().unwrap_or_else(|_| digits.into());
    match value {
        FieldValue::Whole(whole, _) => number(whole.to_string()),
        FieldValue::Amount(amount) => number(amount.bare()),
        FieldValue::Chance(chance) => number(chance.to_string()),
        FieldValue::Switch(is_on) => (*is_on).into(),
        FieldValue::Stock(stock) => number(stock.unwrap_or(0).to_string()),
        FieldValue::Text(label) => label.as_ref().map_or("", Label::as_str).into(),
    }
}

/// A path is a key, after the keys of the tables that it is in.
pub trait Edit {
    fn find(&mut self, path: &[&str]) -> Option<&mut Item>;
    fn set(&mut self, path: &[&str], value: Toml);

    fn set_list(&mut self, path: &[&str], items: Vec<Toml>) {
        let Some(list) = self.find(path).and_then(Item::as_array_mut) else {
            return self.set(path, items.into_iter().collect());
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

/// A table that is missing is made: at the top under a heading, and further down in braces.
pub fn set_in(table: &mut dyn TableLike, path: &[&str], value: Toml, is_top: bool) {
    let Some((key, rest)) = path.split_first() else { return };
    let missing = || {
        if is_top { toml_edit::table() } else { toml_edit::value(toml_edit::InlineTable::new()) }
    };
    let key = spelling(table, key);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) if rest.is_empty() => replace(old, value),
        None if rest.is_empty() => drop(table.insert(&key, value.into())),
        _ => {
            if let Some(inner) = table.entry(&key).or_insert_with(missing).as_table_like_mut() {
                set_in(inner, rest, value, false);
            }
        }
    }
}

/// As the file has it: keys are read in any case, and numbers however they are written.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let is_same = |written: &&str| {
        written.trim().to_lowercase() == key
            || parse_whole(written).is_ok_and(|number| number.to_string() == key)
    };
    table.iter().map(|(written, _)| written).find(is_same).unwrap_or(key).into()
}

fn replace(old: &mut Toml, mut new: Toml) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

/// The stall's prizes, each under a heading of its own, however the file had them.
pub fn prize_tables(file: &mut DocumentMut) -> Option<&mut ArrayOfTables> {
    let key = spelling(file.as_table(), "stall");
    let stall = file.entry(&key).or_insert_with(toml_edit::table);
    *stall = Item::Table(std::mem::take(stall).into_table().unwrap_or_default());
    let stall = stall.as_table_mut()?;
    let key = spelling(stall, "prizes");
    let prizes = stall.entry(&key).or_insert_with(toml_edit::array);
    *prizes =
        Item::ArrayOfTables(std::mem::take(prizes).into_array_of_tables().unwrap_or_default());
    stall.key_mut(&key)?.fmt();
    stall.get_mut(&key)?.as_array_of_tables_mut()
}

pub fn remove(table: &mut dyn TableLike, key: &str) {
    table.remove(&spelling(table, key));
}
