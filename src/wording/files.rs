//! What a player is told about the save, about rules files and about exports.

use std::path::PathBuf;
use std::{fmt, io};

use super::figures::{credits, list};
use super::{day, stall_setup, tour, usage};
use crate::engine::notice::{EngineNotice, InUseElsewhere, LoadFailure, SaveFailure};
use crate::model::label::printable;
use crate::store::Notice;

const UNSAVED: &str = "Playing unsaved.";
const LAST_STALL_IS_GONE: &str = "The stall that was last open cannot be loaded.";
const OTHER_PLAY_IS_KEPT: &str = "Another window had played on, and that play is kept.";

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentence = match self {
            Self::MovedAside(path) => format!(
                "The save was damaged, so play starts fresh. The old file is kept as {}",
                path.display()
            ),
            Self::Damaged => format!("The save is damaged. {UNSAVED}"),
            Self::LostFields(names) => {
                format!("The save had a bad value for {}, and only that is lost.", first_few(names))
            }
            Self::TourCutShort(number) => format!(
                "Move {number} of the saved tour is impossible, so the tour goes on from before it."
            ),
            Self::NeverASave(path) => format!(
                "{} is not a save, and is left alone. Rules are given with --rules. {UNSAVED}",
                path.display()
            ),
            Self::PurseStands { holds, start } => format!(
                "These rules start with {}, but the saved purse of {holds} stands. \
                 To start afresh, reset it in the records: r on the menu.",
                credits(*start)
            ),
            Self::Newer => {
                format!("The save is from a newer Funfair, and is left alone. {UNSAVED}")
            }
            Self::InUse => {
                format!("The save for these rules is in use by another window. {UNSAVED}")
            }
            Self::NoHome => format!(
                "There is no home folder for the save; --save FILE gives it a place. {UNSAVED}"
            ),
            Self::CannotOpen(path, error) => {
                format!("Cannot open the save {}: {error}. {UNSAVED}", path.display())
            }
            Self::CannotWrite(path, error) => {
                format!("Cannot write the save {}: {error}. {UNSAVED}", path.display())
            }
        };
        f.write_str(&printable(&sentence))
    }
}

/// Lists the first few names, and counts the rest. A damaged file may hold any number of names, of
/// any length.
fn first_few(names: &[String]) -> String {
    const MOST_NAMES: usize = 3;
    const LONGEST_NAME: usize = 80;
    let shortened = |name: &String| name.chars().take(LONGEST_NAME).collect::<String>();
    let few = list(names.iter().take(MOST_NAMES).map(shortened), ", ");
    match names.len().saturating_sub(MOST_NAMES) {
        0 => few,
        more => format!("{few} and {more} more"),
    }
}

/// Says where an export went, or why it failed.
pub fn exported(result: io::Result<PathBuf>) -> String {
    let sentence = match result {
        Ok(path) => format!("Exported to {}", path.display()),
        Err(error) => format!("Cannot export to the current folder: {error}."),
    };
    printable(&sentence)
}

/// Returns the engine's notices as one message, if there are any.
pub fn notices(notices: Vec<EngineNotice>) -> Option<String> {
    let sentences = notices.into_iter().map(|notice| match notice {
        EngineNotice::Warning(warning) => warning,
        EngineNotice::Save(notice) => notice.to_string(),
        EngineNotice::DoubtfulRules(path, doubt) => {
            // The folder is left out, so that the warning itself fits on the screen.
            let name = path.file_name().unwrap_or_default();
            printable(&usage::faulty_rules(name.as_ref(), &doubt))
        }
        EngineNotice::TourMovedOn => tour::OTHER_WINDOW.into(),
        EngineNotice::OtherPlayIsKept => OTHER_PLAY_IS_KEPT.into(),
        EngineNotice::OwnStallIsElsewhere(name) => stall_setup::is_elsewhere(&name),
        EngineNotice::LastStallIsGone(failure) => format!("{LAST_STALL_IS_GONE} {failure}"),
        EngineNotice::StallIsUnsaved(failure) => format!("{failure} {}", day::UNSAVED),
    });
    let message = list(sentences, " ");
    (!message.is_empty()).then_some(message)
}

impl fmt::Display for InUseElsewhere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Another window is saving. Do this there, or close it.")
    }
}

impl fmt::Display for SaveFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName(cause) => cause.fmt(f),
            Self::CannotWrite(error) => {
                write!(f, "Cannot save these rules: {error}. They are still here.")
            }
        }
    }
}

impl fmt::Display for LoadFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&usage::unusable_rules(&self.path, &self.reason))
    }
}
