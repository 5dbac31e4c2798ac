//! Tests the ways in which terminal programs break, on every screen and dialog.

use std::time::{Duration, Instant};

use rustix::process::{Signal, WaitOptions, waitpid};
use rustix::termios::{Action, tcflow};

use crate::home::{FUNFAIR, Home};
use crate::terminal::{ALTERNATE_SCREEN, MOUSE_CLICKS, Terminal, command, contains, wait_for};

/// The places that most faults are tried in. Each has a command, the keys that lead on from it, and
/// words that then show. The games are left in motion.
const PLACES: [(&str, &str, &str); 13] = [
    ("", "", "Three games"),
    ("plinko", "ma", "Dropping"),
    ("galton", "ma", "Dropping"),
    ("slots", "n99\rx\r", "of 99"),
    ("keno", "rn99\rx\r", "of 99"),
    ("keno", "?", "─ Help ─"),
    ("plinko", "s", "─ Settings ─"),
    ("slots", "n", "How many rounds"),
    ("keno", "o4", "Odds lab"),
    ("", "r", "─ Records ─"),
    ("", "r\t\r", "cannot be undone"),
    ("stall", "", "Press any key"),
    ("stall", "\x0f", "Operator's panel"),
];

/// Opens each of the places with these environment variables, and calls `check` with the words that
/// show there. Only a program whose controlling terminal is closed gets SIGHUP.
fn everywhere_with(
    variables: &[(&str, &str)],
    gets_sighup: bool,
    check: impl Fn(&mut Terminal, &str, &Home),
) {
    for (arguments, keys, words) in PLACES {
        let home = Home::new();
        let mut command = command(&home, &format!("{arguments} --save save.json"));
        for (name, value) in variables {
            command.env(name, value);
        }
        command.set_controlling_tty(gets_sighup);
        let mut terminal = Terminal::start(command);
        terminal.frame().send(keys).sees(&as_shown(variables, words));
        check(&mut terminal, words, &home);
    }
}

/// Returns words as they show under these environment variables.
fn as_shown(variables: &[(&str, &str)], words: &str) -> String {
    if variables.contains(&("LC_ALL", "C")) { words.replace('─', "-") } else { words.into() }
}

/// Calls `check` in each of the places, on an ordinary terminal.
fn everywhere(check: impl Fn(&mut Terminal, &str, &Home)) {
    everywhere_with(&[], true, check);
}

/// Returns every parameter of every style sequence that the program has sent.
fn style_codes(terminal: &Terminal) -> Vec<String> {
    let output = String::from_utf8_lossy(&terminal.output);
    let mut codes = Vec::new();
    for sequence in output.split("\x1b[") {
        if let Some((parameters, _)) = sequence.split_once('m')
            && parameters.bytes().all(|byte| byte.is_ascii_digit() || byte == b';')
        {
            codes.extend(parameters.split(';').map(str::to_owned));
        }
    }
    codes
}

#[test]
fn closing_the_window_ends_it_with_or_without_sighup() {
    for gets_sighup in [true, false] {
        everywhere_with(&[], gets_sighup, |terminal, _, home| {
            let status = terminal.hang_up().exit_status();
            let was_hung_up = status.signal().is_some_and(|name| name.contains("Hangup"));
            assert!(status.success() || (gets_sighup && was_hung_up), "{status}");
            assert!(!home.play("--save save.json", "").contains("save"));
        });
    }
}

#[test]
fn ctrl_c_and_every_ending_signal_give_the_terminal_back() {
    everywhere(|terminal, _, _| assert!(terminal.send("\x03").ends_cleanly().success()));
    everywhere(|terminal, _, _| {
        assert!(terminal.signal(Signal::TERM).ends_cleanly().signal().is_some())
    });
    for signal in
        [Signal::HUP, Signal::INT, Signal::QUIT, Signal::USR1, Signal::USR2, Signal::ALARM]
    {
        assert!(!Terminal::open(&Home::new(), "").signal(signal).ends_cleanly().success());
    }
}

#[test]
fn sigterm_ends_it_even_when_the_terminal_has_stopped_reading() {
    let home = Home::new();
    let (mut terminal, shell) = Terminal::open_beside_a_shell(&home, "plinko");
    tcflow(&shell, Action::OOff).unwrap();
    assert!(terminal.signal(Signal::TERM).exit_status().signal().is_some());
    assert!(terminal.has_its_settings_back());
    // On macOS, closing a terminal waits until its output has gone.
    tcflow(&shell, Action::OOn).unwrap();
}

#[test]
fn ctrl_z_suspends_with_the_terminal_put_back_and_resumes_with_a_full_repaint() {
    everywhere(|terminal, words, _| {
        terminal.send("\x1a").until(Terminal::has_its_modes_back);
        let (_, status) = waitpid(Some(terminal.pid()), WaitOptions::UNTRACED).unwrap().unwrap();
        assert!(status.stopped());
        assert!(terminal.has_its_settings_back());
        assert!(!terminal.text().contains(words));
        assert!(terminal.signal(Signal::CONT).sees(words).is_set(MOUSE_CLICKS));
        let asked = terminal.times_sent("\x1b[6n");
        assert_eq!(asked, 1, "it asks at the start, and never waits for an answer");
        terminal.send("\x03").ends_cleanly();
    });
}

#[test]
fn a_suspended_game_can_be_ended_without_taking_the_terminal_again() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.send("\x1a").until(Terminal::has_its_modes_back);
    waitpid(Some(terminal.pid()), WaitOptions::UNTRACED).unwrap();
    assert!(terminal.signal(Signal::TERM).signal(Signal::CONT).ends_cleanly().signal().is_some());
    assert_eq!(terminal.times_sent("\x1b[?1049h"), 1);
}

#[test]
fn a_tiny_window_gets_a_message_and_the_game_is_intact_afterwards() {
    everywhere(|terminal, words, _| {
        for (columns, rows) in [(0, 0), (1, 1), (14, 54)] {
            terminal.resize(columns, rows).frame();
        }
        terminal.sees("60x20").sees("--plain").resize(80, 24).sees(words);
    });
}

#[test]
fn mouse_reports_off_the_screen_are_ignored() {
    everywhere(|terminal, _, _| {
        for (x, y) in [(81, 24), (0, 0), (1, 25), (65535, 65535)] {
            terminal
                .send(format!("\x1b[<35;{x};{y}M"))
                .send(format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m\x1b[<64;{x};{y}M"));
        }
        assert!(terminal.send("\x03").ends_cleanly().success());
    });
}

#[test]
fn a_flood_of_mouse_motion_neither_queues_frames_nor_leaks_into_the_shell() {
    let home = Home::new();
    let (mut terminal, shell) = Terminal::open_beside_a_shell(&home, "keno");
    let flood = (0..10_000).map(|step| format!("\x1b[<35;{};{}M", step % 80 + 1, step % 24 + 1));
    terminal
        .send(flood.collect::<String>() + "q")
        .until(|terminal| !terminal.is_set(ALTERNATE_SCREEN))
        .exit_status();
    assert_eq!(rustix::io::ioctl_fionread(&shell), Ok(0));
    assert!(terminal.times_sent("\x1b[?2026h") < 2500);
}

#[test]
fn a_burst_of_keys_all_arrive() {
    Terminal::open(&Home::new(), "plinko --speed instant")
        .send(" ".repeat(3000) + "m")
        .sees(" 3,000");
}

#[test]
fn a_paste_is_text_in_a_field_and_otherwise_nothing() {
    const PASTE: &str = "\x1b[200~q 1\r\x1b[201~";
    everywhere(|terminal, words, _| {
        terminal.send(PASTE).send("\x1a").until(Terminal::has_its_modes_back);
        waitpid(Some(terminal.pid()), WaitOptions::UNTRACED).unwrap();
        terminal.signal(Signal::CONT).sees(words);
    });
    Terminal::open(&Home::new(), "slots").send("n").send(PASTE).sees("► q 1");
}

#[test]
fn an_arrow_split_by_a_slow_link_is_one_key() {
    const WAIT_AFTER_ESC: Duration = Duration::from_millis(50);
    // A busy machine can stretch the gap into a real Esc, which leads to the menu. Such an attempt
    // is made again. One that fails in less time than that is a fault.
    wait_for(|| {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "plinko --no-save");
        let began = Instant::now();
        // The frame shows that the Esc, which came in the same read as the key, has been taken too.
        terminal.send("2\x1b").until(|terminal| shows_or_has_left(terminal, "▼2▼"));
        terminal.send("[C").until(|terminal| shows_or_has_left(terminal, "▼3▼"));
        let has_aimed = terminal.text().contains("▼3▼");
        assert!(has_aimed || began.elapsed() >= WAIT_AFTER_ESC, "{}", terminal.text());
        has_aimed.then_some(())
    });
}

/// Returns whether a game shows some words, or has given way to the menu.
fn shows_or_has_left(terminal: &Terminal, words: &str) -> bool {
    let text = terminal.text();
    text.contains(words) || text.contains("Three games of chance")
}

#[test]
fn a_press_and_its_release_place_one_bet() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "slots --speed instant --save save.json");
    terminal.send("\x1b[13;1:1ux\x1b[13;1:3uq").ends_cleanly();
    assert_eq!(home.saved()["slots"]["rounds"], 1);
}

#[test]
fn colours_are_only_those_that_the_terminal_has() {
    everywhere_with(&[("COLORTERM", "")], true, |terminal, _, _| {
        assert!(contains(&terminal.output, "48;5;"));
        assert!(!contains(&terminal.output, "8;2;"));
    });
    everywhere_with(&[("TERM", "linux")], true, |terminal, _, _| {
        // These two codes begin a colour beyond the first sixteen.
        for code in style_codes(terminal) {
            assert_ne!(code, "38");
            assert_ne!(code, "48");
        }
        assert!(!terminal.text().contains(['╭', '▁', '▆', '●', '⠂']));
    });
    everywhere_with(&[("NO_COLOR", "1")], true, |terminal, _, _| {
        // These codes are reset, bold, dim, underline and reverse.
        for code in style_codes(terminal) {
            assert!(["0", "1", "2", "4", "7"].contains(&code.as_str()), "{code}");
        }
    });
}

#[test]
fn no_text_leans_on_a_dark_default_background() {
    everywhere(|terminal, _, _| {
        for row in 0..24 {
            for column in 0..80 {
                let cell = terminal.screen().cell(row, column).unwrap();
                assert_ne!(cell.bgcolor(), vt100::Color::Default);
            }
        }
    });
}

#[test]
fn a_locale_without_utf8_gets_only_ascii() {
    everywhere_with(&[("LC_ALL", "C")], true, |terminal, _, _| assert!(terminal.output.is_ascii()));
}

#[test]
fn caps_lock_and_another_alphabet_do_no_harm() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal.send("жэ\x1b[C\r").sees("Spin");
    assert!(terminal.send("Q").ends_cleanly().success());
}

#[test]
fn a_bet_stands_when_the_program_is_killed_as_it_animates() {
    for (game, keys, words) in [("slots", "\r", "Spinning"), ("keno", "r\r", "Draw")] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &format!("{game} --speed slow --save save.json"));
        terminal.send(keys).sees("99 credits").sees(words).signal(Signal::KILL).exit_status();
        assert_eq!(home.saved()[game]["staked"], 1);
    }
}

#[test]
fn a_full_disk_leaves_the_old_save_whole() {
    let home = Home::new();
    home.play("slots --save save.json", "1");
    let before = home.read("save.json");
    let mut limited = command(&home, "");
    let argv = ["/bin/sh", "-c", "ulimit -f 0; exec \"$0\" slots --save save.json", FUNFAIR];
    *limited.get_argv_mut() = argv.map(Into::into).into();
    let mut terminal = Terminal::start(limited);
    terminal.frame().send("\r").sees("Cannot write the save");
    assert!(terminal.send("q").ends_cleanly().success());
    assert_eq!(home.read("save.json"), before);
}

#[test]
fn discs_in_flight_are_each_counted_once() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "plinko --save save.json");
    terminal
        .send("\r\r0\rm\r\x1b")
        .sees("Three games")
        .send("1")
        .sees("Landed       101")
        .send("4")
        .sees("Landed         2");
    terminal.send("q").ends_cleanly();
    assert_eq!(home.saved()["plinko"]["rounds"], 103);
}

#[test]
fn mouse_reports_that_are_still_on_their_way_never_reach_the_shell() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "keno");
    // On a long link, the answer to the last question comes behind all that was sent before it.
    terminal.sees("Pick 7");
    terminal.answers = vec![("\x1b[c", "\x1b[<35;9;9M\x1b[<35;10;9M\x1b[?62c")];
    terminal.send("q").ends_cleanly();
    assert!(contains(&terminal.output, "\x1b[?25h\x1b[c"));
    assert!(!contains(&terminal.output, "35;10;9"));
}

#[test]
fn odd_and_broken_sequences_lose_no_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "plinko");
    terminal.send("?").sees("─ Help ─").send("\x1b\x1b[C").sees("▼5▼").send("\x1bOr").sees("▼2▼");
    terminal
        .send("\t\t\t")
        .sees("[From")
        .send("\x1b\t")
        .until(|terminal| !terminal.text().contains("[From"));
    terminal.send("\x1b[200~never ended").sees("▼2▼");
    // The key is repeated until the paste gives way. A spare Ctrl-C would arrive as a signal.
    assert!(wait_for(|| terminal.send("q").has_ended()).success());
}

#[test]
fn one_ctrl_c_leaves_a_paste_that_never_ends() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "plinko");
    // The frame shows that the paste, which came in the same read as the key, has begun.
    terminal.send("2\x1b[200~never ended").sees("▼2▼");
    assert!(terminal.send("\x03").ends_cleanly().success());
}

#[test]
fn a_terminal_that_makes_our_glyphs_wide_gets_ascii() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "plinko"));
    terminal.answers.push(("\x1b[6n", "\x1b[2;3R"));
    assert!(terminal.sees("v4v").text().is_ascii());
}

#[test]
fn sigterm_puts_the_modes_back_once_the_terminal_reads_again() {
    let home = Home::new();
    let (mut terminal, shell) = Terminal::open_beside_a_shell(&home, "plinko");
    tcflow(&shell, Action::OOff).unwrap();
    terminal.send("\r").signal(Signal::TERM);
    tcflow(&shell, Action::OOn).unwrap();
    drop(shell);
    assert!(terminal.ends_cleanly().signal().is_some());
}

#[test]
fn odds_fit_the_window_in_a_report_and_line_by_line() {
    let home = Home::new();
    for (arguments, keys) in [("odds galton", ""), ("galton --plain", "o\r")] {
        let mut terminal =
            Terminal::start(command(&home, &format!("{arguments} --rows 26 --right 0.37")));
        terminal.send(keys).sees("The likeliest bin is").sees("CSV has it all");
        for line in String::from_utf8_lossy(&terminal.output).lines() {
            assert!(line.chars().count() <= 80, "{line}");
        }
    }
}

#[test]
fn a_doubtful_comma_is_named_on_screen_line_by_line_and_beside_a_report() {
    let home = Home::new();
    home.write("mine.toml", "[plinko]\nvalues = [100, 1,500, 2,500, 100]");
    Terminal::open(&home, "plinko --rules mine.toml").sees("line 2: Warning: the comma in 1,500");
    assert!(home.play("plinko --rules mine.toml", "").contains("comma in 1,500"));
    let ran = home.run("odds plinko --rules mine.toml --format csv", "");
    assert_eq!(ran.status, Some(0));
    assert!(ran.errors.contains("comma in 1,500"));
    assert_eq!(ran.out.lines().count(), 7);
}
