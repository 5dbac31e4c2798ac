//! Checks the exact words of results, refusals and figures.

use super::figures::{decimal, one_in, percent};
use super::{Outlet, rounds};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::plinko::Board;
use crate::model::games::slots::{Grid, Machine};
use crate::model::money::{RoundReceipt, Totals};
use crate::model::refusal::Refusal;

fn receipt(stake: u64, pay: u64, balance: u64) -> String {
    rounds::receipt(RoundReceipt {
        stake: Amount::whole(stake),
        pay: Amount::whole(pay),
        balance: Amount::whole(balance),
    })
}

#[test]
fn won_is_only_for_a_pay_of_at_least_the_stake() {
    assert_eq!(receipt(1, 6, 105), "Won 6 credits. You have 105 credits.");
    assert_eq!(receipt(1, 1, 1), "Won 1 credit. You have 1 credit.");
    assert_eq!(receipt(5, 4, 99), "4 of your 5 credits back. You have 99 credits.");
    assert_eq!(receipt(1, 0, 99), "No win. You have 99 credits.");
    assert_eq!(receipt(0, 0, 99), "No win. You have 99 credits.");
}

#[test]
fn a_drop_is_told_in_the_stated_words() {
    let board = Board::default();
    let path = board.path(board.middle(), 0b0000_0111_1100);
    let told = |rounds, won| {
        let totals = Totals { rounds, won: Amount::whole(won), ..Totals::default() };
        rounds::drop(Game::Plinko, &board, path, totals, Outlet::Printed)
    };
    assert_eq!(told(1, 0), "Landed in slot 3. Won 0 points.");
    assert_eq!(told(1000, 1984), "1,000 discs won 1,984 points.");
    assert_eq!(rounds::path(path), "It went left twice, right 5 times, then left 5 times.");
}

#[test]
fn slot_wins_and_wrong_picks_have_their_stated_names() {
    let machine = Machine::default();
    let wins: Vec<String> =
        machine.judge(Grid([3; 9])).wins.iter().map(|win| rounds::win(win, &machine)).collect();
    assert_eq!(
        wins,
        [
            "Sum greater than 20 (+2 credits)",
            "Matching diagonal (+2 credits)",
            "Matching diagonal (+2 credits)",
            "Matching row (+2 credits)",
            "Matching column (+2 credits)",
            "Matching corners (+3 credits)",
        ]
    );
    assert_eq!(Refusal::AlreadyPicked(21).to_string(), "You already picked 21.");
    assert_eq!(Refusal::OffTheBoard { highest: 80 }.to_string(), "Pick a number from 1 to 80.");
}

#[test]
fn rounding_never_makes_the_possible_look_impossible_or_certain() {
    assert_eq!(
        [0.0, 1e-9, 0.000_024_4, 0.5, 0.999_999, 1.0].map(percent),
        ["0%", "<0.0001%", "0.0024%", "50.00%", ">99.99%", "100%"]
    );
    assert_eq!([0.0, 0.5, 0.000_024_4, 1e-12].map(one_in), ["never", "2.0", "40,984", "1.0e12"]);
    assert_eq!(
        [0.0, 0.0012, 1.984_375, 45_852.05].map(decimal),
        ["0.000", "0.001200", "1.984", "45,852.1"]
    );
}
