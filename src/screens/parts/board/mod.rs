//! The one board of pegs, which Plinko, the Galton board and the stall all hold.

mod drops;
pub mod fall;
mod layout;
mod pockets;
mod scene;

pub use drops::{Drop, Drops, aim_sound};
pub use layout::{BoardLayout, Style};
pub use pockets::pocket_roles;
pub use scene::BoardScene;
