//! Tests that the arcade keeps the purse right, and each game's random stream to itself.

use proptest::prelude::*;

use super::strategies::{any_rules, seeded};
use super::{arcade, drop_plinko, rules, ticket};
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::merge::Merge;
use crate::model::progress::Progress;
use crate::model::purse::Purse;
use crate::model::random::Seed;
use crate::model::refusal::Refusal;
use crate::model::round::{KenoBet, SlotsBet};
use crate::model::rules::Rules;

#[test]
fn a_refused_round_changes_neither_purse_nor_stream() {
    let rules = rules(
        "starting_credits = 5\n[slots]\nprice = 5\npays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }",
    );
    let mut refused = arcade(&rules, 1);
    let mut never_refused = arcade(&rules, 1);
    assert_eq!(refused.play(&SlotsBet), never_refused.play(&SlotsBet));
    assert_eq!(
        refused.play(&SlotsBet),
        Err(Refusal::PriceBeyondPurse { price: Amount::whole(5), credits: Amount::ZERO })
    );
    let bet = KenoBet { ticket: ticket(&rules, &[1]), wager: Wager::SMALLEST };
    assert!(refused.play(&bet).is_err());
    assert_eq!(refused.progress(), never_refused.progress());
    refused.refill(Game::Slots);
    never_refused.refill(Game::Slots);
    assert_eq!(refused.play(&SlotsBet), never_refused.play(&SlotsBet));
    assert_eq!(refused.progress().purse.refills(), 1);
}

#[test]
fn a_purse_that_can_still_play_gets_no_refill() {
    let mut arcade = arcade(&rules(""), 1);
    arcade.refill(Game::Slots);
    assert_eq!(arcade.progress().purse.refills(), 0);
}

#[test]
fn a_win_that_would_overflow_the_purse_is_refused() {
    let rules = rules("slots.sum_over = 0");
    let brimming =
        Progress { purse: Purse::new(Amount::whole(u64::MAX)), ..Progress::fresh(&rules) };
    let mut arcade = Arcade::new(rules, brimming, Seed(1));
    assert_eq!(arcade.play(&SlotsBet), Err(Refusal::PurseFull));
    assert_eq!(arcade.credits(), Amount::whole(u64::MAX));
}

#[test]
fn one_game_never_disturbs_the_stream_of_another() {
    let rules = rules("");
    let mut busy = arcade(&rules, 7);
    let mut quiet = arcade(&rules, 7);
    drop_plinko(&mut busy, rules.plinko.middle(), 9).unwrap();
    busy.quick_pick(&mut rules.keno.blank_ticket(rules.keno.usual_spots()));
    busy.play(&KenoBet { ticket: ticket(&rules, &[1]), wager: Wager::SMALLEST }).unwrap();
    assert_eq!(busy.play(&SlotsBet).unwrap().round, quiet.play(&SlotsBet).unwrap().round);
}

/// One thing that a player does. The number is a wager, or a count of discs.
#[derive(Clone, Copy, Debug)]
enum Action {
    Spin,
    PlayKeno(u64),
    DropDiscs(u64),
    Refill,
}

fn any_action() -> impl Strategy<Value = Action> {
    (0..4u8, 1..150u64).prop_map(|(kind, number)| match kind {
        0 => Action::Spin,
        1 => Action::PlayKeno(number),
        2 => Action::DropDiscs(number),
        _ => Action::Refill,
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_purse_is_start_plus_refills_less_stakes_plus_wins(
        rules in any_rules(),
        seed: u64,
        actions in prop::collection::vec(any_action(), 0..200),
    ) {
        let mut arcade = arcade(&rules, seed);
        let mut picks = rules.keno.blank_ticket(rules.keno.usual_spots());
        arcade.quick_pick(&mut picks);
        let start = rules.starting_credits;
        let mut expected = start;
        for action in actions {
            match action {
                Action::Spin => {
                    if let Ok(paid) = arcade.play(&SlotsBet) {
                        expected = expected - paid.receipt.stake + paid.receipt.pay;
                    }
                }
                Action::PlayKeno(wager) => {
                    let wager = Wager::new(wager).unwrap();
                    let bet = KenoBet { ticket: picks.ticket().unwrap(), wager };
                    if let Ok(paid) = arcade.play(&bet) {
                        expected = expected - paid.receipt.stake + paid.receipt.pay;
                    }
                }
                Action::DropDiscs(discs) => {
                    // Free discs win points, which never reach the purse.
                    if let Ok(shower) = drop_plinko(&mut arcade, rules.plinko.middle(), discs)
                        && !shower.totals.staked.is_zero()
                    {
                        expected = expected - shower.totals.staked + shower.totals.won;
                    }
                }
                Action::Refill => {
                    arcade.refill(Game::Slots);
                    if expected < rules.slots.price() {
                        expected = start;
                    }
                }
            }
            let Progress { purse, priced_plinko: discs, .. } = arcade.progress();
            let slots = arcade.progress().totals(Game::Slots);
            let keno = arcade.progress().totals(Game::Keno);
            let won = slots.won + keno.won + discs.won;
            let staked = slots.staked + keno.staked + discs.staked;
            prop_assert_eq!(purse.credits(), expected);
            prop_assert_eq!(start + purse.refilled() + won - staked, expected);
        }
    }
}

#[test]
fn two_windows_that_spend_the_same_credits_merge_into_a_purse_that_adds_up() {
    let rules = Rules::preset("casino").unwrap();
    let start = Progress::fresh(&rules);
    for seed in 0..50 {
        let [mut merged, ours] = [seed, seed + 50].map(|seed| {
            let mut arcade = Arcade::new(rules.clone(), start.clone(), Seed(seed));
            for _ in 0..10 * seed {
                let _ = arcade.play(&SlotsBet);
            }
            arcade.progress().clone()
        });
        let rounds = merged.totals(Game::Slots).rounds + ours.totals(Game::Slots).rounds;
        merged.apply_change(&start, &ours);
        let slots = merged.totals(Game::Slots);
        let purse = merged.purse;
        assert_eq!(slots.rounds, rounds);
        assert_eq!(
            purse.credits() + slots.staked,
            Amount::whole(100) + slots.won + purse.refilled()
        );
    }
}
