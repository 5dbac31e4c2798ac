//! Turns a canvas into terminal cells, each of which has only two colours.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;

use super::canvas::{Canvas, Dot, Glyph, Pen, Symbol};
use crate::scene::Ink;
use crate::scene::colour::distance;
use crate::scene::palette::{Shade, style};

/// By which dots are ink: bit 0 is the top left, and bit 3 the bottom right.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
const ALL: usize = 0b1111;

impl Widget for Canvas {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() || area.intersection(buffer.area) != self.area {
            return;
        }
        let mut seen = Seen::default();
        for (row, first) in area.rows().zip((0..).step_by(area.width.into())) {
            let start = buffer.index_of(row.x, row.y);
            for (index, cell) in
                (first..).zip(&mut buffer.content[start..start + usize::from(row.width)])
            {
                match self.glyphs[index] {
                    Some(glyph) => self.write_glyph(cell, glyph, index),
                    None => {
                        seen.write(cell, self.dots[index], |cell, dots| self.write_dots(cell, dots))
                    }
                }
            }
        }
    }
}

/// A picture has few different cells, so each is worked out once and then copied.
struct Seen([Option<(u128, Cell)>; 256]);

impl Default for Seen {
    fn default() -> Self {
        Self([const { None }; 256])
    }
}

impl Seen {
    #[inline]
    fn write(
        &mut self,
        cell: &mut Cell,
        dots: [Dot; 4],
        work_out: impl FnOnce(&mut Cell, [Dot; 4]),
    ) {
        let packed = |Dot { rgb: [red, green, blue], role }| {
            u32::from_le_bytes([red, green, blue, role as u8])
        };
        let key = dots.iter().rev().fold(0, |key, &dot| key << 32 | u128::from(packed(dot)));
        let hash =
            ((key >> 64) as u64 ^ (key as u64).rotate_left(13)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        match &mut self.0[(hash >> 56) as usize] {
            Some((known, written)) if *known == key => cell.clone_from(written),
            place => {
                work_out(cell, dots);
                *place = Some((key, cell.clone()));
            }
        }
    }
}

impl Canvas {
    /// The one colour that stands for those of a cell's dots that are in `group`.
    fn shade_of(&self, dots: [Dot; 4], group: usize) -> Shade {
        let members = || (0..4).filter(move |dot| group >> dot & 1 == 1).map(|dot| dots[dot]);
        let alike = |dot: &Dot| members().filter(|other| other.role == dot.role).count();
        let commonest = members().max_by_key(|dot| (alike(dot), dot.role)).unwrap_or(dots[0]);
        self.shade_of_dot(commonest)
    }

    fn shade_of_dot(&self, dot: Dot) -> Shade {
        if self.palette.is_shaded() {
            self.palette.nearest(dot.rgb)
        } else {
            self.palette.shade(dot.role)
        }
    }

    fn write_glyph(&self, cell: &mut Cell, glyph: Glyph, index: usize) {
        let next = self.glyphs.get(index + 1).copied().flatten();
        let has_tail = next.is_some_and(|next| next.symbol == Symbol::Tail);
        match glyph.symbol {
            Symbol::Char(glyph) => cell.set_char(glyph),
            Symbol::Cluster { index, wide } if !wide || has_tail => {
                cell.set_symbol(&self.clusters[usize::from(index)])
            }
            // Also a wide letter that something has half covered.
            Symbol::Cluster { .. } | Symbol::Tail => cell.set_char(' '),
        };
        let paper = self.shade_of(self.dots[index], ALL);
        let is_ascii = matches!(glyph.symbol, Symbol::Char(glyph) if glyph.is_ascii());
        let ink = match glyph.pen {
            // The terminal's own background could be any colour.
            Pen::Shape(_) if is_ascii && paper == Shade::Paper => Shade::Ink,
            Pen::Shape(role) => self.palette.shade(role),
            Pen::Text { ink: Ink::Role(role), .. } => self.palette.legible(role, paper),
            Pen::Text { ink: Ink::On(_), .. } => self.palette.strongest_on(paper),
        };
        cell.set_style(style(ink, paper));
        if let Pen::Text { bold, underlined, .. } = glyph.pen {
            // Many terminals show bold black as grey.
            cell.modifier.set(Modifier::BOLD, bold && cell.fg != Color::Indexed(0));
            cell.modifier.set(Modifier::UNDERLINED, underlined);
        }
    }

    fn write_dots(&self, cell: &mut Cell, mut dots: [Dot; 4]) {
        if self.palette.is_console() {
            // It has half blocks and no quadrants.
            let front = |a: Dot, b: Dot| if a.role >= b.role { a } else { b };
            let (top, bottom) = (front(dots[0], dots[1]), front(dots[2], dots[3]));
            dots = [top, top, bottom, bottom];
        }
        let (mut inked, mut ink, mut paper) = if dots[1..].iter().all(|dot| *dot == dots[0]) {
            let shade = self.shade_of_dot(dots[0]);
            (0, shade, shade)
        } else {
            let inked = split(dots);
            (inked, self.shade_of(dots, inked), self.shade_of(dots, ALL ^ inked))
        };
        // The terminal's own colours cannot swap places.
        if ink == Shade::Paper || paper == Shade::Ink {
            (inked, ink, paper) = (ALL ^ inked, paper, ink);
        }
        let (glyph, ink, paper) = match (ink == paper, paper) {
            (true, Shade::Ink) if !self.palette.is_ascii() => ('█', Shade::Ink, Shade::Paper),
            (true, _) => (' ', Shade::Ink, paper),
            (false, _) if self.palette.is_ascii() => (' ', Shade::Ink, self.shade_of(dots, ALL)),
            (false, _) => (QUADRANTS[inked], ink, paper),
        };
        cell.set_char(glyph).set_style(style(ink, paper));
    }
}

/// Parts the dots by which of the two least alike each is nearer. The top left is never ink,
/// because fonts fit the lower blocks best.
fn split(dots: [Dot; 4]) -> usize {
    let apart = |&(a, b): &(usize, usize)| distance(dots[a].rgb, dots[b].rgb);
    let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
    let (first, second) = pairs.into_iter().max_by_key(apart).unwrap_or_default();
    let nearer_second = (0..4).filter(|&dot| apart(&(dot, second)) < apart(&(dot, first)));
    let group: usize = nearer_second.map(|dot| 1 << dot).sum();
    if group & 1 == 1 { ALL ^ group } else { group }
}
