//! Tests `--only` on the command line and line by line.

use crate::home::{Home, assert_in_order};

#[test]
fn a_command_for_what_is_left_out_and_a_wrong_list_are_refused_with_the_reason() {
    for (arguments, cause) in [
        ("slots --only galton,plinko", "slots is left out by --only plinko,galton."),
        ("--only plinko tour", "tour is left out"),
        ("--only plinko stall", "stall is left out"),
        ("--only stall workshop", "workshop is left out"),
        ("--only plinko odds stall", "stall is left out"),
        ("--only plinko simulate keno --rounds 1", "keno is left out"),
        ("--only plinko crowd slots", "slots is left out"),
        ("--only plinko,bingo", "There is no bingo."),
        ("--only=", "Give one or more of plinko,"),
        ("--only workshop", "needs something to work on"),
    ] {
        let ran = Home::new().run(arguments, "");
        assert_eq!(ran.status, Some(2), "{arguments}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn line_mode_lists_only_what_is_open_and_each_keeps_its_number() {
    let text = Home::new().play("--only plinko,galton --seed 1", "h;o;2;w;r;1;4;b;1");
    assert_in_order(
        &text,
        &[
            "1 Plinko\n  4 Galton board\nOr type settings.",
            "Choose 1 or 4.",
            "That is left out",
            "You have 0 points.",
            "Change the rows",
            "Single Disc",
        ],
    );
    for word in ["Slots", "Keno", "tour", "stall", "workshop", "credit", "purse", "Spent"] {
        assert!(!text.contains(word), "{word} in {text}");
    }
}

#[test]
fn the_workshop_offers_only_open_games_and_their_presets_under_their_own_numbers() {
    let text = Home::new().play("workshop --only keno,stall,workshop --seed 1", "2;1;3;3;2;4");
    assert_in_order(
        &text,
        &["Keno. Rules", "Games\n  3 Keno\n  4 ", "Choose 3 or 4.", "4 easy", "Rules: easy"],
    );
    assert!(!text.contains("casino"), "{text}");
}
