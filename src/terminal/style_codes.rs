//! Writes the shortest codes that take a terminal from one cell's style to the next.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The code that goes back to the terminal's default style.
pub const RESET: u16 = 0;

/// mlterm 3.9 reads only this many codes in one sequence. Two true colours take all of them.
const MOST_CODES: usize = 10;

/// Each modifier, with the code that turns it on.
const MODIFIERS: [(Modifier, u16); 4] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)];

// A colour's code is one of these two bases plus an offset.
const FOREGROUND: u16 = 30;
const BACKGROUND: u16 = 40;

/// The offset for a colour that the numbers after it describe.
const EXTENDED: u16 = 8;
/// The offset for the terminal's own colour.
const DEFAULT: u16 = 9;
/// The offset of the first of the eight bright colours.
const BRIGHT: u16 = 60;

// An extended colour is given in one of these two ways.
const BY_RGB: u16 = 2;
const BY_INDEX: u16 = 5;

/// Appends a control sequence, such as `ESC [ 1;2 H`. There must be at least one number.
pub fn write_sequence(text: &mut String, numbers: &[u16], end: char) {
    text.push('\x1b');
    for (index, &number) in numbers.iter().enumerate() {
        text.push(if index == 0 { '[' } else { ';' });
        text.push_str(itoa::Buffer::new().format(number));
    }
    text.push(end);
}

/// Tracks the style that the terminal is in, starting from its default.
#[derive(Default)]
pub struct StyleWriter {
    foreground: Color,
    background: Color,
    modifier: Modifier,
    codes: Vec<u16>,
}

impl StyleWriter {
    /// Appends the codes that change the terminal's style to that of `cell`.
    pub fn change_to(&mut self, cell: &Cell, text: &mut String) {
        self.codes.clear();
        if !cell.modifier.contains(self.modifier) {
            self.reset();
        }
        self.turn_on(cell.modifier - self.modifier);
        let modifier_count = self.codes.len();
        let foreground_shows = cell.symbol() != " " || !cell.modifier.is_empty();
        if foreground_shows && self.foreground != cell.fg {
            self.foreground = cell.fg;
            self.push_colour(FOREGROUND, cell.fg);
        }
        if self.background != cell.bg {
            self.background = cell.bg;
            self.push_colour(BACKGROUND, cell.bg);
        }
        if self.codes.len() > MOST_CODES {
            let (modifiers, colours) = self.codes.split_at(modifier_count);
            write_sequence(text, modifiers, 'm');
            write_sequence(text, colours, 'm');
        } else if !self.codes.is_empty() {
            write_sequence(text, &self.codes, 'm');
        }
    }

    /// Resets the whole style, colours included. That is the surest way to turn a modifier off.
    fn reset(&mut self) {
        self.foreground = Color::Reset;
        self.background = Color::Reset;
        self.modifier = Modifier::empty();
        self.codes.push(RESET);
    }

    fn turn_on(&mut self, wanted: Modifier) {
        self.modifier |= wanted;
        for (modifier, code) in MODIFIERS {
            if wanted.contains(modifier) {
                self.codes.push(code);
            }
        }
    }

    fn push_colour(&mut self, base: u16, colour: Color) {
        match colour {
            Color::Rgb(red, green, blue) => {
                self.codes.extend([base + EXTENDED, BY_RGB, red.into(), green.into(), blue.into()])
            }
            Color::Indexed(dark @ ..8) => self.codes.push(base + u16::from(dark)),
            Color::Indexed(bright @ ..16) => self.codes.push(base + BRIGHT + u16::from(bright - 8)),
            Color::Indexed(index) => self.codes.extend([base + EXTENDED, BY_INDEX, index.into()]),
            _ => self.codes.push(base + DEFAULT),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sequence_has_more_than_ten_codes() {
        let mut cell = Cell::new("x");
        cell.set_fg(Color::Rgb(1, 2, 3)).set_bg(Color::Rgb(4, 5, 6));
        for (modifier, codes) in [
            (Modifier::empty(), "\x1b[38;2;1;2;3;48;2;4;5;6m"),
            (Modifier::BOLD, "\x1b[1m\x1b[38;2;1;2;3;48;2;4;5;6m"),
            (Modifier::all(), "\x1b[1;2;4;7m\x1b[38;2;1;2;3;48;2;4;5;6m"),
        ] {
            cell.modifier = modifier;
            let mut text = String::new();
            StyleWriter::default().change_to(&cell, &mut text);
            assert_eq!(text, codes);
        }
    }
}
