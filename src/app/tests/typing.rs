//! Tests the editing keys of a text field.

use ratatui::style::Modifier;

use super::player::Player;
use super::start::Start;

/// Opens the field for a stall's title, and follows a script.
fn title_after(steps: &str) -> Player {
    let start = Start { size: (60, 20), ..Start::default() };
    start.after(&format!("set-up-stall down down down down enter {steps}"))
}

/// Returns the title that the stall has once the field is accepted.
fn accepted(mut player: Player) -> String {
    player.steps("enter");
    player.engine().workshop().draft().rules().stall_title().to_string()
}

/// Returns the letter on which the caret is drawn, and checks that the cursor is there too.
fn letter_at_caret(player: &mut Player) -> String {
    let cursor = player.cursor().unwrap();
    let cell = player.buffer()[cursor].clone();
    assert!(cell.modifier.contains(Modifier::UNDERLINED), "{}", player.text());
    cell.symbol().into()
}

#[test]
fn the_usual_editing_keys_work() {
    for (steps, title) in [
        ("type:Fte left left e", "Fete"),
        ("type:et home F end e", "Fete"),
        ("type:et ctrl-a F ctrl-e e", "Fete"),
        ("type:Fte home right e right right right s", "Fetes"),
        ("type:Fxete left left left backspace", "Fete"),
        ("type:Fxete home right delete", "Fete"),
        ("type:Fetex delete", "Fete"),
        ("type:xxte left left ctrl-u type:Fe", "Fete"),
        ("type:Fetexx left left ctrl-k", "Fete"),
        ("type:Our space type:fair ctrl-w type:fete", "Our fete"),
        ("type:Fair enter enter home A", "AFair"),
        ("type:Fair enter enter type:Fete", "Fete"),
    ] {
        assert_eq!(accepted(title_after(steps)), title, "{steps}");
    }
}

#[test]
fn a_letter_of_several_characters_is_passed_and_removed_as_one() {
    for (steps, title) in [
        ("type:a🇬🇧 left b", "ab🇬🇧"),
        ("type:a🇬🇧 backspace", "a"),
        ("type:e\u{302}t home delete", "t"),
    ] {
        assert_eq!(accepted(title_after(steps)), title, "{steps}");
    }
}

#[test]
fn the_caret_shows_on_its_letter_and_long_text_scrolls_to_keep_it_in_sight() {
    let mut player = title_after("type:Fete left left");
    player.sees("► Fete");
    assert_eq!(letter_at_caret(&mut player), "t");

    let mut player = title_after(&format!("type:A{}Z", "天".repeat(38)));
    player.sees("► …").sees("Z_").steps("left");
    assert_eq!(letter_at_caret(&mut player), "Z");
    player.steps("left");
    assert_eq!(letter_at_caret(&mut player), "天");
    player.steps("home").sees("► A天");
    assert_eq!(letter_at_caret(&mut player), "A");
}

#[test]
fn the_keypad_is_reached_by_down_by_tab_and_by_mouse_and_types_at_the_caret() {
    for way_in in ["down", "tab"] {
        let player = title_after(&format!("type:xz left {way_in} right enter end"));
        assert_eq!(accepted(player), "xbz");
    }
    assert_eq!(accepted(title_after("right enter end")), "a");
    let mut player = title_after("type:xyz left");
    player.click("Delete").click("Space");
    assert_eq!(accepted(player), "x z");
}

#[test]
fn delete_still_rubs_out_a_keno_number() {
    Start::default().after("keno type:1 delete type:23 enter").has_picked(&[23]);
}

#[test]
fn a_name_is_typed_straight_onto_its_row_though_its_letters_are_shortcuts() {
    for name in ["Quinn", "sam", "Йорк"] {
        let mut player = Start::default().after("party down down down");
        player.steps(&format!("type:{name} enter")).sees(&format!("Name 1: {name}"));
    }
}

#[test]
fn a_number_is_typed_straight_onto_its_row() {
    let mut player = Start::default().after("workshop next-game next-game down down down");
    player.steps("type:55 enter");
    assert_eq!(player.engine().workshop().draft().rules().keno.numbers(), 55);
}
