//! What a player is told about the save, and about exports.

use std::path::PathBuf;
use std::{fmt, io};

use crate::model::label::printable;
use crate::store::Notice;

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unsaved = "Playing unsaved.";
        f.write_str(&printable(&match self {
            Self::MovedAside(path) => format!(
                "The save was damaged, so play starts fresh. The old file is kept as {}",
                path.display()
            ),
            Self::Newer => {
                format!("The save is from a newer Funfair, and is left alone. {unsaved}")
            }
            Self::InUse => format!("The save is in use by another window. {unsaved}"),
            Self::NoHome => format!(
                "There is no home folder for the save; --save FILE gives it a place. {unsaved}"
            ),
            Self::CannotOpen(path, error) => {
                format!("Cannot open the save {}: {error}. {unsaved}", path.display())
            }
            Self::CannotWrite(path, error) => {
                format!("Cannot write the save {}: {error}. {unsaved}", path.display())
            }
        }))
    }
}

pub fn exported(result: io::Result<PathBuf>) -> String {
    printable(&match result {
        Ok(path) => format!("Exported to {}", path.display()),
        Err(error) => format!("Cannot export to the current folder: {error}."),
    })
}
