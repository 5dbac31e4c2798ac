//! A command for each game in the model's list.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand};

use super::choices::{FLAGS, GameFlags};
use crate::model::games::Game;
use crate::wording::{terms, usage};

pub struct GameCommand {
    pub game: Game,
    pub choices: GameFlags,
}

fn command(game: Game) -> Command {
    let every_flag = GameFlags::augment_args(Command::default());
    let own =
        every_flag.get_arguments().filter(|flag| FLAGS.contains(&(flag.get_id().as_str(), game)));
    Command::new(game.id()).about(terms(game).summary).after_help(usage::examples(game)).args(own)
}

impl Subcommand for GameCommand {
    fn augment_subcommands(parent: Command) -> Command {
        parent.subcommands(Game::ALL.map(command))
    }

    fn augment_subcommands_for_update(parent: Command) -> Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        Game::called(name).is_some()
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let named =
            matches.subcommand().and_then(|(name, flags)| Some((Game::called(name)?, flags)));
        let (game, flags) = named.ok_or_else(|| Error::new(ErrorKind::InvalidSubcommand))?;
        let [from, spots, rows, right] =
            FLAGS.map(|(flag, _)| flags.try_get_one::<String>(flag).ok().flatten().cloned());
        Ok(Self { game, choices: GameFlags { from, spots, rows, right } })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|read| *self = read)
    }
}
