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

/// Each flag, with the game that it is for.
pub type GameFlag = (&'static str, Game);

const FROM: GameFlag = ("from", Game::Plinko);
const SPOTS: GameFlag = ("spots", Game::Keno);
const ROWS: GameFlag = ("rows", Game::Galton);
const RIGHT: GameFlag = ("right", Game::Galton);
pub const FLAGS: [GameFlag; 4] = [FROM, SPOTS, ROWS, RIGHT];

pub fn setup(game: Game, choices: &GameFlags, rules: &Rules) -> Result<Setup, Usage> {
    let board = &rules.plinko;
    let from =
        choice(FROM, game, &choices.from, |text| board.drop_slot(board.drop_limit().parse(text)?))?;
    let spots = choice(SPOTS, game, &choices.spots, |text| rules.keno.parse_spots(text))?;
    let galton = choice(ROWS, game, &choices.rows, |text| {
        Galton::default().with_rows(Limit::ROWS.parse(text)?)
    })?;
    let right = choice(RIGHT, game, &choices.right, str::parse)?;
    Ok(match game.usual_setup(rules) {
        Setup::Plinko(middle) => Setup::Plinko(from.unwrap_or(middle)),
        Setup::Keno(usual) => Setup::Keno(spots.unwrap_or(usual)),
        Setup::Galton(usual) => {
            Setup::Galton(galton.unwrap_or(usual).with_right(right.unwrap_or(usual.right)))
        }
        without_choices => without_choices,
    })
}

/// Reads the text of a flag that belongs to one game.
pub fn choice<T>(
    (flag, owner): GameFlag,
    game: Game,
    text: &Option<String>,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> Result<Option<T>, Usage> {
    match text {
        Some(_) if owner != game => Err(Usage(words::flag_of_another_game(flag, owner, game))),
        Some(text) => {
            read(text).map(Some).map_err(|refusal| Usage(words::refused_value(flag, text, refusal)))
        }
        None => Ok(None),
    }
}
