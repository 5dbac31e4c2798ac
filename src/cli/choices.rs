//! Reads the flags that belong to one game, whose limits the rules set.

use clap::Args;

use super::usage::Usage;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::wording::usage as words;

/// These stay text until the rules, which set their limits, have been read.
#[derive(Args, Default, PartialEq)]
pub struct GameFlags {
    /// Plinko: the slot to drop from, or for odds, all [default: the middle]
    #[arg(long, value_name = "SLOT", allow_negative_numbers = true)]
    pub from: Option<String>,
    /// Keno: how many numbers to pick [classic: 7]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub spots: Option<String>,
    /// Galton board: rows of pegs, 1 to 26 [default: 12]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rows: Option<String>,
    /// Galton board: the chance of going right, as 0.5, 1/3 or 50% [default: 0.5]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub right: Option<String>,
}

/// The name of a flag, with the game that it is for.
pub type GameFlag = (&'static str, Game);

const FROM: GameFlag = ("from", Game::Plinko);
const SPOTS: GameFlag = ("spots", Game::Keno);
const ROWS: GameFlag = ("rows", Game::Galton);
const RIGHT: GameFlag = ("right", Game::Galton);
pub const FLAGS: [GameFlag; 4] = [FROM, SPOTS, ROWS, RIGHT];

/// Returns the game's usual setup, with the changes that its flags ask for.
pub fn setup(game: Game, choices: &GameFlags, rules: &Rules) -> Result<Setup, Usage> {
    let board = &rules.plinko;
    let read_slot = |text: &str| board.drop_slot(board.drop_limit().parse(text)?);
    let read_rows = |text: &str| Galton::default().with_rows(Limit::ROWS.parse(text)?);
    let from = read_flag(FROM, game, &choices.from, read_slot)?;
    let spots = read_flag(SPOTS, game, &choices.spots, |text| rules.keno.parse_spots(text))?;
    let galton = read_flag(ROWS, game, &choices.rows, read_rows)?;
    let right = read_flag(RIGHT, game, &choices.right, str::parse)?;
    Ok(match game.usual_setup(rules) {
        Setup::Plinko(middle) => Setup::Plinko(from.unwrap_or(middle)),
        Setup::Keno(usual) => Setup::Keno(spots.unwrap_or(usual)),
        Setup::Galton(usual) => {
            let galton = galton.unwrap_or(usual);
            let right = right.unwrap_or(usual.right);
            Setup::Galton(galton.with_right(right))
        }
        without_choices => without_choices,
    })
}

/// Reads the text of a flag that belongs to one game.
pub fn read_flag<T>(
    (flag, owner): GameFlag,
    game: Game,
    text: &Option<String>,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Usage> {
    let Some(text) = text else { return Ok(None) };
    if owner != game {
        return Err(Usage(words::flag_of_another_game(flag, owner, game)));
    }
    match read(text) {
        Ok(value) => Ok(Some(value)),
        Err(refusal) => Err(Usage(words::refused_value(flag, text, refusal))),
    }
}
