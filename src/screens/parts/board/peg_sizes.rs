//! Chooses the size and spacing of a board's pegs, so that all their rows fit a height.

use crate::scene::{ROW, Resolution};

/// The sizes that let a board's rows of pegs fit a height.
pub struct PegSizes {
    /// The distance from one row of pegs to the next.
    pub pitch: f32,
    /// The diameter of a disc.
    pub disc: f32,
    /// The diameter of a peg.
    pub peg: f32,
    /// The distance from the top of the field to the first row of pegs.
    pub headroom: f32,
    /// The height of all the rows together, rounded up to whole rows of cells.
    pub height: f32,
}

impl PegSizes {
    /// Fits a row of pegs for each of `bounces` into a height of `room`.
    pub fn new(
        bounces: u8,
        is_triangle: bool,
        pocket_width: f32,
        room: f32,
        booth_rows: u16,
        resolution: Resolution,
    ) -> Self {
        let bounces = f32::from(bounces);
        let largest_pitch = (room / (bounces + 1.0)).min(0.9 * pocket_width.max(2.5));
        // Pascal's numbers stand among the pegs of a triangle, and text keeps to whole rows.
        let has_numbers = is_triangle && largest_pitch >= ROW;
        let pitch = if has_numbers {
            resolution.text_spacing(largest_pitch)
        } else {
            resolution.even_spacing(largest_pitch)
        };

        let disc = (0.52 * pocket_width).min(1.5 * pitch).min(f32::from(booth_rows) / 4.5).max(1.0);
        let disc = resolution.round_size(disc);
        let peg = (pocket_width / 6.0).min(pitch / 2.4).max(0.5);

        let headroom = (room - bounces * pitch).min(disc + peg / 2.0).max(ROW);
        // Pegs that can all be glyphs go in the middles of cells, and others in the middles of dots.
        let can_be_halved = pocket_width % 2.0 == 0.0 || resolution == Resolution::Cells;
        let headroom = if pitch % ROW == 0.0 && can_be_halved {
            let whole_rows = (headroom / ROW - 0.5).floor().max(1.0);
            ROW * (whole_rows + 0.5)
        } else {
            headroom.floor() + 0.5
        };

        let height = ROW * ((headroom + (bounces - 0.5) * pitch) / ROW).ceil();
        Self { pitch, disc, peg, headroom, height }
    }
}
