//! Links to the page. The part after `#` is the command line, with `&` between its words, as in
//! `funfair.html#galton&right=0.7&predict`.

mod parts;
mod read;
mod write;

#[cfg(test)]
mod tests;

pub use write::link_to;

use crate::engine::Entrance;
use crate::model::attractions::Attractions;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::store::rules_files::RulesFile;
use crate::store::settings::Overrides;

/// All that a link asks for.
pub struct Link {
    pub entrance: Entrance,
    /// It is `None` if the link names no rules.
    pub rules: Option<RulesFile>,
    pub only: Attractions,
    pub overrides: Overrides,
    pub seed: Option<Seed>,
    pub is_predicting: bool,
    pub keeps_progress: bool,
}

impl Default for Link {
    fn default() -> Self {
        Self {
            entrance: Entrance::Menu,
            rules: None,
            only: Attractions::default(),
            overrides: Overrides::default(),
            seed: None,
            is_predicting: false,
            keeps_progress: true,
        }
    }
}

impl Link {
    /// Returns the rules that the link names, or else the classic ones.
    pub fn rules_or_classic(&self) -> RulesFile {
        self.rules.clone().unwrap_or_else(|| RulesFile::of_preset(Rules::default()))
    }
}
