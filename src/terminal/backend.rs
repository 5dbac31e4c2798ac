//! A ratatui backend that sends each frame as one synchronized update, in few bytes.
//!
//! The stock one repeats both colours at every change, sends the sixteen named colours in a form
//! that 16-colour terminals lack, writes when nothing has changed, and waits for the terminal to
//! say where its cursor is.

use std::io::{self, Write};

use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{Command, cursor};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::buffer::CellWidth;
use ratatui::layout::{Position, Rect, Size};

use super::style_codes::{StyleWriter, write_sequence};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct CursorState {
    at: Position,
    shows: bool,
}

pub struct LeanBackend<W> {
    out: W,
    size: Size,
    must_clear: bool,
    /// The cells that have changed since the last flush.
    changes: String,
    cursor: CursorState,
    cursor_sent: CursorState,
}

impl<W: Write> LeanBackend<W> {
    pub fn new(out: W) -> Self {
        let (cursor, changes) = (CursorState::default(), String::new());
        Self { out, size: Size::ZERO, must_clear: false, changes, cursor, cursor_sent: cursor }
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    /// Sends the text that has changed, then the `images`. The cursor would punch a hole in a
    /// picture, so over its `windows` it is placed but not shown.
    pub fn send_frame(&mut self, images: &str, windows: &[Rect]) -> io::Result<()> {
        let must_clear = std::mem::take(&mut self.must_clear);
        let has_cursor_moved = std::mem::replace(&mut self.cursor_sent, self.cursor) != self.cursor;
        if !has_cursor_moved && !must_clear && self.changes.is_empty() && images.is_empty() {
            return Ok(());
        }
        let mut frame = String::with_capacity(self.changes.len() + images.len() + 64);
        push(&mut frame, BeginSynchronizedUpdate);
        push(&mut frame, cursor::Hide);
        if must_clear {
            push(&mut frame, terminal::Clear(terminal::ClearType::All));
        }
        frame.push_str(&self.changes);
        self.changes.clear();
        write_sequence(&mut frame, &[0], 'm');
        frame.push_str(images);
        let CursorState { at, shows } = self.cursor;
        if shows {
            push(&mut frame, cursor::MoveTo(at.x, at.y));
        }
        if shows && !windows.iter().any(|window| window.contains(at)) {
            push(&mut frame, cursor::Show);
        }
        push(&mut frame, EndSynchronizedUpdate);
        self.out.write_all(frame.as_bytes())?;
        self.out.flush()
    }
}

fn push(text: &mut String, command: impl Command) {
    // Writing to a string cannot fail.
    let _ = command.write_ansi(text);
}

impl<W: Write> Backend for LeanBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let (text, mut styles, mut next) = (&mut self.changes, StyleWriter::default(), None);
        let mut covered = Rect::ZERO;
        for (x, y, cell) in content {
            // A space in the second half of a wide letter would wipe it.
            if covered.contains(Position::new(x, y)) {
                continue;
            }
            match next {
                Some(next) if next == (x, y) => {}
                Some((left, row)) if row == y && left < x => write_sequence(text, &[x - left], 'C'),
                _ => write_sequence(text, &[y + 1, x + 1], 'H'),
            }
            styles.change_to(cell, text);
            covered = Rect::new(x, y, cell.cell_width(), 1);
            // A terminal that takes it for narrower would leave a cell unpainted.
            if covered.width > 1 {
                text.extend(std::iter::repeat_n(' ', covered.width.into()));
                write_sequence(text, &[y + 1, x + 1], 'H');
            }
            text.push_str(cell.symbol());
            // Terminals disagree on the width of some letters, so the place is given again after one.
            let is_sure = cell.symbol().len() == 1
                || cell.symbol().starts_with(|glyph| ('─'..='▟').contains(&glyph));
            next = is_sure.then_some((x + 1, y));
        }
        Ok(())
    }

    /// The frame goes out with its images, in [`Self::send_frame`].
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.cursor.shows = false;
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.cursor.shows = true;
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.at)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor.at = position.into();
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.must_clear = true;
        Ok(())
    }

    /// A full-screen terminal only ever clears all of it.
    fn clear_region(&mut self, _region: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }
}

#[test]
fn both_cells_of_a_wide_letter_are_painted_before_it_and_nothing_is_written_over_it() {
    let mut terminal = ratatui::Terminal::new(LeanBackend::new(Vec::new())).unwrap();
    terminal.backend_mut().set_size(Size::new(9, 1));
    for text in ["abcdefg", "❤️ｶﾞﾑ"] {
        terminal.draw(|frame| frame.render_widget(text, frame.area())).unwrap();
    }
    let changes = &terminal.backend().changes;
    assert!(changes.contains("  \x1b[1;1H❤️\x1b[1;3H  \x1b[1;3Hｶﾞ\x1b[1;5Hﾑ"), "{changes:?}");
}
