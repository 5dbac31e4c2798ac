//! Party: two to four players take turns at the three classic games, and the most points win.

mod booths;
mod plan;
mod play;

pub use booths::{Booths, DISCS, PartyBooth, SLOTS_MULTIPLE};
pub use plan::{LONGEST_NAME, PartyPlan, PartySize};
pub use play::{Party, PartyTurn, Position};
