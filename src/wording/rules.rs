//! The help that explains the arcade, a game or the stall.

use std::cmp::Reverse;

use super::figures::{count, credits, decimal, in_currency, list, series};
use super::game_name;
use super::games::{explain_plinko, how_to_play};
use super::odds::pays_back;
use crate::engine::Engine;
use crate::model::attractions::Attraction;
use crate::model::games::plinko::Board;
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;

/// Explains the fair as a whole. It names only the games that are open.
pub fn arcade(engine: &Engine) -> String {
    let rules = engine.rules();
    let mut paid = engine.attractions().scored_games();
    let mut sentences = Vec::new();
    if paid.contains(&Game::Plinko) && rules.plinko.price().is_zero() {
        paid.retain(|&game| game != Game::Plinko);
        sentences.push("Plinko is free and scores points.".into());
    }
    if engine.attractions().booths().contains(&Game::Galton) {
        sentences.push("On the Galton board, discs pile up into a bell curve.".into());
    }
    if !paid.is_empty() {
        let names: Vec<&str> = paid.iter().map(|&game| game_name(game)).collect();
        let share = if paid.len() == 1 { "uses a" } else { "share one" };
        sentences.push(format!(
            "{} {share} purse of play credits, {} at the start, and you are offered a refill when \
             it runs out.",
            series(&names, "and"),
            rules.starting_credits
        ));
    }
    sentences.push("There is no real money. Every game shows its exact odds.".into());
    sentences.join(" ")
}

/// Says which purse the games use, now that other rules are in force. Where no purse is shown, it
/// names the rules.
pub fn new_purse(engine: &Engine) -> String {
    let which = if engine.is_trying_rules() {
        "a trial".into()
    } else {
        format!("the {}", engine.rules().name)
    };
    if engine.shows_purse() {
        format!("All games now use {which} purse: {}.", credits(engine.arcade().credits()))
    } else {
        format!("All games now use {which} set of rules.")
    }
}

/// Says that the workshop has changed the purse, and how to get the old one back.
pub fn new_purse_from_workshop(engine: &Engine) -> String {
    let has_workshop = engine.attractions().has(Attraction::Workshop);
    let place = if has_workshop { "workshop" } else { "stall's set-up" };
    format!("{} To go back, choose your old rules in the {place}.", new_purse(engine))
}

/// Says that Slots has changed the purse. `button` is the label of the button that changes it back.
pub fn new_purse_from_slots(engine: &Engine, button: &str) -> String {
    format!("{} {button} (c) goes back.", new_purse(engine))
}

/// Explains how a game is played and, unless it is a free drop of discs, what it pays back.
pub fn explain(setup: Setup, rules: &Rules, odds: &Odds, theory: Theory) -> String {
    let how = how_to_play(setup, rules, odds);
    match setup.game() {
        Game::Plinko | Game::Galton if odds.price.is_zero() => how,
        _ if theory.is_hidden() => format!("{how} What it pays back is hidden until x reveals it."),
        game => format!("{how} {}", payback_sentence(game, odds)),
    }
}

fn payback_sentence(game: Game, odds: &Odds) -> String {
    pays_back("It", game, odds)
        .unwrap_or_else(|| format!("It is free, and pays {} on average.", decimal(odds.mean)))
}

/// Explains a turn at the stall, and lists the prizes that the pockets win.
pub fn stall(discs: u8, board: &Board) -> String {
    let discs = count(discs.into(), "disc");
    let prizes = list(prize_list(board), ". ");
    let text = format!(
        "Each turn has {discs}. Choose a slot for each. The top ten scores are kept. {prizes}"
    );
    text.trim_end().into()
}

/// Says what a turn at the stall costs, unless it is free.
pub fn turn_price(rules: &Rules) -> Option<String> {
    let price = rules.stall.price;
    (!price.is_zero()).then(|| format!("A turn costs {}.", in_currency(price, &rules.stall)))
}

/// Explains the stall's board, its turns and their price.
pub fn stall_help(discs: u8, rules: &Rules) -> String {
    let board = rules.stall_board();
    let mut sentences = vec![format!("{} points.", explain_plinko(&board))];
    sentences.extend(turn_price(rules));
    sentences.push(stall(discs, &board));
    sentences.join(" ")
}

pub fn disc_at_stall(odds: &Odds) -> String {
    format!("A disc scores {} points on average.", decimal(odds.mean))
}

/// Returns a line such as `Teddy: pocket 4` for each prize, from the best pay down.
fn prize_list(board: &Board) -> Vec<String> {
    let mut pockets: Vec<usize> = (0..board.values().len()).collect();
    pockets.sort_by_key(|&pocket| Reverse(board.values()[pocket]));
    let mut lines = Vec::new();
    for prize in pockets.iter().filter_map(|&pocket| board.prize(pocket)) {
        let winning = (0..pockets.len()).filter(|&pocket| board.prize(pocket) == Some(prize));
        let line = format!("{prize}: pocket {}", list(winning, ", "));
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
