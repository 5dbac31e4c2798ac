//! How finely the output can place things.

use super::region::ROW;

/// The smallest step in which a picture can be drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Line art, in whole cells.
    Cells,
    /// Pixel art, with two square dots to a cell.
    Dots,
    /// True pixels, sent to the terminal as images.
    Pixels,
}

impl Resolution {
    /// Returns the largest spacing down the picture, up to `most`, at which all gaps look equal.
    pub fn even_spacing(self, most: f32) -> f32 {
        let step = match self {
            Self::Pixels => return most.max(0.5),
            Self::Cells if most >= ROW => ROW,
            Self::Cells | Self::Dots if most >= 1.0 => 1.0,
            Self::Cells | Self::Dots => 0.5,
        };
        ((most / step).floor() * step).max(step)
    }

    /// Returns the largest spacing, up to `most`, for things that hold text. Text keeps to whole
    /// rows unless it is drawn in pixels.
    pub fn text_spacing(self, most: f32) -> f32 {
        if self.is_smooth() { most } else { (most / ROW).floor() * ROW }
    }

    /// Returns the nearest size at which a disc looks round. Three dots would make a cross.
    pub fn round_size(self, size: f32) -> f32 {
        if !self.is_smooth() && size.round() == 3.0 { 4.0 } else { size }
    }

    /// Returns how many times more small things can be told apart than in a picture made of blocks.
    pub fn fineness(self) -> f64 {
        if self.is_smooth() { 1.6 } else { 1.0 }
    }

    /// Returns whether things can stand between cells, and text can have any size.
    pub fn is_smooth(self) -> bool {
        self == Self::Pixels
    }

    /// Returns how much of a pocket of this height is left open, for a disc to be seen lying in.
    pub fn open_part(self, height: f32) -> f32 {
        match self {
            _ if height <= ROW => 0.0,
            Self::Pixels => 0.3 * height,
            Self::Dots => 1.0,
            Self::Cells => 0.0,
        }
    }

    /// Returns the widest pocket, up to `columns`, that a peg can stand exactly halfway across.
    pub fn pocket_width(self, columns: u16) -> u16 {
        let can_be_odd = match self {
            Self::Pixels => true,
            Self::Dots => columns <= 3,
            Self::Cells => columns <= 5,
        };
        if can_be_odd { columns } else { columns / 2 * 2 }
    }
}
