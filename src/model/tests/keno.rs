//! Tests Keno's odds, picks, wagers and draws.

use proptest::prelude::*;

use super::strategies::{any_rules, seeded};
use super::{arcade, rules};
use crate::model::amount::Amount;
use crate::model::games::keno::Keno;
use crate::model::games::ticket::Wager;
use crate::model::refusal::Refusal;
use crate::model::round::KenoBet;

#[test]
fn every_table_has_its_stated_return() {
    let keno = Keno::default();
    let returns: Vec<String> =
        keno.offered_spots().map(|spots| format!("{:.2}", keno.odds(spots).mean * 100.0)).collect();
    assert_eq!(
        returns.join(" "),
        "75.00 66.14 66.60 66.13 67.17 66.70 66.42 65.93 66.22 66.77 67.04 65.93 66.99 67.02 68.23"
    );
}

/// The figures are from wizardofodds.com/games/keno/bonus-keno.
#[test]
fn the_chances_match_those_published() {
    let published = [
        ("4", "0.308321 0.432732 0.212635 0.043248 0.003063"),
        ("7", "0.121574 0.315193 0.326654 0.174993 0.052191 0.008639 0.000732 0.000024"),
        (
            "10",
            "0.045791 0.179571 0.295257 0.267402 0.147319 0.051428 0.011479 0.001611 0.000135 0.000006 0.000000",
        ),
    ];
    let keno = Keno::default();
    for (spots, chances) in published {
        let odds = keno.odds(keno.parse_spots(spots).unwrap());
        let ours: Vec<String> =
            odds.outcomes.iter().map(|outcome| format!("{:.6}", outcome.probability)).collect();
        assert_eq!(ours.join(" "), chances);
    }
}

#[test]
fn fifty_credits_with_five_hits_pay_a_thousand() {
    let keno = Keno::default();
    assert_eq!(keno.pay(keno.usual_spots(), 5, Wager::new(50).unwrap()), Amount::whole(1000));
}

#[test]
fn a_pay_that_cannot_be_won_has_odds_of_zero() {
    let keno = rules("keno.draws = 5").keno;
    let odds = keno.odds(keno.usual_spots());
    assert_eq!(odds.outcomes[7].pays, Amount::whole(12_000));
    assert_eq!(odds.outcomes[7].probability, 0.0);
}

#[test]
fn each_wrong_pick_has_its_own_reason_and_changes_nothing() {
    let keno = Keno::default();
    let mut picks = keno.blank_ticket(keno.parse_spots("2").unwrap());
    picks.mark(21).unwrap();
    assert_eq!(picks.mark(21), Err(Refusal::AlreadyPicked(21)));
    for off in ["0", "81", "277", "-1", "x"] {
        assert_eq!(picks.mark_typed(off), Err(Refusal::OffTheBoard { highest: 80 }));
    }
    assert_eq!(picks.ticket(), Err(Refusal::TooFewPicks { picked: 1, spots: 2 }));
    picks.mark(80).unwrap();
    assert_eq!(picks.mark(1), Err(Refusal::TicketFull { spots: 2 }));
    assert_eq!(picks.numbers(), [21, 80]);
}

#[test]
fn each_wrong_wager_has_its_own_reason() {
    assert_eq!(Wager::parse("0"), Err(Refusal::ZeroWager));
    assert_eq!(Wager::parse("-3"), Err(Refusal::ZeroWager));
    assert_eq!(Wager::parse("2.5"), Err(Refusal::FractionalWager));
    assert_eq!(Wager::parse("1,5"), Err(Refusal::FractionalWager));
    assert_eq!(Wager::parse("lots"), Err(Refusal::WagerNotANumber));
    assert_eq!(Wager::parse("1,000,001"), Err(Refusal::WagerTooLarge));
    let beyond =
        Refusal::WagerBeyondPurse { wager: Amount::whole(101), credits: Amount::whole(100) };
    assert_eq!(Wager::parse("101").unwrap().within(Amount::whole(100)), Err(beyond));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_draw_and_a_quick_pick_stay_on_the_board_with_no_repeats(rules in any_rules(), seed: u64) {
        let keno = &rules.keno;
        let mut arcade = arcade(&rules, seed);
        let mut picks = keno.blank_ticket(keno.usual_spots());
        arcade.quick_pick(&mut picks);
        let bet = KenoBet { ticket: picks.ticket().unwrap(), wager: Wager::SMALLEST };
        let draw = arcade.play(&bet).unwrap().round;
        let spots = keno.usual_spots().count();
        for (numbers, wanted) in [(&draw.numbers[..], keno.draws()), (picks.numbers(), spots)] {
            let on_board = (1..=keno.numbers()).filter(|number| numbers.contains(number)).count();
            prop_assert_eq!(numbers.len(), usize::from(wanted));
            prop_assert_eq!(on_board, usize::from(wanted));
        }
    }
}
