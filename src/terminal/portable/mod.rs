//! The platform's part on Windows, where there are no signals and input comes as events.

pub mod reader;

use std::io;
use std::time::Instant;

use ratatui::layout::Size;

use crate::scene::pixels::CellSize;
use crate::terminal::wake::{self, Wake};
use crate::ui::input::event::{Input, Key};

/// Whether the terminal's replies can be told from keys. A console hands them over as keys, so it
/// is asked only the last question, and gets blocks by default.
pub const CAN_ASK: bool = false;

/// The exit status with which a shell reports Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Returns the size of the window in cells. A console does not tell the size of a cell.
pub fn size() -> io::Result<(Size, Option<CellSize>)> {
    Ok((crossterm::terminal::size()?.into(), None))
}

/// Watches for Ctrl-Break, the nearest thing to a signal that a console has.
pub struct SignalWatcher;

impl SignalWatcher {
    /// Catches Ctrl-Break, which is no key to a console, and would end the program on the spot.
    pub fn start() -> io::Result<Self> {
        match ctrlc::set_handler(pass_on_as_ctrl_c) {
            Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(Self),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    pub fn is_ending(&self) -> bool {
        false
    }

    pub fn pass_on_signal(self) {}
}

/// Sends Ctrl-C to the render loop, or ends the program if no loop is running.
fn pass_on_as_ctrl_c() {
    let Some(wakes) = wake::listener() else { std::process::exit(INTERRUPTED) };
    let _ = wakes.try_send(Wake::Input(Input::Key(Key::Ctrl('c')), Instant::now()));
}

pub fn has_hung_up() -> bool {
    false
}

pub fn suspend() {}
