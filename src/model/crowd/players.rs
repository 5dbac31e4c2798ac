//! Plays each player, and counts how they ended.

use super::walk::Walk;
use crate::model::amount::Amount;
use crate::model::games::ticket::Wager;
use crate::model::limit::{Limit, Quantity};
use crate::model::odds::Odds;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrowdPlan {
    pub players: u64,
    pub purse: Amount,
    pub goal: Option<Amount>,
    pub rounds: u64,
    /// It multiplies the price and the pays.
    pub wager: Wager,
}

impl CrowdPlan {
    pub const PLAYERS: Limit = Limit { quantity: Quantity::Players, min: 1, max: 1_000_000 };
    pub const ROUNDS: Limit = Limit { quantity: Quantity::Rounds, min: 1, max: 1_000_000 };

    /// For a crowd that is watched in the game, which cannot wait for a larger one.
    pub const WATCHED_PLAYERS: Limit = Limit { max: 1000, ..Self::PLAYERS };
    pub const WATCHED_ROUNDS: Limit = Limit { max: 10_000, ..Self::ROUNDS };

    pub fn usual(purse: Amount) -> Self {
        Self { players: 30, purse, goal: None, rounds: 1000, wager: Wager::SMALLEST }
    }

    /// Nothing, or 0, for no goal.
    pub fn parse_goal(text: &str) -> Result<Option<Amount>, Refusal> {
        (!matches!(text.trim(), "" | "0")).then(|| Self::parse_amount(text)).transpose()
    }

    /// For a purse or a goal.
    pub fn parse_amount(text: &str) -> Result<Amount, Refusal> {
        Amount::parse(text)
            .ok()
            .filter(|amount| !amount.is_zero() && *amount <= Amount::LARGEST)
            .ok_or(Refusal::NotAnAmount)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Broke,
    Reached,
    /// The rounds ran out first.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub rounds: u64,
    pub purse: Amount,
    pub ending: Ending,
}

/// Those who reached a goal are ahead too.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts<T> {
    pub broke: T,
    pub reached: T,
    pub ahead: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub counts: Counts<u64>,
    pub median_rounds: f64,
    pub mean_purse: f64,
}

#[derive(Clone, Debug)]
pub struct Crowd {
    pub plan: CrowdPlan,
    pub(super) walk: Walk,
    seed: Seed,
    /// Tells one crowd from the next under the same seed.
    number: u32,
}

impl Crowd {
    pub fn new(odds: &Odds, plan: CrowdPlan, seed: Seed, number: u32) -> Result<Self, Refusal> {
        if odds.price.is_zero() {
            return Err(Refusal::FreeGame);
        }
        Ok(Self {
            plan,
            walk: Walk::new(odds, plan.wager.count(), plan.purse, plan.goal),
            seed,
            number,
        })
    }

    /// `each` is given the number of every round, and the purse after it in the walk's units.
    /// Each player has a stream of their own, so the order of play cannot change a result.
    #[inline]
    pub(super) fn walk_with(&self, player: u64, each: impl FnMut(u64, u64)) -> Player {
        let stream = Stream::part(self.seed, Purpose::Crowd, u64::from(self.number) << 20 | player);
        let (rounds, purse) = self.walk.play(stream, self.plan.rounds, each);
        Player { rounds, purse: self.walk.amount(purse), ending: self.ending(purse) }
    }

    pub(super) fn ending(&self, purse: u64) -> Ending {
        match purse {
            _ if purse >= self.walk.goal => Ending::Reached,
            _ if purse < self.walk.price => Ending::Broke,
            _ => Ending::Stopped,
        }
    }

    /// `player` counts from 0.
    pub fn play(&self, player: u64) -> Player {
        self.walk_with(player, |_, _| {})
    }

    /// The purse after each of a player's rounds.
    pub fn purses(&self, player: u64) -> Vec<Amount> {
        let mut purses = Vec::new();
        self.walk_with(player, |_, purse| purses.push(self.walk.amount(purse)));
        purses
    }

    /// There is at least one player.
    pub fn summary(&self, players: &[Player]) -> Summary {
        let count = |counts: &dyn Fn(&Player) -> bool| {
            players.iter().filter(|player| counts(player)).count() as u64
        };
        let counts = Counts {
            broke: count(&|player| player.ending == Ending::Broke),
            reached: count(&|player| player.ending == Ending::Reached),
            ahead: count(&|player| player.purse > self.plan.purse),
        };
        let total: u128 = players.iter().map(|player| player.purse.hundredths()).sum();
        let median_rounds = median(players.iter().map(|player| player.rounds as f64).collect());
        Summary { counts, median_rounds, mean_purse: total as f64 / (100 * players.len()) as f64 }
    }
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}
