//! Tests what a win looks like, and that each figure on screen agrees with its copies.

use std::collections::BTreeSet;

use super::player::{FRAME, Player};
use super::start::Start;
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
    let mut player = Start::default().after("slots enter wait:9");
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
        let middles_of_cells = [1.0 / 6.0, 0.5, 5.0 / 6.0].map(|share| from.towards(to, share));
        let is_crossed = |thing: &&Thing| {
            let centre = thing.place.centre();
            let is_on_the_line =
                middles_of_cells.iter().any(|middle| middle.distance(centre) < 2.0);
            matches!(thing.kind, Kind::Symbol(_)) && is_on_the_line
        };
        assert_eq!(things[..line].iter().filter(is_crossed).count(), 3, "{pattern:?}");
        let is_symbol = |thing: &Thing| matches!(thing.kind, Kind::Symbol(_) | Kind::Reel);
        assert!(!things[line..].iter().any(is_symbol), "something covers {pattern:?}");
    }
}

/// The tallest beam and the most sparks in any frame of one Plinko drop.
#[derive(Debug, Default)]
struct Celebration {
    beam: f32,
    sparks: usize,
}

/// Drops a disc that always goes right, and so lands in one of the last two pockets.
fn celebration(values: &str) -> Celebration {
    let rules = rules(&format!("plinko = {{ values = {values}, bounces = 8, right = 1 }}"));
    let mut player = Start { rules, ..Start::default() }.after("plinko enter");
    let mut most = Celebration::default();
    while player.app.wake().is_some() {
        player.wait(FRAME);
        let things = player.picture().things;
        let beams = things.iter().filter(|thing| matches!(thing.kind, Kind::Beam { .. }));
        let sparks = things.iter().filter(|thing| matches!(thing.kind, Kind::Speck(_)));
        most.beam = beams.map(|thing| thing.place.height).fold(most.beam, f32::max);
        most.sparks = most.sparks.max(sparks.count());
    }
    most
}

#[test]
fn a_larger_pay_sends_up_a_taller_beam_and_more_sparks_and_no_pay_has_none() {
    let small = celebration("[9, 5, 3, 1, 1]");
    let large = celebration("[1, 3, 5, 9, 9]");
    let nothing = celebration("[9, 5, 3, 0, 0]");
    assert_eq!(nothing.beam, 0.0);
    assert_eq!(nothing.sparks, 0);
    assert!(small.beam > 0.0, "{small:?} {large:?}");
    assert!(large.beam > 3.0 * small.beam, "{small:?} {large:?}");
    assert!(small.sparks > 0, "{small:?} {large:?}");
    assert!(large.sparks > 2 * small.sparks, "{small:?} {large:?}");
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
    for (steps, title, unit) in [
        ("plinko multi up up enter", signs::POINTS, "point"),
        ("slots enter", signs::CREDITS, "credit"),
    ] {
        let mut player = wide().after(steps);
        let mut seen = BTreeSet::new();
        while player.app.wake().is_some() {
            player.wait(0.11);
            let on_card = words_after(&player, title).remove(0);
            player.sees(&format!(" {on_card} {unit}"));
            seen.insert(on_card);
        }
        assert!(seen.len() > 4, "{seen:?}");
    }
}
