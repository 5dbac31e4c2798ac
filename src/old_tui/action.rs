//! What a player can ask for, by key or by mouse alike.

use super::event::Key;
use crate::model::setup::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // The app does these itself, on any screen.
    Help,
    Settings,
    Odds,
    Pause,
    Step,
    NextSpeed,
    Quit,
    // The rest go to the screen or overlay on top.
    Back,
    /// The main thing: drop, spin, draw, skip or confirm.
    Play,
    Open(Game),
    Records,
    /// Steps a value up (`true`) or down.
    Turn(Dial, bool),
    /// Opens a field for a value.
    Type(Dial),
    /// A key for an open field or a board.
    Key(Key),
    /// One of a view's own list: a slot, a number, a row.
    Choose(u8),
    /// Chooses a slot and drops from it.
    DropFrom(u8),
    /// One of the sizes of free trial.
    Trials(u8),
    Endless,
    ClearCounts,
    ClearTicket,
    QuickPick,
    Refill,
    Export,
    Reset,
    /// The answer yes to a question about something that cannot be undone.
    Confirmed,
    Operator,
    /// Pauses or resumes the stall's demo and sweep.
    Motion,
    /// Tells the stall that its day has been reset.
    NewDay,
}

/// A value with arrows beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Aim,
    Mode,
    /// Of discs, rounds or games.
    Count,
    Rows,
    Right,
    Pascal,
    Spots,
    Wager,
    Theme,
    Speed,
    Ascii,
    Shortcuts,
    Page,
    /// The chosen row of a table.
    Row,
    /// The initial in one of three places.
    Initial(u8),
    Pin,
}

/// The next round figure: every number to 10, then 20, 50, 100, 200 and so on.
pub fn ladder(value: u64, up: bool, max: u64) -> u64 {
    let tens = (1..=6).flat_map(|power| [2, 5, 10].map(|lead| lead * 10u64.pow(power)));
    step_through((1..=10).chain(tens), value, up, max)
}

/// The next power of ten.
pub fn decade(value: u64, up: bool, max: u64) -> u64 {
    step_through((0..=6).map(|power| 10u64.pow(power)), value, up, max)
}

fn step_through(mut rungs: impl Iterator<Item = u64>, value: u64, up: bool, max: u64) -> u64 {
    let next = if up {
        rungs.find(|&rung| rung > value)
    } else {
        rungs.take_while(|&rung| rung < value).last()
    };
    next.unwrap_or(value).min(max)
}
