//! Big lettering, from the text files in `assets/art`.
//!
//! A file is blocks parted by blank lines. A block's first line names its letters, and the lines
//! below draw them side by side, with `.` for nothing. The first letter sets the height; a taller
//! one hangs below the line.

use std::sync::OnceLock;

use super::{Area, Canvas, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Bold,
    Small,
    Reels,
    /// Drawn with ASCII characters, one to a cell, in place of pixels.
    Typed,
}

/// One letter, as rows of marks.
type Letter = Vec<&'static [u8]>;

impl Face {
    fn letters(self) -> &'static [(char, Letter)] {
        static PARSED: [OnceLock<Vec<(char, Letter)>>; 4] = [const { OnceLock::new() }; 4];
        PARSED[self as usize].get_or_init(|| {
            parse(match self {
                Self::Bold => include_str!("../../../assets/art/bold.txt"),
                Self::Small => include_str!("../../../assets/art/small.txt"),
                Self::Reels => include_str!("../../../assets/art/reels.txt"),
                Self::Typed => include_str!("../../../assets/art/typed.txt"),
            })
        })
    }

    fn letter(self, wanted: char) -> Option<&'static Letter> {
        self.letters().iter().find(|letter| letter.0 == wanted).map(|letter| &letter.1)
    }

    /// A space is a letter of this width with nothing in it.
    fn advance(self, letter: char) -> Option<i32> {
        if letter == ' ' {
            Some(3)
        } else {
            self.letter(letter).map(|rows| rows[0].len() as i32 + 1)
        }
    }

    fn height(self) -> i32 {
        self.letters()[0].1.len() as i32 * if self == Self::Typed { 2 } else { 1 }
    }
}

fn parse(file: &'static str) -> Vec<(char, Letter)> {
    let lines: Vec<&str> = file.lines().collect();
    let mut letters = Vec::new();
    for (names, rows) in lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first) {
        let first = letters.len();
        letters.extend(names.chars().step_by(2).map(|name| (name, Letter::new())));
        for row in rows {
            letters[first..]
                .iter_mut()
                .zip(row.split(' '))
                .for_each(|(letter, marks)| letter.1.push(marks.as_bytes()));
        }
    }
    letters
}

/// A face at a size.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    face: Face,
    scale: i32,
    whole_cells: bool,
}

impl Lettering {
    pub fn width(self, text: &str) -> Option<i32> {
        Some(
            (text.chars().map(|letter| self.face.advance(letter)).sum::<Option<i32>>()? - 1)
                * self.scale,
        )
    }

    pub fn height(self) -> i32 {
        self.face.height() * self.scale
    }

    /// The pixels that the text takes in the middle of these.
    pub fn bounds(self, room: Area, text: &str) -> Area {
        let bounds = room.centred(self.width(text).unwrap_or(0), self.height());
        Area { y: if self.whole_cells { bounds.y & !1 } else { bounds.y }, ..bounds }
    }
}

impl Canvas {
    /// The largest lettering in which the text fits these pixels: in `face` if it can.
    pub fn lettering(&self, room: Area, text: &str, face: Face) -> Option<Lettering> {
        let fit = |face| {
            let unit = Lettering { face, scale: 1, whole_cells: self.look.ascii };
            let scale = (room.w / unit.width(text)?.max(1)).min(room.h / unit.height());
            let scale = match face {
                Face::Typed => scale.min(self.look.ascii.into()),
                // Without half blocks, a dot of the font must fill whole cells.
                _ if self.look.ascii => scale / 2 * 2,
                _ => scale,
            };
            (scale > 0).then_some(Lettering { scale, ..unit })
        };
        fit(face)
            .or_else(|| {
                if self.look.ascii {
                    fit(Face::Small)
                        .filter(|big| big.scale > 2 || face == Face::Reels)
                        .or(fit(Face::Typed))
                } else {
                    None
                }
            })
            .or(fit(Face::Small))
    }

    /// Draws text in the middle of these pixels.
    pub fn letter(&mut self, room: Area, text: &str, lettering: Lettering, role: Role) {
        let bounds = lettering.bounds(room, text);
        let mut x = bounds.x;
        for letter in text.chars() {
            match lettering.face.letter(letter) {
                Some(rows) if lettering.face == Face::Typed => {
                    self.type_letter(x, bounds.y / 2, rows, role)
                }
                Some(rows) => self.paint_letter(x, bounds.y, rows, lettering, role),
                None => {}
            }
            x += lettering.face.advance(letter).unwrap_or(0) * lettering.scale;
        }
    }

    /// As large as fits these cells, lit from above. Ordinary text where no lettering fits.
    pub fn headline(&mut self, cells: Area, text: &str, role: Role) {
        let Some(lettering) = self.lettering(cells.pixels(), text, Face::Bold) else {
            return self.centre(cells, text, role.bold());
        };
        self.gilded(cells.pixels(), text, lettering, role);
    }

    /// Lettering shaded from light at the top to warm at the foot.
    pub fn gilded(&mut self, room: Area, text: &str, lettering: Lettering, role: Role) {
        let role = self.look.legible(role);
        self.letter(room, text, lettering, role);
        let bounds = lettering.bounds(room, text);
        for (x, y) in bounds.within(self.area.pixels()).points() {
            if self.pixels[self.index(x, y)].role == role {
                let depth = (y - bounds.y) as f32 / bounds.h as f32;
                self.tint(x, y, Role::Cream, 0.3 - 0.8 * depth);
                self.tint(
                    x,
                    y,
                    if role == Role::Gold { Role::Orange } else { role },
                    1.5 * (depth - 0.4),
                );
            }
        }
    }

    fn type_letter(&mut self, left: i32, top: i32, rows: &Letter, role: Role) {
        for (row, marks) in (top..).zip(rows) {
            for (x, &mark) in (left..).zip(*marks).filter(|mark| *mark.1 != b'.') {
                self.glyph(x, row, mark.into(), role.bold());
            }
        }
    }

    fn paint_letter(
        &mut self,
        left: i32,
        top: i32,
        rows: &Letter,
        Lettering { face, scale, .. }: Lettering,
        role: Role,
    ) {
        let dot = |x: i32, y: i32| {
            x >= 0
                && y >= 0
                && rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&b'#')
        };
        let smooth = scale > 1 && face != Face::Small && !self.look.ascii;
        for (x, y) in
            Area::new(0, 0, rows[0].len() as i32 * scale, rows.len() as i32 * scale).points()
        {
            let cover =
                if smooth { smoothed(dot, x, y, scale) } else { dot(x / scale, y / scale).into() };
            self.blend(left + x, top + y, role, cover);
        }
    }
}

/// How much of a pixel an enlarged letter covers, with its stair steps cut to slopes.
fn smoothed(dot: impl Fn(i32, i32) -> bool, x: i32, y: i32, scale: i32) -> f32 {
    let (column, row) = (x / scale, y / scale);
    // From the middle of the dot: -1 at one edge, 1 at the other.
    let offset = |pixel: i32| (2 * (pixel % scale) + 1 - scale) as f32 / scale as f32;
    let (across, down) = (offset(x), offset(y));
    let (side, end) = (across.signum() as i32, down.signum() as i32);
    let here = dot(column, row);
    let corner_differs = dot(column + side, row) != here && dot(column, row + end) != here;
    let is_step = if here {
        // A true corner stays square; a step has a neighbour on the diagonal.
        !dot(column + side, row + end)
            && (dot(column - side, row + end) || dot(column + side, row - end))
    } else {
        !dot(column + side, row + end)
            || !dot(column - side, row + end)
            || !dot(column + side, row - end)
    };
    let cut = if corner_differs && is_step {
        ((across.abs() + down.abs() - 1.0) * scale as f32 / 2.0 + 0.5).clamp(0.0, 1.0)
    } else {
        0.0
    };
    if here { 1.0 - cut } else { cut }
}
