//! Fits a board into a booth.

use ratatui::layout::{Position, Rect};

use super::pockets::{PocketLabels, needs_letters};
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::scene::{Point, ROW, Region, Resolution, rows};
use crate::ui::layout::Scale;

/// A slot is no wider than this share of the booth's rows, unless that would be very narrow.
const WIDEST_SLOT: f32 = 0.5;
const NARROWEST_SLOT: u16 = 2;
const USUAL_SLOT: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardStyle {
    /// A triangle of pegs with nothing to aim, as on the Galton board.
    pub triangle: bool,
    pub histogram: bool,
    /// Prizes that are too long to stand under their pockets are given letters, and a key.
    pub has_prize_letters: bool,
}

impl BoardStyle {
    /// Returns the style of a Plinko board with no histogram.
    pub fn plain(board: &Board, scale: Scale) -> Self {
        Self { triangle: false, histogram: false, has_prize_letters: needs_letters(board, scale) }
    }
}

#[derive(Clone, Debug)]
pub struct BoardLayout {
    pub style: BoardStyle,
    pub is_numbered: bool,
    /// Bands from the top to the foot. The labels' rows come between the last two.
    pub numbers: Region,
    pub field: Region,
    pub pockets: Region,
    pub histogram: Region,
    pub labels: PocketLabels,
    pub pocket_width: f32,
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
        let slot = pocket_width(board, inside, resolution);
        // A column of air inside the left wall matches the gap after the last pocket.
        slot * board.values().len() as u16 + u16::from(slot.is_multiple_of(2))
    }

    pub fn new(board: &Board, inside: Rect, style: BoardStyle, resolution: Resolution) -> Self {
        let pocket_width = f32::from(pocket_width(board, inside, resolution));
        let mut room = Region::from(inside);
        let across_slots = pocket_width * (board.values().len() - 1) as f32;
        // It is in the middle of a cell, where a glyph or a figure can stand.
        let first_pocket = (room.centre().x - across_slots / 2.0).ceil() - 0.5;
        let labels =
            PocketLabels::new(board, first_pocket, pocket_width, room, style.has_prize_letters);

        let numbers =
            room.take_top(if style.triangle { 0.0 } else { rows(number_rows(inside.height)) });
        let pocket_height = rows(pocket_rows(inside.height, labels.rows(), style));
        let for_histogram =
            if style.histogram { rows(histogram_rows(inside.height, style)) } else { 0.0 };
        let for_pegs = room.height - pocket_height - rows(labels.rows()) - for_histogram;
        let pegs = PegSizes::new(board, style, pocket_width, for_pegs, inside.height, resolution);

        // However tight the pegs are, the pockets keep their rows.
        let height = pegs.height.min(for_pegs + for_histogram);
        // With no histogram to take what is spare, the discs fall from higher up.
        let spare = if style.histogram { 0.0 } else { (for_pegs - height).max(0.0) };
        let lead_in = ROW * (spare / 2.0 / ROW).floor();
        let field = room.take_top(height + spare);
        let pockets = room.take_top(pocket_height);
        room.take_top(rows(labels.rows()));
        Self {
            style,
            is_numbered: true,
            numbers,
            field,
            pockets,
            histogram: room,
            labels,
            pocket_width,
            pitch: pegs.pitch,
            disc: pegs.disc,
            peg: pegs.peg,
            first_peg: Point::new(first_pocket, field.y + lead_in + pegs.headroom),
            open_depth: resolution.open_part(pocket_height),
        }
    }

    /// Returns the cell over a drop slot, where the terminal's cursor rests while it is aimed at.
    pub fn cursor_at(&self, position: u8) -> Position {
        Position { y: self.numbers.text_row().cells().y, ..self.start(position).cell() }
    }

    /// Returns the band in which a click aims: the slots' numbers, and the pegs under them.
    pub fn aiming_band(&self) -> Region {
        Region { y: self.numbers.y, height: self.field.bottom() - self.numbers.y, ..self.field }
    }

    /// With an arrow for the aim, so that the only figures are those on the pockets.
    pub fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    /// How far across a position is, counted in half slots.
    pub fn across(&self, position: u8) -> f32 {
        self.first_peg.x + f32::from(position) * self.pocket_width / 2.0
    }

    pub fn peg_at(&self, row: u8, position: u8) -> Point {
        Point::new(self.across(position), self.first_peg.y + f32::from(row) * self.pitch)
    }

    /// Where a disc waits.
    pub fn start(&self, position: u8) -> Point {
        Point::new(self.across(position), self.field.y + self.disc / 2.0)
    }

    /// Where a disc is as it strikes its peg in this row, or past the last row, at rest in its pocket.
    pub fn stop(&self, path: DiscPath, row: u8) -> Point {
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
    pub fn pocket(&self, pocket: usize) -> Region {
        let (mut band, width) = (self.pockets, (self.pocket_width - 1.0).max(1.0));
        band.take_top(self.open_depth);
        Region { x: self.across(2 * pocket as u8) - width / 2.0, width, ..band }
    }

    /// From a little above the pocket to its foot.
    pub fn well(&self, pocket: usize) -> Region {
        let (face, top) = (self.pocket(pocket), self.pockets.y - 0.2 * self.pitch);
        Region { y: top, height: face.bottom() - top, ..face }
    }

    /// The part of a band that belongs to one drop slot, in whole columns.
    pub fn lane(&self, band: Region, board: &Board, slot: DropSlot) -> Region {
        let x = (self.across(board.start(slot)) - self.pocket_width / 2.0).ceil();
        Region { x, width: self.pocket_width, ..band }.within(band)
    }
}

/// The sizes that let a board's rows of pegs fit a height.
struct PegSizes {
    pitch: f32,
    disc: f32,
    peg: f32,
    /// From the top of the field to the first row of pegs.
    headroom: f32,
    /// What all the rows take, in whole rows of cells.
    height: f32,
}

impl PegSizes {
    fn new(
        board: &Board,
        style: BoardStyle,
        pocket_width: f32,
        room: f32,
        booth_rows: u16,
        resolution: Resolution,
    ) -> Self {
        let bounces = f32::from(board.bounces());
        let most = (room / (bounces + 1.0)).min(0.9 * pocket_width.max(2.5));
        // Pascal's numbers stand among the pegs of a triangle, and text keeps to whole rows.
        let has_numbers = style.triangle && most >= ROW;
        let pitch =
            if has_numbers { resolution.text_spacing(most) } else { resolution.even_spacing(most) };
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

fn pocket_width(board: &Board, inside: Rect, resolution: Resolution) -> u16 {
    let widest = ((WIDEST_SLOT * f32::from(inside.height)) as u16).max(USUAL_SLOT);
    resolution
        .halvable((inside.width / board.values().len() as u16).min(widest))
        .max(NARROWEST_SLOT)
}

fn number_rows(rows: u16) -> u16 {
    if rows < 40 { 1 } else { 3 }
}

fn pocket_rows(rows: u16, label_rows: u16, style: BoardStyle) -> u16 {
    let (deep_from, grows_from) = if style.histogram { (32, 50) } else { (18, 34) };
    match rows.saturating_sub(label_rows) {
        left if left < deep_from => 1,
        left if left < grows_from => 3,
        left => left / 8,
    }
}

fn histogram_rows(rows: u16, style: BoardStyle) -> u16 {
    let share = if style.triangle { rows * 3 / 10 } else { rows / 4 };
    share.max(4)
}
