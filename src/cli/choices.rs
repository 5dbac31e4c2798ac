//! Reads the flags that belong to one game, whose limits the rules set.

use super::arguments::Choices;
use super::usage::Usage;
use crate::model::games::galton::Galton;
use crate::model::games::{Game, Setup};
use crate::model::number::Limit;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::wording::usage as words;

pub fn setup(game: Game, choices: &Choices, rules: &Rules) -> Result<Setup, Usage> {
    let board = &rules.plinko;
    let from = choice(("--from", Game::Plinko), game, &choices.plinko.from, |text| {
        board.drop_slot(board.drop_limit().parse(text)?)
    })?;
    let spots = choice(("--spots", Game::Keno), game, &choices.keno.spots, |text| {
        rules.keno.parse_spots(text)
    })?;
    let galton = choice(("--rows", Game::Galton), game, &choices.galton.rows, |text| {
        Galton::default().with_rows(Limit::ROWS.parse(text)?)
    })?;
    let right = choice(("--right", Game::Galton), game, &choices.galton.right, str::parse)?;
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
    (flag, owner): (&str, Game),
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
