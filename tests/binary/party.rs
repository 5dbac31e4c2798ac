//! Tests Party line by line.

use crate::home::{Home, assert_in_order};

#[test]
fn enter_alone_plays_a_whole_party_and_saves_nothing_of_it() {
    for mode in ["--plain", "--screen-reader"] {
        let home = Home::new();
        home.play("slots --save save.json", "1;q");
        let before = home.read("save.json");
        let text = home.play(&format!("party --save save.json {mode}"), &";".repeat(100));
        let turns = ["Round 1 of 5. Player 1's turn.", "Round 5 of 5. Player 2's turn."];
        assert_in_order(&text, &turns);
        assert_eq!(text.matches("'s turn.").count(), 10);
        assert!(text.contains(" wins with ") || text.contains(" tie with "));
        assert!(text.trim_end().ends_with("Enter to leave:") && text.is_ascii());
        assert_eq!(home.read("save.json"), before);
    }
}

/// `src/app/tests/party.rs` makes the same choices on the full screen.
#[test]
fn the_seed_gives_the_scores_that_it_gives_on_the_full_screen_under_any_rules() {
    for rules in ["classic", "casino", "gameshow"] {
        let arguments = format!("party --players 3 --rounds 1 --seed 54 --rules {rules}");
        let text = Home::new().play(&arguments, ";;;1;0;;8;slots;keno;17;;");
        assert_in_order(
            &text,
            &["1st: Player 3, 99 points.", "2nd: Player 1, 9 points.", "3rd: Player 2, 6 points."],
        );
    }
}

#[test]
fn a_tie_names_all_who_share_it_and_a_rematch_starts_again() {
    let text = Home::new().play("party --players 4 --rounds 1 --seed 1", ";;;;2;2;2;2;y");
    let tie = "Player 1 and Player 3 tie with 6 points.";
    assert_in_order(&text, &[tie, "3rd: Player 4", "Rematch?", "Round 1 of 1. Player 1's turn."]);
}

#[test]
fn the_set_up_takes_names_and_sizes_and_bad_answers_lose_nothing() {
    let answers = "party;players 5;players 3;rounds;2;Ann;ANN;A very long name;B;;\
        4;3;81;b;1;9;;b;party;;;new;n;new;y";
    let text = Home::new().play("--seed 1", answers);
    let said = [
        "from 2 to 4",
        "A party of 3 players, for 2 rounds.",
        "Another player is called Ann.",
        "A name has room for 12 letters.",
        "Round 1 of 2. Ann's turn.",
        "from 1 to 3",
        "1 to 80",
        "Booths",
        "from 0 to 8",
        "Games",
        "Disc 2 of 3",
        "Round 1 of 2. B's turn.",
        "Round 1 of 2. B's turn.",
        "Enter for Ann",
    ];
    assert_in_order(&text, &said);
}

#[test]
fn a_size_out_of_range_is_refused() {
    for flag in ["--players 1", "--players 5", "--rounds 0", "--rounds 21"] {
        assert_eq!(Home::new().run(&format!("party {flag}"), "").status, Some(2), "{flag}");
    }
}
