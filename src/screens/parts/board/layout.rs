//! Fits a board into a booth, and says where each of its pegs, slots and pockets is.

use ratatui::layout::{Position, Rect};

use super::peg_sizes::PegSizes;
use super::pockets::{PocketLabels, needs_letters};
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::scene::{Point, ROW, Region, Resolution, rows};
use crate::ui::layout::Scale;

/// A pocket is no wider than this share of the booth's rows, unless that is below the usual width.
const WIDEST_POCKET: f32 = 0.5;
const NARROWEST_POCKET: u16 = 2;
const USUAL_POCKET: u16 = 6;

/// The choices that change how a board is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardStyle {
    /// Whether the pegs form a triangle with nothing to aim, as on the Galton board.
    pub triangle: bool,
    /// Whether room is kept for a histogram under the pockets.
    pub histogram: bool,
    /// Whether letters stand for the prizes, whose names are too long to go under their pockets.
    pub has_prize_letters: bool,
}

impl BoardStyle {
    /// Returns the style of a Plinko board with no histogram.
    pub fn plain(board: &Board, scale: Scale) -> Self {
        Self { triangle: false, histogram: false, has_prize_letters: needs_letters(board, scale) }
    }
}

/// The geometry of a board. From the top down, it has bands for the slots' numbers, the field of
/// pegs, the pockets, their labels and the histogram.
///
/// A `position` is a distance across the board, counted in half pockets from the first pocket.
#[derive(Clone, Debug)]
pub struct BoardLayout {
    pub style: BoardStyle,
    /// Whether the drop slots show their numbers.
    pub is_numbered: bool,
    /// The band that holds the slots' numbers.
    pub numbers: Region,
    /// The band that holds the pegs.
    pub field: Region,
    pub pockets: Region,
    pub histogram: Region,
    pub labels: PocketLabels,
    pub pocket_width: f32,
    /// The distance from one row of pegs to the next.
    pub pitch: f32,
    /// The diameter of a disc.
    pub disc: f32,
    /// The diameter of a peg.
    pub peg: f32,
    /// The point at position 0 in the top row of pegs.
    first_peg: Point,
    /// The distance from the top of the pockets to the top of their faces.
    open_depth: f32,
}

impl BoardLayout {
    /// Returns the fewest columns that a board fits into.
    pub fn least_width(board: &Board) -> u16 {
        NARROWEST_POCKET * board.values().len() as u16
    }

    /// Returns how many of the columns inside a booth a board uses.
    pub fn used_width(board: &Board, inside: Rect, resolution: Resolution) -> u16 {
        let pocket_width = pocket_width(board, inside, resolution);
        // A blank column inside the left wall matches the gap after the last pocket.
        let margin = u16::from(pocket_width.is_multiple_of(2));
        pocket_width * board.values().len() as u16 + margin
    }

    /// Lays a board out in the area inside a booth.
    pub fn new(board: &Board, inside: Rect, style: BoardStyle, resolution: Resolution) -> Self {
        let pocket_width = f32::from(pocket_width(board, inside, resolution));
        let mut room = Region::from(inside);
        let first_to_last = pocket_width * (board.values().len() - 1) as f32;
        // The first pocket is centred on a cell, where a glyph or a figure can stand.
        let first_pocket = (room.centre().x - first_to_last / 2.0).ceil() - 0.5;
        let labels =
            PocketLabels::new(board, first_pocket, pocket_width, room, style.has_prize_letters);

        let for_numbers = if style.triangle { 0.0 } else { rows(number_rows(inside.height)) };
        let numbers = room.take_top(for_numbers);
        let pocket_height = rows(pocket_rows(inside.height, labels.rows(), style));
        let for_histogram =
            if style.histogram { rows(histogram_rows(inside.height, style)) } else { 0.0 };
        let for_pegs = room.height - pocket_height - rows(labels.rows()) - for_histogram;
        let pegs = PegSizes::new(
            board.bounces(),
            style.triangle,
            pocket_width,
            for_pegs,
            inside.height,
            resolution,
        );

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

    /// Marks the aim with an arrow and no number, so that the only figures are those on the
    /// pockets.
    pub fn unnumbered(self) -> Self {
        Self { is_numbered: false, ..self }
    }

    /// Returns the x coordinate of a position.
    pub fn across(&self, position: u8) -> f32 {
        self.first_peg.x + f32::from(position) * self.pocket_width / 2.0
    }

    /// Returns the centre of the peg at this row and position.
    pub fn peg_at(&self, row: u8, position: u8) -> Point {
        Point::new(self.across(position), self.first_peg.y + f32::from(row) * self.pitch)
    }

    /// Returns the centre of a disc that waits to be dropped from this position.
    pub fn start(&self, position: u8) -> Point {
        Point::new(self.across(position), self.field.y + self.disc / 2.0)
    }

    /// Returns the centre of a disc as it strikes its peg in this row. Past the last row, the disc
    /// is at rest in its pocket.
    pub fn stop(&self, path: DiscPath, row: u8) -> Point {
        self.spot(row, path.position(row), row >= path.bounces())
    }

    /// Returns the centre of a disc that sits on a peg, or in a pocket, at this position.
    pub fn spot(&self, row: u8, position: u8, is_pocket: bool) -> Point {
        let peg = self.peg_at(row, position);
        let y = if is_pocket {
            self.pocket(0).y - (0.2 * self.disc).max(1.0)
        } else {
            (peg.y - (self.disc + self.peg) / 2.0).max(self.start(0).y)
        };
        Point { y, ..peg }
    }

    /// Returns the face of a pocket, which is the coloured part that holds its label.
    pub fn pocket(&self, pocket: usize) -> Region {
        let width = (self.pocket_width - 1.0).max(1.0);
        let mut band = self.pockets;
        band.take_top(self.open_depth);
        Region { x: self.across(2 * pocket as u8) - width / 2.0, width, ..band }
    }

    /// Returns the region behind a pocket, from a little above it down to its foot.
    pub fn well(&self, pocket: usize) -> Region {
        let face = self.pocket(pocket);
        let top = self.pockets.y - 0.2 * self.pitch;
        Region { y: top, height: face.bottom() - top, ..face }
    }

    /// Returns the part of a band that belongs to one drop slot, in whole columns.
    pub fn lane(&self, band: Region, board: &Board, slot: DropSlot) -> Region {
        let x = (self.across(board.start(slot)) - self.pocket_width / 2.0).ceil();
        Region { x, width: self.pocket_width, ..band }.within(band)
    }
}

/// Returns the columns from the middle of one pocket to the middle of the next.
fn pocket_width(board: &Board, inside: Rect, resolution: Resolution) -> u16 {
    let widest = ((WIDEST_POCKET * f32::from(inside.height)) as u16).max(USUAL_POCKET);
    let available = inside.width / board.values().len() as u16;
    resolution.pocket_width(available.min(widest)).max(NARROWEST_POCKET)
}

/// Returns how many of a booth's rows the slots' numbers take.
fn number_rows(rows: u16) -> u16 {
    if rows < 40 { 1 } else { 3 }
}

/// Returns how many of a booth's rows the pockets take.
fn pocket_rows(rows: u16, label_rows: u16, style: BoardStyle) -> u16 {
    let (deep_from, grows_from) = if style.histogram { (32, 50) } else { (18, 34) };
    match rows.saturating_sub(label_rows) {
        left if left < deep_from => 1,
        left if left < grows_from => 3,
        left => left / 8,
    }
}

/// Returns how many of a booth's rows are kept for the histogram.
fn histogram_rows(rows: u16, style: BoardStyle) -> u16 {
    let share = if style.triangle { rows * 3 / 10 } else { rows / 4 };
    share.max(4)
}
