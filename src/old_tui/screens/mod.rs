//! The menu and the games.

mod keno;
mod menu;
mod paid;
mod plinko;
mod slots;
mod stall;

pub use keno::Keno;
pub use menu::Menu;
pub use plinko::Plinko;
pub use slots::Slots;
#[cfg(test)]
pub use stall::Phase;
pub use stall::Stall;
