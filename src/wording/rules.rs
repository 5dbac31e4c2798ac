//! The help on the arcade, a game and the stall.

use super::figures::{count, decimal, list, payback};
use super::games::how_to_play;
use crate::model::games::plinko::Board;
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;

pub fn arcade(rules: &Rules) -> String {
    let games = if rules.plinko.price().is_zero() {
        "Plinko is free and scores points. Slots and Keno"
    } else {
        "Plinko, Slots and Keno"
    };
    format!(
        "{games} share one purse of play credits, {} at \
         the start, and you are offered a refill when it runs out. There is no real money. Every game \
         shows its exact odds.",
        rules.starting_credits
    )
}

/// With what it pays back, if it plays for credits.
pub fn explain(setup: Setup, rules: &Rules, odds: &Odds, theory: Theory) -> String {
    let how = how_to_play(setup, rules, odds);
    match setup.game() {
        Game::Plinko | Game::Galton if odds.price.is_zero() => how,
        _ if theory.is_hidden() => format!("{how} What it pays back is hidden until x reveals it."),
        game => format!("{how} {}", return_sentence(game, odds)),
    }
}

fn return_sentence(game: Game, odds: &Odds) -> String {
    match odds.payback() {
        Some(share) if super::odds::is_unreal(game, odds) => {
            format!("It pays back {}. {}", payback(share), super::odds::UNREAL)
        }
        Some(share) => format!("It pays back {}: {}.", payback(share), super::odds::favoured(odds)),
        None => format!("It is free, and pays {} on average.", decimal(odds.mean)),
    }
}

pub fn stall(discs: u8, board: &Board) -> String {
    let prizes = list(prize_list(board), ". ");
    format!(
        "Each turn has {}. Choose a slot for each. The top ten scores are kept. {prizes}",
        count(discs.into(), "disc")
    )
    .trim_end()
    .into()
}

/// `Teddy: pocket 4`, once for each prize, from the best pay down.
pub fn prize_list(board: &Board) -> Vec<String> {
    let mut pockets: Vec<usize> = (0..board.values().len()).collect();
    pockets.sort_by_key(|&pocket| std::cmp::Reverse(board.values()[pocket]));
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
