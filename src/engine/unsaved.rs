//! Finds what the player would lose by quitting.

use super::Engine;

/// Something that the save does not keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsaved {
    /// Changes in the workshop.
    Design,
    /// A party in which something has been played, and which is not over.
    Party,
}

impl Engine {
    pub fn unsaved(&self) -> Option<Unsaved> {
        if self.workshop().has_changes() {
            return Some(Unsaved::Design);
        }
        let party = self.party().current()?;
        let has_begun = !party.turns().is_empty() || !party.discs().is_empty();
        let is_under_way = has_begun && !party.is_over();
        is_under_way.then_some(Unsaved::Party)
    }
}
