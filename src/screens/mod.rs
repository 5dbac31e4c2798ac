//! The views that fill the window. `parts` holds what several of them share.

mod crowd;
mod galton;
mod guess;
mod keno;
mod lab;
mod menu;
pub mod parts;
mod plinko;
mod slots;
pub mod stall;
mod tour;
mod workshop;

pub use galton::Galton;
pub use keno::Keno;
pub use lab::Lab;
pub use menu::{Menu, MenuItem};
pub use plinko::Plinko;
pub use slots::Slots;
pub use stall::Stall;
pub use tour::TourScreen;
pub use workshop::Workshop;
