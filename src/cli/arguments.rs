//! The command line, as clap reads it. The doc comments on clap's types are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use super::choices::GameFlags;
use super::games::GameCommand;
use super::options::Options;
use super::values::{named, pin, whole};
use crate::engine::stall::StallSettings;
use crate::model::attractions::Attraction;
use crate::model::crowd::CrowdPlan;
use crate::model::games::Game;
use crate::model::limit::Limit;
use crate::model::party::PartySize;
use crate::model::stall::StallRules;
use crate::model::tour::Route;
use crate::report::Format;
use crate::wording::usage as words;

const MOST_THREADS: u64 = 256;
const MOST_ROUNDS: u64 = 1_000_000_000_000;

/// A terminal arcade with honest odds: Plinko, Slots, Keno and a Galton board
#[derive(Default, Parser)]
#[command(
    name = "funfair",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  funfair                      Open the menu
  funfair plinko --theme day   Plinko, for a projector
  funfair --screen-reader      Play line by line, in words
  funfair odds keno            Show the exact odds of Keno"
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
    #[command(flatten)]
    pub options: Options,
}

// The commands. Each game has one of its own, which `GameCommand` adds.
#[derive(Subcommand)]
pub enum CliCommand {
    #[command(flatten)]
    Game(GameCommand),
    /// Tour eight stops, placing pegs of your own
    #[command(
        after_help = "Examples:\n  funfair tour\n  funfair tour --seed 7\n  funfair tour --route 2"
    )]
    Tour {
        /// The route to play, from 1 to 3 [default: the tour that was left, or else 1]
        #[arg(long, value_name = "N", value_parser = whole(1, Route::HIGHEST_NUMBER), allow_negative_numbers = true)]
        route: Option<u64>,
    },
    /// Take turns at the three games, with 2 to 4 players
    #[command(after_help = "Examples:\n  funfair party\n  funfair party --players 4 --rounds 3")]
    Party {
        /// How many players or teams, from 2 to 4
        #[arg(long, value_name = "N", default_value_t = PartySize::USUAL_PLAYERS, value_parser = whole(PartySize::PLAYERS.min, PartySize::PLAYERS.max), allow_negative_numbers = true)]
        players: u64,
        /// How many rounds, from 1 to 20
        #[arg(long, value_name = "N", default_value_t = PartySize::USUAL_ROUNDS, value_parser = whole(PartySize::ROUNDS.min, PartySize::ROUNDS.max), allow_negative_numbers = true)]
        rounds: u64,
    },
    /// Run Plinko at a fair, with turns and prizes
    #[command(
        after_help = "Examples:\n  funfair stall --rules prizes\n  funfair stall --discs 5 --one-button"
    )]
    Stall {
        /// Discs in each turn [classic: 3]
        #[arg(long, value_name = "N", value_parser = whole(1, StallRules::DISCS.max), allow_negative_numbers = true)]
        discs: Option<u64>,
        /// Lock the stall; Ctrl-O and these digits open the operator's panel
        #[arg(long, value_name = "DIGITS", value_parser = pin)]
        pin: Option<String>,
        /// End an abandoned turn after this long; 0 for never
        #[arg(long, value_name = "SECONDS", default_value_t = StallSettings::USUAL_IDLE.into(), value_parser = whole(0, StallSettings::IDLE_SECONDS.max), allow_negative_numbers = true)]
        idle: u64,
        /// Sweep the aim, so that one button plays the whole turn
        #[arg(long)]
        one_button: bool,
        /// Let the operator grant each turn, with Ctrl-G or a click
        #[arg(long)]
        attended: bool,
    },
    /// Choose other rules, or design a game of your own
    #[command(after_help = "Examples:\n  funfair workshop\n  funfair workshop --rules casino")]
    Workshop,
    /// Print the exact odds of a game
    #[command(
        after_help = "Examples:\n  funfair odds keno --spots 10\n  funfair odds plinko --rules gameshow --sum 5\n  funfair odds stall --rules prizes --rounds 300"
    )]
    Odds(OddsArguments),
    /// Draw many rounds, and compare them with the odds
    #[command(
        after_help = "Examples:\n  funfair simulate plinko --rounds 1,000,000\n  funfair simulate slots --rounds 10 --each --seed 1"
    )]
    Simulate {
        #[command(flatten)]
        subject: ReportSubject,
        /// How many rounds to draw
        #[arg(long, value_name = "N", value_parser = whole(1, MOST_ROUNDS), allow_negative_numbers = true)]
        rounds: u64,
        /// How many threads to use [default: one for each core]
        #[arg(long, value_name = "N", value_parser = whole(1, MOST_THREADS), allow_negative_numbers = true)]
        threads: Option<u64>,
        /// Print every round, as CSV
        #[arg(long)]
        each: bool,
    },
    /// Let many play from the same purse, and count who goes broke
    #[command(
        after_help = "Examples:\n  funfair crowd keno\n  funfair crowd slots --rules casino --players 1000 --goal 200"
    )]
    Crowd(CrowdArguments),
    /// Print a commented rules file to start from
    #[command(after_help = "Examples:\n  funfair rules\n  funfair rules casino > mine.toml")]
    Rules {
        /// classic, casino, gameshow, easy or prizes
        preset: Option<PathBuf>,
    },
    /// Print tab completions for a shell
    #[command(
        after_help = "Examples:\n  funfair completions bash > funfair.bash\n  funfair completions zsh > _funfair"
    )]
    Completions {
        /// The shell to write them for
        shell: clap_complete::Shell,
    },
}

impl CliCommand {
    /// Returns the attraction that the command reports on, if it is a report.
    pub fn reported(&self) -> Option<Attraction> {
        match self {
            Self::Odds(arguments) => match arguments.topic {
                Topic::Game(game) => Some(Attraction::Game(game)),
                Topic::Stall => Some(Attraction::Stall),
            },
            Self::Simulate { subject, .. } => Some(Attraction::Game(subject.game)),
            Self::Crowd(arguments) => Some(Attraction::Game(arguments.subject.game)),
            _ => None,
        }
    }
}

// The arguments of `funfair odds`.
#[derive(Args)]
pub struct OddsArguments {
    /// The game to report on
    #[arg(value_name = "GAME", value_parser = topic_parser(), ignore_case = true)]
    pub topic: Topic,
    #[command(flatten)]
    pub details: Details,
    /// Stall: the discs in a turn [classic: 3]
    #[arg(long, value_name = "N", value_parser = whole(1, StallRules::DISCS.max), allow_negative_numbers = true)]
    pub discs: Option<u64>,
    /// Add the expected counts, and the stock to bring, for this many rounds or visitors
    #[arg(long, value_name = "N", value_parser = whole(1, MOST_ROUNDS), allow_negative_numbers = true)]
    pub rounds: Option<u64>,
    /// In CSV, give one row to each prize
    #[arg(long)]
    pub by_prize: bool,
    /// Give the odds of the total pay of this many rounds, from 1 to 100
    #[arg(long, value_name = "N", value_parser = whole(Limit::SUM.min, Limit::SUM.max), allow_negative_numbers = true)]
    pub sum: Option<u64>,
}

/// What `funfair odds` reports on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Game(Game),
    Stall,
}

// The arguments of `funfair crowd`.
#[derive(Args)]
pub struct CrowdArguments {
    #[command(flatten)]
    pub subject: ReportSubject,
    /// How many players [default: 30]
    #[arg(long, value_name = "N", value_parser = whole(1, CrowdPlan::PLAYERS.max), allow_negative_numbers = true)]
    pub players: Option<u64>,
    /// What each starts with [default: the starting credits]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub purse: Option<String>,
    /// A player stops on holding this much
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub goal: Option<String>,
    /// The most rounds that each plays [default: 1,000]
    #[arg(long, value_name = "N", value_parser = whole(1, CrowdPlan::ROUNDS.max), allow_negative_numbers = true)]
    pub rounds: Option<u64>,
    /// Keno: the wager on each game [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub wager: Option<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = whole(1, MOST_THREADS), allow_negative_numbers = true)]
    pub threads: Option<u64>,
    /// Print the purse after every round, as CSV
    #[arg(long)]
    pub each: bool,
}

/// What a report is about.
#[derive(Args)]
pub struct ReportSubject {
    /// The game to report on
    #[arg(value_parser = game_parser(), ignore_case = true)]
    pub game: Game,
    #[command(flatten)]
    pub details: Details,
}

// The flags that every report takes.
#[derive(Args)]
pub struct Details {
    #[command(flatten)]
    pub choices: GameFlags,
    /// A table to read, CSV for a spreadsheet, or JSON for a script [default: table]
    #[arg(long, ignore_case = true, value_parser = named::<Format>())]
    pub format: Option<Format>,
}

fn topic_parser() -> impl TypedValueParser<Value = Topic> {
    PossibleValuesParser::new(Game::ALL.map(Game::id).into_iter().chain(["stall"]))
        .map(|id| Game::from_id(&id).map_or(Topic::Stall, Topic::Game))
}

fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::id))
        .try_map(|id| Game::from_id(&id).ok_or(words::NO_SUCH_GAME))
}
