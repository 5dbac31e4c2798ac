//! Pieces of picture that more than one screen uses.

pub mod board;
pub mod bulbs;
pub mod celebration;
pub mod dialog;
pub mod histogram;
pub mod panel;
pub mod result;
pub mod scenery;
