//! What each game calls things, and how it is played under the rules in force.

use super::capitalised;
use super::figures::{amount_of, count, credits, list};
use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::games::plinko::Board;
use crate::model::games::slots::{Machine, Pattern};
use crate::model::games::{Game, Setup};
use crate::model::odds::Odds;
use crate::model::rules::Rules;

/// The most characters that a list of Plinko's pays may take. A longer list is summed up.
const LONGEST_POCKET_LIST: usize = 60;
/// The most characters that a list of Keno's pays may take. A longer list is left to the odds.
const LONGEST_KENO_LIST: usize = 240;

/// The words that one game uses for itself and its parts.
pub struct Terms {
    pub name: &'static str,
    /// The noun for one play of the game.
    pub round: &'static str,
    pub outcome: OutcomeTerm,
    /// The noun for what the game pays in, or `None` if it pays nothing.
    pub unit: Option<&'static str>,
    /// The words on the game's booth in the menu.
    pub invitation: &'static str,
    /// A line about the game, for `--help` and the menu.
    pub summary: &'static str,
    /// Some flags that `--help` suggests trying.
    pub example: &'static str,
}

/// Says how a game's outcomes are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeTerm {
    /// An outcome is a numbered place, as in "Pocket 3".
    Place(&'static str),
    /// An outcome is a count of something, as in "3 hits".
    Count(&'static str),
    /// An outcome is known only by its pay.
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
            invitation: "Build a bell curve",
            summary: "Watch discs pile up into the binomial curve",
            example: "--rows 20 --right 1/3",
        },
    }
}

/// Returns the unit that a round at this price pays in. A round that costs credits also pays
/// credits.
pub fn unit(game: Game, price: Amount) -> Option<&'static str> {
    terms(game).unit.map(|unit| if price.is_zero() { unit } else { "credit" })
}

pub fn game_name(game: Game) -> &'static str {
    terms(game).name
}

/// Names a game together with the choices that decide its odds.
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

/// Explains a game under the rules in force.
pub fn how_to_play(setup: Setup, rules: &Rules, odds: &Odds) -> String {
    match setup {
        Setup::Plinko(_) if odds.price.is_zero() => {
            format!("{} points. Plinko is free.", explain_plinko(&rules.plinko))
        }
        Setup::Plinko(_) => {
            format!(
                "{} credits. A disc costs {}.",
                explain_plinko(&rules.plinko),
                credits(odds.price)
            )
        }
        Setup::Slots => explain_slots(&rules.slots),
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

/// Explains Plinko. The last sentence is left open, for the caller to add the unit of the pays.
pub(super) fn explain_plinko(board: &Board) -> String {
    let values = board.values();
    let mut pays = list(values.iter().map(|pay| pay.without_commas()), ", ");
    if pays.len() > LONGEST_POCKET_LIST {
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

/// Says what each number of hits pays.
pub fn keno_pays(odds: &Odds) -> String {
    let paying = odds.outcomes.iter().filter(|outcome| !outcome.pays.is_zero());
    let pays =
        paying.map(|outcome| format!("{} for {}", outcome.pays, amount_of(outcome.value, "hit")));
    let pays = list(pays, ", ");
    if pays.is_empty() {
        "No number of hits pays.".into()
    } else if pays.len() > LONGEST_KENO_LIST {
        "The odds list what each number of hits pays.".into()
    } else {
        format!("Each credit wagered pays {pays}.")
    }
}

/// Says which way a disc goes at a peg.
fn bias(right: Chance) -> String {
    if right.is_even() {
        "left or right at even chances".into()
    } else {
        format!("right with a chance of {right}")
    }
}

fn explain_slots(machine: &Machine) -> String {
    let pays = |pattern| machine.pays(pattern);
    let weights = if machine.is_even() {
        String::new()
    } else {
        format!(", in the ratio {}", list(machine.weights(), " to "))
    };
    format!(
        "A round costs {} and fills the grid with 1, 2 or 3{weights}. Wins add up. \
         A sum over {} pays {}. \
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
