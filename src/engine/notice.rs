//! The things that the engine has to tell a player. The `wording` module puts them into words.

use std::io;
use std::path::PathBuf;

use crate::model::label::Label;
use crate::model::rules::fault::{Cause, Fault};
use crate::store::Notice;
use crate::store::rules_files::Unusable;

/// Something that the player should be told at the next chance.
pub enum EngineNotice {
    /// The host has a warning, which is already in words.
    Warning(String),
    Save(Notice),
    /// The rules file that was chosen has loaded, but may not say what its writer meant.
    DoubtfulRules(PathBuf, Fault),
    /// Another window has played on, and its tour has replaced this one.
    TourMovedOn,
    /// A reset has left what another window had played, which this one had not seen.
    OtherPlayIsKept,
    /// The classic stall is open, though a stall of this name has been set up.
    OwnStallIsElsewhere(Label),
    /// The rules of the stall that was last open can no longer be loaded.
    LastStallIsGone(LoadFailure),
    /// A stall has opened under rules that could not be saved, so its day is not kept either.
    StallIsUnsaved(SaveFailure),
}

/// The reason that the books cannot be corrected or reset: another window is saving them.
#[derive(Debug, PartialEq, Eq)]
pub struct InUseElsewhere;

/// The reason that the workshop's rules were not saved.
pub enum SaveFailure {
    BadName(Cause),
    CannotWrite(io::Error),
}

/// A rules file that was chosen, and the reason that it cannot be used.
pub struct LoadFailure {
    pub path: PathBuf,
    /// It is boxed so that a `Result` with this error stays small.
    pub reason: Box<Unusable>,
}
