//! A ratatui backend that sends each frame as one synchronized update, in few bytes.
//!
//! The stock one repeats both colours at every change, sends the sixteen named colours in a form
//! that 16-colour terminals lack, writes when nothing has changed, and waits for the terminal to
//! say where its cursor is.

use std::io::{self, Write};

use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{Command, cursor};
use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::{Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};

use super::overhang::WipedCells;
use super::style_codes::{RESET, StyleWriter, write_sequence};

/// Where the cursor is, and whether it is to be seen.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct CursorState {
    position: Position,
    is_shown: bool,
}

/// A backend that gathers the changes of a frame, and writes nothing until [`Self::send_frame`].
pub struct LeanBackend<W> {
    out: W,
    size: Size,
    must_clear: bool,
    /// The text and codes for the cells that have changed since the last frame was sent.
    changes: String,
    wiped: WipedCells,
    cursor: CursorState,
    cursor_sent: CursorState,
}

impl<W: Write> LeanBackend<W> {
    pub fn new(out: W) -> Self {
        Self {
            out,
            size: Size::ZERO,
            must_clear: false,
            changes: String::new(),
            wiped: WipedCells::default(),
            cursor: CursorState::default(),
            cursor_sent: CursorState::default(),
        }
    }

    pub fn set_size(&mut self, size: Size) {
        self.size = size;
    }

    /// Sends the text that has changed, then the `images`. The cursor would punch a hole in a
    /// picture, so within `cursor_cover` it is placed but not shown.
    pub fn send_frame(&mut self, images: &str, cursor_cover: &[Rect]) -> io::Result<()> {
        let must_clear = std::mem::take(&mut self.must_clear);
        let has_cursor_changed = self.cursor != self.cursor_sent;
        let was_cursor_shown = self.cursor_sent.is_shown;
        self.cursor_sent = self.cursor;
        if !has_cursor_changed && !must_clear && self.changes.is_empty() && images.is_empty() {
            return Ok(());
        }
        let mut frame = String::with_capacity(self.changes.len() + images.len() + 64);
        push_command(&mut frame, BeginSynchronizedUpdate);
        if was_cursor_shown || must_clear {
            push_command(&mut frame, cursor::Hide);
        }
        if must_clear {
            // Whatever wrote over the screen may also have left a style on.
            write_sequence(&mut frame, &[RESET], 'm');
            push_command(&mut frame, terminal::Clear(terminal::ClearType::All));
        }
        frame.push_str(&self.changes);
        self.changes.clear();
        write_sequence(&mut frame, &[RESET], 'm');
        frame.push_str(images);
        let CursorState { position, is_shown } = self.cursor;
        if is_shown {
            push_command(&mut frame, cursor::MoveTo(position.x, position.y));
        }
        if is_shown && !cursor_cover.iter().any(|area| area.contains(position)) {
            push_command(&mut frame, cursor::Show);
        }
        push_command(&mut frame, EndSynchronizedUpdate);
        self.out.write_all(frame.as_bytes())?;
        self.out.flush()
    }
}

fn push_command(text: &mut String, command: impl Command) {
    // Writing to a string cannot fail.
    let _ = command.write_ansi(text);
}

/// Moves the cursor to a cell. The terminal counts rows and columns from 1.
fn move_to(text: &mut String, x: u16, y: u16) {
    write_sequence(text, &[y + 1, x + 1], 'H');
}

fn move_to_column(text: &mut String, x: u16) {
    write_sequence(text, &[x + 1], 'G');
}

fn move_right(text: &mut String, columns: u16) {
    write_sequence(text, &[columns], 'C');
}

/// Returns whether every terminal gives this symbol one column, as for ASCII, lines and blocks.
fn is_surely_narrow(symbol: &str) -> bool {
    symbol.len() == 1 || symbol.starts_with(|glyph| ('─'..='▟').contains(&glyph))
}

impl<W: Write> Backend for LeanBackend<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let text = &mut self.changes;
        let mut styles = StyleWriter::default();
        let mut known_column = None;
        let mut known_row = None;
        let mut covered = Rect::ZERO;
        self.wiped.begin_frame();
        for (x, y, cell) in content {
            let position = Position::new(x, y);
            // A space in the second half of a wide letter would wipe it.
            if covered.contains(position) || !self.wiped.needs_sending(position, cell) {
                continue;
            }
            match known_column {
                _ if known_row != Some(y) => move_to(text, x, y),
                Some(column) if column == x => {}
                Some(column) if column < x => move_right(text, x - column),
                _ => move_to_column(text, x),
            }
            styles.change_to(cell, text);
            covered = Rect::new(x, y, cell.cell_width(), 1);
            // A terminal that draws a wide letter narrower would leave a cell unpainted.
            if covered.width > 1 {
                text.extend(std::iter::repeat_n(' ', covered.width.into()));
                move_to_column(text, x);
            }
            text.push_str(cell.symbol());
            // Terminals disagree on the width of some letters, so the column is given again after one.
            known_column = is_surely_narrow(cell.symbol()).then_some(x + 1);
            known_row = Some(y);
        }
        Ok(())
    }

    /// Does nothing, because the frame goes out with its images in [`Self::send_frame`].
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.cursor.is_shown = false;
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.cursor.is_shown = true;
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.position)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor.position = position.into();
        Ok(())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.must_clear = true;
        self.wiped = WipedCells::default();
        Ok(())
    }

    /// Clears everything, which is all that a full-screen program ever asks for.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::overhang::Overhangs;

    /// Draws rows of text one after another, and returns the letters that the last of them sent.
    fn letters_sent(frames: &[&str], clears_before_last: bool) -> String {
        let mut terminal = ratatui::Terminal::new(LeanBackend::new(Vec::new())).unwrap();
        terminal.backend_mut().set_size(Size::new(3, 1));
        let mut overhangs = Overhangs::default();
        for (number, &text) in (1..).zip(frames) {
            if clears_before_last && number == frames.len() {
                terminal.resize(Rect::new(0, 0, 3, 1)).unwrap();
            }
            terminal.backend_mut().changes.clear();
            let draw = |frame: &mut ratatui::Frame| {
                frame.render_widget(text, frame.area());
                overhangs.wipe(frame.buffer_mut());
            };
            terminal.draw(draw).unwrap();
        }
        terminal.backend().changes.chars().filter(char::is_ascii_lowercase).collect()
    }

    #[test]
    fn a_wiped_cell_is_sent_once_unless_it_changes_or_the_screen_is_cleared() {
        assert_eq!(letters_sent(&["a▄b", "a b"], false), "ab");
        assert_eq!(letters_sent(&["a▄b", "a b", "a b"], false), "");
        assert_eq!(letters_sent(&["a▄b", "a b", "a c"], false), "c");
        assert_eq!(letters_sent(&["a▄b", "a b", "a c", "a b"], false), "b");
        assert_eq!(letters_sent(&["a▄b", "a b", "a b"], true), "ab");
    }

    #[test]
    fn the_cursor_is_hidden_for_a_frame_only_if_it_may_be_on_show() {
        let mut backend = LeanBackend::new(Vec::new());
        let hides_cursor = |backend: &mut LeanBackend<Vec<u8>>| {
            backend.out.clear();
            backend.send_frame("a picture", &[]).unwrap();
            String::from_utf8_lossy(&backend.out).contains("\x1b[?25l")
        };
        backend.clear().unwrap();
        assert!(hides_cursor(&mut backend));
        backend.show_cursor().unwrap();
        assert!(!hides_cursor(&mut backend));
        backend.hide_cursor().unwrap();
        assert!(hides_cursor(&mut backend));
        assert!(!hides_cursor(&mut backend));
    }

    #[test]
    fn both_cells_of_a_wide_letter_are_painted_before_it_and_nothing_is_written_over_it() {
        let mut terminal = ratatui::Terminal::new(LeanBackend::new(Vec::new())).unwrap();
        terminal.backend_mut().set_size(Size::new(9, 1));
        for text in ["abcdefg", "❤️ｶﾞﾑ"] {
            terminal.draw(|frame| frame.render_widget(text, frame.area())).unwrap();
        }
        let changes = &terminal.backend().changes;
        assert!(changes.contains("  \x1b[1G❤️\x1b[3G  \x1b[3Gｶﾞ\x1b[5Gﾑ"), "{changes:?}");
    }
}
