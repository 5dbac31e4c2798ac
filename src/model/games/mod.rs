//! How one round of each game is played.

pub mod chance;
pub mod galton;
pub mod keno;
pub mod plinko;
pub mod shower;
pub mod slots;
pub mod ticket;
