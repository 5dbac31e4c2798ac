//! A scene as true pixels, for kitty's graphics protocol, for sixel or for the page's canvas.
//!
//! The scenery is painted as one backdrop, and every other thing once, as a sprite. A frame is a
//! list of where the sprites go, and only what differs from the frame before is sent.

mod kitty;
mod medium;
mod paint;
mod screen;
mod sixel;
pub mod sprites;

#[cfg(test)]
pub mod decoded;

pub use kitty::REMOVE_ALL;
pub use medium::{CellSize, ImageSize, Medium, Protocol};
pub use paint::font::can_draw;
pub use screen::{Picture, Pixels};
