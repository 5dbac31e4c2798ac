//! The tables of a rules file, and the keys that each may have.

use super::fault::{Fault, ProperPlace};
use super::node::TomlNode;
use crate::model::label::Label;

pub const TOP: &[&str] = &["name", "starting_credits", "plinko", "slots", "keno", "stall"];
pub const PLINKO: &[&str] = &["values", "prizes", "bounces", "right", "price"];
pub const SLOTS: &[&str] = &["price", "sum_over", "pays", "weights"];
pub const SLOT_PAYS: &[&str] = &["sum", "diagonal", "row", "column", "corners"];
pub const KENO: &[&str] = &["numbers", "draws", "spots", "pays"];
pub const STALL: &[&str] =
    &["title", "discs", "price", "attended", "prizes", "currency", "visitors"];
pub const STALL_PRIZE: &[&str] = &["label", "from", "stock", "cost"];
/// The keys of the stall that no game has too.
const ONLY_STALL: &[&str] = &["title", "discs", "attended", "currency", "visitors"];
/// Each list of keys, with the place in the file where they belong.
const PROPER_PLACES: [(&[&str], ProperPlace); 6] = [
    (TOP, ProperPlace::Top),
    (PLINKO, ProperPlace::Plinko),
    (SLOTS, ProperPlace::Slots),
    (SLOT_PAYS, ProperPlace::SlotPays),
    (KENO, ProperPlace::Keno),
    (ONLY_STALL, ProperPlace::Stall),
];

/// Returns where a key probably belongs, when it was found in a table that allows only `known`.
fn proper_place(key: &str, known: &[&str]) -> Option<ProperPlace> {
    // Moving a key to another game's heading would change that game, and not the one meant.
    let is_slots = |keys: &[&str]| keys == SLOTS || keys == SLOT_PAYS;
    let may_go_to = |keys: &[&str]| {
        known == TOP
            || keys == TOP
            || (known == STALL_PRIZE && keys == ONLY_STALL)
            || (is_slots(known) && is_slots(keys))
    };
    let mut places =
        PROPER_PLACES.into_iter().filter(|(keys, _)| keys.contains(&key) && may_go_to(keys));
    let (_, first) = places.next()?;
    if places.next().is_some() { Some(ProperPlace::AnyGame) } else { Some(first) }
}

/// A table of a rules file whose keys are all known.
pub struct Section<'a>(Vec<TomlNode<'a>>);

impl<'a> Section<'a> {
    /// Checks that a table has only the `known` keys. A missing table counts as an empty one.
    pub fn open(
        node: Option<&TomlNode<'a>>,
        known: &'static [&'static str],
    ) -> Result<Self, Fault> {
        let entries = match node {
            Some(table) => table.entries()?,
            None => Vec::new(),
        };
        if let Some(stray) = entries.iter().find(|entry| !known.contains(&entry.key.as_str())) {
            return Err(stray.unknown(known, proper_place(&stray.key, known)));
        }
        Ok(Self(entries))
    }

    pub fn get(&self, key: &str) -> Option<&TomlNode<'a>> {
        self.0.iter().find(|entry| entry.key == key)
    }

    /// Reads the key's value as a label. Returns `None` if the key is missing or its text is blank.
    pub fn label(&self, key: &str) -> Result<Option<Label>, Fault> {
        match self.get(key) {
            Some(node) => node.label(),
            None => Ok(None),
        }
    }

    /// Reads the key's value into `value`, or leaves `value` as it is if the key is missing.
    pub fn set<T>(
        &self,
        key: &str,
        value: &mut T,
        read: impl Fn(&TomlNode) -> Result<T, Fault>,
    ) -> Result<(), Fault> {
        if let Some(node) = self.get(key) {
            *value = read(node)?;
        }
        Ok(())
    }
}
