//! The parts that more than one screen is made of.

pub mod board;
pub mod celebration;
pub mod disc_row;
pub mod dropper;
pub mod game_page;
pub mod histogram;
pub mod labels;
pub mod ladder;
pub mod miniatures;
pub mod purse;
pub mod rounds;
pub mod sky;
