//! What the command line says in its help, and about a wrong argument.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::figures::list;
use super::terms;
use crate::model::games::Game;
use crate::model::label::printable;
use crate::model::number::Grouped;
use crate::model::random::Seed;
use crate::model::rules::PRESETS;
use crate::model::rules::fault::Fault;
use crate::store::rules_files::Unusable;

pub const GAMES: &str = "Games";
pub const CLASS_OR_FAIR: &str = "For a class or a fair";
pub const REPORTS: &str = "Reports";
pub const MORE_COMMANDS: &str = "More commands";

pub const BY_PRIZE_NEEDS_PRIZES: &str =
    "--by-prize needs Plinko with prize labels, such as --rules prizes.";
pub const SAVE_AND_NO_SAVE: &str = "Give --save or --no-save, not both.";
pub const PIN_NEEDS_SCREEN: &str =
    "--pin needs the full screen: line by line, the stall cannot be locked.";
pub const EACH_IS_CSV: &str = "--each prints CSV, so it cannot take another --format.";
pub const OUTPUT_IS_FOR_REPORTS: &str =
    "--output is for what a command prints, such as odds, and not for play.";
pub const PREDICT_IS_FOR_PLAY: &str = "--predict is for play: a report always shows the theory.";
pub const TWO_FRONT_ENDS: &str = "Give --full-screen or a line-by-line mode, not both.";
pub const FROM_ALL_STANDS_ALONE: &str =
    "--from all compares the slots, so it takes no --rounds or --by-prize.";
pub const SUM_IS_FOR_ONE_GAME: &str =
    "--sum adds up the pay of one game, so it does not go with stall, --from all or --by-prize.";
pub const DISCS_ARE_FOR_THE_STALL: &str = "--discs is for odds stall.";
pub const STALL_DROPS_FROM_THE_MIDDLE: &str = "\
    odds stall drops every disc from the middle, so it takes no --from, --spots, --rows or \
    --right.";
pub const NOT_A_PIN: &str = "give 1 to 12 digits";
pub const NO_SUCH_GAME: &str = "no such game";

pub fn not_whole(min: u64, max: u64) -> String {
    format!("give a whole number from {min} to {}", Grouped(max))
}

pub fn flag_of_another_game(flag: &str, owner: Game, game: Game) -> String {
    format!("--{flag} is for {}, not {}.", owner.id(), game.id())
}

pub fn refused_value(flag: &str, text: &str, reason: impl Display) -> String {
    format!("--{flag} {text}: {reason}")
}

pub fn unusable_rules(path: &Path, why: &Unusable) -> String {
    let sentence = match why {
        Unusable::Unreadable(error) => {
            format!("Cannot read the rules file {}: {error}.", path.display())
        }
        Unusable::Faulty(fault) => faulty_rules(path, fault),
    };
    printable(&sentence)
}

pub fn faulty_rules(path: &Path, fault: &Fault) -> String {
    format!("{}, line {}: {}", path.display(), fault.line, fault.cause)
}

/// Says that no rules have this name. `meant` is a similar name that does exist.
pub fn missing_rules(name: &str, meant: Option<&str>) -> String {
    let advice = match meant {
        Some(meant) => format!("Did you mean {meant}?"),
        None => format!("The presets are {}.", list(PRESETS.map(|(preset, _)| preset), ", ")),
    };
    format!("There is no preset or rules file called {name}. {advice}")
}

/// Says how to repeat a run whose seed the user has not otherwise seen.
pub fn unshown_seed(Seed(seed): Seed) -> String {
    format!("to repeat this run, add --seed {seed}")
}

pub fn output_exists(path: &Path) -> String {
    format!(
        "{} is there already, and --output never replaces a file. Give another name.",
        path.display()
    )
}

pub fn cannot_make_output(path: &Path, error: &io::Error) -> String {
    format!("Cannot make {}: {error}.", path.display())
}

pub fn examples(game: Game) -> String {
    format!("Examples:\n  funfair {0}\n  funfair {0} {1}", game.id(), terms(game).example)
}
