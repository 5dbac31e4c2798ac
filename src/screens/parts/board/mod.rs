//! The board of pegs that Plinko, the Galton board, the Tour, Party and the stall all draw.

mod aiming;
mod component;
mod drops;
pub mod fall;
mod layout;
mod peg_sizes;
mod pockets;
mod scene;

pub use aiming::{Aiming, aim_sound};
pub use component::board_of_pegs;
pub use drops::{DiscDrop, DiscDrops};
pub use layout::{BoardLayout, BoardStyle};
pub use pockets::{pocket_roles, prize_key};
pub use scene::BoardScene;
