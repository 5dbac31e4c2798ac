//! The Tour: eight stops, five discs at each, and a special peg to place between them.
//!
//! Everything in a tour follows from its seed and its moves, and only those are saved. A change to
//! the stops or the pegs therefore changes what a seed, or a saved tour, plays out to.

mod advice;
mod board;
mod motion;
mod moves;
mod outlook;
mod peg;
mod play;
mod record;
mod route;
mod scores;
mod site;
mod stops;
mod venue;

pub use board::{Fall, POCKETS, Place, ROWS, Strike, TourBoard, Worth};
pub use motion::Motion;
#[cfg(test)]
pub use moves::Move;
pub use moves::{Placement, Purchase};
pub use outlook::{Outlook, Prospect};
pub use peg::Peg;
pub use play::{DISCS, Stage, Tour};
pub use record::{PastTour, TourRecord};
pub use route::Route;
pub use stops::STOPS;
pub use venue::Venue;
