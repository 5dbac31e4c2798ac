//! The shortest codes that take a terminal from one cell's style to the next.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const MODIFIERS: [(Modifier, u16); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

const INK: u16 = 30;
const PAPER: u16 = 40;

pub fn write_sequence(text: &mut String, numbers: &[u16], end: char) {
    text.push('\x1b');
    for (index, &number) in numbers.iter().enumerate() {
        text.push(if index == 0 { '[' } else { ';' });
        text.push_str(itoa::Buffer::new().format(number));
    }
    text.push(end);
}

/// Starts from the terminal's default style.
#[derive(Default)]
pub struct StyleWriter {
    ink: Color,
    paper: Color,
    modifier: Modifier,
    codes: Vec<u16>,
}

impl StyleWriter {
    pub fn change_to(&mut self, cell: &Cell, text: &mut String) {
        self.codes.clear();
        if cell.modifier != self.modifier {
            (self.ink, self.paper, self.modifier) = (Color::Reset, Color::Reset, cell.modifier);
            let set = MODIFIERS.into_iter().filter(|modifier| cell.modifier.contains(modifier.0));
            self.codes.extend([0].into_iter().chain(set.map(|modifier| modifier.1)));
        }
        let ink_shows = cell.symbol() != " " || !cell.modifier.is_empty();
        if ink_shows && std::mem::replace(&mut self.ink, cell.fg) != cell.fg {
            self.push_colour(INK, cell.fg);
        }
        if std::mem::replace(&mut self.paper, cell.bg) != cell.bg {
            self.push_colour(PAPER, cell.bg);
        }
        if !self.codes.is_empty() {
            write_sequence(text, &self.codes, 'm');
        }
    }

    fn push_colour(&mut self, base: u16, colour: Color) {
        match colour {
            Color::Rgb(red, green, blue) => {
                self.codes.extend([base + 8, 2, red.into(), green.into(), blue.into()])
            }
            Color::Indexed(dark @ ..8) => self.codes.push(base + u16::from(dark)),
            Color::Indexed(bright @ ..16) => self.codes.push(base + 52 + u16::from(bright)),
            Color::Indexed(index) => self.codes.extend([base + 8, 5, index.into()]),
            _ => self.codes.push(base + 9),
        }
    }
}
