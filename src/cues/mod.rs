//! A settled round as timed cues. The full screen's timeline and the sound both read them.

mod cheer;
mod cue;
pub mod draw;
pub mod fall;
pub mod spin;
pub mod time;
pub mod tour;

pub use cheer::Cheer;
pub use cue::{Cue, Cued, Cues};
