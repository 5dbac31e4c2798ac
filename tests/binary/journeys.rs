//! Plays each game on a pseudo-terminal, and expects the same results as line by line.

use rustix::process::Signal;

use crate::home::Home;
use crate::terminal::{MOUSE_CLICKS, SYNCHRONIZED_UPDATE, Terminal, command, contains, wait_for};

/// Returns the last result that line-by-line play gives for these answers, with seed 9.
fn result(arguments: &str, answers: &str) -> String {
    let transcript = Home::new().play(&format!("{arguments} --seed 9"), answers);
    let is_result = |line: &&str| {
        ["Landed in", "discs won", "discs landed", ". You have"]
            .iter()
            .any(|words| line.contains(words))
    };
    transcript.lines().rfind(is_result).unwrap().to_owned()
}

/// Returns the result of one disc from slot 2. Only line-by-line play calls a pocket a slot.
fn one_disc_on_screen() -> String {
    result("plinko", "1;2").replace("slot", "pocket")
}

#[test]
fn every_game_by_keys() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 9 --speed fast");
    terminal.send("\r\x1b[D\x1b[D\r").sees(&one_disc_on_screen());
    terminal
        .send("7n1,000,000\r\r")
        .sees("Dropping 1,000,000 discs")
        .send("\r")
        .sees(&result("plinko", "1;2;2;7;1000000"));
    terminal.send("\x1b").sees("Three games").send("2 ").sees(&result("slots", "1"));
    terminal
        .send("n25\r\x1b[D\r")
        .sees("Round 2 of 25")
        .send("x\r")
        .sees(&result("slots", "1;2;25"));
    terminal
        .send("\x1b")
        .sees("Three games")
        .send("3w20\r14\r21\rr\r")
        .sees(&result("", "2;1;2;25;5;3;20;14 21 r"));
    terminal
        .send("\x1b")
        .sees("Three games")
        .send("g]+m\r\r")
        .sees(&result("galton --rows 13 --right 0.55", "2;100"));
    assert!(terminal.send("q").ends_cleanly().success());
}

#[test]
fn every_game_by_mouse() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--seed 9 --speed instant");
    terminal
        .click("Drop a disc")
        .sees("▼4▼")
        .click_at(17, 6)
        .sees("▼2▼")
        .click("Drop")
        .sees(&one_disc_on_screen());
    terminal.click("Multi").sees("◄ Multi  ►").click("Drop").sees(&result("plinko", "1;2;2;2;100"));
    terminal.click("Menu").click("Pull the lever").click("Spin").sees(&result("slots", "1"));
    terminal
        .click("Menu")
        .click("Pick your numbers")
        .click(" 47")
        .sees("Pick 6 more")
        .click("Quick pick")
        .sees("is full");
    terminal.click("Draw").sees(&result("", "2;1;5;3;1;47 r"));
    assert!(terminal.click("Menu").click("Quit").ends_cleanly().success());
}

#[test]
fn every_frame_is_one_synchronized_update() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "plinko --speed fast");
    terminal.send("\r").sees("Landed in");
    let output = String::from_utf8_lossy(&terminal.output);
    let frames: Vec<&str> = output.split("\x1b[?2026h").skip(1).collect();
    assert!(frames.len() > 2);
    assert!(frames.iter().all(|frame| frame.ends_with("\x1b[?2026l")));
}

#[test]
fn the_real_cursor_rests_beside_the_focused_item_and_never_shows_on_pixel_art() {
    for (arguments, is_hidden) in
        [("keno", true), ("keno --speed instant", false), ("keno --ascii", false)]
    {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, arguments);
        for (keys, item) in [("\x1b[B\x1b[C", "12"), ("\t\t\t", "[Spots")] {
            terminal.send(keys).until(|terminal| {
                let screen = terminal.screen();
                let (row, column) = screen.cursor_position();
                let near = screen.contents_between(row, column.saturating_sub(4), row, column + 9);
                let under = screen.contents_between(row, column, row, column + 1);
                let is_drawn = !terminal.is_set(SYNCHRONIZED_UPDATE);
                is_drawn
                    && screen.hide_cursor() == is_hidden
                    && under.trim().is_empty()
                    && near.contains(item)
            });
        }
    }
}

#[test]
fn a_setting_is_saved_and_a_flag_is_not() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--save save.json --speed slow --ascii --no-mouse");
    assert!(!terminal.send("s\x1b[C").sees("day").is_set(MOUSE_CLICKS));
    terminal.send("q").ends_cleanly();
    Terminal::open(&home, "--save save.json").send("s").sees("◄   day    ►").sees("◄  normal  ►");
    let mut no_colour = command(&home, "--save save.json");
    no_colour.env("NO_COLOR", "1");
    Terminal::start(no_colour.clone()).frame().send("s").sees("◄   day    ►");
    // The first format wrote the default theme, whether or not it was chosen.
    home.write("save.json", include_str!("../fixtures/save-1.json").replace("day", "night"));
    Terminal::start(no_colour.clone())
        .frame()
        .send("s")
        .sees("◄   mono   ►")
        .send("\x1b[Cq")
        .ends_cleanly();
    Terminal::start(no_colour).frame().send("s").sees("◄  night   ►");
}

#[test]
fn free_points_are_saved_a_moment_later() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "plinko --save save.json");
    // Until the screen is read, the game may be held up before it has seen the key.
    terminal.send("\r").sees("Landed in");
    wait_for(|| home.path("save.json").exists().then_some(()));
    // Killing the game leaves it no chance to save on the way out.
    drop(terminal);
    assert_eq!(home.saved()["plinko"]["rounds"], 1);
}

#[test]
fn a_notice_about_the_save_is_shown_and_repeated_on_leaving() {
    let home = Home::new();
    home.write("save.json", "{\"format\": 99}");
    let mut terminal = Terminal::open(&home, "--save save.json");
    terminal.sees("newer Funfair").send("2").sees(" unsaved ").send("q").ends_cleanly();
    assert!(terminal.text().contains("funfair: The save is from a newer Funfair"));
}

#[test]
fn a_late_failure_to_save_is_seen_and_a_stall_keeps_saying_so() {
    let home = Home::new();
    std::fs::create_dir(home.path("save.json.new")).unwrap();
    let mut terminal = Terminal::open(&home, "plinko --speed instant --save save.json");
    let told = |terminal: &Terminal| terminal.text().contains("Cannot write the save");
    terminal.send("\r").sees("Landed in");
    for slot in (0..9).cycle() {
        terminal.send(slot.to_string()).sees(&format!("▼{slot}▼"));
        if told(&terminal) {
            break;
        }
        assert!(!terminal.text().contains("unsaved"), "the notice was lost");
    }
    let mut stall = Terminal::open(&home, "stall --save save.json");
    stall.sees("another window").send("\x0f").sees("Operator's panel").sees("not being saved");
}

#[test]
fn a_dumb_terminal_plays_line_by_line_with_no_codes() {
    let home = Home::new();
    let mut dumb = command(&home, "slots");
    dumb.env("TERM", "dumb");
    let mut terminal = Terminal::start(dumb);
    terminal.sees("Choose, 1 to 5:").send("4\r").sees("5: 4\nYou have 100 credits.");
    assert!(!contains(&terminal.output, "\x1b"));
}

#[test]
fn a_long_simulation_shows_its_progress_on_a_terminal() {
    Terminal::start(command(&Home::new(), "simulate keno --rounds 1,000,000,000,000 --threads 1"))
        .sees("%, ");
}

#[test]
fn a_locked_stall_outlasts_ctrl_c_and_a_power_cut_but_not_sigterm() {
    let home = Home::new();
    let arguments = "stall --pin 2468 --save save.json --speed slow";
    let mut terminal = Terminal::open(&home, arguments);
    terminal.send("\x03\x1a\x1cqs").sees("3 discs left");
    // A press in the first instant of a turn is taken for a double press.
    let dropped = |terminal: &Terminal| terminal.text().contains("2 discs left");
    let arrow = |terminal: &Terminal| terminal.text().find('▼');
    for slot in [0, 8].into_iter().cycle() {
        let before = arrow(&terminal);
        let aimed = |terminal: &Terminal| arrow(terminal).is_some_and(|at| Some(at) != before);
        terminal.send(format!("\r{slot}"));
        terminal.until(|terminal| aimed(terminal) || dropped(terminal));
        if dropped(&terminal) {
            break;
        }
    }
    terminal.signal(Signal::KILL).exit_status();

    let mut terminal = Terminal::open(&home, arguments);
    terminal
        .send("\x0f2468\r")
        .sees("1 visitor dropped 1 disc.")
        .click("Export")
        .sees("Exported to");
    // A Mac's temporary folder has so long a path that the file's name is split between two rows.
    assert!(terminal.text().replace([' ', '\n'], "").contains(&home.day_export()));
    assert!(home.read(&home.day_export()).contains("total,discs,1,"));
    assert!(!terminal.signal(Signal::TERM).ends_cleanly().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_failure_that_is_not_the_users_gives_its_context_and_a_suggestion() {
    use crate::home;

    let home = Home::new();
    let mut full_disk = home.command("/bin/sh");
    full_disk.args(["-c", "exec \"$0\" odds keno > /dev/full", home::FUNFAIR]);
    let ran = home::run(full_disk, "");
    assert_eq!(ran.status, Some(1));
    home::assert_in_order(
        &ran.errors,
        &["writing the output", "No space left", "Suggestion: If the output"],
    );
}

#[test]
fn screen_reader_mode_is_reached_from_the_menu_remembered_and_left_again() {
    let home = Home::new();
    let arguments = "--save save.json";
    let mut terminal = Terminal::open(&home, arguments);
    assert!(terminal.text().starts_with(" Screen reader? Press L."));
    terminal.send("l").sees("f for the full screen").send("2\r1\r").sees("Top row: ");
    assert!(terminal.has_its_modes_back());
    assert!(terminal.has_its_settings_back());
    assert!(terminal.signal(Signal::INT).exit_status().signal().is_some());
    assert!(home.play("odds slots --save save.json", "").contains("Fraction"));
    Terminal::open(&home, "stall --pin 1 --save save.json").sees("Press any key");
    Terminal::open(&home, "--full-screen --save save.json").sees("Three games");
    let mut terminal = Terminal::start(command(&home, arguments));
    terminal
        .sees("Games. 1, Plinko.")
        .send("f\r")
        .sees("Three games")
        .send("2s")
        .click("Screen reader mode");
    terminal
        .until(|terminal| terminal.text().matches("for records:").count() == 2)
        .send("f\r")
        .sees("Three games")
        .send("q")
        .ends_cleanly();
    Terminal::open(&home, arguments).sees("Three games");
}

#[test]
fn on_a_terminal_enter_alone_plays_the_same_again() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "plinko --screen-reader --seed 9"));
    terminal.send("2\r7\r30\r").sees("Enter alone plays the same again.");
    let again = result("plinko", "2;7;30;2;7;30");
    terminal.send("\r").sees(&again);
    assert_eq!(
        home.play("plinko --seed 9", "1;4;;").matches("Landed").count(),
        1,
        "a pipe keeps its meaning"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_sound_server_the_game_goes_on_and_says_so_once() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "slots --sound --save save.json");
    terminal.send("\r").sees("goes on in silence").sees("You have").send("vq").ends_cleanly();
    let out = home.play("slots --save save.json", "1;v 3;1;1");
    assert_eq!(out.matches("in silence").count(), 1);
    assert_eq!(out.matches("You have").count(), 3);
    assert!(home.play("--save save.json", "v;v").contains("Sound is on, at volume 3."));
}

#[test]
fn a_terminal_that_can_mark_repeats_is_asked_to_and_is_put_back() {
    let home = Home::new();
    let mut terminal = Terminal::start(command(&home, "slots --speed instant --save save.json"));
    terminal.answers.push(("\x1b[?u", "\x1b[?0u"));
    terminal.until(|terminal| contains(&terminal.output, "\x1b[>31u"));
    let enter_pressed_repeated_and_released = "\x1b[13u\x1b[13;1:2u\x1b[13;1:3u";
    let quit = "\x1b[113;;113u";
    terminal.send(enter_pressed_repeated_and_released.repeat(3) + quit).ends_cleanly();
    assert!(contains(&terminal.output, "\x1b[<u"));
    assert_eq!(home.saved()["slots"]["rounds"], 3);
}
