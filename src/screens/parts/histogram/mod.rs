//! Draws a histogram. Each outcome has a wide bar for what was seen, a slim bar for the exact odds,
//! and a mark for the player's guess.

mod axes;
mod bars;
mod columns;
mod comparison;

pub use axes::{draw_axes, draw_axes_with};
pub use bars::{BarChart, Shares, bar_of_share};
pub use columns::Columns;
pub use comparison::{FIRST_FEW, Histogram};
