//! The slot machine's screen.

mod cards;
mod machine;
mod page;
mod reels;
mod state;
mod view;

pub use machine::MachineView;
pub use page::lever;
pub use reels::wins_so_far;
pub use state::{FIRST_GRID, SlotsScreen};
