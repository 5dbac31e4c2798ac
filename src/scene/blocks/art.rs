//! The letters and small pictures in `assets/art`.
//!
//! A file is blocks parted by blank lines. A block's first line names its pictures, and the lines
//! below draw them side by side, with `.` for nothing.

use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Bold,
    Small,
    /// Letters of ASCII characters, one to a cell.
    Typed,
    /// The reels' symbols in dots: small ones by a small letter, and larger ones by a capital.
    Symbols,
    /// The same in ASCII characters, by their digits.
    TypedSymbols,
}

/// One picture, as rows of marks.
pub struct Bitmap(Vec<&'static [u8]>);

impl Bitmap {
    pub fn width(&self) -> usize {
        self.0[0].len()
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// `None` outside it, and where it has nothing.
    pub fn mark(&self, column: i32, row: i32) -> Option<u8> {
        let row = self.0.get(usize::try_from(row).ok()?)?;
        row.get(usize::try_from(column).ok()?).copied().filter(|&mark| mark != b'.')
    }
}

impl Sheet {
    pub fn get(self, name: char) -> Option<&'static Bitmap> {
        static PARSED: [OnceLock<Vec<(char, Bitmap)>>; 5] = [const { OnceLock::new() }; 5];
        let pictures = PARSED[self as usize].get_or_init(|| parse(self.file()));
        pictures.iter().find(|picture| picture.0 == name).map(|picture| &picture.1)
    }

    fn file(self) -> &'static str {
        match self {
            Self::Bold => include_str!("../../../assets/art/bold.txt"),
            Self::Small => include_str!("../../../assets/art/small.txt"),
            Self::Typed => include_str!("../../../assets/art/typed.txt"),
            Self::Symbols => include_str!("../../../assets/art/symbols.txt"),
            Self::TypedSymbols => include_str!("../../../assets/art/typed-symbols.txt"),
        }
    }
}

fn parse(file: &'static str) -> Vec<(char, Bitmap)> {
    let lines: Vec<&str> = file.lines().collect();
    let mut pictures = Vec::new();
    for (names, rows) in lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first) {
        let first = pictures.len();
        pictures.extend(names.chars().step_by(2).map(|name| (name, Bitmap(Vec::new()))));
        for row in rows {
            for ((_, picture), marks) in pictures[first..].iter_mut().zip(row.split(' ')) {
                picture.0.push(marks.as_bytes());
            }
        }
    }
    pictures
}
