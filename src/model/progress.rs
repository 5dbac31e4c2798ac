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
}

impl Progress {
    pub fn fresh(rules: &Rules) -> Self {
        Self {
            purse: Purse::new(rules.starting_credits),
            games: GameTotals::default(),
            priced_plinko: Totals::default(),
            stall: Ledger::default(),
        }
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

    /// Returns whether the player has started afresh since `earlier`.
    fn was_reset_since(&self, earlier: &Self) -> bool {
        let has_fewer_rounds = |game| self.totals(game).rounds < earlier.totals(game).rounds;
        self.purse.started_with() != earlier.purse.started_with()
            || self.priced_plinko.rounds < earlier.priced_plinko.rounds
            || Game::ALL.into_iter().any(has_fewer_rounds)
    }
}

impl Merge for Progress {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        if self == before {
            self.clone_from(after);
            return;
        }
        // The stall's ledger outlasts a player's reset, so it is merged in either case.
        let mut stall = mem::take(&mut self.stall);
        stall.apply_change(&before.stall, &after.stall);

        if after.was_reset_since(before) {
            self.clone_from(after);
        } else {
            self.purse.apply_change(&before.purse, &after.purse);
            self.priced_plinko.apply_change(&before.priced_plinko, &after.priced_plinko);
            for game in Game::ALL {
                self.games.0[game as usize].apply_change(&before.totals(game), &after.totals(game));
            }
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
