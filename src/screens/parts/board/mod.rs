//! The one board of pegs, which Plinko, the Galton board and the stall all hold.

mod component;
mod drops;
pub mod fall;
mod layout;
mod pockets;
mod scene;

pub use component::board_of_pegs;
pub use drops::{DiscDrop, DiscDrops, aim_sound};
pub use layout::{BoardLayout, BoardStyle};
pub use pockets::{pocket_roles, prize_key};
pub use scene::BoardScene;
