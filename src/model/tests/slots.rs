//! Tests the slot machine's pays and odds.

use std::collections::HashSet;

use super::{fraction, rules};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::slots::{GRIDS, Grid, Machine, Pattern};
use crate::model::random::{Seed, Stream};
use crate::model::rules::Rules;

/// Returns a grid's pay under the classic table, worked out apart from the machine's own code.
fn pay_by_the_book(Grid([a, b, c, d, e, f, g, h, i]): Grid) -> u64 {
    let alike = |x, y, z| x == y && y == z;
    let patterns_that_pay_two = [
        a + b + c + d + e + f + g + h + i > 20,
        alike(a, e, i),
        alike(c, e, g),
        alike(a, b, c) || alike(d, e, f) || alike(g, h, i),
        alike(a, d, g) || alike(b, e, h) || alike(c, f, i),
    ];
    let twos_won = patterns_that_pay_two.iter().filter(|&&won| won).count() as u64;
    let are_corners_alike = alike(a, c, g) && g == i;
    2 * twos_won + 3 * u64::from(are_corners_alike)
}

#[test]
fn all_19683_grids_pay_by_the_table_and_40493_in_all() {
    let machine = Machine::default();
    let grids: HashSet<[u8; 9]> = (0..GRIDS).map(|index| Grid::nth(index).0).collect();
    assert_eq!(grids.len(), 19_683);
    let mut total = 0;
    for grid in grids.into_iter().map(Grid) {
        let spin = machine.judge(grid);
        assert_eq!(spin.pay.whole_part(), pay_by_the_book(grid), "{grid:?}");
        assert_eq!(
            spin.pay.whole_part(),
            spin.wins.iter().map(|win| win.pays.whole_part()).sum::<u64>()
        );
        total += spin.pay.whole_part();
    }
    assert_eq!(total, 40_493);
    assert_eq!(machine.odds().expected_pay, fraction(40_493, 19_683));
}

#[test]
fn all_threes_pay_13_and_all_ones_11() {
    assert_eq!(Machine::default().pay(Grid([3; 9])), Amount::whole(13));
    assert_eq!(Machine::default().pay(Grid([1; 9])), Amount::whole(11));
}

#[test]
fn two_matching_rows_are_both_shown_and_paid_once() {
    let spin = Machine::default().judge(Grid([1, 1, 1, 2, 2, 2, 1, 2, 3]));
    assert_eq!(spin.wins.len(), 1);
    assert_eq!(spin.wins[0].pattern, Pattern::Row);
    assert_eq!(spin.pay, Amount::whole(2));
    assert_eq!(spin.wins[0].shapes, [[0, 1, 2], [3, 4, 5]]);
}

#[test]
fn the_casino_machine_returns_89_70_percent() {
    let odds = Rules::preset("casino").unwrap().slots.odds();
    assert_eq!(format!("{:.2}", odds.payback().unwrap() * 100.0), "89.70");
    assert!(odds.favour().is_lt());
}

#[test]
fn uneven_reels_have_their_own_odds_and_equal_weights_keep_the_seeds() {
    let machine = |weights| {
        let only_corners = "{ sum = 0, diagonal = 0, row = 0, column = 0 }";
        rules(&format!("[slots]\nweights = {weights}\npays = {only_corners}")).slots
    };
    // The four corners are alike in 3^4 + 2^4 + 1^4 ways out of 6^4.
    assert_eq!(machine("[3, 2, 1]").odds().outcomes[1].chance, fraction(98, 1296));
    let symbols = |weights| -> Vec<u8> {
        let machine = machine(weights);
        let mut stream = Stream::new(Seed(1), Game::Slots.purpose());
        (0..2000).flat_map(|_| machine.spin(&mut stream).grid.0).collect()
    };
    assert_eq!(symbols("[5, 5, 5]"), symbols("[1, 1, 1]"));
    let uneven = symbols("[3, 0, 1]");
    assert!(!uneven.contains(&2));
    let ones = uneven.iter().filter(|&&symbol| symbol == 1).count();
    assert!((13_200..13_800).contains(&ones));
}
