//! Tests how the game asks a terminal about pictures, and that it leaves no image behind.

use std::collections::BTreeSet;

use rustix::process::{Signal, WaitOptions, waitpid};

use crate::home::Home;
use crate::terminal::{SYNCHRONIZED_UPDATE, Terminal, command, contains};

/// The bytes that begin an image in kitty's protocol.
const KITTY_IMAGE: &str = "\x1b_Ga=t";
/// The bytes that begin a sixel image.
const SIXEL_IMAGE: &str = "\x1bP0;1;0q";
/// The query that asks whether the terminal has kept up, and the answer that it has.
const CAUGHT_UP: (&str, &str) = ("\x1b[5n", "\x1b[0n");
const CELL_SIZE_QUERY: &str = "\x1b[16t";

/// Starts the game on a terminal that gives this name and these attributes, and has cells of 6 by
/// 12 pixels.
fn answering(
    home: &Home,
    arguments: &str,
    name: &'static str,
    attributes: &'static str,
) -> Terminal {
    let mut terminal = Terminal::start(command(home, arguments));
    terminal.answers = vec![
        ("\x1b[>0q", name),
        (CELL_SIZE_QUERY, "\x1b[6;12;6t"),
        CAUGHT_UP,
        ("\x1b[c", attributes),
    ];
    terminal
}

/// Starts the game on a kitty terminal, and waits for a whole frame with an image.
fn kitty(home: &Home, arguments: &str) -> Terminal {
    let mut terminal = answering(home, arguments, "\x1bP>|kitty(0.26.5)\x1b\\", "\x1b[?62;c");
    terminal.until(|terminal| {
        contains(&terminal.output, KITTY_IMAGE) && !terminal.is_set(SYNCHRONIZED_UPDATE)
    });
    terminal
}

/// Returns the id of the image that a kitty command is about.
fn image_id(command: &str) -> Option<u32> {
    let (_, rest) = command.split_once(",i=")?;
    let (id, _) = rest.split_once(',')?;
    id.parse().ok()
}

/// Returns the ids of the kitty images that were sent and have not been freed.
fn images(terminal: &Terminal) -> BTreeSet<u32> {
    let mut held = BTreeSet::new();
    for command in String::from_utf8_lossy(&terminal.output).split("\x1b_G") {
        match image_id(command) {
            Some(id) if command.starts_with("a=t") => assert!(held.insert(id)),
            Some(id) if command.starts_with("a=d,d=I") => assert!(held.remove(&id)),
            _ => {}
        }
    }
    held
}

#[test]
fn the_terminals_answers_choose_the_pictures_and_a_flag_overrides_them() {
    let home = Home::new();
    let xterm = "\x1bP>|XTerm(379)\x1b\\";
    for (arguments, attributes, sent) in [
        ("plinko", "\x1b[?63;4c", SIXEL_IMAGE),
        ("plinko", "\x1b[?63;6c", "▼"),
        ("plinko --graphics kitty", "\x1b[?63;4c", KITTY_IMAGE),
        ("plinko --graphics blocks", "\x1b[?63;4c", "▼"),
        ("plinko --theme mono", "\x1b[?63;4c", "▼"),
    ] {
        let mut terminal = answering(&home, &format!("{arguments} --no-save"), xterm, attributes);
        terminal.until(|terminal| contains(&terminal.output, sent)).send("q").ends_cleanly();
        for other in [SIXEL_IMAGE, KITTY_IMAGE].into_iter().filter(|&other| other != sent) {
            assert!(!contains(&terminal.output, other), "{arguments}");
        }
    }
}

#[test]
fn a_terminal_that_answers_late_gets_blocks_first_and_its_answers_are_no_keys() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "plinko"));
    terminal.answers.clear();
    terminal
        .sees("▼4▼")
        .send("\x1bP>|qs 1 a\x1b\\\x1b[6;12;6t\x1b[?1;0;256S\x1b[?2;0;1000;1000S\x1b[?63;4c");
    terminal
        .until(|terminal| contains(&terminal.output, SIXEL_IMAGE))
        .send("\r")
        .sees("1 disc from slot 4");
}

#[test]
fn quitting_a_signal_and_suspending_free_every_image() {
    let home = Home::new();
    let playing = || {
        let mut terminal = kitty(&home, "plinko --no-save");
        assert!(images(terminal.send("m\r").sees("Dropping")).len() > 10);
        terminal
    };
    let mut quit = playing();
    let mut ended = playing();
    let mut suspended = playing();
    quit.send("q").ends_cleanly();
    ended.signal(Signal::TERM).ends_cleanly();
    suspended.send("\x1a").until(Terminal::has_its_modes_back);
    for terminal in [&quit, &ended, &suspended] {
        assert_eq!(images(terminal), BTreeSet::new());
    }
    waitpid(Some(suspended.pid()), WaitOptions::UNTRACED).unwrap();
    suspended.signal(Signal::CONT).until(|terminal| images(terminal).len() > 10);
}

#[test]
fn a_change_of_window_or_font_starts_the_picture_afresh() {
    let home = Home::new();
    let mut terminal = kitty(&home, "plinko");
    let has_backdrop = |terminal: &Terminal, width| {
        contains(&terminal.output, &format!(",s={width},")) && !terminal.is_set(SYNCHRONIZED_UPDATE)
    };
    let count = images(terminal.until(|terminal| has_backdrop(terminal, 80 * 6))).len();
    terminal.answers.retain(|&(query, _)| query != CELL_SIZE_QUERY);
    terminal.answers.push((CELL_SIZE_QUERY, "\x1b[6;16;8t"));
    terminal.resize(81, 24).until(|terminal| has_backdrop(terminal, 81 * 8));
    assert!(images(&terminal).len() < count * 3 / 2);
}

#[test]
fn a_terminal_that_falls_behind_ends_up_with_blocks_and_the_whole_result() {
    let home = Home::new();
    let mut terminal = kitty(&home, "plinko --seed 1");
    terminal.answers.retain(|&answer| answer != CAUGHT_UP);
    terminal.send("m\r").sees("▼4▼").sees("100 discs won");
    assert_eq!(images(&terminal), BTreeSet::new());
}
