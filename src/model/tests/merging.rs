//! Tests two windows that both save, each merging its changes into what is there.

use proptest::prelude::*;

use super::strategies::seeded;
use super::{arcade, fete};
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::Game;
use crate::model::merge::Merge;
use crate::model::progress::Progress;
use crate::model::round::SlotsBet;
use crate::model::stall::{Initials, Ledger, Turn};

/// Two windows on the fete's stall, and the progress that they share.
struct Windows {
    arcades: [Arcade; 2],
    saved: Progress,
}

impl Windows {
    fn new() -> Self {
        let rules = fete();
        Self { arcades: [1, 2].map(|seed| arcade(&rules, seed)), saved: Progress::fresh(&rules) }
    }

    /// Does something in one window, and saves it.
    fn act<T>(&mut self, window: usize, action: impl FnOnce(&mut Arcade) -> T) -> T {
        let arcade = &mut self.arcades[window];
        let before = arcade.progress().clone();
        let result = action(arcade);
        self.saved.apply_change(&before, arcade.progress());
        result
    }

    fn catch_up(&mut self, window: usize) {
        self.arcades[window].replace_progress(self.saved.clone());
    }

    /// Returns two windows that both know of one turn, which is signed.
    fn after_a_turn() -> Self {
        let mut windows = Self::new();
        windows.act(0, play_turn);
        windows.act(0, |arcade| arcade.sign_score(0, Initials::parse("ada").unwrap()));
        windows.catch_up(1);
        windows
    }
}

fn begin_turn(arcade: &Arcade) -> Turn {
    arcade.progress().stall.next_turn(&arcade.rules().stall, 3)
}

fn drop_disc(arcade: &mut Arcade, turn: &mut Turn) -> bool {
    let from = arcade.rules().plinko.middle();
    arcade.drop_at_stall(turn, from).is_some()
}

fn play_turn(arcade: &mut Arcade) {
    let mut turn = begin_turn(arcade);
    while drop_disc(arcade, &mut turn) {}
}

fn spin(arcade: &mut Arcade) {
    arcade.play(&SlotsBet).unwrap();
}

/// Checks that the totals and the scores are those that the receipts give.
#[track_caller]
fn assert_agrees_with_receipts(ledger: &Ledger) {
    let standing: Vec<_> = ledger.receipts().filter(|receipt| !receipt.is_void).collect();
    assert_eq!(ledger.visitors, ledger.receipts().count() as u64);
    assert_eq!(ledger.void_turns, ledger.visitors - standing.len() as u64);
    assert_eq!(ledger.takings, standing.iter().map(|receipt| receipt.price).sum::<Amount>());
    for prize in &fete().stall.prizes {
        let winners = standing.iter().filter(|receipt| receipt.prizes.contains(&prize.label));
        assert_eq!(ledger.given(&prize.label), winners.count() as u64);
    }
    for score in ledger.scores() {
        assert!(standing.iter().any(|receipt| Some(receipt.number) == score.turn));
        assert_eq!(ledger.scores().iter().filter(|other| other.turn == score.turn).count(), 1);
    }
}

#[test]
fn a_turn_that_both_windows_void_is_taken_off_once() {
    let mut windows = Windows::after_a_turn();
    windows.act(0, play_turn);
    windows.act(0, |arcade| arcade.void_turn(1));
    let voided_once = windows.saved.clone();
    windows.act(1, |arcade| arcade.void_turn(1));
    assert_eq!(windows.saved, voided_once);
}

#[test]
fn voids_are_still_listed_when_a_long_day_is_saved_all_at_once() {
    let mut windows = Windows::after_a_turn();
    windows.act(0, play_turn);
    windows.act(1, |arcade| {
        arcade.void_turn(1);
        play_turn(arcade);
        arcade.void_turn(2);
        for _ in 0..150 {
            play_turn(arcade);
        }
    });
    let ledger = &windows.saved.stall;
    let voids: Vec<u64> = ledger.voids().map(|receipt| receipt.number).collect();
    assert_eq!(voids, [1, 3]);
    assert_eq!(ledger.void_turns, 2);
}

#[test]
fn a_name_that_both_windows_remove_leaves_one_score() {
    let mut windows = Windows::after_a_turn();
    for window in [0, 1] {
        windows.act(window, |arcade| arcade.sign_score(0, Initials::NOBODY));
    }
    let names: Vec<_> = windows.saved.stall.scores().iter().map(|score| score.initials).collect();
    assert_eq!(names, [Initials::NOBODY]);
}

#[test]
fn a_new_day_keeps_the_turns_that_its_window_had_not_seen() {
    let mut windows = Windows::after_a_turn();
    for _ in 0..5 {
        windows.act(0, play_turn);
    }
    windows.act(1, Arcade::reset_stall);
    assert_eq!(windows.saved.stall.visitors, 5);
    assert_eq!(windows.saved.stall.discs, 15);
    assert_eq!(windows.saved.stall.scores().len(), 5);
    assert_agrees_with_receipts(&windows.saved.stall);
}

#[test]
fn reset_records_keep_the_rounds_that_their_window_had_not_seen() {
    let mut windows = Windows::new();
    for _ in 0..20 {
        windows.act(0, spin);
    }
    windows.catch_up(1);
    windows.act(0, play_turn);
    windows.act(1, Arcade::reset);
    assert_eq!(windows.saved.totals(Game::Slots), Default::default());

    windows.catch_up(0);
    windows.act(0, spin);
    windows.act(1, Arcade::reset);
    assert_eq!(windows.saved.totals(Game::Slots).rounds, 1);
    windows.act(1, spin);
    windows.act(0, Arcade::reset);
    let slots = windows.saved.totals(Game::Slots);
    assert_eq!(slots.rounds, 2);
    assert_eq!(windows.saved.purse.credits() + slots.staked, Amount::whole(100) + slots.won);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_two_windows_do_the_books_agree_with_the_receipts(
        steps in prop::collection::vec((0..2usize, 0..12u8, 0..4u8), 0..50),
    ) {
        let mut windows = Windows::new();
        let mut turns = [Turn::default(), Turn::default()];
        for (window, step, which) in steps {
            let turn = &mut turns[window];
            match step {
                0..=5 => {
                    if turn.discs_left() == 0 {
                        *turn = begin_turn(&windows.arcades[window]);
                    }
                    windows.act(window, |arcade| drop_disc(arcade, turn));
                }
                6 | 7 => {
                    *turn = Turn::default();
                    windows.act(window, |arcade| arcade.void_turn(u64::from(which) + 1));
                }
                8 => {
                    let initials = Initials::parse("jo").unwrap();
                    windows.act(window, |arcade| arcade.sign_score(which.into(), initials));
                }
                9 => {
                    *turn = Turn::default();
                    windows.act(window, Arcade::reset_stall);
                }
                _ => {
                    *turn = Turn::default();
                    windows.catch_up(window);
                }
            }
            assert_agrees_with_receipts(&windows.saved.stall);
        }
    }
}
