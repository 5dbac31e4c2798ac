//! Takes the terminal, and gives it back exactly once, however the program ends.

use std::io::{self, Write, stdout};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::{platform, questions};
use crate::scene::DisplayAbilities;
use crate::scene::pixels::REMOVE_ALL;

/// Whether the terminal is ours. This is static, like the rest, so that a panic hook can read it.
static TAKEN: AtomicBool = AtomicBool::new(false);
static MOUSE_TAKEN: AtomicBool = AtomicBool::new(false);
static KITTY_USED: AtomicBool = AtomicBool::new(false);
static KEYBOARD_TAKEN: AtomicBool = AtomicBool::new(false);
/// How many times [`questions::LAST`] has been asked.
static LAST_QUESTIONS: AtomicU64 = AtomicU64::new(0);

/// Turns on every option of kitty's keyboard protocol.
const PUSH_KEYBOARD_FLAGS: &str = "\x1b[>31u";
const POP_KEYBOARD_FLAGS: &str = "\x1b[<u";

/// Asks the question that every terminal answers, and returns how many times it has been asked.
pub fn ask_last_question() -> u64 {
    let _ = execute!(stdout(), Print(questions::LAST));
    LAST_QUESTIONS.fetch_add(1, Ordering::SeqCst) + 1
}

/// Notes that kitty images must be removed at the end. Other terminals might print the code that
/// removes them, so it is not sent otherwise.
pub fn note_kitty_images() {
    KITTY_USED.store(true, Ordering::SeqCst);
}

/// Makes a terminal with kitty's keyboard protocol report repeats and releases. It does that for
/// Enter only when every option is on.
pub fn take_keyboard() -> io::Result<()> {
    if KEYBOARD_TAKEN.swap(true, Ordering::SeqCst) {
        Ok(())
    } else {
        execute!(stdout(), Print(PUSH_KEYBOARD_FLAGS))
    }
}

/// Switches to raw mode and the alternate screen, and turns on pastes and, if wanted, the mouse.
pub fn take(display: DisplayAbilities) -> io::Result<()> {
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

/// Undoes all that was taken. Errors are ignored, because the terminal may already be gone.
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
    if KEYBOARD_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, Print(POP_KEYBOARD_FLAGS));
    }
    if KITTY_USED.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, Print(REMOVE_ALL));
    }
    let _ = execute!(
        out,
        EndSynchronizedUpdate,
        SetAttribute(Attribute::Reset),
        Clear(ClearType::All),
        EnableLineWrap,
        LeaveAlternateScreen,
        cursor::Show
    );
    platform::reader::drain(ask_last_question);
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Runs itself again on a terminal and panics there, since no input can make the program panic.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_report() {
        const INSIDE: &str = "FUNFAIR_TEST_PANICS";
        if std::env::var_os(INSIDE).is_some() {
            color_eyre::install().unwrap();
            give_back_on_panic();
            take(DisplayAbilities { mouse: true, ..DisplayAbilities::default() }).unwrap();
            let _ = std::thread::spawn(|| panic!("the wheel came off")).join();
        }
        let terminal =
            portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(INSIDE, "1");
        let settings = terminal.master.get_termios();
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut output = Vec::new();
        io::copy(&mut terminal.master.try_clone_reader().unwrap(), &mut output).unwrap();

        let output = String::from_utf8_lossy(&output);
        let (before_report, _) = output.split_once("the wheel came off").unwrap();
        for code in ["?1049l", "?1003l", "?2004l", "?25h"] {
            assert_eq!(before_report.matches(code).count(), 1, "{code} in {output:?}");
        }
        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert_eq!(terminal.master.get_termios(), settings);
    }
}
