//! What the full screen's status line says between results.

use super::figures::{count, credits, decimal};
use super::odds::pays_back;
use super::{capitalised, terms, unit};
use crate::model::amount::Amount;
use crate::model::games::plinko::DiscPath;
use crate::model::games::{Game, Setup};
use crate::model::number::Grouped;
use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;

pub const ON_A_DIAL: &str = "Left and right change this. Up and down move on.";
pub const ON_A_BUTTON: &str = "Enter presses this. Up leads back to the board.";
pub const WORKING_IT_OUT: &str = "Working it out...";
pub const SCANNING: &str = "Press when your choice is lit.";
pub const HOW_TO_AIM: &str = "Arrows or a click aim. Enter or a second click drops.";
pub const HOW_TO_DROP: &str = "Press Enter or click to drop.";
pub const TRIANGLE_SHOWN: &str = "Pascal's triangle shows between showers, where it fits.";
pub const CURVE_SHOWN: &str = "The normal curve has the same mean and variance as the bins.";
pub const CURVE_HIDDEN: &str = "The normal curve is hidden.";
pub const TRIANGLE_HIDDEN: &str = "Pascal's triangle is hidden.";
pub const TOO_SLOW_FOR_PIXELS: &str =
    "This terminal cannot keep up with pixels, so these are blocks.";
pub const SPINNING: &str = "Spinning.";
pub const PAYING_OUT: &str = "Paying out.";
pub const DRAWING: &str = "Drawing.";
pub const UNMARK_ONE: &str = "The ticket is full. Unmark a number, or choose Done.";
pub const TICKET_FULL: &str = "The ticket is full. Press Enter to draw.";

/// Says that the window is too small. Each size is a width and a height. A locked stall offers no
/// other way on.
pub fn too_small(smallest: (u16, u16), window: (u16, u16), must_stay: bool) -> String {
    let size = |(width, height): (u16, u16)| format!("{width}x{height}");
    let advice = if must_stay {
        "Enlarge it."
    } else {
        "Enlarge it, or press L to go on line by line, as with --plain."
    };
    format!("Funfair needs {}, and this window is {}. {advice}", size(smallest), size(window))
}

pub fn speed(name: &str) -> String {
    format!("Speed: {name}.")
}

/// Says what a game pays on average, for the menu.
pub fn worth(game: Game, odds: &Odds, theory: Theory) -> String {
    let terms = terms(game);
    let name = terms.name;
    let Some(unit) = unit(game, odds.price) else {
        return format!("{}.", terms.summary);
    };
    if theory.is_hidden() {
        return format!("What {name} pays on average is hidden. x reveals it.");
    }
    pays_back(name, game, odds).unwrap_or_else(|| {
        format!("{name} is free. A {} averages {} {unit}s.", terms.round, decimal(odds.mean))
    })
}

pub fn dropping(discs: u64, setup: Setup) -> String {
    match setup {
        Setup::Plinko(from) => {
            format!("Dropping {} from slot {}.", count(discs, "disc"), from.number())
        }
        _ => format!("Dropping {}.", count(discs, "disc")),
    }
}

/// Tells which way a disc went on its first `hops` bounces, as in `LRRL: 2 left, 2 right.`
pub fn turns_so_far(path: DiscPath, hops: usize) -> String {
    let turns: String =
        path.turns().take(hops).map(|right| if right { 'R' } else { 'L' }).collect();
    let rights = turns.matches('R').count();
    match hops {
        0 => "At the first peg: left or right?".into(),
        _ => format!("{turns}: {} left, {rights} right.", turns.len() - rights),
    }
}

/// Says how far a run has got, as in `Round 3 of 20.`
pub fn place_in_run(game: Game, number: u64, rounds: u64) -> String {
    format!("{} {} of {}.", capitalised(terms(game).round), Grouped(number), Grouped(rounds))
}

pub fn how_to_spin(price: Amount) -> String {
    format!("Press Enter or pull the lever. A round costs {}.", credits(price))
}

pub fn typed_number(typed: &str) -> String {
    format!("Number: {typed}_  Enter marks it.")
}

pub fn still_to_pick(missing: u8, picked: usize) -> String {
    match picked {
        0 => format!("Pick {}, or take a quick pick.", count(missing.into(), "number")),
        _ => format!("Pick {}.", count(missing.into(), "more number")),
    }
}

pub fn still_to_pick_by_row(missing: u8) -> String {
    format!("Pick {}, or choose Done after the last row.", count(missing.into(), "more number"))
}

/// Announces the number that Keno has just drawn.
pub fn called(number: u8, so_far: usize, draws: usize, hits: u8) -> String {
    format!("Drawn {so_far} of {draws}: {number}. {} so far.", count(hits.into(), "hit"))
}

pub fn enter_unmarks(number: u8) -> String {
    format!("Enter unmarks {number}. On a number that is not picked, it draws.")
}

/// Says what some keys do, for a screen reader.
pub fn key_hint(keys: &str, job: &str) -> String {
    let arrows = [("←↑↓→", "Arrows"), ("←→", "Left and right"), ("↑↓", "Up and down")];
    let name = arrows.iter().find(|(signs, _)| *signs == keys).map_or(keys, |(_, name)| name);
    if name.trim().is_empty() { format!("{job}.") } else { format!("{}: {job}.", name.trim()) }
}
