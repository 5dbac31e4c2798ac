use crate::model::round::KenoBet;
use crate::model::round::SlotsBet;
use proptest::prelude::*;

use super::strategies::{any_rules, seeded};
use super::{arcade, rules, ticket};
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::merge::Merge;
use crate::model::progress::Progress;
use crate::model::purse::Purse;
use crate::model::random::Seed;
use crate::model::refusal::Refusal;

#[test]
fn a_refused_round_changes_neither_purse_nor_stream() {
    let rules = rules(
        "starting_credits = 5\n[slots]\nprice = 5\npays = { sum = 0, diagonal = 0, row = 0, column = 0, corners = 0 }",
    );
    let (mut refused, mut never_refused) = (arcade(&rules, 1), arcade(&rules, 1));
    assert_eq!(refused.play(&SlotsBet), never_refused.play(&SlotsBet));
    assert_eq!(
        refused.play(&SlotsBet),
        Err(Refusal::PriceBeyondPurse { price: Amount::whole(5), credits: Amount::ZERO })
    );
    assert!(
        refused.play(&KenoBet { ticket: ticket(&rules, &[1]), wager: Wager::SMALLEST }).is_err()
    );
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
    let (mut busy, mut quiet) = (arcade(&rules, 7), arcade(&rules, 7));
    busy.drop_plinko(rules.plinko.middle(), 9).unwrap();
    busy.quick_pick(&mut rules.keno.blank_ticket(rules.keno.usual_spots()));
    busy.play(&KenoBet { ticket: ticket(&rules, &[1]), wager: Wager::SMALLEST }).unwrap();
    assert_eq!(busy.play(&SlotsBet).unwrap().round, quiet.play(&SlotsBet).unwrap().round);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_purse_is_start_plus_refills_less_stakes_plus_wins(
        rules in any_rules(), seed: u64, actions in prop::collection::vec((0..4u8, 1..150u64), 0..200),
    ) {
        let mut arcade = arcade(&rules, seed);
        let mut picks = rules.keno.blank_ticket(rules.keno.usual_spots());
        arcade.quick_pick(&mut picks);
        let (start, mut expected) = (rules.starting_credits, rules.starting_credits);
        for (action, amount) in actions {
            let receipt = match action {
                0 => arcade.play(&SlotsBet).ok().map(|paid| paid.receipt),
                1 => arcade.play(&KenoBet { ticket: picks.ticket().unwrap(), wager: Wager::new(amount).unwrap() }).ok().map(|paid| paid.receipt),
                2 => {
                    let totals = arcade.drop_plinko(rules.plinko.middle(), amount).map(|shower| shower.totals).unwrap_or_default();
if !totals.staked.is_zero() { expected = expected - totals.staked + totals.won; }
None
                }
                _ => {
                    arcade.refill(Game::Slots);
                    expected = if expected < rules.slots.price() { start } else { expected };
                    None
                }
            };
            expected = receipt.map_or(expected, |receipt| expected - receipt.stake + receipt.pay);
            let Progress { purse, priced_plinko: discs, .. } = arcade.progress();
            let [slots, keno] = [Game::Slots, Game::Keno].map(|game| arcade.progress().totals(game));
            prop_assert_eq!(purse.credits(), expected);
            prop_assert_eq!(start + purse.refilled() + slots.won + keno.won + discs.won - slots.staked - keno.staked - discs.staked, expected);
        }
    }
}

#[test]
fn two_windows_that_spend_the_same_credits_merge_into_a_purse_that_adds_up() {
    let rules = crate::model::rules::Rules::preset("casino").unwrap();
    let start = Progress::fresh(&rules);
    for seed in 0..50 {
        let [mut merged, ours] = [seed, seed + 50].map(|seed| {
            let mut arcade = Arcade::new(rules.clone(), start.clone(), Seed(seed));
            (0..10 * seed).for_each(|_| drop(arcade.play(&SlotsBet)));
            arcade.progress().clone()
        });
        let rounds = merged.totals(Game::Slots).rounds + ours.totals(Game::Slots).rounds;
        merged.apply_change(&start, &ours);
        let (slots, purse) = (merged.totals(Game::Slots), merged.purse);
        assert_eq!(
            (slots.rounds, purse.credits() + slots.staked),
            (rounds, Amount::whole(100) + slots.won + purse.refilled())
        );
    }
}
