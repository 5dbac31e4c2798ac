//! Tests the stall's turns, prizes, stock, scores and forecast.

use super::{arcade, fete, rules};
use crate::model::amount::Amount;
use crate::model::arcade::Arcade;
use crate::model::games::plinko::DropSlot;
use crate::model::label::Label;
use crate::model::merge::Merge;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::fault::Cause;
use crate::model::rules::field::{PrizePart, RuleField};
use crate::model::stall::forecast::turn_odds;
use crate::model::stall::forecaster::Forecaster;
use crate::model::stall::{Initials, Ledger, Stock, Turn};

#[test]
fn a_turn_has_only_its_discs_and_counts_one_visitor() {
    let rules = Rules::preset("prizes").unwrap();
    let mut arcade = arcade(&rules, 1);
    let mut turn = Ledger::default().next_turn(&rules.stall, 3);
    let from = rules.plinko.middle();
    let paths: Vec<_> = std::iter::from_fn(|| arcade.drop_at_stall(&mut turn, from)).collect();
    assert_eq!(paths.len(), 3);
    assert_eq!(
        turn.score(),
        paths.iter().map(|path| rules.plinko.values()[path.pocket()]).sum::<Amount>()
    );
    let ledger = &arcade.progress().stall;
    assert_eq!(ledger.visitors, 1);
    assert_eq!(ledger.discs, 3);
    assert_eq!(arcade.progress().points(), Amount::ZERO);
    let (_, teddy) = ledger.prizes.iter().find(|(label, _)| label.as_str() == "Teddy").unwrap();
    assert_eq!(teddy.expected, 3.0 * 924.0 / 4096.0);
    assert_eq!(teddy.given, paths.iter().filter(|path| path.pocket() == 4).count() as u64);
}

#[test]
fn a_newcomer_goes_above_a_tie_and_only_ten_are_kept() {
    let rules = rules("plinko.values = [1, 1]");
    let mut arcade = arcade(&rules, 1);
    let mut rank_of = |discs| {
        let mut turn = Ledger::default().next_turn(&rules.stall, discs);
        while arcade.drop_at_stall(&mut turn, rules.plinko.middle()).is_some() {}
        turn.rank()
    };
    assert_eq!([1; 10].map(&mut rank_of), [Some(0); 10]);
    assert_eq!([1, 2, 1].map(&mut rank_of), [Some(0), Some(0), Some(1)]);
    assert_eq!(arcade.progress().stall.scores().len(), 10);
}

#[test]
fn initials_are_up_to_three_plain_letters() {
    assert_eq!(Initials::parse(" jo ").unwrap().to_string(), "JO-");
    for text in ["", "abcd", "a b", "\u{1b}[m", "é", "=1"] {
        assert!(Initials::parse(text).is_err(), "{text}");
    }
}

/// Starts a turn of `allowed` discs, and drops `dropped` of them from the middle.
fn play(arcade: &mut Arcade, dropped: u8, allowed: u8) -> Turn {
    let mut turn = arcade.progress().stall.next_turn(&arcade.rules().stall, allowed);
    let from = arcade.rules().plinko.middle();
    for _ in 0..dropped {
        arcade.drop_at_stall(&mut turn, from);
    }
    turn
}

/// Returns the numbers of the turns that hold the high scores, best first.
fn scoring_turns(ledger: &Ledger) -> Vec<u64> {
    ledger.scores().iter().filter_map(|score| score.turn).collect()
}

const TWO_PRIZES: &str = r#"plinko = { values = [2, 2], prizes = ["Pocket", "Pocket"] }
stall = { price = 1.5, prizes = [{ label = "Small", from = 2, cost = 0.1 }, { label = "Big", from = 6, stock = 1, cost = 4 }] }"#;

#[test]
fn a_turn_wins_one_prize_by_its_total_so_far_and_what_runs_out_gives_way_to_the_next() {
    let rules = rules(TWO_PRIZES);
    let mut arcade = arcade(&rules, 1);
    let big = &rules.stall.prizes[1];
    let won = |arcade: &mut Arcade, discs| {
        play(arcade, discs, 3).prizes().iter().map(Label::to_string).collect::<String>()
    };
    assert_eq!([1, 3, 3].map(|discs| won(&mut arcade, discs)), ["Small", "Big", "Small"]);
    assert_eq!(arcade.progress().stall.stock(big), Stock::Out);
    arcade.void_turn(2);
    arcade.void_turn(2);
    let ledger = &arcade.progress().stall;
    assert_eq!(ledger.stock(big), Stock::Enough(1));
    assert_eq!(ledger.takings.without_commas(), "3");
    assert_eq!(ledger.cost_of_prizes(&rules.stall).without_commas(), "0.20");
    let turns: Vec<_> = ledger.scores().iter().map(|score| score.turn).collect();
    assert_eq!(turns, [Some(3)]);
    assert_eq!(ledger.prizes.len(), 2);
    arcade.restock(&big.label, 2);
    assert_eq!(won(&mut arcade, 3), "Big");
    assert_eq!(arcade.progress().stall.stock(big), Stock::Low(2));
    arcade.reset_stall();
    assert_eq!(arcade.progress().stall.stock(big), Stock::Enough(1));
}

/// Keeps its own count of what visitors went away with. The power is cut at random, between discs.
#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn over_5000_visitors_prizes_given_and_stock_left_always_add_up() {
    let rules = fete();
    let prizes = &rules.stall.prizes;
    let mut arcade = arcade(&rules, 1);
    let mut random = Stream::new(Seed(1), Purpose::Decoration);
    // The third prize never runs out.
    let mut brought = [5, 60];
    let mut gone = [0; 3];
    let mut paying = 0;
    let mut shortages = 0;
    for visitor in 1..=5000 {
        let is_cut = random.below(20) == 0;
        let dropped = if is_cut { 1 + random.below(2) as u8 } else { 3 };
        let turn = play(&mut arcade, dropped, 3);
        if is_cut {
            let saved = serde_json::to_string(arcade.progress()).unwrap();
            arcade.replace_progress(serde_json::from_str(&saved).unwrap());
        }
        let in_stock =
            |place: usize| brought.get(place).is_none_or(|&brought| gone[place] < brought);
        let due = (0..3).find(|&place| turn.score() >= prizes[place].from && in_stock(place));
        shortages += u32::from(!in_stock(0));
        assert_eq!(turn.number(), Some(visitor));
        assert_eq!(turn.prizes().first(), due.map(|place| &prizes[place].label));
        if random.below(30) == 0 {
            arcade.void_turn(visitor);
        } else {
            if let Some(place) = due {
                gone[place] += 1;
            }
            paying += 1;
        }
        // Now and then, more is brought of a prize that can run out.
        let place = random.below(400) as usize;
        if place < brought.len() {
            arcade.restock(&prizes[place].label, 7);
            brought[place] += 7;
        }
        let ledger = &arcade.progress().stall;
        assert_eq!([0, 1, 2].map(|place| ledger.given(&prizes[place].label)), gone);
        assert_eq!(
            [0, 1].map(|place| gone[place] + ledger.stock(&prizes[place]).left().unwrap()),
            brought
        );
        assert_eq!(ledger.takings, rules.stall.price * paying);
    }
    assert!(shortages > 100);
    assert!(gone[0] > 20);
    assert_eq!(arcade.progress().stall.receipts().count(), 100);
}

#[test]
fn two_windows_turns_are_joined_with_a_number_each() {
    let rules = rules(TWO_PRIZES);
    let mut ours = arcade(&rules, 1);
    let mut theirs = arcade(&rules, 2);
    play(&mut ours, 3, 3);
    let before = ours.progress().clone();
    theirs.replace_progress(before.clone());
    play(&mut ours, 1, 1);
    play(&mut theirs, 2, 2);
    theirs.void_turn(1);
    let mut joined = ours.progress().stall.clone();
    joined.apply_change(&before.stall, &theirs.progress().stall);
    let receipts = joined
        .receipts()
        .map(|receipt| (receipt.number, receipt.points.whole_part(), receipt.is_void));
    assert_eq!(receipts.collect::<Vec<_>>(), [(3, 4, false), (2, 2, false), (1, 6, true)]);
    assert_eq!(scoring_turns(&joined), [3, 2]);
    assert_eq!(joined.takings.without_commas(), "3");
    assert_eq!(joined.stock(&rules.stall.prizes[1]), Stock::Enough(1));
}

/// Returns the chance of each prize, from every way that three discs can land in nine pockets.
fn counted_chances(rules: &Rules, from: DropSlot) -> [f64; 3] {
    let outcomes = rules.plinko.odds(from).outcomes;
    let mut chances = [0.0; 3];
    for turn in 0..9 * 9 * 9 {
        let discs = [turn % 9, turn / 9 % 9, turn / 81].map(|pocket| &outcomes[pocket]);
        let total: Amount = discs.iter().map(|disc| disc.pays).sum();
        if let Some(place) = rules.stall.prizes.iter().position(|prize| total >= prize.from) {
            chances[place] += discs.iter().map(|disc| disc.probability).product::<f64>();
        }
    }
    chances
}

#[test]
fn the_forecast_agrees_with_a_count_of_every_turn() {
    let rules = fete();
    let forecast = Forecaster::default().finish(&rules, 3).unwrap();
    let odds = turn_odds(&rules, 3).unwrap();
    let from_middle = counted_chances(&rules, rules.plinko.middle());
    for (prize, counted) in forecast.prizes.iter().zip(from_middle) {
        let winning =
            odds.outcomes.iter().filter(|outcome| outcome.prize.as_ref() == Some(&prize.label));
        let exact: f64 = winning.map(|outcome| outcome.probability).sum();
        assert!((prize.probability - counted).abs() < 5e-13);
        assert!((exact - counted).abs() < 5e-13);
    }

    let cost = |from| {
        let [first, second, third] = counted_chances(&rules, from);
        4.5 * first + 0.25 * second + 0.02 * third
    };
    let costs: Vec<f64> = rules.plinko.drop_slots().map(cost).collect();
    let highest_cost = costs.iter().copied().fold(0.0, f64::max);
    let (_, worst_cost) = forecast.worst;
    assert!((forecast.cost - costs[4]).abs() < 5e-13);
    assert!((worst_cost - highest_cost).abs() < 5e-13);
    assert_eq!(odds.mean, 3.0 * 1.984375);
    assert_eq!(odds.all_ways(), 4096u64.pow(3).into());

    let awkward = super::rules(
        "plinko.values = [1.01, 20.3, 400.07, 8000.11, 77777.13, 5.55, 913.31, 3.17, 999999]",
    );
    assert_eq!(turn_odds(&awkward, 99).err(), Some(Refusal::TooManyTotals));
}

#[test]
fn rude_initials_are_refused_in_any_spelling() {
    let is_polite = |text| Initials::parse(text).unwrap().polite().is_ok();
    for rude in ["ass", "A55", "t1t", "fu"] {
        assert!(!is_polite(rude), "{rude}");
    }
    for polite in ["joe", "R2D", "sam"] {
        assert!(is_polite(polite), "{polite}");
    }
}

#[test]
fn the_stalls_rules_read_back_and_their_faults_are_named() {
    assert_eq!(rules(&fete().to_file()), fete());
    let cause = |text: &str| Rules::read(text.as_bytes(), "x").unwrap_err().cause;
    assert_eq!(cause("[stall.prizes]\nlabel = 'A'"), Cause::NotPrizeTables);
    assert_eq!(cause("stall.prizes = ['A']"), Cause::NotPrizeTables);
    assert_eq!(cause("[[stall.prizes]]\nfrom = 1"), Cause::NoLabel);
    assert_eq!(
        cause(&"[[stall.prizes]]\nlabel = 'A'\n".repeat(2)),
        Cause::SamePrize(Label::lossy("A"))
    );
    let thirteen: String =
        (0..13).map(|prize| format!("[[stall.prizes]]\nlabel = '{prize}'\n")).collect();
    assert_eq!(cause(&thirteen), Cause::TooManyPrizes);
}

#[test]
fn prizes_can_be_edited_however_their_file_wrote_them() {
    for text in [
        TWO_PRIZES,
        "[stall]\nprizes = [] # none",
        "# mine\n[[Stall.Prizes]]\nLabel = 'Gift 2' # best\nSTOCK = 3",
    ] {
        let mut draft = Draft::new(rules(text), text.into());
        for (field, value) in [
            (RuleField::Prizes, "3"),
            (RuleField::Prize(0, PrizePart::Stock), ""),
            (RuleField::Prize(2, PrizePart::Cost), "2.50"),
            (RuleField::Attended, "y"),
        ] {
            let value = field.value(draft.rules()).parse_like(value).unwrap();
            draft = draft.with(field, &value).unwrap();
            assert_eq!(field.value(draft.rules()), value, "{}", draft.text());
        }
        assert_eq!(draft.text().contains("# best"), text.contains("# best"));
    }
}

#[test]
fn a_turn_that_is_joined_midway_goes_on_under_its_new_number() {
    let rules = rules(TWO_PRIZES);
    let mut ours = arcade(&rules, 1);
    let mut theirs = arcade(&rules, 2);
    play(&mut ours, 2, 2);
    let mut joined = ours.progress().stall.clone();
    let mut turn = theirs.progress().stall.next_turn(&rules.stall, 3);
    for _ in 0..3 {
        let before = theirs.progress().stall.clone();
        theirs.drop_at_stall(&mut turn, rules.plinko.middle());
        joined.apply_change(&before, &theirs.progress().stall);
    }
    let receipts = joined.receipts().map(|receipt| (receipt.number, receipt.points.whole_part()));
    assert_eq!(receipts.collect::<Vec<_>>(), [(2, 6), (1, 4)]);
    assert_eq!(scoring_turns(&joined), [2, 1]);
}

#[test]
fn voiding_a_turn_brings_back_the_score_that_it_pushed_off() {
    let mut arcade = arcade(&rules(TWO_PRIZES), 1);
    for _ in 0..10 {
        play(&mut arcade, 1, 1);
    }
    let honest = arcade.progress().stall.scores().to_vec();
    play(&mut arcade, 3, 3);
    arcade.void_turn(11);
    assert_eq!(arcade.progress().stall.scores(), honest);
}

#[test]
fn the_days_money_says_when_a_prize_that_was_given_has_no_cost_any_more() {
    let mut arcade = arcade(&rules(TWO_PRIZES), 1);
    play(&mut arcade, 3, 3);
    let has_unlisted = |text: &str| arcade.progress().stall.has_unlisted_prizes(&rules(text).stall);
    assert!(!has_unlisted(TWO_PRIZES));
    assert!(has_unlisted(&TWO_PRIZES.replace("Big", "Huge")));
}
