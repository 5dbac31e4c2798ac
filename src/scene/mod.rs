//! What a picture holds, and how it reaches a terminal.
//!
//! A screen lists [`Thing`]s in a [`Scene`], with places and colour [`Role`]s. It never paints.

pub mod blocks;
pub mod colour;
pub mod cover;
mod description;
mod emblem;
pub mod glyphs;
pub mod numbers;
pub mod ornament;
mod palette;
pub mod pixels;
mod region;
mod resolution;
mod role;
mod swatches;
mod thing;
mod words;

pub use description::Scene;
pub use emblem::Emblem;
pub use palette::{ColourDepth, Display, Palette};
pub use region::{AIR, Point, ROW, Region, rows};
pub use resolution::Resolution;
pub use role::{HUES, Paint, Role};
pub use thing::{
    Attention, BoothLook, Curve, Kind, Level, Mark, Plot, Side, Slant, Stroke, Thing, Trim,
};
pub use words::{Align, Ink, Weight, Words, shortened, width, wrap};
