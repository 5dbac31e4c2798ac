//! Tests the rules of each game's screen, as a player meets them.

use super::scenes::{SCENES, SIZES};
use super::start::Start;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::tests::effort::sample;
use crate::model::tests::rules;
use crate::scene::Mark;
use crate::store::rules_files::RulesFile;
use crate::ui::input::event::Input;
use crate::wording::signs;

/// Returns a start with three credits, at which Slots and Keno never pay.
fn hopeless() -> Start {
    let text = "starting_credits = 3\nkeno.pays.7 = {}\nslots.pays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }";
    Start { rules: rules(text), ..Start::default() }
}

#[test]
fn each_wrong_keno_move_has_its_own_message_and_changes_nothing() {
    let mut player = Start::default().game(Game::Keno);
    player.steps("type:21 enter type:21 enter").sees("You already picked 21.");
    player.steps("type:88 enter").sees("Pick a number from 1 to 80.");
    player
        .steps("quick-pick type:1 enter type:2 enter type:3 enter")
        .sees("That is too many: the ticket takes 7 numbers.");
    player
        .steps("wager type:0 enter")
        .sees("at least 1 credit.")
        .steps("type:2.5 enter")
        .sees("a whole number");
    player.steps("type:101 enter").sees("You cannot wager 101: you have 100 credits.").steps("esc");
    let picks = player.marked(Mark::Picked);
    assert!(picks.contains(&21));
    assert_eq!(picks.len(), 7);
    assert_eq!(player.progress(), Start::default().game(Game::Keno).progress());
}

#[test]
fn the_main_button_fills_a_ticket_that_is_short_and_then_draws_it() {
    let mut player = Start::default().game(Game::Keno);
    player.steps("type:21 enter tab enter");
    let picks = player.marked(Mark::Picked);
    assert!(picks.contains(&21));
    assert_eq!(picks.len(), 7);
    assert_eq!(player.rounds(Game::Keno), 0);
    player.steps("wait:1 enter");
    assert_eq!(player.rounds(Game::Keno), 1);
}

#[test]
fn enter_marks_until_the_ticket_is_full_and_then_draws_it_again_and_again() {
    let mut player = Start::default().game(Game::Keno);
    player.steps("fewer-spots fewer-spots fewer-spots fewer-spots fewer-spots");
    player.steps("enter right space space enter").sees("The ticket is full.");
    assert_eq!(player.rounds(Game::Keno), 0);
    player.steps("enter enter enter enter");
    assert_eq!(player.rounds(Game::Keno), 2);
}

#[test]
fn the_pay_table_follows_the_spots_and_the_wager() {
    Start::default()
        .game(Game::Keno)
        .steps("wager type:20 enter")
        .sees("240,000")
        .steps("fewer-spots")
        .sees("32,000");
}

#[test]
fn an_open_field_takes_letters_and_pastes_and_nothing_else_takes_a_paste() {
    let mut player = Start::default().game(Game::Slots);
    player.send(Input::Paste("q 1\r".into()));
    player
        .steps("how-many type:qs")
        .sees("► qs")
        .steps("enter")
        .sees("Choose a number of rounds from 1 to 10,000.");
    player.send(Input::Paste("1,000\r".into()));
    player.sees("► 1,000").steps("enter").sees_dial("1,000");
    assert_eq!(player.app.request, None);
    assert_eq!(player.rounds(Game::Slots), 0);
}

#[test]
fn esc_stops_the_rest_of_a_run_and_enter_settles_it() {
    let mut player = Start::default().game(Game::Slots);
    player.steps("how-many type:50 enter enter wait:3 esc wait:30").sees("2 rounds cost 2 credits");
    assert_eq!(player.title(), "Slots");
    assert_eq!(player.rounds(Game::Slots), 2);
    player.steps("enter wait:0.3 enter wait:0.3").sees("50 rounds cost 50 credits");
    assert_eq!(player.engine().lab().played(Setup::Slots).rounds(), 52);
}

#[test]
fn passing_through_instant_does_not_spend_the_rest_of_a_run() {
    for steps in
        ["next-speed next-speed next-speed", "settings down right right esc wait:2.5 esc wait:9"]
    {
        let mut player = Start::default().game(Game::Slots);
        player.steps("how-many type:500 enter enter").steps(steps);
        assert!(player.rounds(Game::Slots) <= 3);
    }
}

#[test]
fn no_message_and_no_change_of_ticket_hides_a_result() {
    for (steps, result) in [
        ("plinko enter next-speed wait:3", "Landed in pocket"),
        ("plinko enter next-speed next-speed wait:0.1", "Landed in pocket"),
        ("slots up enter next-speed wait:5", "2 rounds cost"),
        ("keno quick-pick enter type:99 enter wait:9", "You have"),
        ("keno quick-pick enter raise-wager wait:9", "You have"),
        (
            "keno quick-pick how-many type:9 enter enter wait:3.5 clear-ticket wait:9",
            "2 games cost",
        ),
    ] {
        Start::default().after(steps).sees(result);
    }
    Start::default().after("plinko enter next-speed wait:0.5").sees("Speed: fast.");
}

#[test]
fn a_run_stops_when_the_credits_do_and_a_refill_is_offered() {
    for game in [Game::Slots, Game::Keno] {
        let mut player = hopeless().game(game);
        // Slots has no quick pick, and ignores that key.
        player
            .steps("quick-pick how-many type:9 enter enter wait:0.3 enter wait:2")
            .sees("The credits ran out.")
            .sees("You have 0 credits.");
        player.steps("enter").sees("Refill the purse to 3 credits?").steps("esc");
        assert_eq!(player.progress().purse.refills(), 0);
        player.steps("enter wait:0.3 enter wait:0.3").sees("Refilled. You have 3 credits.");
        assert_eq!(player.progress().purse.refills(), 1);
    }
}

#[test]
fn discs_in_the_air_are_counted_once_against_the_odds_they_were_dropped_with() {
    let mut player = Start::default().after(
        "plinko enter enter slot-0 enter multi enter slot-8 esc \
        galton enter more-rows enter enter wait:9",
    );
    let board = Start::default().rules.plinko;
    let from_slot = |slot| Setup::Plinko(board.drop_slot(slot).unwrap());
    let galton = Galton::default();
    for (setup, discs) in [
        (from_slot(0), 101),
        (from_slot(4), 2),
        (from_slot(8), 0),
        (Setup::Galton(galton), 1),
        (Setup::Galton(galton.with_rows(13).unwrap()), 2),
    ] {
        assert_eq!(player.engine().lab().played(setup).rounds(), discs, "{setup:?}");
    }
    player.steps("esc plinko").sees("▼8▼");
}

#[test]
fn free_trials_touch_neither_the_purse_nor_the_games_stream() {
    let played = |steps| Start::default().after(steps).progress();
    assert_eq!(
        played("slots odds trials-1 trials-100 trials-10000 esc up up enter enter wait:1"),
        played("slots up up enter enter wait:1")
    );
}

#[test]
fn the_help_explains_the_rules_in_force() {
    let start = Start {
        rules: rules("slots.pays.corners = 777\nplinko.bounces = 5\nkeno.numbers = 33"),
        ..Start::default()
    };
    for (steps, words) in
        [("plinko help", "5 times"), ("slots help", "pay 777."), ("keno help", "1 to 33")]
    {
        start.after(steps).sees("─ Help ─").sees(words).sees("Odds and free trials");
    }
}

#[test]
fn a_reset_asks_first_and_starts_on_no() {
    let mut player = Start::default().after("slots enter esc records");
    player
        .sees("You have 110 credits")
        .steps("tab enter wait:0.3 enter wait:0.3")
        .sees("You have 110 credits");
    player.steps("enter yes").sees("You have 100 credits");
    assert_eq!(player.rounds(Game::Slots), 0);
}

#[test]
fn a_run_of_spins_ends_on_its_total() {
    let mut player = Start::default().game(Game::Slots);
    player.steps("how-many type:20 enter enter wait:0.3 enter wait:9");
    let won = player.progress().totals(Game::Slots).won;
    assert!(player.words().contains(&format!("+{won}")), "{:?}", player.words());
    player.sees("20 rounds");
}

#[test]
fn a_keno_jackpot_stays_until_it_is_dismissed() {
    let jackpot_sign = signs::JACKPOT.to_owned();
    let start = Start {
        rules: rules("starting_credits = 9999\nkeno.pays.7 = { 6 = 500 }"),
        ..Start::default()
    };
    let mut player = start.game(Game::Keno);
    player.steps("quick-pick how-many type:9999 enter wait:2 enter wait:1 enter wait:600");
    assert!(player.words().contains(&jackpot_sign));
    let played = player.rounds(Game::Keno);
    assert!(!player.steps("enter").words().contains(&jackpot_sign));
    assert_eq!(played, 9999);
    assert_eq!(player.rounds(Game::Keno), played, "dismissing it places no bet");
}

#[test]
fn after_a_reset_a_game_shows_nothing_from_before() {
    let fresh = Start::default().after("slots").text();
    let mut player = Start::default().after("slots enter esc records tab enter yes esc slots");
    assert_eq!(player.text(), fresh);
}

#[test]
fn rules_that_are_replaced_while_a_game_is_open_show_at_once() {
    let mut player = Start::default().after("keno quick-pick esc plinko enter");
    let other = rules("plinko.values = [7, 8, 9]\nkeno.numbers = 30");
    player.app.cx.engine.load_rules(RulesFile::of_preset(other));
    player.steps("wait:9").sees("▼1▼").steps("enter wait:9");
    assert!((7..=9).contains(&player.progress().totals(Game::Plinko).won.whole_part()));
    player.steps("esc keno").sees("Pick 7 numbers").does_not_see("31");
}

#[test]
fn published_tables_fit_on_every_screen() {
    let rules = rules(
        "plinko = { price = 1, values = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6] }\n[keno]\nnumbers = 100\ndraws = 6\nspots = 6\npays.6 = { 3 = 2.5, 6 = 5000000 }",
    );
    for size in sample(SIZES, SIZES.len()) {
        for scene in SCENES {
            let start = Start { rules: rules.clone(), size, ..Start::default() };
            start.scene(scene).does_not_see("…");
        }
    }
    let start = Start { rules, ..Start::default() };
    start
        .after("keno type:100 enter left")
        .has_picked(&[100])
        .sees("100")
        .sees("5,000,000")
        .sees("2.50");
    start
        .after("plinko enter")
        .sees("5.60")
        .sees("99 credits")
        .steps("wait:3")
        .sees("Won 1 credit.")
        .sees("100 credits");
    start
        .after("plinko how-many type:999 enter enter")
        .sees("The credits ran out.")
        .sees(" 0 credits");
}

#[test]
fn a_click_on_the_aimed_slot_drops() {
    let mut player = Start::default().game(Game::Plinko);
    player.click("▼4");
    assert_eq!(player.rounds(Game::Plinko), 1);
}
