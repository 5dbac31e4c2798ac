//! What a player has won, spent and played.

use crate::model::amount::Amount;
use crate::model::stall::Ledger;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::model::games::Game;
use crate::model::merge::Merge;
use crate::model::money::Totals;
use crate::model::purse::Purse;
use crate::model::rules::Rules;

/// All that is kept from one day to the next, under one set of rules. A field that an older
/// save lacks needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub purse: Purse,
    /// What Plinko has won here is the player's points.
    #[serde(flatten)]
    pub(super) games: GameTotals,
    /// Discs that cost credits, and paid them.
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
}

impl Merge for Progress {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        if self == before {
            return self.clone_from(after);
        }
        let mut stall = std::mem::take(&mut self.stall);
        stall.apply_change(&before.stall, &after.stall);

        let was_reset = after.purse.started_with() != before.purse.started_with()
            || after.priced_plinko.rounds < before.priced_plinko.rounds
            || Game::ALL
                .into_iter()
                .any(|game| after.totals(game).rounds < before.totals(game).rounds);
        if was_reset {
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

/// They are saved under the name of each game that keeps a score.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GameTotals([Totals; Game::ALL.len()]);

impl Serialize for GameTotals {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Game::ARCADE.iter().map(|&game| (game.id(), self.0[game as usize])))
    }
}

impl<'de> Deserialize<'de> for GameTotals {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (saved, mut totals) =
            (BTreeMap::<String, Value>::deserialize(deserializer)?, Self::default());
        for &game in Game::ARCADE {
            if let Some(json) = saved.get(game.id()) {
                totals.0[game as usize] = Totals::deserialize(json).map_err(de::Error::custom)?;
            }
        }
        Ok(totals)
    }
}
