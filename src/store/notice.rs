//! The things that can be wrong with the save.

use std::io;
use std::path::PathBuf;

use crate::model::amount::Amount;

/// Something about the save that the player should be told.
#[derive(Debug)]
pub enum Notice {
    /// The save is damaged, and has not yet been moved aside.
    Damaged,
    /// A damaged save has been moved to this path.
    MovedAside(PathBuf),
    /// The fields with these names could not be read.
    LostFields(Vec<String>),
    /// The saved tour's move of this number cannot be made, so it and all after it are dropped.
    TourCutShort(usize),
    /// The save was written by a newer release.
    Newer,
    /// The file at this path is something other than a save.
    NeverASave(PathBuf),
    /// Another window is saving progress under the same rules.
    InUse,
    /// There is no home folder in which to keep a save.
    NoHome,
    CannotOpen(PathBuf, io::Error),
    CannotWrite(PathBuf, io::Error),
    /// The rules now start with other credits than the saved purse did. The purse is kept as it is.
    PurseStands {
        holds: Amount,
        start: Amount,
    },
}
