//! Tests Party's stakes, its exact chances and its turns.

use std::rc::Rc;

use super::fraction;
use crate::model::amount::Amount;
use crate::model::party::{Booths, Party, PartyBooth, PartyPlan, PartySize, Position};
use crate::model::random::Seed;

fn party(booths: &Rc<Booths>, players: u64, rounds: u64, seed: u64) -> Party {
    let plan = PartyPlan { size: PartySize::new(players, rounds), ..PartyPlan::default() };
    Party::new(plan, Rc::clone(booths), Seed(seed), 0)
}

/// Plays a whole turn at a booth, from the middle slot or with a quick pick.
fn play(party: &mut Party, booth: PartyBooth) {
    match booth {
        PartyBooth::Plinko => {
            for _ in 0..3 {
                party.drop_disc(party.booths().rules().plinko.middle()).unwrap();
            }
        }
        PartyBooth::Slots => assert!(party.spin().is_some()),
        PartyBooth::Keno => {
            let mut picks = party.booths().blank_ticket();
            party.quick_pick(&mut picks);
            party.draw(&picks.ticket().unwrap()).unwrap();
        }
    }
}

#[test]
fn the_booths_pay_about_the_same_and_differ_in_spread() {
    let booths = Booths::classic();
    let odds = PartyBooth::ALL.map(|booth| booths.odds(booth));
    let means = [fraction(3 * 127, 64), fraction(3 * 40_493, 19_683), fraction(99 * 19, 316)];
    assert_eq!(odds.map(|odds| odds.expected_pay.clone()), means);
    assert_eq!(
        odds.map(|odds| format!("{:.1}", odds.standard_deviation())),
        ["3.3", "6.3", "23.5"]
    );
    assert_eq!(
        PartyBooth::ALL.map(|booth| booths.top_score(booth)),
        [15, 39, 99].map(Amount::whole)
    );
}

/// Counts the ways for some discs to score at least `wanted`, from the published landings.
fn ways_to_score(landings: [u64; 9], discs: u32, wanted: i64) -> u64 {
    const PAYS: [i64; 9] = [1, 3, 2, 0, 5, 0, 2, 3, 1];
    if discs == 0 {
        return u64::from(wanted <= 0);
    }
    let after = |pocket: usize| ways_to_score(landings, discs - 1, wanted - PAYS[pocket]);
    (0..9).map(|pocket| landings[pocket] * after(pocket)).sum()
}

#[test]
fn the_chance_at_plinko_follows_the_aim_and_the_discs_that_have_landed() {
    let booths = Rc::new(Booths::classic());
    let board = &booths.rules().plinko;
    let published = [
        (0, [924, 1584, 990, 440, 132, 24, 2, 0, 0]),
        (4, [66, 232, 496, 792, 924, 792, 496, 232, 66]),
    ];
    for seed in 0..40 {
        let mut party = party(&booths, 2, 1, seed);
        play(&mut party, PartyBooth::Slots);
        assert_eq!(party.chance(PartyBooth::Plinko), party.chance_from(board.middle()));
        let mut wanted = party.score(0).whole_part() as i64 + 1;
        for discs in [3, 2, 1] {
            for (slot, landings) in published {
                let exact =
                    ways_to_score(landings, discs, wanted) as f64 / 4096f64.powi(discs as i32);
                assert_eq!(party.chance_from(board.drop_slot(slot).unwrap()), exact);
            }
            let pocket = party.drop_disc(board.middle()).unwrap().pocket();
            wanted -= board.values()[pocket].whole_part() as i64;
        }
        assert_eq!(party.position(1) == Position::Ahead, wanted <= 0);
    }
}

#[test]
fn each_booth_takes_the_lead_as_often_as_it_says() {
    let booths = Rc::new(Booths::classic());
    for booth in PartyBooth::ALL {
        let mut expected = 0.0;
        let mut variance = 0.0;
        let mut seen = 0.0;
        for seed in 0..2000 {
            let mut party = party(&booths, 3, 1, seed);
            play(&mut party, PartyBooth::Plinko);
            play(&mut party, PartyBooth::Slots);
            let chance = party.chance(booth);
            expected += chance;
            variance += chance * (1.0 - chance);
            play(&mut party, booth);
            seen += f64::from(party.leaders() == [2]);
        }
        assert!(
            (seen - expected).abs() < 4.0 * f64::sqrt(variance),
            "{booth:?}: {seen} {expected}"
        );
    }
}

#[test]
fn plinko_is_suggested_except_to_a_player_who_is_behind_in_the_last_round() {
    let booths = Rc::new(Booths::classic());
    let mut suggested = Vec::new();
    for seed in 0..200 {
        let mut party = party(&booths, 3, 3, seed);
        for turn in 0..9 {
            assert_eq!((party.round(), party.player()), (turn / 3, turn % 3));
            let suggestion = party.suggestion();
            if turn >= 6 && party.place(party.player()) > 1 {
                let chances = PartyBooth::ALL.map(|booth| party.chance(booth));
                assert!(chances.iter().all(|&chance| chance <= party.chance(suggestion)));
                suggested.push(suggestion);
            } else {
                assert_eq!(suggestion, PartyBooth::Plinko);
            }
            if party.place(party.player()) == 1 {
                assert_eq!(party.needed(), Amount::whole(1));
            }
            play(&mut party, PartyBooth::ALL[turn % 3]);
        }
        assert!(party.is_over());
    }
    assert!(PartyBooth::ALL.iter().all(|booth| suggested.contains(booth)));
}

#[test]
fn a_turn_cannot_change_booth_and_nothing_follows_the_last() {
    let booths = Rc::new(Booths::classic());
    let middle = booths.rules().plinko.middle();
    let mut party = party(&booths, 2, 1, 1);
    party.drop_disc(middle).unwrap();
    assert!(party.spin().is_none());
    party.drop_disc(middle).unwrap();
    party.drop_disc(middle).unwrap();
    play(&mut party, PartyBooth::Keno);
    assert!(party.spin().is_none());
    assert!(party.drop_disc(middle).is_none());
    assert_eq!(party.turns().len(), 2);
}

#[test]
fn one_players_booth_does_not_change_anothers_luck() {
    let booths = Rc::new(Booths::classic());
    let second_spins = PartyBooth::ALL.map(|booth| {
        let mut party = party(&booths, 2, 1, 7);
        play(&mut party, booth);
        party.spin().unwrap().round.grid
    });
    assert_eq!(second_spins, [second_spins[0]; 3]);
}
