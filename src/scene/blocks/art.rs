//! The letters and small pictures in `assets/art`.
//!
//! A file is made of blocks with blank lines between them. A block's first line names its pictures,
//! and the lines below draw them side by side, one character to a dot. `.` is an empty dot.

use std::sync::OnceLock;

use super::canvas::Canvas;
use crate::scene::{Paint, Region, Role};

/// One file of pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// Capitals and figures that are seven dots tall.
    Bold,
    /// Capitals and figures that are five dots tall.
    Small,
    /// The marks over and under accented letters, named by their combining characters.
    Accents,
    /// Large figures that are made of ASCII characters, one to a cell.
    Typed,
    /// The cherry, the bell and the star, named by their digits. They come in three sizes.
    SmallSymbols,
    MediumSymbols,
    LargeSymbols,
    /// The same symbols in ASCII characters.
    TypedSymbols,
    /// The discs that are too small to be drawn as circles, named by their widths.
    Discs,
}

const SHEETS: usize = Sheet::Discs as usize + 1;

/// One picture, as rows of marks. A mark is the character that stands for one dot.
pub struct Bitmap {
    rows: Vec<&'static [u8]>,
}

impl Bitmap {
    pub fn width(&self) -> u16 {
        self.rows[0].len() as u16
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// Returns the column, the row and the mark of each dot that is not empty.
    pub fn marks(&self) -> impl Iterator<Item = (u16, u16, u8)> {
        let rows = (0..).zip(&self.rows);
        let dots = rows.flat_map(|(y, row)| (0..).zip(*row).map(move |(x, &mark)| (x, y, mark)));
        dots.filter(|&(.., mark)| mark != b'.')
    }

    /// Returns the square that each mark covers, with the picture in the middle of a place.
    fn squares(&self, place: Region, scale: u16) -> impl Iterator<Item = (Region, u8)> {
        let size = f32::from(scale);
        let width = size * f32::from(self.width());
        let height = size * f32::from(self.height());
        let bounds = place.centre().sized(width, height).snapped();
        let first = Region::new(bounds.x, bounds.y, size, size);
        self.marks().map(move |(x, y, mark)| {
            (first.shifted(size * f32::from(x), size * f32::from(y)), mark)
        })
    }
}

impl Sheet {
    /// Returns the picture with this name. A file is parsed the first time that it is needed.
    pub fn get(self, name: char) -> Option<&'static Bitmap> {
        static PARSED: [OnceLock<Vec<(char, Bitmap)>>; SHEETS] =
            [const { OnceLock::new() }; SHEETS];
        let pictures = PARSED[self as usize].get_or_init(|| parse(self.file()));
        let (_, picture) = pictures.iter().find(|(other, _)| *other == name)?;
        Some(picture)
    }

    /// Returns the picture that is named by a digit.
    pub fn numbered(self, digit: u8) -> Option<&'static Bitmap> {
        self.get(char::from_digit(digit.into(), 10)?)
    }

    fn file(self) -> &'static str {
        match self {
            Self::Bold => include_str!("../../../assets/art/bold.txt"),
            Self::Small => include_str!("../../../assets/art/small.txt"),
            Self::Accents => include_str!("../../../assets/art/accents.txt"),
            Self::Typed => include_str!("../../../assets/art/typed.txt"),
            Self::SmallSymbols => include_str!("../../../assets/art/symbols-small.txt"),
            Self::MediumSymbols => include_str!("../../../assets/art/symbols-medium.txt"),
            Self::LargeSymbols => include_str!("../../../assets/art/symbols-large.txt"),
            Self::TypedSymbols => include_str!("../../../assets/art/typed-symbols.txt"),
            Self::Discs => include_str!("../../../assets/art/discs.txt"),
        }
    }
}

fn parse(file: &'static str) -> Vec<(char, Bitmap)> {
    let lines: Vec<&str> = file.lines().collect();
    let mut pictures = Vec::new();
    for block in lines.split(|line| line.is_empty()) {
        let Some((names, rows)) = block.split_first() else { continue };
        let first = pictures.len();
        pictures.extend(names.chars().step_by(2).map(|name| (name, Bitmap { rows: Vec::new() })));
        for row in rows {
            for ((_, picture), marks) in pictures[first..].iter_mut().zip(row.split(' ')) {
                picture.rows.push(marks.as_bytes());
            }
        }
    }
    pictures
}

/// Returns what a mark stands for in a picture whose main colour is `role`.
pub fn paint_of_mark(mark: u8, role: Role) -> Paint {
    match mark {
        b'o' => role.light(),
        b'x' => role.dark(),
        b'w' => Role::Shine.into(),
        b'g' => Role::Leaf.into(),
        b'G' => Role::Leaf.dark(),
        b'y' => Role::Gold.into(),
        _ => role.into(),
    }
}

impl Canvas {
    /// Paints a picture in the middle of a place, with each of its marks `scale` dots square.
    pub fn stamp(&mut self, place: Region, art: &Bitmap, scale: u16, paint: impl Fn(u8) -> Paint) {
        for (square, mark) in art.squares(place, scale) {
            self.fill(square, paint(mark));
        }
    }

    /// Tints the dots that [`Self::stamp`] would paint.
    pub fn stamp_tint(&mut self, place: Region, art: &Bitmap, scale: u16, role: Role, share: f32) {
        for (square, _) in art.squares(place, scale) {
            self.tint(square, role, |_, _| share);
        }
    }
}
