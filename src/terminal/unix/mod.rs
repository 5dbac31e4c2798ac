//! The platform's part on Unix: the terminal's bytes, signals, hang-ups and suspending.

mod control_sequence;
mod decoder;
mod keys;
mod mouse;
pub mod reader;
mod sequences;
mod signals;
mod token;

use std::io;

use ratatui::layout::Size;
use rustix::termios::tcgetwinsize;

use crate::scene::pixels::CellSize;

pub use signals::{SignalWatcher, has_hung_up, suspend};

/// Whether the terminal's replies can be told from keys.
pub const CAN_ASK: bool = true;

/// Returns the size of the window in cells, and that of a cell in pixels if the system knows it.
pub fn size() -> io::Result<(Size, Option<CellSize>)> {
    // crossterm is not asked, because it would run `tput` for a window of size 0.
    let window = tcgetwinsize(io::stdout())?;
    let per_cell = |pixels: u16, cells: u16| u32::from(pixels.checked_div(cells).unwrap_or(0));
    let cell_width = per_cell(window.ws_xpixel, window.ws_col);
    let cell_height = per_cell(window.ws_ypixel, window.ws_row);
    Ok((Size::new(window.ws_col, window.ws_row), CellSize::new(cell_width, cell_height)))
}
