//! The Tour: eight stops, five discs at each, and a special peg to place between them.
//!
//! A tour is its seed and its moves. All else follows from those, so both are part of what a seed means.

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
