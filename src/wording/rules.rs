//! How each game is played, under the rules in force.

use super::figures::{amount_of, count, credits, decimal, list, payback};
use crate::model::games::chance::Chance;
use crate::model::games::plinko::Board;
use crate::model::games::slots::{Machine, Pattern};
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;

/// A list of slot values longer than this is summed up. Keno may have four times as much.
const LONGEST_LIST: usize = 60;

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

pub fn explain(setup: Setup, rules: &Rules, odds: &Odds, theory: Theory) -> String {
    let worth = theory
        .allows(return_sentence(setup.game(), odds))
        .unwrap_or_else(|| "What it pays back is hidden until x reveals it.".into());
    match setup {
        Setup::Plinko(_) if odds.price.is_zero() => {
            format!("{} points. Plinko is free.", plinko(&rules.plinko))
        }
        Setup::Plinko(_) => format!(
            "{} credits. A disc costs {}. {worth}",
            plinko(&rules.plinko),
            credits(odds.price)
        ),
        Setup::Slots => format!("{} {worth}", slots(&rules.slots)),
        Setup::Keno(spots) => format!(
            "Wager, and pick {} from 1 to {}. The house draws {}, and each pick drawn is a hit. {} {worth}",
            count(spots.count().into(), "number"),
            rules.keno.numbers(),
            rules.keno.draws(),
            keno_pays(odds)
        ),
        Setup::Galton(galton) => format!(
            "A disc falls through {} of pegs, and goes {} at each. The bin it lands in is the \
             number of times it went right. Many discs pile up into the binomial curve. It is \
             free, and scores nothing.",
            count(galton.rows().into(), "row"),
            bias(galton.right)
        ),
    }
}

fn plinko(board: &Board) -> String {
    let values = board.values();
    let mut pays = list(values.iter().map(|pay| pay.bare()), ", ");
    if pays.len() > LONGEST_LIST {
        pays = format!("up to {}", values.iter().copied().max().unwrap_or_default());
    }
    format!(
        "Drop a disc from slot 0 to {}. It bounces {}, {}; a wall sends it inward. The slots pay \
         {pays}",
        board.drop_limit().max,
        count(board.bounces().into(), "time"),
        bias(board.right())
    )
}

pub fn keno_pays(odds: &Odds) -> String {
    let paying = odds.outcomes.iter().filter(|outcome| !outcome.pays.is_zero());
    let pays =
        paying.map(|outcome| format!("{} for {}", outcome.pays, amount_of(outcome.value, "hit")));
    match list(pays, ", ") {
        pays if pays.is_empty() => "No number of hits pays.".into(),
        pays if pays.len() > 4 * LONGEST_LIST => {
            "The odds list what each number of hits pays.".into()
        }
        pays => format!("Each credit wagered pays {pays}."),
    }
}

fn bias(right: Chance) -> String {
    if right.is_even() {
        "left or right at even chances".into()
    } else {
        format!("right with a chance of {right}")
    }
}

fn slots(machine: &Machine) -> String {
    let pays = |pattern| machine.pays(pattern);
    let weights = if machine.is_even() {
        String::new()
    } else {
        format!(", in the ratio {}", list(machine.weights(), " to "))
    };
    format!(
        "A round costs {} and fills the grid with 1, 2 or 3{weights}. Wins add up. A sum over {} pays {}. \
         Three alike pay {} on each diagonal, {} in any row and {} in any column. Four corners \
         alike pay {}.",
        credits(machine.price()),
        machine.sum_over(),
        pays(Pattern::Sum),
        pays(Pattern::FallingDiagonal),
        pays(Pattern::Row),
        pays(Pattern::Column),
        pays(Pattern::Corners)
    )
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

/// `Teddy: slot 4`, once for each prize, from the best pay down.
pub fn prize_list(board: &Board) -> Vec<String> {
    let mut slots: Vec<usize> = (0..board.values().len()).collect();
    slots.sort_by_key(|&slot| std::cmp::Reverse(board.values()[slot]));
    let mut lines = Vec::new();
    for prize in slots.iter().filter_map(|&slot| board.prize(slot)) {
        let winning = (0..slots.len()).filter(|&slot| board.prize(slot) == Some(prize));
        let line = format!("{prize}: slot {}", list(winning, ", "));
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
