//! Turns a settled round into timed cues, which both the animation and the sound follow.

mod cheer;
mod cue;
pub mod draw;
pub mod fall;
pub mod party;
pub mod spin;
pub mod time;
pub mod tour;

pub use cheer::Cheer;
pub use cue::{Cue, Cued, Cues};
