//! Large letters, made of square dots. A face is only ever enlarged by a whole number.

use ratatui::layout::Position;
use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

use super::art::{Bitmap, Sheet};
use super::canvas::{Canvas, Pen, Symbol};
use crate::scene::{Align, Ink, Paint, Point, Region, Role, rows};

/// The width of a space, in marks. A mark is one square of a letter's drawing.
const SPACE: u16 = 2;
/// The marks that an accent and the gap under it take above a capital.
const ACCENT_HEIGHT: u16 = 3;
/// Unicode's class for an accent that stands above its letter.
const ABOVE: u8 = 230;
/// Beyond this, the small face is too coarse to be worth its size.
const LARGEST_SMALL_SCALE: u16 = 2;

/// A face at a size.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    face: Sheet,
    /// The dots across and down one mark of the face.
    scale: u16,
}

/// One letter or accent of a line. Its corner is in marks from the top left of the first capital.
struct Letter {
    art: &'static Bitmap,
    x: i32,
    y: i32,
}

/// A line of text in one face, measured in marks.
struct LetteredLine {
    letters: Vec<Letter>,
    width: u16,
    /// How far accents reach above the capitals.
    above: u16,
    /// How far the lowest mark reaches below the tops of the capitals.
    below: u16,
}

impl LetteredLine {
    /// Returns `None` if the face lacks one of the letters.
    fn new(text: &str, face: Sheet) -> Option<Self> {
        let capital = face.get('0')?.height();
        let mut line = Self { letters: Vec::new(), width: 0, above: 0, below: capital };
        let mut parts = Vec::new();
        for letter in text.chars() {
            decompose_canonical(letter, |part| parts.push(part));
        }
        let mut next_x = 0;
        // An accent is centred over the latest letter. Doubling keeps that position a whole number.
        let mut doubled_middle = 0;
        for part in parts {
            match canonical_combining_class(part) {
                0 if part == ' ' => next_x += SPACE + 1,
                0 => {
                    let art = face.get(part)?;
                    line.add(art, next_x.into(), 0);
                    doubled_middle = i32::from(2 * next_x + art.width());
                    line.width = next_x + art.width();
                    next_x = line.width + 1;
                }
                _ if face == Sheet::Typed => return None,
                class => {
                    let art = Sheet::Accents.get(part)?;
                    let y = if class == ABOVE { -i32::from(ACCENT_HEIGHT) } else { capital.into() };
                    line.add(art, (doubled_middle - i32::from(art.width())) / 2, y);
                }
            }
        }
        Some(line)
    }

    fn add(&mut self, art: &'static Bitmap, x: i32, y: i32) {
        self.above = self.above.max((-y).max(0) as u16);
        self.below = self.below.max((y + i32::from(art.height())).max(0) as u16);
        self.letters.push(Letter { art, x, y });
    }
}

impl Lettering {
    /// Returns the width and the height of one mark. A typed mark is a whole cell.
    fn mark_size(self) -> (f32, f32) {
        let scale = f32::from(self.scale);
        if self.face == Sheet::Typed { (1.0, rows(1)) } else { (scale, scale) }
    }

    fn capital_height(self) -> u16 {
        self.face.get('0').map_or(0, Bitmap::height)
    }

    fn size_of(self, line: &LetteredLine) -> (f32, f32) {
        let (across, down) = self.mark_size();
        (across * f32::from(line.width), down * f32::from(line.above + line.below))
    }

    fn fits(self, room: Region, text: &str) -> bool {
        LetteredLine::new(text, self.face).is_some_and(|line| {
            let (width, height) = self.size_of(&line);
            width <= room.width && height <= room.height
        })
    }

    /// Returns whether this lettering has taller capitals than another.
    pub fn is_taller_than(self, other: Self) -> bool {
        self.capital_height() * self.scale > other.capital_height() * other.scale
    }
}

impl Canvas {
    /// Returns the tallest lettering in which each of the texts fits the room.
    pub fn lettering(&self, room: Region, texts: &[&str]) -> Option<Lettering> {
        // ASCII has no half blocks, so its marks must fill whole rows.
        let step = if self.palette.is_ascii() { 2 } else { 1 };
        let sizes = |face: Sheet, largest: u16| {
            (1..=largest / step).map(move |steps| Lettering { face, scale: steps * step })
        };
        let bold_height = Lettering { face: Sheet::Bold, scale: 1 }.capital_height();
        let largest = room.height as u16 / bold_height;
        let mut choices: Vec<Lettering> = sizes(Sheet::Small, LARGEST_SMALL_SCALE).collect();
        choices.extend(sizes(Sheet::Bold, largest));
        if self.palette.is_ascii() {
            choices.push(Lettering { face: Sheet::Typed, scale: 1 });
        }
        choices.sort_by_key(|choice| std::cmp::Reverse(choice.capital_height() * choice.scale));
        choices.into_iter().find(|choice| texts.iter().all(|text| choice.fits(room, text)))
    }

    /// Letters one line. `paint` is given how far down the capitals each mark is, from 0 to 1.
    pub fn letter(
        &mut self,
        room: Region,
        text: &str,
        lettering: Lettering,
        align: Align,
        paint: impl Fn(f32) -> Paint,
    ) {
        let Some(line) = LetteredLine::new(text, lettering.face) else { return };
        let (width, height) = lettering.size_of(&line);
        let (across, down) = lettering.mark_size();
        let centred = room.centred(width, height);
        let left = match align {
            Align::Left => room.x,
            Align::Centre => centred.x,
            Align::Right => room.right() - width,
        };
        let step = if self.palette.is_ascii() { rows(1) } else { 1.0 };
        // A spare dot goes above, since real text below has a margin of its own.
        let top = (centred.y / step).round() * step + down * f32::from(line.above);
        for Letter { art, x, y } in line.letters {
            for (column, row, mark) in art.marks() {
                let column = (x + i32::from(column)) as f32;
                let row = (y + i32::from(row)) as f32;
                let place =
                    Region::new(left.round() + column * across, top + row * down, across, down);
                let paint = paint((row + 0.5) / f32::from(lettering.capital_height()));
                if self.palette.is_ascii() {
                    self.type_mark(place, mark, paint.role);
                } else {
                    self.fill(place, paint);
                }
            }
        }
    }

    /// Writes a picture's own characters, one to a cell.
    pub fn type_picture(&mut self, centre: Point, art: &Bitmap, role: Role) {
        let corner = centre.sized(art.width().into(), rows(art.height())).cells();
        for (x, y, mark) in art.marks() {
            let at = Position::new(corner.x + x, corner.y + y);
            self.put(at, Symbol::Char(mark.into()), Pen::bold(Ink::Role(role)));
        }
    }

    fn type_mark(&mut self, place: Region, mark: u8, role: Role) {
        for at in place.cells().positions() {
            self.put(at, Symbol::Char(mark.into()), Pen::bold(Ink::Role(role)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_faces_have_the_accented_letters_of_european_languages() {
        let letters = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþßāăąćčďđēėęěğīįłńňőœřśşšșţțťūůűųźżž";
        for face in [Sheet::Bold, Sheet::Small] {
            for letter in letters.chars() {
                let capital: String = letter.to_uppercase().collect();
                assert!(LetteredLine::new(&capital, face).is_some(), "{capital} in {face:?}");
            }
        }
    }

    #[test]
    fn both_faces_have_the_common_signs_of_currencies() {
        for face in [Sheet::Bold, Sheet::Small] {
            for sign in "$£€¥₹₩₽₺₱₦₪฿¢".chars() {
                assert!(LetteredLine::new(&format!("{sign}0.50"), face).is_some(), "{sign}");
            }
        }
    }

    #[test]
    fn an_accent_needs_room_above_its_letter() {
        let lettering = Lettering { face: Sheet::Bold, scale: 1 };
        let room = |height| Region::new(0.0, 0.0, 40.0, height);
        assert!(lettering.fits(room(7.0), "FETE"));
        assert!(!lettering.fits(room(9.0), "FÊTE"));
        assert!(lettering.fits(room(10.0), "FÊTE"));
    }
}
