//! The platform's part where there are no Unix signals: the console ends the program itself.

use std::io;
use std::sync::mpsc::SyncSender;

pub mod reader;

/// A console hands replies over as keys, so it is asked nothing, and gets blocks by default.
pub const CAN_ASK: bool = false;

pub fn size() -> io::Result<(Size, Option<CellSize>)> {
    Ok((crossterm::terminal::size()?.into(), None))
}

use ratatui::layout::Size;

use crate::scene::pixels::CellSize;
use crate::tui::terminal::wake::Wake;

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

pub fn suspend() {}
