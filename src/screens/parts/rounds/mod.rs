//! Plays paid rounds and shows them one after another. Each round is settled and saved as it
//! starts, and no sooner.

mod player;
mod round;
mod run;

pub use player::RoundPlayer;
pub use round::{Reveal, ShownRound};
