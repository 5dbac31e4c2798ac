//! Fits a board into a booth.

use ratatui::layout::Rect;

use super::pockets::PocketLabels;
use crate::model::games::plinko::{Board, DropSlot, Path};
use crate::scene::{Point, Region, Resolution};

/// A slot is no wider than this share of the booth's rows, unless that would be very narrow.
const WIDEST_SLOT: f32 = 0.5;
const NARROWEST_SLOT: u16 = 2;
const USUAL_SLOT: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// A triangle of pegs with nothing to aim, as on the Galton board.
    pub triangle: bool,
    pub histogram: bool,
}

#[derive(Clone, Debug)]
pub struct BoardLayout {
    pub style: Style,
    pub is_numbered: bool,
    /// Bands from the top to the foot. The labels' rows come between the last two.
    pub numbers: Region,
    pub field: Region,
    pub pockets: Region,
    pub histogram: Region,
    pub labels: PocketLabels,
    pub slot_width: f32,
    /// From one row of pegs to the next.
    pub pitch: f32,
    pub disc: f32,
    pub peg: f32,
    first_peg: Point,
    /// How far down the pockets their faces begin.
    open_depth: f32,
}

impl BoardLayout {
    /// The narrowest inside that a board fits.
    pub fn least_width(board: &Board) -> u16 {
        NARROWEST_SLOT * board.values().len() as u16
    }

    /// What a board uses of the width inside a booth.
    pub fn used_width(board: &Board, inside: Rect, resolution: Resolution) -> u16 {
        let slot = slot_width(board, inside, resolution);
        // A column of air inside the left wall matches the gap after the last pocket.
        slot * board.values().len() as u16 + u16::from(slot.is_multiple_of(2))
    }

    pub fn new(board: &Board, inside: Rect, style: Style, resolution: Resolution) -> Self {
        let (rows, bounces) = (inside.height, f32::from(board.bounces()));
        let slot_width = f32::from(slot_width(board, inside, resolution));
        let mut room = Region::from(inside);
        let first_slot = room.centre().x - slot_width * (board.values().len() - 1) as f32 / 2.0;
        // In the middle of a cell, where a glyph or a figure can stand.
        let first_slot = (first_slot - 0.01).floor() + 0.5;
        let labels = PocketLabels::new(board, first_slot, slot_width, room);

        let numbers =
            room.take_top(if style.triangle { 0.0 } else { 2.0 * f32::from(number_rows(rows)) });
        let pocket_height = 2.0 * f32::from(pocket_rows(rows, labels.rows(), style));
        let wanted_below =
            if style.histogram { 2.0 * f32::from(histogram_rows(rows, style)) } else { 0.0 };
        let for_pegs = room.height - pocket_height - 2.0 * f32::from(labels.rows()) - wanted_below;

        let pitch =
            resolution.even_spacing((for_pegs / (bounces + 1.0)).min(0.9 * slot_width.max(2.5)));
        let disc = (0.52 * slot_width).min(1.5 * pitch).min(f32::from(rows) / 4.5).max(1.0);
        let peg = (slot_width / 6.0).min(pitch / 2.4).max(0.5);
        let headroom = (for_pegs - bounces * pitch).min(disc + peg / 2.0).max(2.0);
        // Pegs that can all be glyphs go in the middles of cells, and others in the middles of dots.
        let are_glyphs =
            pitch % 2.0 == 0.0 && (slot_width % 2.0 == 0.0 || resolution == Resolution::Cells);
        let headroom =
            if are_glyphs { (headroom / 2.0).floor() * 2.0 + 1.0 } else { headroom.floor() + 0.5 };
        // However tight the pegs are, the pockets keep their rows.
        let height = (((headroom + (bounces - 0.5) * pitch) / 2.0).ceil() * 2.0)
            .min(for_pegs + wanted_below);

        // With no histogram to take what is spare, the discs fall from higher up.
        let spare = if style.histogram { 0.0 } else { (for_pegs - height).max(0.0) };
        let lead_in = (spare / 4.0).floor() * 2.0;
        let field = room.take_top(height + spare);
        let pockets = room.take_top(pocket_height);
        room.take_top(2.0 * f32::from(labels.rows()));
        let first_peg = Point::new(first_slot, field.y + lead_in + headroom);
        Self {
            style,
            is_numbered: true,
            numbers,
            field,
            pockets,
            histogram: room,
            labels,
            slot_width,
            pitch,
            disc,
            peg,
            first_peg,
            open_depth: resolution.open_part(pocket_height),
        }
    }

    /// With an arrow for the aim, so that the only figures are those on the pockets.
    pub fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    /// How far across a position is, counted in half slots.
    pub fn across(&self, position: u8) -> f32 {
        self.first_peg.x + f32::from(position) * self.slot_width / 2.0
    }

    pub fn peg_at(&self, row: u8, position: u8) -> Point {
        Point::new(self.across(position), self.first_peg.y + f32::from(row) * self.pitch)
    }

    /// Where a disc waits.
    pub fn start(&self, position: u8) -> Point {
        Point::new(self.across(position), self.field.y + self.disc / 2.0)
    }

    /// Where a disc is as it strikes its peg in this row, or past the last row, at rest in its pocket.
    pub fn stop(&self, path: Path, row: u8) -> Point {
        self.spot(row, path.position(row), row >= path.bounces())
    }

    pub fn spot(&self, row: u8, position: u8, is_pocket: bool) -> Point {
        let peg = self.peg_at(row, position);
        let y = if !is_pocket {
            (peg.y - (self.disc + self.peg) / 2.0).max(self.start(0).y)
        } else {
            self.pocket(0).y - (0.2 * self.disc).max(1.0)
        };
        Point { y, ..peg }
    }

    /// Its face.
    pub fn pocket(&self, slot: usize) -> Region {
        let (mut band, width) = (self.pockets, (self.slot_width - 1.0).max(1.0));
        band.take_top(self.open_depth);
        Region { x: self.across(2 * slot as u8) - width / 2.0, width, ..band }
    }

    /// From a little above the pocket to its foot.
    pub fn well(&self, slot: usize) -> Region {
        let (face, top) = (self.pocket(slot), self.pockets.y - 0.2 * self.pitch);
        Region { y: top, height: face.bottom() - top, ..face }
    }

    /// The part of a band that belongs to one drop slot, in whole columns.
    pub fn lane(&self, band: Region, board: &Board, slot: DropSlot) -> Region {
        let x = (self.across(board.start(slot)) - self.slot_width / 2.0).ceil();
        Region { x, width: self.slot_width, ..band }.within(band)
    }
}

fn slot_width(board: &Board, inside: Rect, resolution: Resolution) -> u16 {
    let widest = ((WIDEST_SLOT * f32::from(inside.height)) as u16).max(USUAL_SLOT);
    resolution
        .halvable((inside.width / board.values().len() as u16).min(widest))
        .max(NARROWEST_SLOT)
}

fn number_rows(rows: u16) -> u16 {
    if rows < 50 { 1 } else { 4 }
}

fn pocket_rows(rows: u16, label_rows: u16, style: Style) -> u16 {
    let (deep_from, grows_from) = if style.histogram { (32, 50) } else { (18, 34) };
    match rows.saturating_sub(label_rows) {
        left if left < deep_from => 1,
        left if left < grows_from => 3,
        left => left / 8,
    }
}

fn histogram_rows(rows: u16, style: Style) -> u16 {
    let share = if style.triangle { rows * 3 / 10 } else { rows / 4 };
    share.max(4)
}
