//! The Tour: eight stops, five discs at each, and a special peg to place between them.
//!
//! Everything in a tour follows from its seed and its moves, and only those are saved. A change to
//! the stops or the pegs therefore changes what a seed, or a saved tour, plays out to.

mod advice;
mod board;
mod peg;
mod play;
mod record;
mod scores;
mod stops;

pub use board::{Fall, POCKETS, Place, ROWS, Strike, TourBoard};
pub use peg::Peg;
#[cfg(test)]
pub use play::Move;
pub use play::{DISCS, Placement, Stage, Tour};
pub use record::TourRecord;
pub use stops::STOPS;
