//! Large letters, made of dots.

use ratatui::layout::Position;

use super::art::{Bitmap, Sheet};
use super::canvas::{Canvas, Pen, Symbol};
use crate::scene::{Align, Ink, Point, Region, Role};

/// The width of a space, in a face's own marks.
const SPACE: usize = 3;

/// A face at a size.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    face: Sheet,
    /// Of one mark of the face.
    mark_width: f32,
    mark_height: f32,
}

impl Lettering {
    pub fn height(self) -> f32 {
        self.face.get('0').map_or(0, Bitmap::height) as f32 * self.mark_height
    }

    fn advance(self, letter: char) -> Option<f32> {
        let marks = if letter == ' ' { SPACE } else { self.face.get(letter)?.width() + 1 };
        Some(marks as f32 * self.mark_width)
    }

    /// `None` if the face lacks one of the letters.
    fn width(self, text: &str) -> Option<f32> {
        Some(
            text.chars().map(|letter| self.advance(letter)).sum::<Option<f32>>()? - self.mark_width,
        )
    }

    fn fits(self, room: Region, texts: &[&str]) -> bool {
        let fits_across = |text: &&str| self.width(text).is_some_and(|width| width <= room.width);
        self.height() <= room.height + 0.01 && texts.iter().all(fits_across)
    }
}

impl Canvas {
    /// The largest lettering in which each of the texts fits. It is condensed a little before it is shrunk.
    pub fn lettering(&self, room: Region, texts: &[&str]) -> Option<Lettering> {
        let sizes = |face, tallest: f32| {
            let heights = (1..=tallest as u16).rev();
            let dots = heights
                .flat_map(|tall| (3 * tall / 2..=2 * tall).rev().map(move |wide| (wide, tall)));
            dots.filter(|&(wide, tall)| self.can_show(wide, tall)).map(move |(wide, tall)| {
                Lettering { face, mark_width: f32::from(wide) / 2.0, mark_height: tall.into() }
            })
        };
        let typed = Lettering { face: Sheet::Typed, mark_width: 1.0, mark_height: 2.0 };
        sizes(Sheet::Bold, room.height / 7.0 + 0.01)
            .chain(self.palette.is_ascii().then_some(typed))
            .chain(sizes(Sheet::Small, room.height / 5.0 + 0.01))
            .find(|lettering| lettering.fits(room, texts))
    }

    /// Whether a mark can be this many dots wide and tall.
    fn can_show(&self, wide: u16, tall: u16) -> bool {
        let has_quadrants = !self.palette.is_ascii() && !self.palette.is_console();
        (has_quadrants || wide.is_multiple_of(2))
            && (!self.palette.is_ascii() || tall.is_multiple_of(2))
    }

    /// Returns where the letters stand.
    pub fn letter(
        &mut self,
        room: Region,
        text: &str,
        lettering: Lettering,
        align: Align,
        role: Role,
    ) -> Region {
        let mut bounds = room.centred(lettering.width(text).unwrap_or(0.0), lettering.height());
        bounds.x = match align {
            Align::Left => room.x,
            Align::Centre => bounds.x,
            Align::Right => room.right() - bounds.width,
        };
        let column = if self.can_show(1, 2) { 0.5 } else { 1.0 };
        let row = if self.can_show(2, 1) { 1.0 } else { 2.0 };
        bounds.x = (bounds.x / column).round() * column;
        bounds.y = (bounds.y / row + 0.49).floor() * row;

        let mut corner = Point::new(bounds.x, bounds.y);
        for letter in text.chars() {
            match lettering.face.get(letter) {
                Some(bitmap) if self.palette.is_ascii() => {
                    self.type_out(corner, bitmap, lettering, role)
                }
                Some(bitmap) => self.paint_letter(corner, bitmap, lettering, role),
                None => {}
            }
            corner.x += lettering.advance(letter).unwrap_or(0.0);
        }
        bounds
    }

    /// Writes a picture's own characters, one to a cell.
    pub fn type_picture(&mut self, centre: Point, bitmap: &Bitmap, role: Role) {
        let place = centre.sized(bitmap.width() as f32, 2.0 * bitmap.height() as f32);
        let one_to_a_cell = Lettering { face: Sheet::Typed, mark_width: 1.0, mark_height: 2.0 };
        self.type_out(Point::new(place.x.round(), place.y + 0.9), bitmap, one_to_a_cell, role);
    }

    fn type_out(&mut self, corner: Point, bitmap: &Bitmap, lettering: Lettering, role: Role) {
        let (wide, tall) = (lettering.mark_width as i32, lettering.mark_height as i32 / 2);
        let (left, top) = (corner.x as i32, (corner.y / 2.0).floor() as i32);
        for row in 0..bitmap.height() as i32 * tall {
            for column in 0..bitmap.width() as i32 * wide {
                if let (Some(mark), Ok(x), Ok(y)) = (
                    bitmap.mark(column / wide, row / tall),
                    (left + column).try_into(),
                    (top + row).try_into(),
                ) {
                    self.put(
                        Position::new(x, y),
                        Symbol::Char(mark.into()),
                        Pen::bold(Ink::Role(role)),
                    );
                }
            }
        }
    }

    fn paint_letter(&mut self, corner: Point, bitmap: &Bitmap, lettering: Lettering, role: Role) {
        let Lettering { face, mark_width, mark_height } = lettering;
        let (width, height) =
            (bitmap.width() as f32 * mark_width, bitmap.height() as f32 * mark_height);
        let smooth = face == Sheet::Bold && mark_height > 1.0;
        self.shape(Region::new(corner.x, corner.y, width, height), role, |at| {
            let (across, down) = ((at.x - corner.x) / mark_width, (at.y - corner.y) / mark_height);
            let inked = bitmap.mark(across as i32, down as i32).is_some();
            inked != (smooth && is_cut_corner(bitmap, across, down))
        });
    }
}

/// Whether a point is in the corner of a stair step, which an enlarged letter turns into a slope.
fn is_cut_corner(bitmap: &Bitmap, across: f32, down: f32) -> bool {
    let (column, row) = (across as i32, down as i32);
    // From the middle of the mark: -1 at one edge, 1 at the other.
    let (across, down) = (2.0 * across.fract() - 1.0, 2.0 * down.fract() - 1.0);
    let (side, end) = (across.signum() as i32, down.signum() as i32);
    let inked = |right, below| bitmap.mark(column + right, row + below).is_some();
    let here = inked(0, 0);
    let is_corner = inked(side, 0) != here && inked(0, end) != here;
    // A true corner stays square; a step has a neighbour on the diagonal.
    let is_step = if here {
        !inked(side, end) && (inked(-side, end) || inked(side, -end))
    } else {
        !inked(side, end) || !inked(-side, end) || !inked(side, -end)
    };
    is_corner && is_step && across.abs() + down.abs() > 1.0
}
