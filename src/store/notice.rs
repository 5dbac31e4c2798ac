//! The ways in which the save is not as it should be.

use std::io;
use std::path::PathBuf;

use crate::model::amount::Amount;

#[derive(Debug)]
pub enum Notice {
    /// And not yet moved aside.
    Damaged,
    MovedAside(PathBuf),
    LostFields(Vec<String>),
    Newer,
    NeverASave(PathBuf),
    InUse,
    NoHome,
    CannotOpen(PathBuf, io::Error),
    CannotWrite(PathBuf, io::Error),
    /// The rules have come to start with other credits than the saved purse did.
    PurseStands {
        holds: Amount,
        start: Amount,
    },
}
