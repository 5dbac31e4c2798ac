//! Predicting, the working, the crowd, and what used to mislead.

use ratatui::layout::Position;

use super::player::{Player, SCENES, Start};
use crate::model::tests::rules;
use crate::scene::Kind;

const IN_THE_LEGEND: usize = 1;

fn wide() -> Start {
    Start { size: (120, 30), ..Start::default() }
}

fn marks(player: &Player, wanted: &Kind) -> usize {
    player.picture().things.into_iter().filter(|thing| thing.kind == *wanted).count()
}

/// What is written on the screen or lettered in its picture.
fn all_words(player: &mut Player) -> String {
    player.text() + &player.words().join("\n")
}

#[test]
fn while_the_class_predicts_no_screen_gives_the_theory_away() {
    const GIVEAWAYS: [&str; 13] = [
        "1.984",
        "22.56",
        "231/1024",
        "924",
        "205.7",
        "2.057",
        "66.4",
        "0.664",
        "40,979",
        "Exact",
        "funnel",
        "99.42",
        "chi-square",
    ];
    let more = [
        ("", "g t b"),
        ("", "1 ?"),
        ("", "2 ?"),
        ("", "right"),
        ("", "right right"),
        ("", "2 o w"),
        ("", "w g"),
    ];
    for (start, (name, steps)) in [Start::default(), wide()]
        .iter()
        .flat_map(|start| SCENES.into_iter().chain(more).map(move |scene| (start, scene)))
    {
        let mut player = start.scene((name, ""));
        player.app.cx.engine.switch_theory();
        let words = all_words(player.steps(&steps.replace("1 x", "1")));
        assert!(GIVEAWAYS.iter().all(|giveaway| !words.contains(giveaway)), "{words}");
        assert_eq!(marks(&player, &Kind::ExactBar), 0, "{words}");
    }
}

#[test]
fn a_guess_stands_over_the_drop_and_the_theory_is_revealed_over_both() {
    let mut player = wide().scene(("", "1 x g 1 2 4 7 9 7 4 2 1 enter m enter wait:9"));
    assert_eq!(
        [marks(&player, &Kind::GuessMark), marks(&player, &Kind::ExactBar)],
        [9 + IN_THE_LEGEND, 0]
    );
    player.steps("x").sees("1.984");
    assert_eq!(
        [marks(&player, &Kind::GuessMark), marks(&player, &Kind::ExactBar)],
        [9 + IN_THE_LEGEND; 2]
    );
    let table = player.steps("o").text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(table.contains("24.32% 22.56%"), "{table}");
    assert_eq!(
        marks(player.steps("o left"), &Kind::GuessMark),
        0,
        "another slot has a guess of its own"
    );
}

#[test]
fn a_guess_is_marked_by_clicks_too() {
    let mut player = Start::default().scene(("", "g x"));
    player.click_at(Position::new(30, 19)).sees("Your guess").click_at(Position::new(42, 4));
    assert_eq!(player.sees("Bin 6: height 9, which is 100% of your guess.").title(), "Your guess");
}

#[test]
fn the_working_counts_the_ways_and_adds_up() {
    let mut player = wide().scene(("", "1 o"));
    assert!(!player.sees("Frequency").text().contains("chi-square"));
    player
        .steps("w")
        .sees("924/4096")
        .sees("variance, 3.722.")
        .sees("The chance of a win is 61.33%.")
        .sees("chi-square");
    player
        .steps("down down down m down down")
        .sees("Pocket 3 to pocket 5: exactly 627/1024 = 61.23%.");
}

#[test]
fn a_crowd_plays_out_beside_its_exact_chances_and_leaves_the_purse_alone() {
    let start = Start {
        rules: rules("[plinko]\nprice = 1\nvalues = [0, 2]\nbounces = 1\nright = \"18/38\""),
        ..wide()
    };
    let mut player = start.scene(("", "1 o r tab tab tab enter 1 0 enter tab right"));
    let before = player.progress();
    player
        .sees("exact 25.85%")
        .steps("up up up enter wait:2")
        .sees("the median purse is")
        .steps("wait:9")
        .sees("Of 30 players, ");
    let first = player.text();
    assert_ne!(player.steps("enter wait:9").text(), first);
    assert_eq!((player.progress(), player.app.wake()), (before, None));
    Start::default().scene(("", "1 o r")).sees("This game is free");
}

#[test]
fn nothing_misleads() {
    wide().scene(("", "3 o 3 wait:1")).sees("yet: 7 hits, which gives 44%");
    let mut galton = wide().scene(("", "g"));
    assert!(!galton.sees("not discs").text().contains("credits"));
    let curves = |player: &Player| {
        player.picture().things.iter().filter(|thing| matches!(thing.kind, Kind::Plot(_))).count()
    };
    assert_eq!([curves(&galton), curves(galton.steps("b"))], [0, 1]);
    galton.steps("- - - o").sees("The likeliest bin is 4.");
    assert!(!wide().scene(("", "1 o")).text().contains("favoured"));
    let mut slots = wide().scene(("", "2"));
    assert!(
        !slots
            .sees("Real ones pay less")
            .click("Try casino")
            .sees("the house is favoured")
            .text()
            .contains("No real")
    );
    slots.steps("c").sees("205.7%");
}

#[test]
fn a_purse_that_passes_the_goal_does_away_with_it() {
    let mut player = wide().scene(("", "2 o r tab tab tab tab enter 2 0 0 enter"));
    player
        .sees("stopping at 200")
        .steps("up enter 3 0 0 enter")
        .sees("300 credits each: up to 1,000 rounds.");
}
