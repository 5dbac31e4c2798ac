//! What a win looks like, and that each figure on screen agrees with its copies.

use super::player::{FRAME, Player, Start};
use crate::model::games::Game;
use crate::model::games::slots::Pattern;
use crate::model::tests::rules;
use crate::scene::ornament::pattern_role;
use crate::scene::{Kind, Slant, Thing};
use crate::wording::signs;

fn wide() -> Start {
    Start { size: (120, 30), ..Start::default() }
}

/// Returns the words that come after a card's title.
fn words_after(player: &Player, title: &str) -> Vec<String> {
    player.words().into_iter().skip_while(|words| words != title).skip(1).collect()
}

#[test]
fn each_winning_line_is_unbroken_and_has_the_colour_of_its_row_in_the_table() {
    let mut player = Start::default().scene(("", "2 enter wait:9"));
    player.sees("Row, once").sees("Column, once");
    let things = player.picture().things;
    for (pattern, slant) in [
        (Pattern::Row, Slant::Level),
        (Pattern::Column, Slant::Upright),
        (Pattern::FallingDiagonal, Slant::Falling),
        (Pattern::RisingDiagonal, Slant::Rising),
    ] {
        let role = pattern_role(pattern);
        let line = things.iter().rposition(|thing| thing.kind == Kind::Link(slant, role)).unwrap();
        assert!(things.iter().any(|thing| thing.kind == Kind::Highlight(role)));

        let [from, to] = slant.ends(things[line].place);
        let is_crossed = |thing: &&Thing| {
            let is_passed = |third| from.towards(to, third).distance(thing.place.centre()) < 2.0;
            matches!(thing.kind, Kind::Symbol(_))
                && [1.0 / 6.0, 0.5, 5.0 / 6.0].into_iter().any(is_passed)
        };
        assert_eq!(things[..line].iter().filter(is_crossed).count(), 3, "{pattern:?}");
        let is_symbol = |thing: &Thing| matches!(thing.kind, Kind::Symbol(_) | Kind::Reel);
        assert!(!things[line..].iter().any(is_symbol), "something covers {pattern:?}");
    }
}

#[test]
fn a_larger_pay_sends_up_a_taller_beam_and_more_sparks_and_no_pay_has_none() {
    let show = |values: &str| {
        let rules = rules(&format!("plinko = {{ values = {values}, bounces = 8, right = 1 }}"));
        let mut player = Start { rules, ..Start::default() }.scene(("", "1 enter"));
        let mut beam = 0.0_f32;
        let mut sparks = 0;
        while player.app.wake().is_some() {
            player.wait(FRAME);
            let things = player.picture().things;
            let beams = things.iter().filter(|thing| matches!(thing.kind, Kind::Beam { .. }));
            beam = beams.map(|thing| thing.place.height).fold(beam, f32::max);
            sparks = sparks
                .max(things.iter().filter(|thing| matches!(thing.kind, Kind::Speck(_))).count());
        }
        (beam, sparks)
    };
    // The disc always goes right, and so ends in one of the last two pockets.
    let small = show("[9, 5, 3, 1, 1]");
    let large = show("[1, 3, 5, 9, 9]");
    assert_eq!(show("[9, 5, 3, 0, 0]"), (0.0, 0));
    assert!(small.0 > 0.0 && large.0 > 3.0 * small.0, "{small:?} {large:?}");
    assert!(small.1 > 0 && large.1 > 2 * small.1, "{small:?} {large:?}");
}

#[test]
fn plinko_shows_its_last_few_results_from_the_newest_back() {
    let mut player = Start::default().game(Game::Plinko);
    let mut pays = Vec::new();
    for _ in 0..6 {
        player.steps("enter wait:4");
        pays.insert(0, words_after(&player, signs::LAST_DISC)[0].replace('+', ""));
    }
    assert_eq!(words_after(&player, signs::BEFORE_THAT)[..4], pays[1..5]);
}

#[test]
fn the_header_and_the_cards_always_give_the_same_holdings() {
    for (steps, title, unit) in
        [("1 m up up enter", signs::POINTS, "point"), ("2 enter", signs::CREDITS, "credit")]
    {
        let mut player = wide().scene(("", steps));
        let mut seen = std::collections::BTreeSet::new();
        while player.app.wake().is_some() {
            player.wait(0.11);
            let on_card = words_after(&player, title).remove(0);
            player.sees(&format!(" {on_card} {unit}"));
            seen.insert(on_card);
        }
        assert!(seen.len() > 4, "{seen:?}");
    }
}
