//! Gives clap a command for each game in the model's list.

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, Error, FromArgMatches, Subcommand};

use super::choices::{FLAGS, GameFlags};
use crate::model::games::Game;
use crate::wording::{terms, usage};

/// A command such as `funfair plinko`, with its flags. Its clap traits are written by hand below.
pub struct GameCommand {
    pub game: Game,
    pub choices: GameFlags,
}

/// Builds a game's command, with only the flags that belong to that game.
fn command(game: Game) -> Command {
    let every_flag = GameFlags::augment_args(Command::default());
    let own_flags =
        every_flag.get_arguments().filter(|flag| FLAGS.contains(&(flag.get_id().as_str(), game)));
    Command::new(game.id())
        .about(terms(game).summary)
        .after_help(usage::examples(game))
        .args(own_flags)
}

impl Subcommand for GameCommand {
    fn augment_subcommands(parent: Command) -> Command {
        parent.subcommands(Game::ALL.map(command))
    }

    fn augment_subcommands_for_update(parent: Command) -> Command {
        Self::augment_subcommands(parent)
    }

    fn has_subcommand(name: &str) -> bool {
        Game::from_id(name).is_some()
    }
}

impl FromArgMatches for GameCommand {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let invalid = || Error::new(ErrorKind::InvalidSubcommand);
        let (name, flags) = matches.subcommand().ok_or_else(invalid)?;
        let game = Game::from_id(name).ok_or_else(invalid)?;
        let [from, spots, rows, right] =
            FLAGS.map(|(flag, _)| flags.try_get_one::<String>(flag).ok().flatten().cloned());
        Ok(Self { game, choices: GameFlags { from, spots, rows, right } })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
