//! The platform's part where there are no Unix signals: the console ends the program itself.

use std::io;
use std::sync::mpsc::SyncSender;

pub use crossterm::terminal::size;

use super::wake::Wake;

pub struct Watch;

impl Watch {
    pub fn start(_wakes: SyncSender<Wake>) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn is_ending(&self) -> bool {
        false
    }

    pub fn pass_on_signal(self) {}
}

pub fn has_hung_up() -> bool {
    false
}

pub fn discard_input() {}

pub fn suspend() {}
