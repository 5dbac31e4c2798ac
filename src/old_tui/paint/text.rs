//! Real text on the canvas, in any script.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Glyph, Symbol};
use super::palette::SWATCHES;
use super::{Area, Canvas, Role, glyphs};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub role: Role,
    pub bold: bool,
    pub underlined: bool,
    /// A glyph used as a shape keeps its colour where text would give it up.
    pub shape: bool,
    /// It is behind a box, and out of use.
    pub faded: bool,
}

impl From<Role> for Pen {
    fn from(role: Role) -> Self {
        Self { role, bold: false, underlined: false, shape: false, faded: false }
    }
}

impl Role {
    pub fn bold(self) -> Pen {
        Pen { bold: true, ..self.into() }
    }

    pub fn shape(self) -> Pen {
        Pen { shape: true, ..self.into() }
    }

    /// Stands for the role inside a ratatui widget; see [`Canvas::widget`].
    pub fn style(self) -> Style {
        Style::new().fg(Color::Indexed(self as u8))
    }
}

pub fn width(text: &str) -> i32 {
    text.width() as i32
}

pub fn wrap(text: &str, columns: i32) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(1) as usize)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

impl Canvas {
    pub fn glyph(&mut self, x: i32, row: i32, glyph: char, pen: impl Into<Pen>) {
        self.put(
            x,
            row,
            Glyph { symbol: Symbol::Char(glyphs::shown(glyph, &self.look)), pen: pen.into() },
        );
    }

    /// Writes from the left of the area's first row, and marks a cut. Returns the columns used.
    pub fn text(&mut self, area: Area, text: &str, pen: impl Into<Pen>) -> i32 {
        if area.is_empty() {
            return 0;
        }
        let (pen, cut) = (pen.into(), width(text) > area.w);
        let (mut x, end) = (area.x, area.right() - i32::from(cut));
        for grapheme in Span::raw(text).styled_graphemes(Style::new()) {
            let columns = width(grapheme.symbol);
            if x + columns > end {
                break;
            }
            self.grapheme(x, area.y, grapheme.symbol, pen);
            x += columns;
        }
        if cut {
            self.glyph(x, area.y, '…', pen);
        }
        x - area.x + i32::from(cut)
    }

    fn grapheme(&mut self, x: i32, row: i32, grapheme: &str, pen: Pen) {
        let (columns, mut chars) = (width(grapheme), grapheme.chars());
        match (chars.next(), chars.next()) {
            (Some(one), None) if one.is_ascii() || glyphs::is_drawing(one) => {
                self.glyph(x, row, one, pen)
            }
            _ if self.look.ascii || columns > 2 => {
                (x..x + columns).for_each(|x| self.glyph(x, row, '?', pen))
            }
            _ if columns == 0 => {}
            _ => {
                let symbol =
                    Symbol::Cluster { index: self.clusters.len() as u16, wide: columns == 2 };
                self.clusters.push(grapheme.to_owned());
                self.put(x, row, Glyph { symbol, pen });
                if columns == 2 {
                    self.put(x + 1, row, Glyph { symbol: Symbol::Tail, pen });
                }
            }
        }
    }

    /// In the middle of the area, both ways.
    pub fn centre(&mut self, area: Area, text: &str, pen: impl Into<Pen>) {
        self.text(area.centred(width(text), 1), text, pen);
    }

    pub fn right(&mut self, mut area: Area, text: &str, pen: impl Into<Pen>) -> i32 {
        self.text(area.cut_right(width(text)), text, pen)
    }

    /// A fill for text. It is made of spaces, where a braille display would read out solid blocks.
    pub fn band(&mut self, area: Area, fill: Role) {
        self.fill(area, fill);
        area.points().for_each(|(x, row)| self.glyph(x, row, ' ', Role::Text));
    }

    /// Centred text on a fill.
    pub fn chip(&mut self, area: Area, text: &str, fill: Role) {
        self.band(area, fill);
        self.centre(area, text, self.look.on(fill).bold());
    }

    /// Wraps text into the top of the area, and cuts those rows off it.
    pub fn paragraph(&mut self, area: &mut Area, text: &str, pen: impl Into<Pen> + Copy) {
        for line in wrap(text, area.w) {
            self.text(area.cut_top(1), &line, pen);
        }
    }

    /// A box of lines in the area's outermost cells.
    pub fn outline(&mut self, area: Area, double: bool, role: Role) {
        let [across, down, corners @ ..] = if double {
            ['═', '║', '╔', '╗', '╚', '╝']
        } else {
            ['─', '│', '╭', '╮', '╰', '╯']
        };
        let (right, bottom) = (area.right() - 1, area.bottom() - 1);
        for (x, y) in (area.x..right).flat_map(|x| [(x, area.y), (x, bottom)]) {
            self.glyph(x, y, across, role);
        }
        for (x, y) in (area.y..bottom).flat_map(|y| [(area.x, y), (right, y)]) {
            self.glyph(x, y, down, role);
        }
        for ((x, y), corner) in
            [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)]
                .into_iter()
                .zip(corners)
        {
            self.glyph(x, y, corner, role);
        }
    }

    /// Draws a ratatui widget whose styles come from [`Role::style`].
    pub fn widget(&mut self, area: Area, widget: impl Widget) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, area.w as u16, area.h as u16));
        widget.render(buffer.area, &mut buffer);
        for ((x, y), cell) in
            area.points().zip(&buffer.content).filter(|(_, cell)| cell.symbol() != " ")
        {
            let swatch = if let Color::Indexed(role) = cell.fg {
                SWATCHES.get(usize::from(role))
            } else {
                None
            };
            let role = swatch.map_or(Role::Text, |swatch| swatch.role);
            self.grapheme(
                x,
                y,
                cell.symbol(),
                Pen { bold: cell.modifier.contains(Modifier::BOLD), ..role.into() },
            );
        }
    }
}
