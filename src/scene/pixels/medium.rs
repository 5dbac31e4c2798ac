//! How pixels reach one terminal.

use ratatui::layout::{Rect, Size};
use tiny_skia::IntRect;

/// The size of one of the terminal's cells, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSize {
    pub(super) width: u32,
    pub(super) height: u32,
}

impl CellSize {
    /// What Windows Terminal takes a cell to be, whatever its font.
    pub const USUAL: Self = Self { width: 10, height: 20 };
    /// The height of the tallest cell that is believed to be real.
    pub const LARGEST: u32 = 200;

    /// Returns `None` for a size that no font has.
    #[cfg_attr(all(windows, not(test)), expect(dead_code, reason = "a console does not say"))]
    pub fn new(width: u32, height: u32) -> Option<Self> {
        let is_real =
            (4..=Self::LARGEST).contains(&height) && (height / 4..=height).contains(&width);
        is_real.then_some(Self { width, height })
    }

    /// Returns the pixels of some cells, counted from the corner of `area`.
    pub(super) fn pixels(self, cells: Rect, area: Rect) -> Option<IntRect> {
        IntRect::from_xywh(
            i32::from(cells.x - area.x) * self.width as i32,
            i32::from(cells.y - area.y) * self.height as i32,
            u32::from(cells.width) * self.width,
            u32::from(cells.height) * self.height,
        )
    }
}

/// The size of an image, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageSize {
    pub width: u32,
    pub height: u32,
}

/// A way of sending images to a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    /// The host draws the sprites itself, so nothing is encoded.
    Canvas,
    Sixel {
        /// The largest image that the terminal takes.
        largest: ImageSize,
        /// Whether images must run to the right edge, because cells are not whole pixels wide.
        in_strips: bool,
    },
}

/// The protocol that a terminal takes images in, and the size of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medium {
    pub protocol: Protocol,
    pub cell: CellSize,
}

impl Medium {
    /// Returns the most columns and rows that a picture may have.
    pub fn largest(self) -> Size {
        let (width, height) = match self.protocol {
            Protocol::Kitty => (3840, 2160),
            Protocol::Canvas => (8192, 8192),
            Protocol::Sixel { .. } => (2560, 1440),
        };
        Size::new((width / self.cell.width) as u16, (height / self.cell.height) as u16)
    }
}
