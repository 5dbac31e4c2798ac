//! The platform's part on Windows, where there are no signals and input comes as events.

use std::io;
use std::time::Instant;

pub mod reader;

/// A console hands replies over as keys. So it is asked only the last question, and gets blocks by default.
pub const CAN_ASK: bool = false;

pub fn size() -> io::Result<(Size, Option<CellSize>)> {
    Ok((crossterm::terminal::size()?.into(), None))
}

use ratatui::layout::Size;

use crate::scene::pixels::CellSize;
use crate::terminal::wake::{self, Wake};
use crate::ui::input::event::{Input, Key};

pub struct SignalWatcher;

impl SignalWatcher {
    /// Ctrl-Break is no key to a console, and would end the program on the spot.
    pub fn start() -> io::Result<Self> {
        let as_ctrl_c = || match wake::listener() {
            Some(wakes) => {
                drop(wakes.try_send(Wake::Input(Input::Key(Key::Ctrl('c')), Instant::now())))
            }
            None => std::process::exit(130),
        };
        match ctrlc::set_handler(as_ctrl_c) {
            Ok(()) | Err(ctrlc::Error::MultipleHandlers) => Ok(Self),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    pub fn is_ending(&self) -> bool {
        false
    }

    pub fn pass_on_signal(self) {}
}

pub fn has_hung_up() -> bool {
    false
}

pub fn suspend() {}
