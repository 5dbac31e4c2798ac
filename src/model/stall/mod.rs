//! The stall: turns of Plinko for visitors, their prizes, and the books of the day.

mod demand;
pub mod fit;
pub mod forecast;
pub mod forecaster;
mod initials;
mod ladder;
mod ledger;
mod reach;
mod scores;
mod turn;

pub use initials::Initials;
pub use ladder::{Ladder, Rung, StallRules};
pub(in crate::model) use ledger::Counter;
pub use ledger::{Handout, Ledger, Stock, TurnReceipt};
pub use scores::{HIGH_SCORES, Score};
pub use turn::Turn;
