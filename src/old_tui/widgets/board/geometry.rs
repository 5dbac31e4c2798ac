//! Fits a board to a window.

use crate::model::games::plinko::Board;
use crate::old_tui::paint::{Area, Point, width};
use crate::wording::figures::fitted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plinko,
    /// A triangle of pegs, with nothing to aim.
    Galton,
    /// No histogram.
    Stall,
}

impl Kind {
    /// Of so many rows, those that the pegs must leave for the histogram.
    fn least_histogram(self, rows: i32, needed: bool) -> i32 {
        match self {
            Self::Stall => 0,
            _ if rows < 20 && !needed => 1,
            Self::Galton => rows / 7 + 1,
            Self::Plinko => rows / 6 + 1,
        }
    }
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

const LARGEST_PITCH: i32 = 30;
/// A slot is at most this many times as wide as a row is tall.
const FLATTEST: i32 = 6;

/// The rows that go to things other than pegs.
struct Bands {
    numbers: i32,
    slots: i32,
    prizes: i32,
}

impl Bands {
    fn new(rows: i32, slot_width: i32, board: &Board, kind: Kind, ascii: bool) -> Self {
        // With no histogram, the slots can afford to be larger.
        let scale = if kind == Kind::Stall { rows + rows / 3 } else { rows };
        let lettered = !ascii
            && board.values().iter().all(|&value| lettered_value(value, slot_width - 1).is_some());
        let slots = match scale {
            56.. if lettered => 5,
            33.. if lettered => 4,
            28.. if slot_width > 4 => 3,
            _ => 1,
        };
        let longest = (0..board.values().len())
            .filter_map(|slot| board.prize(slot))
            .map(|prize| width(prize.as_str()))
            .max();
        let prizes = match longest {
            None => 0,
            Some(longest) if longest < slot_width => 1,
            Some(longest) if longest < 2 * slot_width - 1 || scale < 28 => 2,
            Some(_) => 4,
        };
        let numbers = if kind == Kind::Galton {
            0
        } else if scale >= 56 && slot_width >= 10 {
            4
        } else {
            1
        };
        Self { numbers, slots, prizes }
    }
}

/// A slot's value in a form that small lettering can fit on a tile of this width.
pub(super) fn lettered_value(value: u64, tile_width: i32) -> Option<String> {
    fitted(value, ((tile_width - 1) / 4) as usize).map(|form| form.to_uppercase())
}

/// The sizes that go with one distance between rows.
struct Mesh {
    pitch: i32,
    slot_width: i32,
    disc_size: i32,
    peg_size: i32,
    /// From the top of the field.
    first_row: f32,
    /// Of cells, for all the pegs.
    rows: i32,
}

impl Mesh {
    fn new(pitch: i32, widest: i32, peg_rows: i32, largest_disc: i32, ascii: bool) -> Self {
        let slot_width = widest.min((FLATTEST * pitch).max(6));
        let disc_size = ((slot_width + 1) / 2).min(pitch * 3 / 2 + 1).min(largest_disc);
        let peg_size = match pitch {
            _ if ascii || slot_width < 5 || pitch < 3 => 0,
            5.. if disc_size >= 7 => (disc_size / 3).max(3),
            _ => 1,
        };
        let headroom = match pitch {
            1 => peg_rows % 2,
            2 => 0,
            3 => 1,
            _ => disc_size / 2,
        };
        let first_row = headroom + pitch / 2;
        // With an even pitch, small pegs are glyphs, which sit in the middle of a cell.
        let first_row = if pitch % 2 == 0 && peg_size < 2 {
            ((first_row - 1) | 1) as f32
        } else {
            first_row as f32 + 0.5
        };
        Self {
            pitch,
            slot_width,
            disc_size,
            peg_size,
            first_row,
            rows: (peg_rows * pitch + headroom + 1) / 2,
        }
    }
}

impl Geometry {
    /// With `needs_histogram`, rows of pegs crowd together rather than leave it no room.
    pub fn new(area: Area, board: &Board, kind: Kind, needs_histogram: bool, ascii: bool) -> Self {
        let (slots, rows) = (board.values().len() as i32, i32::from(board.bounces()) + 1);
        let wall = if area.w - 2 * slots < 6 { 1 } else { (area.h / 16).clamp(1, 4) };
        let widest = ((area.w - 2 * wall - 1) / slots).max(2);
        let bands = Bands::new(area.h, widest, board, kind, ascii);
        let room = area.h
            - bands.numbers
            - bands.slots
            - bands.prizes
            - kind.least_histogram(area.h, needs_histogram);
        let mesh = |pitch| Mesh::new(pitch, widest, rows, area.h / 3 + 1, ascii);
        let mut pitches = (2..=widest.clamp(2, LARGEST_PITCH)).rev().map(mesh);
        // On the Galton board the histogram is the point, so the pegs spread out only once it is tall.
        let room_at = |pitch| room - if kind == Kind::Galton && pitch > 2 { area.h / 8 } else { 0 };
        // Glyphs at an odd pitch would stand unevenly.
        let fitting = pitches.find(|mesh| {
            mesh.rows <= room_at(mesh.pitch) && (mesh.pitch % 2 == 0 || mesh.peg_size > 0)
        });
        let Mesh { pitch, slot_width, disc_size, peg_size, first_row, rows } =
            fitting.unwrap_or(mesh(1));

        // One column of air inside the left wall matches the gap after the last slot.
        let mut rest = area.centred(slots * slot_width + 1, area.h);
        let spare = (room - rows).max(0);
        rest = rest.inset(
            0,
            if kind == Kind::Stall { spare / 2 } else { (spare - area.h / 4).max(0) / 2 },
        );
        let (numbers, field) = (rest.cut_top(bands.numbers), rest.cut_top(rows));
        let (slots, prizes) = (rest.cut_top(bands.slots), rest.cut_top(bands.prizes));
        rest.cut_left(1);
        rest.cut_top(i32::from(rest.h > 8));
        let first_row = (2 * field.y) as f32 + first_row;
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
        Point::new(self.across(position), (2 * self.slots.y) as f32 - self.disc_size as f32 / 6.0)
    }

    /// Whether every number of Pascal's triangle has room between its pegs.
    pub fn fits_pascal(&self, bounces: u8) -> bool {
        let widest =
            crate::model::games::galton::paths(bounces, bounces / 2).to_string().len() as i32;
        self.kind == Kind::Galton && self.pitch >= 2 && widest < self.slot_width
    }
}
