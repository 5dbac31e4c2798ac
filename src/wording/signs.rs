//! The words on the full screen's signs and readouts.

use super::figures::{count, credits, series};
use super::{capitalised, terms};
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::slots::{Machine, Pattern};
use crate::model::money::Totals;

pub const TITLE: &str = "Funfair";
pub const FUNFAIR: &str = "FUNFAIR";
pub const SCREEN_READER: &str = "Screen reader? Press L.";
pub const PAUSED: &str = "PAUSED";
pub const UNSAVED: &str = "unsaved";

pub const POINTS: &str = "Points";
pub const CREDITS: &str = "Credits";
pub const AVERAGE: &str = "Average";
pub const EXPECTED: &str = "Expected";
pub const VARIANCE: &str = "Variance";
pub const DEVIATION: &str = "Std dev";
pub const WINS: &str = "Wins";
pub const LANDED: &str = "Landed";
pub const SEEN: &str = "Seen";
pub const EXACT: &str = "Exact";
pub const LAST_DISC: &str = "Last disc";

pub const BEFORE_THAT: &str = "Before that";
pub const NO_RESULT: &str = "·";
pub const IS_THE_BIN: &str = "is the bin";
pub const ROWS_OF_PEGS: &str = "Rows of pegs";
pub const DISCS_LANDED: &str = "discs landed";
pub const MACHINE_PAID: &str = "Machine paid";
pub const PAYS_BACK: &str = "Pays back";
pub const TOP_PAY: &str = "Top pay";
pub const SPINNING: &str = "Spinning";
/// Stands for a figure that is not known yet.
pub const NOT_YET: &str = "...";
pub const HIT: &str = "Hit";
pub const PAYS: &str = "Pays";
pub const THIS_SHOWER: &str = "This shower";
pub const TO_PICK: &str = "Still to pick";
/// The lines of the note beside Pascal's triangle.
pub const PASCAL: [&str; 3] = ["These count", "paths,", "not discs"];
pub const UNREAL: &str = "Real ones pay less";
pub const JACKPOT: &str = "JACKPOT";

/// Returns a name for the game that is short enough for a lit sign.
pub fn name(game: Game) -> String {
    game.id().to_uppercase()
}

pub fn in_pocket(pocket: usize) -> String {
    format!("in pocket {pocket}")
}

pub fn rounds(game: Game, number: u64) -> String {
    count(number, terms(game).round)
}

pub fn last_round(game: Game) -> String {
    format!("Last {}", terms(game).round)
}

pub fn price(price: Amount) -> String {
    format!("for {}", credits(price))
}

pub fn points_or_price(stake: Amount) -> String {
    if stake.is_zero() { "points".into() } else { price(stake) }
}

pub fn for_stake(totals: Totals) -> String {
    price(totals.staked)
}

/// Says why a pay is not a gain, or returns `None` if it is one.
pub fn shortfall(stake: Amount, pay: Amount) -> Option<&'static str> {
    match pay {
        Amount::ZERO => Some("no win"),
        _ if pay < stake => Some("part of it back"),
        _ if pay == stake => Some("breaks even"),
        _ => None,
    }
}

pub fn pattern(pattern: Pattern, machine: &Machine) -> String {
    match pattern {
        Pattern::Sum => format!("Sum over {}", machine.sum_over()),
        Pattern::FallingDiagonal | Pattern::RisingDiagonal => "Diagonal".into(),
        Pattern::Row => "Row, once".into(),
        Pattern::Column => "Column, once".into(),
        Pattern::Corners => "Corners".into(),
    }
}

pub fn sum_is(sum: u8) -> String {
    format!("Sum is {sum}")
}

pub fn hits(hits: u8) -> String {
    count(hits.into(), "hit")
}

pub fn drawn(so_far: usize, draws: usize) -> String {
    format!("{so_far} of {draws}")
}

/// Marks the row of a table that the keys are on, or that has been reached.
pub const POINTER: &str = "►";

/// Says that a table scrolls, where there is no room to say by how much.
pub const MORE_ROWS: &str = "▲▼";

pub fn more_above(rows: usize) -> String {
    format!("▲ {rows} more")
}

pub fn more_below(rows: usize) -> String {
    format!("▼ {rows} more")
}

/// Says how many of a table's rows are out of view, above and below.
pub fn out_of_view(above: usize, below: usize) -> String {
    match (above, below) {
        (0, _) => more_below(below),
        (_, 0) => more_above(above),
        _ => format!("▲ {above}  {}", more_below(below)),
    }
}

pub const MORE_NOTE: &str = "Class, fair, records";
pub const MORE_IS_RECORDS: &str = "Your records";
pub const THE_GALTON_BOARD: &str = "the Galton board";
pub const THE_WORKSHOP: &str = "the workshop";
pub const THE_STALL: &str = "the stall";
pub const YOUR_RECORDS: &str = "your records";
/// The Galton board's name on a booth, which has room for only a few large letters.
pub const GALTON_BOOTH: &str = "Galton";
pub const STALL_INVITATION: &str = "Run it at a fair";
pub const GALTON_NOTE: &str = "Watch the bell curve build itself.";
pub const TOUR_INVITATION: &str = "Eight stops to pass";

/// Says what is behind the More sign.
pub fn more_status(names: &[&str]) -> String {
    capitalised(&format!("{}.", series(names, "and")))
}

/// Invites the player back to the Tour. `stop` counts from 0.
pub fn resume_tour(stop: usize) -> String {
    format!("Resume at stop {}", stop + 1)
}

pub const TOUR_HAS_ENDED: &str = "See how it ended";

pub const RESUME_THE_TOUR: &str = "Resume the Tour";

/// Names a number of the Keno ticket for a screen reader.
pub fn keno_number(number: u8, is_drawn: bool) -> String {
    if is_drawn { format!("{number}, drawn") } else { number.to_string() }
}
