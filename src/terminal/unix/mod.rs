//! All that is Unix-only: the terminal's bytes, signals, hang-ups and suspending.

mod decoder;
pub mod reader;
mod sequences;
mod signals;

use std::io;

use ratatui::layout::Size;
use rustix::termios::tcgetwinsize;

use crate::scene::pixels::CellSize;
pub use signals::{SignalWatcher, has_hung_up, suspend};

/// Whether the terminal's replies can be told from keys.
pub const CAN_ASK: bool = true;

/// crossterm would run `tput` for a window of size 0.
pub fn size() -> io::Result<(Size, Option<CellSize>)> {
    let window = tcgetwinsize(io::stdout())?;
    let each = |pixels: u16, cells: u16| u32::from(pixels.checked_div(cells).unwrap_or(0));
    let cell =
        CellSize::new(each(window.ws_xpixel, window.ws_col), each(window.ws_ypixel, window.ws_row));
    Ok((Size::new(window.ws_col, window.ws_row), cell))
}
