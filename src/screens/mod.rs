//! The views that fill the window. `parts` holds what several of them share.

mod crowd;
mod galton;
mod guess;
mod keno;
mod lab;
mod menu;
pub mod parts;
mod party;
mod plinko;
mod slots;
pub mod stall;
mod tour;
mod workshop;

pub use galton::GaltonScreen;
pub use keno::KenoScreen;
pub use lab::LabScreen;
pub use menu::{MenuItem, MenuScreen};
pub use party::PartyScreen;
pub use plinko::PlinkoScreen;
pub use slots::SlotsScreen;
pub use stall::StallScreen;
pub use tour::TourScreen;
pub use workshop::WorkshopScreen;
