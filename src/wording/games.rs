//! What each game calls things, and how it is played under the rules in force.

use super::capitalised;
use super::figures::{amount_of, count, credits, list};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::Setup;
use crate::model::games::chance::Chance;
use crate::model::games::plinko::Board;
use crate::model::games::slots::Machine;
use crate::model::games::slots::Pattern;
use crate::model::odds::Odds;
use crate::model::rules::Rules;

/// A list of the pockets' pays longer than this is summed up. Keno may have four times as much.
const LONGEST_LIST: usize = 60;

/// What one game calls things.
pub struct Terms {
    pub name: &'static str,
    /// One play of it.
    pub round: &'static str,
    pub outcome: OutcomeTerm,
    /// What it pays in. `None` for a game that pays nothing.
    pub unit: Option<&'static str>,
    /// On its booth.
    pub invitation: &'static str,
    /// In `--help`: a line about it, and flags that are worth trying.
    pub summary: &'static str,
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeTerm {
    /// A numbered place: "Pocket 3".
    Place(&'static str),
    /// So many of something: "3 hits".
    Count(&'static str),
    /// The pay itself.
    Pay,
}

/// Says where some words will appear, which decides what a Plinko pocket is called in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlet {
    Screen,
    /// The results of line-by-line play, and the reports. Programs read these, and expect "slot".
    Printed,
}

fn outcome_term(game: Game, outlet: Outlet) -> OutcomeTerm {
    match (game, outlet) {
        (Game::Plinko, Outlet::Printed) => OutcomeTerm::Place("slot"),
        _ => terms(game).outcome,
    }
}

/// Returns the heading over a column of outcomes, such as "Pocket" or "Hits".
pub fn outcome_heading(game: Game, outlet: Outlet) -> String {
    match outcome_term(game, outlet) {
        OutcomeTerm::Place(noun) => capitalised(noun),
        OutcomeTerm::Count(noun) => format!("{}s", capitalised(noun)),
        OutcomeTerm::Pay => "Pays".into(),
    }
}

/// Returns the name of one outcome, such as "Pocket 3" or "3 hits".
pub fn outcome_name(game: Game, value: Amount, outlet: Outlet) -> String {
    match outcome_term(game, outlet) {
        OutcomeTerm::Place(noun) => format!("{} {value}", capitalised(noun)),
        OutcomeTerm::Count(noun) => amount_of(value, noun),
        OutcomeTerm::Pay => format!("A pay of {value}"),
    }
}

pub fn terms(game: Game) -> Terms {
    match game {
        Game::Plinko => Terms {
            name: "Plinko",
            round: "disc",
            outcome: OutcomeTerm::Place("pocket"),
            unit: Some("point"),
            invitation: "Drop a disc",
            summary: "Drop discs through the pegs",
            example: "--rules gameshow --speed slow",
        },
        Game::Slots => Terms {
            name: "Slots",
            round: "round",
            outcome: OutcomeTerm::Pay,
            unit: Some("credit"),
            invitation: "Pull the lever",
            summary: "Spin the 3x3 slot machine",
            example: "--rules casino",
        },
        Game::Keno => Terms {
            name: "Keno",
            round: "game",
            outcome: OutcomeTerm::Count("hit"),
            unit: Some("credit"),
            invitation: "Pick your numbers",
            summary: "Pick numbers and watch the draw",
            example: "--spots 4 --rules easy",
        },
        Game::Galton => Terms {
            name: "Galton board",
            round: "disc",
            outcome: OutcomeTerm::Place("bin"),
            unit: None,
            invitation: "Drop a disc",
            summary: "Watch discs pile up into the binomial curve",
            example: "--rows 20 --right 1/3",
        },
    }
}

/// What a round at this price pays in. Whatever costs credits pays them.
pub fn unit(game: Game, price: Amount) -> Option<&'static str> {
    terms(game).unit.map(|unit| if price.is_zero() { unit } else { "credit" })
}

pub fn game_name(game: Game) -> &'static str {
    terms(game).name
}

pub fn setup_title(setup: Setup) -> String {
    match setup {
        Setup::Plinko(from) => format!("Plinko from slot {}", from.number()),
        Setup::Slots => "Slots".into(),
        Setup::Keno(spots) => format!("Keno with {}, wager 1", count(spots.count().into(), "spot")),
        Setup::Galton(galton) => {
            format!("Galton board, {}, right {}", count(galton.rows().into(), "row"), galton.right)
        }
    }
}

pub fn how_to_play(setup: Setup, rules: &Rules, odds: &Odds) -> String {
    match setup {
        Setup::Plinko(_) if odds.price.is_zero() => {
            format!("{} points. Plinko is free.", plinko(&rules.plinko))
        }
        Setup::Plinko(_) => {
            format!("{} credits. A disc costs {}.", plinko(&rules.plinko), credits(odds.price))
        }
        Setup::Slots => slots(&rules.slots),
        Setup::Keno(spots) => format!(
            "Wager, and pick {} from 1 to {}. The house draws {}, and each pick drawn is a hit. {}",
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
        "Drop a disc from slot 0 to {}. It bounces {}, {}; a wall sends it inward. The pockets pay \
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
