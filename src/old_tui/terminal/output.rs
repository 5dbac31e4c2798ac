//! Sends what has changed since the last frame, as one synchronized update.
//!
//! ratatui's backend repeats both colours at every change, sends the sixteen named colours in a
//! form that 16-colour terminals lack, and writes even when nothing has changed.

use std::io::{self, Write};

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{Command, cursor};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::old_tui::ui::Ui;

#[derive(Default)]
pub struct Output {
    /// `None` when the terminal could be showing anything.
    shown: Option<Buffer>,
    next: Buffer,
    /// Where the cursor was left, and whether it shows.
    cursor: Option<((i32, i32), bool)>,
    text: String,
}

impl Output {
    /// The next frame will be drawn in full.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn encode(&mut self, ui: &Ui, show_cursor: bool) {
        let area = Rect::new(0, 0, ui.area.w as u16, ui.area.h as u16);
        self.next.resize(area);
        ui.write_to(&mut self.next);
        let mut encoder = Encoder { text: &mut self.text, style: Cell::EMPTY, at: None };
        encoder.text.clear();
        encoder.command(BeginSynchronizedUpdate);
        encoder.command(cursor::Hide);
        let preamble = encoder.text.len();
        let shown = self.shown.take().filter(|shown| shown.area == area).unwrap_or_else(|| {
            encoder.command(Clear(ClearType::All));
            Buffer::empty(area)
        });
        shown.diff_iter(&self.next).for_each(|(x, y, cell)| encoder.write(x, y, cell));
        self.shown = Some(std::mem::replace(&mut self.next, shown));

        let cursor = ui.cursor.map(|at| (at, show_cursor));
        if std::mem::replace(&mut self.cursor, cursor) == cursor && encoder.text.len() == preamble {
            return encoder.text.clear();
        }
        encoder.finish(cursor);
    }

    pub fn send(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(self.text.as_bytes())?;
        out.flush()
    }
}

/// Writes cells, with only the codes that differ from the cell before.
struct Encoder<'a> {
    text: &'a mut String,
    style: Cell,
    at: Option<(u16, u16)>,
}

impl Encoder<'_> {
    fn command(&mut self, command: impl Command) {
        // Writing to a string cannot fail.
        let _ = command.write_ansi(self.text);
    }

    fn write(&mut self, x: u16, y: u16, cell: &Cell) {
        match self.at {
            Some(at) if at == (x, y) => {}
            Some((left, row)) if row == y && left < x => self.sequence(&[x - left], 'C'),
            _ => self.sequence(&[y + 1, x + 1], 'H'),
        }
        self.restyle(cell);
        self.text.push_str(cell.symbol());
        // Terminals disagree on the width of some letters, so the place is given again after one.
        let sure_width = cell.symbol().len() == 1
            || cell.symbol().starts_with(|glyph| ('─'..='▟').contains(&glyph));
        self.at = sure_width.then_some((x + 1, y));
    }

    fn restyle(&mut self, cell: &Cell) {
        let mut codes = Codes::default();
        if cell.modifier != self.style.modifier {
            self.style = Cell::EMPTY;
            self.style.modifier = cell.modifier;
            codes.push(&[0]);
            for (modifier, code) in [
                (Modifier::BOLD, 1),
                (Modifier::DIM, 2),
                (Modifier::UNDERLINED, 4),
                (Modifier::REVERSED, 7),
            ] {
                if cell.modifier.contains(modifier) {
                    codes.push(&[code]);
                }
            }
        }
        let ink_shows = cell.symbol() != " " || !cell.modifier.is_empty();
        if ink_shows && std::mem::replace(&mut self.style.fg, cell.fg) != cell.fg {
            codes.colour(30, cell.fg);
        }
        if std::mem::replace(&mut self.style.bg, cell.bg) != cell.bg {
            codes.colour(40, cell.bg);
        }
        if codes.count > 0 {
            self.sequence(&codes.numbers[..codes.count], 'm');
        }
    }

    fn sequence(&mut self, numbers: &[u16], end: char) {
        self.text.push('\x1b');
        for (index, &number) in numbers.iter().enumerate() {
            self.text.push(if index == 0 { '[' } else { ';' });
            self.text.push_str(itoa::Buffer::new().format(number));
        }
        self.text.push(end);
    }

    fn finish(mut self, cursor: Option<((i32, i32), bool)>) {
        self.sequence(&[0], 'm');
        if let Some(((x, y), shows)) = cursor {
            self.command(cursor::MoveTo(x as u16, y as u16));
            if shows {
                self.command(cursor::Show);
            }
        }
        self.command(EndSynchronizedUpdate);
    }
}

/// The numbers of one style sequence: at most a reset, four modifiers and two true colours.
#[derive(Default)]
struct Codes {
    numbers: [u16; 15],
    count: usize,
}

impl Codes {
    fn push(&mut self, numbers: &[u16]) {
        self.numbers[self.count..][..numbers.len()].copy_from_slice(numbers);
        self.count += numbers.len();
    }

    /// `base` is 30 for the ink and 40 for the paper.
    fn colour(&mut self, base: u16, colour: Color) {
        match colour {
            Color::Rgb(red, green, blue) => {
                self.push(&[base + 8, 2, red.into(), green.into(), blue.into()])
            }
            Color::Indexed(dark @ ..8) => self.push(&[base + u16::from(dark)]),
            Color::Indexed(bright @ ..16) => self.push(&[base + 52 + u16::from(bright)]),
            Color::Indexed(index) => self.push(&[base + 8, 5, index.into()]),
            _ => self.push(&[base + 9]),
        }
    }
}
