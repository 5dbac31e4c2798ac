//! Takes the terminal, and gives it back exactly once, however the program ends.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::platform;
use crate::tui::Display;

static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take(display: Display) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    let mut out = stdout();
    queue!(out, EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
    // An older Windows console has no bracketed paste.
    let _ = queue!(out, EnableBracketedPaste);
    if display.mouse {
        queue!(out, EnableMouseCapture)?;
        MOUSE_TAKEN.store(true, Ordering::SeqCst);
    }
    out.flush()
}

/// Every step is tried, because the terminal may already be gone.
pub fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = stdout();
    // On Windows this must come before raw mode ends, and only if the mouse was taken.
    if MOUSE_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, DisableMouseCapture);
    }
    let _ = queue!(out, DisableBracketedPaste);
    let _ = execute!(
        out,
        EndSynchronizedUpdate,
        SetAttribute(Attribute::Reset),
        EnableLineWrap,
        LeaveAlternateScreen,
        cursor::Show
    );
    platform::discard_input();
    let _ = terminal::disable_raw_mode();
}

/// Makes a panic's report readable, and a panic on any thread the end of the program.
pub fn give_back_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        give_back();
        // The report is printed with `eprintln!`, which would panic again on a dead terminal.
        if !platform::has_hung_up() {
            report(panic);
        }
        std::process::exit(1);
    }));
}
