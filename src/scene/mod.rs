//! What a picture holds, and how it reaches a terminal.
//!
//! A screen lists [`Thing`]s in a [`Scene`], with places and colour [`Role`]s. It never paints.

pub mod blocks;
mod booth;
mod cell_set;
pub mod colour;
pub mod cover;
mod description;
mod emblem;
pub mod glyphs;
pub mod numbers;
pub mod ornament;
mod palette;
pub mod pixels;
mod plot;
mod region;
mod resolution;
mod role;
mod skyline;
mod swatches;
mod thing;
mod words;

pub use booth::{BoothLook, Trim};
pub use description::Scene;
pub use emblem::Emblem;
pub use palette::{ColourDepth, DisplayAbilities, Palette};
pub use plot::{Curve, Plot, Stroke};
pub use region::{AIR, Point, ROW, Region, rows};
pub use resolution::Resolution;
pub use role::{HUES, Paint, Role};
pub use skyline::Skyline;
pub use thing::{Attention, Kind, Level, Mark, Side, Slant, Thing};
pub use words::{Align, Ink, Weight, Words, shortened, width, wrap};
