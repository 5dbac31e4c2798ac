//! Plays each player, and counts how they ended.

use super::walk::Walk;
use crate::model::amount::Amount;
use crate::model::games::ticket::Wager;
use crate::model::limit::{Limit, Quantity};
use crate::model::odds::Odds;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;

/// The index of a player's stream has this many bits for the player, below the crowd's number.
const PLAYER_BITS: u32 = 20;

/// How many players a crowd has, what each starts with, and when each stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CrowdPlan {
    pub players: u64,
    pub purse: Amount,
    /// A player whose purse reaches this amount stops playing.
    pub goal: Option<Amount>,
    /// The most rounds that each player plays.
    pub rounds: u64,
    /// The wager multiplies both the price and the pays.
    pub wager: Wager,
}

impl CrowdPlan {
    pub const PLAYERS: Limit = Limit { quantity: Quantity::Players, min: 1, max: 1_000_000 };
    pub const ROUNDS: Limit = Limit { quantity: Quantity::Rounds, min: 1, max: 1_000_000 };

    /// A crowd that is watched on the screen has lower limits, so that the screen need not wait.
    pub const WATCHED_PLAYERS: Limit = Limit { max: 10_000, ..Self::PLAYERS };
    pub const WATCHED_ROUNDS: Limit = Limit { max: 10_000, ..Self::ROUNDS };

    pub fn usual(purse: Amount) -> Self {
        Self { players: 30, purse, goal: None, rounds: 1000, wager: Wager::SMALLEST }
    }

    /// Reads a goal. Blank text or 0 means that there is no goal.
    pub fn parse_goal(text: &str) -> Result<Option<Amount>, Refusal> {
        match text.trim() {
            "" | "0" => Ok(None),
            _ => Self::parse_amount(text).map(Some),
        }
    }

    /// Reads the amount of a purse or a goal, which must be more than zero.
    pub fn parse_amount(text: &str) -> Result<Amount, Refusal> {
        let amount = Amount::typed(text, Refusal::NotAnAmount)?;
        if amount.is_zero() { Err(Refusal::NotAnAmount) } else { Ok(amount) }
    }
}

/// The reason why a player stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The purse could not pay for another round.
    Broke,
    /// The purse reached the goal.
    Reached,
    /// The rounds ran out first.
    Stopped,
}

/// How one player of a crowd ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub rounds: u64,
    pub purse: Amount,
    pub ending: Ending,
}

impl Ending {
    /// Returns the endings that a plan allows.
    pub fn under(plan: CrowdPlan) -> &'static [Self] {
        match plan.goal {
            Some(_) => &[Self::Broke, Self::Reached, Self::Stopped],
            None => &[Self::Broke, Self::Stopped],
        }
    }
}

/// How many players came to each ending, or the chance of each. The three endings take in everyone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts<T> {
    pub broke: T,
    pub reached: T,
    /// These were still playing when the rounds ran out.
    pub stopped: T,
    /// These hold more than they started with. It is not an ending, so they are also counted above.
    pub ahead: T,
}

impl<T> Counts<T> {
    pub fn of(self, ending: Ending) -> T {
        match ending {
            Ending::Broke => self.broke,
            Ending::Reached => self.reached,
            Ending::Stopped => self.stopped,
        }
    }
}

/// How a whole crowd ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub counts: Counts<u64>,
    pub median_rounds: f64,
    pub mean_rounds: f64,
    pub mean_purse: f64,
}

/// Players who all follow one plan at one game. Each can be played on demand, always with the same
/// result.
#[derive(Clone, Debug)]
pub struct Crowd {
    pub plan: CrowdPlan,
    pub(super) walk: Walk,
    seed: Seed,
    /// This number tells one crowd from the next under the same seed.
    number: u32,
}

impl Crowd {
    pub fn new(odds: &Odds, plan: CrowdPlan, seed: Seed, number: u32) -> Result<Self, Refusal> {
        if odds.price.is_zero() {
            return Err(Refusal::FreeGame);
        }
        let walk = Walk::new(odds, plan.wager.count(), plan.purse, plan.goal);
        Ok(Self { plan, walk, seed, number })
    }

    /// Plays one player, and calls `each` with the number of every round and the purse after it, in
    /// the walk's units.
    #[inline]
    pub(super) fn walk_with(&self, player: u64, each: impl FnMut(u64, u64)) -> Player {
        // Each player has a stream of their own, so the order of play cannot change a result.
        let index = (u64::from(self.number) << PLAYER_BITS) | player;
        let stream = Stream::part(self.seed, Purpose::Crowd, index);
        let (rounds, purse) = self.walk.play(stream, self.plan.rounds, each);
        Player { rounds, purse: self.walk.amount(purse), ending: self.ending(purse) }
    }

    /// Returns the ending of a player who stops with this purse, in the walk's units.
    pub(super) fn ending(&self, purse: u64) -> Ending {
        if purse >= self.walk.goal {
            Ending::Reached
        } else if purse < self.walk.price {
            Ending::Broke
        } else {
            Ending::Stopped
        }
    }

    /// Plays one player to the end. Players are numbered from 0.
    pub fn play(&self, player: u64) -> Player {
        self.walk_with(player, |_, _| {})
    }

    /// Returns the purse after each of a player's rounds.
    pub fn purses(&self, player: u64) -> Vec<Amount> {
        let mut purses = Vec::new();
        self.walk_with(player, |_, purse| purses.push(self.walk.amount(purse)));
        purses
    }

    /// Sums up how some players ended. There must be at least one.
    pub fn summary(&self, players: &[Player]) -> Summary {
        let count = |is_counted: &dyn Fn(&Player) -> bool| {
            players.iter().filter(|player| is_counted(player)).count() as u64
        };
        let counts = Counts {
            broke: count(&|player| player.ending == Ending::Broke),
            reached: count(&|player| player.ending == Ending::Reached),
            stopped: count(&|player| player.ending == Ending::Stopped),
            ahead: count(&|player| player.purse > self.plan.purse),
        };
        let hundredths: u128 = players.iter().map(|player| player.purse.hundredths()).sum();
        let mean_purse = hundredths as f64 / (100 * players.len()) as f64;
        let median_rounds = median(players.iter().map(|player| player.rounds as f64).collect());
        let rounds: u64 = players.iter().map(|player| player.rounds).sum();
        let mean_rounds = rounds as f64 / players.len() as f64;
        Summary { counts, median_rounds, mean_rounds, mean_purse }
    }
}

/// Returns the median of one value or more.
pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}
