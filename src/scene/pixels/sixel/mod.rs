//! Sixel: the picture is put together here, and the cells that have changed are sent again.

mod boxes;
mod colours;
mod encode;
mod screen;

pub use screen::Sixel;
