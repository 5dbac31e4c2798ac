//! What a player has won, spent and played.

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::merge::Merge;
use crate::model::money::Totals;
use crate::model::purse::Purse;
use crate::model::rules::Rules;
use crate::model::stall::Ledger;

/// Everything that is kept from one day to the next under one set of rules. A field that an older
/// save lacks needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub purse: Purse,
    /// The totals of each game. Plinko's cover only free discs, whose winnings are the points.
    #[serde(flatten)]
    pub(super) games: GameTotals,
    /// The totals of the Plinko discs that cost credits and paid credits.
    #[serde(default)]
    pub priced_plinko: Totals,
    #[serde(default)]
    pub stall: Ledger,
    /// The number of times that the player has started afresh.
    #[serde(default)]
    pub(super) resets: u64,
}

impl Progress {
    pub fn fresh(rules: &Rules) -> Self {
        Self::starting_with(rules.starting_credits)
    }

    fn starting_with(credits: Amount) -> Self {
        Self {
            purse: Purse::new(credits),
            games: GameTotals::default(),
            priced_plinko: Totals::default(),
            stall: Ledger::default(),
            resets: 0,
        }
    }

    /// Clears all but the stall's ledger.
    pub(super) fn reset(&mut self, rules: &Rules) {
        let stall = mem::take(&mut self.stall);
        let resets = self.resets.saturating_add(1);
        *self = Self { stall, resets, ..Self::fresh(rules) };
    }

    pub fn totals(&self, game: Game) -> Totals {
        self.games.0[game as usize]
    }

    pub(super) fn count(&mut self, game: Game, more: Totals) {
        self.games.0[game as usize].add(more);
    }

    pub fn points(&self) -> Amount {
        self.totals(Game::Plinko).won
    }

    /// Adds what was spent and won in the games between `before` and `after`.
    fn add_play(&mut self, before: &Self, after: &Self) {
        self.purse.apply_change(&before.purse, &after.purse);
        self.priced_plinko.apply_change(&before.priced_plinko, &after.priced_plinko);
        for game in Game::ALL {
            self.games.0[game as usize].apply_change(&before.totals(game), &after.totals(game));
        }
    }

    /// Returns this progress as it was just after its latest reset.
    fn at_reset(&self) -> Self {
        Self::starting_with(self.purse.started_with().unwrap_or(self.purse.credits()))
    }
}

impl Merge for Progress {
    /// Merges in another window's play. A reset there clears only what that window had seen.
    fn apply_change(&mut self, before: &Self, after: &Self) {
        if self == before {
            self.clone_from(after);
            return;
        }
        // The stall's ledger outlasts a player's reset, so it is merged in every case.
        let mut stall = mem::take(&mut self.stall);
        stall.apply_change(&before.stall, &after.stall);

        if after.resets == before.resets {
            self.add_play(before, after);
        } else if self.resets == before.resets {
            let ours = mem::replace(self, after.clone());
            self.add_play(before, &ours);
        } else {
            // Both windows have reset, so only what was played since then is left to add.
            self.add_play(&after.at_reset(), after);
        }
        self.stall = stall;
    }
}

/// The totals of every game, in the order of [`Game::ALL`]. Only the games that keep a score are
/// saved, each under its own name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GameTotals([Totals; Game::ALL.len()]);

impl Serialize for GameTotals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = Game::ARCADE.iter().map(|&game| (game.id(), self.0[game as usize]));
        serializer.collect_map(entries)
    }
}

impl<'de> Deserialize<'de> for GameTotals {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let saved = BTreeMap::<String, Value>::deserialize(deserializer)?;
        let mut totals = Self::default();
        for &game in Game::ARCADE {
            if let Some(json) = saved.get(game.id()) {
                totals.0[game as usize] = Totals::deserialize(json).map_err(de::Error::custom)?;
            }
        }
        Ok(totals)
    }
}
