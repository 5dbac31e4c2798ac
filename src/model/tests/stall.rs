use super::{arcade, rules};
use crate::model::amount::Amount;
use crate::model::games::stall::{Initials, Turn};
use crate::model::rules::Rules;

#[test]
fn a_turn_has_only_its_discs_and_counts_one_visitor() {
    let rules = Rules::preset("prizes").unwrap();
    let (mut arcade, mut turn, from) = (arcade(&rules, 1), Turn::new(3), rules.plinko.middle());
    let paths: Vec<_> = std::iter::from_fn(|| arcade.drop_at_stall(&mut turn, from)).collect();
    assert_eq!(paths.len(), 3);
    assert_eq!(
        turn.score(),
        paths.iter().map(|path| rules.plinko.values()[path.slot()]).sum::<Amount>()
    );
    let ledger = &arcade.progress().stall;
    assert_eq!((ledger.visitors, ledger.discs, arcade.points()), (1, 3, Amount::ZERO));
    let teddy = ledger.prizes.iter().find(|prize| prize.0.as_str() == "Teddy").unwrap().1;
    assert_eq!(teddy.expected, 3.0 * 924.0 / 4096.0);
    assert_eq!(teddy.given, paths.iter().filter(|path| path.slot() == 4).count() as u64);
}

#[test]
fn a_tie_ranks_below_the_earlier_score_and_only_ten_are_kept() {
    let rules = rules("plinko.values = [1, 1]");
    let mut arcade = arcade(&rules, 1);
    let mut rank_of = |discs| {
        let mut turn = Turn::new(discs);
        while arcade.drop_at_stall(&mut turn, rules.plinko.middle()).is_some() {}
        turn.rank()
    };
    assert_eq!([1; 10].map(&mut rank_of), std::array::from_fn(Some));
    assert_eq!([1, 2].map(&mut rank_of), [None, Some(0)]);
    assert_eq!(arcade.progress().stall.scores().len(), 10);
}

#[test]
fn initials_are_up_to_three_plain_letters() {
    assert_eq!(Initials::parse(" jo ").unwrap().to_string(), "JO-");
    for text in ["", "abcd", "a b", "\u{1b}[m", "é", "=1"] {
        assert!(Initials::parse(text).is_err(), "{text}");
    }
}
