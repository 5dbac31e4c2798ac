//! The tables of a rules file, and the keys that each may have.

use super::fault::{Fault, ProperPlace};
use super::node::TomlNode;

pub const TOP: &[&str] = &["name", "starting_credits", "plinko", "slots", "keno", "stall"];
pub const PLINKO: &[&str] = &["values", "prizes", "bounces", "right", "price"];
pub const SLOTS: &[&str] = &["price", "sum_over", "pays", "weights"];
pub const SLOT_PAYS: &[&str] = &["sum", "diagonal", "row", "column", "corners"];
pub const KENO: &[&str] = &["numbers", "draws", "spots", "pays"];
pub const STALL: &[&str] = &["title", "discs", "price", "attended", "prizes"];
pub const STALL_PRIZE: &[&str] = &["label", "from", "stock", "cost"];
const ONLY_STALL: &[&str] = &["title", "discs", "attended"];
const HOMES: [(&[&str], ProperPlace); 6] = [
    (TOP, ProperPlace::Top),
    (PLINKO, ProperPlace::Plinko),
    (SLOTS, ProperPlace::Slots),
    (SLOT_PAYS, ProperPlace::SlotPays),
    (KENO, ProperPlace::Keno),
    (ONLY_STALL, ProperPlace::Stall),
];

/// A table whose keys are all known.
pub struct Section<'a>(Vec<TomlNode<'a>>);

impl<'a> Section<'a> {
    pub fn open(
        node: Option<&TomlNode<'a>>,
        known: &'static [&'static str],
    ) -> Result<Self, Fault> {
        let entries = node.map(TomlNode::entries).transpose()?.unwrap_or_default();
        if let Some(stray) = entries.iter().find(|entry| !known.contains(&entry.key.as_str())) {
            // Moving a key to another game's heading would change that game, and not the one meant.
            let is_slots = |keys: &[&str]| keys == SLOTS || keys == SLOT_PAYS;
            let may_go_to = |keys: &[&str]| {
                known == TOP
                    || keys == TOP
                    || (known == STALL_PRIZE && keys == ONLY_STALL)
                    || (is_slots(known) && is_slots(keys))
            };
            let mut homes = HOMES
                .iter()
                .filter(|home| home.0.contains(&stray.key.as_str()) && may_go_to(home.0));
            let home = homes
                .next()
                .map(|first| if homes.next().is_some() { ProperPlace::AnyGame } else { first.1 });
            return Err(stray.unknown(known, home));
        }
        Ok(Self(entries))
    }

    pub fn get(&self, key: &str) -> Option<&TomlNode<'a>> {
        self.0.iter().find(|entry| entry.key == key)
    }

    /// Overwrites the classic value, if the key is there.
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
