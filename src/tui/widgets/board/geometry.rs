//! Fits a board to a window.

use crate::model::plinko::Board;
use crate::tui::paint::{Area, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plinko,
    /// A triangle of pegs, with nothing to aim.
    Galton,
    /// No histogram.
    Stall,
}

/// Areas are in cells, top to bottom; sizes are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub kind: Kind,
    pub numbers: Area,
    pub field: Area,
    pub slots: Area,
    pub prizes: Area,
    pub histogram: Area,
    pub wall: i32,
    pub slot_width: i32,
    /// From one row of pegs to the next.
    pub pitch: i32,
    pub disc_size: i32,
    /// 0 where pegs are glyphs.
    pub peg_size: i32,
    first_row: f32,
}

const LARGEST_DISC: i32 = 15;
/// A slot is at most this many times as wide as a row is tall.
const FLATTEST: i32 = 6;

impl Geometry {
    /// With `needs_histogram`, rows of pegs crowd together rather than leave it no room.
    pub fn new(area: Area, board: &Board, kind: Kind, needs_histogram: bool, ascii: bool) -> Self {
        let (slots, rows) = (board.values().len() as i32, i32::from(board.bounces()) + 1);
        let wall = if area.w - 2 * slots < 6 { 1 } else { (area.h / 16).clamp(1, 4) };
        let widest = ((area.w - 2 * wall - 1) / slots).max(2);
        // With no histogram, the slots can afford to be larger.
        let scale =
            if widest < 7 { 0 } else { area.h + if kind == Kind::Stall { area.h / 6 } else { 0 } };
        let numbers_rows = if kind == Kind::Galton {
            0
        } else if scale >= 56 && widest >= 10 {
            4
        } else {
            1
        };
        let digits = board.values().iter().max().map_or(1, |most| most.to_string().len()) as i32;
        let lettered = scale >= 38 && widest >= 4 * digits + 2 && !ascii;
        let slots_rows = match scale {
            56.. => 5,
            38.. if lettered => 4,
            28.. => 3,
            _ if kind == Kind::Stall && area.h > 20 => 3,
            _ => 1,
        };
        let prize_rows = 2 * i32::from(board.has_prizes());
        let histogram_rows = match kind {
            Kind::Stall => 0,
            _ if area.h < 20 && !needs_histogram => 1,
            _ => area.h / 6 + 1,
        };
        let room = area.h - numbers_rows - slots_rows - prize_rows - histogram_rows;

        let sizes = |pitch: i32| {
            let slot_width = widest.min((FLATTEST * pitch).max(6));
            let disc = ((slot_width + 1) / 2).min(pitch * 3 / 2 + 1).min(LARGEST_DISC);
            let headroom =
                if pitch > 2 { disc / 2 } else { i32::from(pitch == 1 && rows % 2 == 1) };
            (slot_width, disc, headroom, (rows * pitch + headroom + 1) / 2)
        };
        let fits = |pitch: &i32| sizes(*pitch).3 <= room && (pitch % 2 == 0 || !ascii);
        let pitch = (2..=widest.clamp(2, 2 * LARGEST_DISC)).rev().find(fits).unwrap_or(1);
        let (slot_width, disc_size, headroom, field_rows) = sizes(pitch);

        // One column of air inside the left wall matches the gap after the last slot.
        let mut rest = area.centred(slots * slot_width + 1, area.h);
        let spare = (room - field_rows).max(0);
        if kind == Kind::Stall {
            rest.cut_top(spare / 2);
        } else if spare > area.h / 3 {
            rest = rest.inset(0, (spare - area.h / 3) / 2);
        }
        let (numbers, field) = (rest.cut_top(numbers_rows), rest.cut_top(field_rows));
        let (slots, prizes) = (rest.cut_top(slots_rows), rest.cut_top(prize_rows));
        rest.cut_left(1);
        let peg_size = match pitch {
            _ if ascii || slot_width < 5 => 0,
            ..=2 => 0,
            3 | 4 => 1,
            _ => {
                if disc_size < 7 {
                    1
                } else {
                    (disc_size / 3).max(3)
                }
            }
        };
        let first_row = 2 * field.y + headroom + pitch / 2;
        // With an even pitch, small pegs are glyphs, which sit in the middle of a cell.
        let first_row = if pitch % 2 == 0 && peg_size < 2 {
            ((first_row - 1) | 1) as f32
        } else {
            first_row as f32 + 0.5
        };
        Self {
            kind,
            numbers,
            field,
            slots,
            prizes,
            histogram: rest,
            wall,
            slot_width,
            pitch,
            disc_size,
            peg_size,
            first_row,
        }
    }

    /// A slot without the gap after it.
    pub fn tile_width(&self) -> i32 {
        (self.slot_width - 1).max(2)
    }

    pub fn slot(&self, index: usize) -> Area {
        Area {
            x: self.slots.x + 1 + index as i32 * self.slot_width,
            w: self.tile_width(),
            ..self.slots
        }
    }

    fn across(&self, position: u8) -> f32 {
        (self.field.x + 1) as f32
            + (self.slot_width - 1 + i32::from(position) * self.slot_width) as f32 / 2.0
    }

    pub fn peg(&self, row: u8, position: u8) -> Point {
        Point::new(self.across(position), self.first_row + (i32::from(row) * self.pitch) as f32)
    }

    /// Where a disc waits.
    pub fn start(&self, position: u8) -> Point {
        Point::new(self.across(position), (2 * self.field.y) as f32 + self.disc_size as f32 / 2.0)
    }

    /// Where a disc is as it strikes the peg below its place in this row.
    pub fn strike(&self, row: u8, position: u8) -> Point {
        let peg = self.peg(row + 1, position);
        Point::new(
            peg.x,
            (peg.y - (self.disc_size + self.peg_size.max(1)) as f32 / 2.0)
                .max(self.start(position).y),
        )
    }

    /// Where a disc is once it has sunk into its slot.
    pub fn sunk(&self, position: u8) -> Point {
        Point::new(self.across(position), (2 * self.slots.y) as f32 + self.disc_size as f32 / 4.0)
    }

    /// Whether every number of Pascal's triangle has room between its pegs.
    pub fn fits_pascal(&self, bounces: u8) -> bool {
        let widest = crate::model::galton::paths(bounces, bounces / 2).to_string().len() as i32;
        self.kind == Kind::Galton && self.pitch >= 2 && widest < self.slot_width
    }
}
