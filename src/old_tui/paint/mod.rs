//! Drawing. Screens name colour roles and shapes; only this module knows what a terminal can show.

mod area;
mod canvas;
mod cells;
mod font;
mod glyphs;
mod look;
mod palette;
mod shapes;
mod text;

pub use area::Area;
pub use canvas::Canvas;
pub use font::{Face, Lettering};
pub use look::Look;
pub use palette::{HUES, Role};
pub use shapes::Point;
pub use text::{Pen, width, wrap};

#[cfg(test)]
pub use {
    glyphs::on_console,
    palette::{contrast, indexed_rgb},
};
