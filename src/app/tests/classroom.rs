//! Tests the features for a class: predicting, the working, the crowd, and the notes that keep a
//! screen from misleading.

use ratatui::layout::Position;

use super::player::Player;
use super::scenes::{SCENES, TestScene};
use super::start::Start;
use crate::model::tests::rules;
use crate::scene::Kind;

/// The legend of a histogram has one more mark of each kind that is on show.
const IN_THE_LEGEND: usize = 1;

fn wide() -> Start {
    Start { size: (120, 30), ..Start::default() }
}

/// Counts the things of one kind in the picture.
fn marks(player: &Player, wanted: &Kind) -> usize {
    player.picture().things.into_iter().filter(|thing| thing.kind == *wanted).count()
}

/// Returns all that is written on the screen or lettered in its picture.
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
        TestScene::new("galton_aids", "galton triangle curve"),
        TestScene::new("plinko_help", "plinko help"),
        TestScene::new("slots_help", "slots help"),
        TestScene::new("menu_on_slots", "right"),
        TestScene::new("menu_on_keno", "right right"),
        TestScene::new("slots_working", "slots odds working"),
        TestScene::new("workshop_slots", "workshop next-game"),
    ];
    for start in [Start::default(), wide()] {
        for scene in SCENES.into_iter().chain(more) {
            let mut player = start.scene(TestScene { steps: "", ..scene });
            player.app.cx.engine.switch_theory();
            // The theory is already hidden, so a scene's own step to hide it would reveal it.
            player.steps(&scene.steps.replace("plinko predict", "plinko"));
            let words = all_words(&mut player);
            for giveaway in GIVEAWAYS {
                assert!(!words.contains(giveaway), "{words}");
            }
            assert_eq!(marks(&player, &Kind::ExactBar), 0, "{words}");
        }
    }
}

#[test]
fn a_guess_stands_over_the_drop_and_the_theory_is_revealed_over_both() {
    let mut player = wide().after("plinko predict guess type:124797421 enter multi enter wait:9");
    assert_eq!(marks(&player, &Kind::GuessMark), 9 + IN_THE_LEGEND);
    assert_eq!(marks(&player, &Kind::ExactBar), 0);
    player.steps("reveal").sees("1.984");
    assert_eq!(marks(&player, &Kind::GuessMark), 9 + IN_THE_LEGEND);
    assert_eq!(marks(&player, &Kind::ExactBar), 9 + IN_THE_LEGEND);
    let table = player.steps("odds").text().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(table.contains("24.32% 22.56%"), "{table}");
    assert_eq!(
        marks(player.steps("close-odds left"), &Kind::GuessMark),
        0,
        "another slot has a guess of its own"
    );
}

#[test]
fn a_guess_is_marked_by_clicks_too() {
    let mut player = Start::default().after("galton predict");
    player.click_at(Position::new(30, 19)).sees("Your guess").click_at(Position::new(42, 4));
    assert_eq!(player.sees("Bin 6: height 9, which is 100% of your guess.").title(), "Your guess");
}

#[test]
fn the_working_counts_the_ways_and_adds_up() {
    let mut player = wide().after("plinko odds");
    player.sees("Relative frequency").does_not_see("chi-square");
    player
        .steps("working")
        .sees("924/4096")
        .sees("variance, 3.722.")
        .sees("The chance of a win is 61.33%.")
        .sees("chi-square");
    player
        .steps("down down down mark-range down down")
        .sees("Pocket 3 to pocket 5: exactly 627/1024 = 61.23%.");
}

#[test]
fn a_crowd_plays_out_beside_its_exact_chances_and_leaves_the_purse_alone() {
    let start = Start {
        rules: rules("[plinko]\nprice = 1\nvalues = [0, 2]\nbounces = 1\nright = \"18/38\""),
        ..wide()
    };
    let mut player = start.after("plinko odds crowd tab tab tab enter type:10 enter tab right");
    let before = player.progress();
    player
        .sees("exact 25.85%")
        .steps("up up up enter wait:2")
        .sees("the median purse is")
        .steps("wait:9")
        .sees("Of 30 players, ");
    let first = player.text();
    assert_ne!(player.steps("enter wait:9").text(), first);
    assert_eq!(player.progress(), before);
    assert_eq!(player.app.wake(), None);
    Start::default().after("plinko odds crowd").sees("This game is free");
}

#[test]
fn nothing_misleads() {
    wide().after("keno odds trials-10000 wait:1").sees("yet: 7 hits, which gives 44%");
    let mut galton = wide().after("galton");
    galton.sees("not discs").does_not_see("credits");
    let curves = |player: &Player| {
        player.picture().things.iter().filter(|thing| matches!(thing.kind, Kind::Plot(_))).count()
    };
    assert_eq!(curves(&galton), 0);
    assert_eq!(curves(galton.steps("curve")), 1);
    galton.steps("lean-left lean-left lean-left odds").sees("The likeliest bin is 4.");
    wide().after("plinko odds").does_not_see("favoured");
    let mut slots = wide().after("slots");
    slots.sees("Real ones pay less").click("Try casino");
    slots.sees("the house is favoured").does_not_see("No real");
    slots.steps("other-machine").sees("205.7%");
}

#[test]
fn a_purse_that_passes_the_goal_does_away_with_it() {
    let mut player = wide().after("slots odds crowd tab tab tab tab enter type:200 enter");
    player
        .sees("stopping at 200")
        .steps("up enter type:300 enter")
        .sees("300 credits each: up to 1,000 rounds.");
}

#[test]
fn a_crowd_shows_every_ending_and_the_mean_length_of_play_at_any_size() {
    for size in [(60, 20), (80, 24), (120, 30)] {
        let coin = "starting_credits = 2\nplinko = { price = 1, values = [0, 2], bounces = 1 }";
        let start = Start { rules: rules(coin), size, ..Start::default() };
        let mut player = start.after("plinko odds crowd tab tab tab tab enter type:4 enter");
        player.sees("Broke").sees("At the goal").sees("Still playing");
        player.sees("Ahead: 0").sees("Mean discs played").sees("exact 4.000");
    }
}

#[test]
fn the_working_of_a_tilted_board_counts_paths_beside_chances() {
    let mut player = wide().after("galton lean-left lean-left odds working");
    player.sees("Paths").sees("Fraction").sees(" 924 ").does_not_see("Ways");
}

#[test]
fn the_key_for_the_odds_stays_on_the_bar_while_the_class_predicts() {
    for game in ["plinko", "slots", "keno", "galton"] {
        Start::default().after(game).steps("predict").sees("o Odds").sees("Esc Menu");
    }
}
