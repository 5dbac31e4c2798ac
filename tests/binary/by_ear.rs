//! Tests that what a screen reader is given is plain and true.

use crate::home::{Home, assert_in_order};

fn listen(arguments: &str, answers: &str) -> String {
    let home = Home::new();
    home.write("fete.toml", include_str!("../fixtures/fete.toml"));
    home.write("two.toml", "[plinko]\nvalues = [1, 1]\nprizes = ['Badge', 'Badge']");
    home.play(&format!("{arguments} --screen-reader --seed 1"), answers)
}

#[test]
fn the_tour_says_that_a_target_is_reached_and_spells_out_its_pegs() {
    let text = listen("tour", &";".repeat(20));
    assert_in_order(
        &text,
        &["9 of 12, with 4", "Target reached: 17 so far, with 3", "Star: triples the pocket"],
    );
}

#[test]
fn free_trials_are_offered_only_where_there_are_some() {
    for place in ["tour", "workshop"] {
        let text = listen(place, "h;t");
        assert_eq!(text.matches("free trials").count(), 1, "{text}");
        assert!(text.contains("There are no free trials here."), "{text}");
    }
    assert_in_order(&listen("slots", "t"), &["t gives free trials", "Free trials. 1,"]);
}

#[test]
fn a_paid_stall_gives_its_price_and_is_never_called_free() {
    let text = listen("stall --rules fete.toml", "h;o");
    assert_eq!(text.matches("A turn costs 0.50.").count(), 3, "{text}");
    assert!(!text.contains("is free"), "{text}");
}

#[test]
fn a_stall_goes_straight_from_each_disc_to_the_score_and_counts_prizes_in_words() {
    let text = listen("stall --rules two.toml", "1;0;0;0");
    assert!(text.contains("Prize: Badge.\n2 discs left. Score 1."), "{text}");
    assert_eq!(text.matches("Badge 3 times.").count(), 1, "{text}");
}

#[test]
fn other_rules_announce_their_purse() {
    assert_in_order(&listen("workshop", "3;2"), &["All games now use the", "To go back"]);
}
