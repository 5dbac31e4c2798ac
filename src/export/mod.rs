//! Exports figures to a new CSV file. The reports share its rows.

mod crowd;
mod day;
mod file;
mod lab;
pub mod rows;

pub use crowd::crowd;
pub use day::day;
pub use lab::observed;
