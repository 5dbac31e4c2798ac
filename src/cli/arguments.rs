//! The command line, as clap reads it.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::model::crowd::Plan;
use crate::model::games::Game;
use crate::model::number::{NumberFault, parse_whole};
use crate::model::refusal::Refusal;
use crate::model::stall::StallRules;
use crate::report::Format;
use crate::store::settings::{Graphics, Guard, Speed, StallSettings, Theme};
use crate::wording::usage as words;

const MOST_ROUNDS: u64 = 1_000_000_000_000;

/// A terminal arcade with honest odds: Plinko, Slots, Keno and a Galton board
#[derive(Debug, Parser)]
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
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Options {
    /// A rules file, or a preset: classic, casino, gameshow, easy, prizes
    #[arg(long, global = true, value_name = "PRESET|FILE")]
    pub rules: Option<PathBuf>,
    /// Repeatable play, from a fresh purse, leaving the save alone
    #[arg(long, global = true, value_name = "N", value_parser = whole(0, u64::MAX), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Hide the theory until x reveals it, so that a class can guess first
    #[arg(long, global = true)]
    pub predict: bool,
    /// Play line by line
    #[arg(long, global = true)]
    pub plain: bool,
    /// Play line by line, with words in place of pictures
    #[arg(long, global = true)]
    pub screen_reader: bool,
    /// Use the full screen, whatever was remembered
    #[arg(long, global = true)]
    pub full_screen: bool,
    /// Play sound; v switches it in the game
    #[arg(long, global = true, overrides_with = "no_sound")]
    pub sound: bool,
    /// Play no sound
    #[arg(long, global = true)]
    pub no_sound: bool,
    /// For one switch: the focus moves on by itself
    #[arg(long, global = true, overrides_with = "no_scan")]
    pub scan: bool,
    /// The focus moves only when you move it
    #[arg(long, global = true)]
    pub no_scan: bool,
    /// Ignore a key or click that repeats within this many milliseconds
    #[arg(long, global = true, value_name = "MS", value_parser = whole(0, Guard::LONGEST.into()), allow_negative_numbers = true)]
    pub repeat_guard: Option<u64>,
    /// The colours
    #[arg(long, global = true, ignore_case = true)]
    pub theme: Option<Theme>,
    /// How fast things move; with instant, nothing does
    #[arg(long, global = true, ignore_case = true)]
    pub speed: Option<Speed>,
    /// How pictures are sent; auto asks the terminal
    #[arg(long, global = true, ignore_case = true)]
    pub graphics: Option<Graphics>,
    /// Draw with ASCII only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
    /// Write a report to this new file, as UTF-8
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Keep progress in this file
    #[arg(long, global = true, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Keep no progress
    #[arg(long, global = true)]
    pub no_save: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Drop discs through the pegs
    #[command(
        after_help = "Examples:\n  funfair plinko\n  funfair plinko --rules gameshow --speed slow"
    )]
    Plinko(PlinkoChoices),
    /// Spin the 3x3 slot machine
    #[command(after_help = "Examples:\n  funfair slots\n  funfair slots --rules casino")]
    Slots,
    /// Pick numbers and watch the draw
    #[command(after_help = "Examples:\n  funfair keno\n  funfair keno --spots 4 --rules easy")]
    Keno(KenoChoices),
    /// Tour eight stops, placing pegs of your own
    #[command(after_help = "Examples:\n  funfair tour\n  funfair tour --seed 7")]
    Tour,
    /// Watch discs pile up into the binomial curve
    #[command(after_help = "Examples:\n  funfair galton\n  funfair galton --rows 20 --right 1/3")]
    Galton(GaltonChoices),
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
        #[arg(long, value_name = "SECONDS", default_value_t = StallSettings::USUAL_IDLE.into(), value_parser = whole(0, 86_400), allow_negative_numbers = true)]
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
        after_help = "Examples:\n  funfair odds keno --spots 10\n  funfair odds stall --rules prizes --rounds 300"
    )]
    Odds(OddsArguments),
    /// Draw many rounds, and compare them with the odds
    #[command(
        after_help = "Examples:\n  funfair simulate plinko --rounds 1,000,000\n  funfair simulate slots --rounds 10 --each --seed 1"
    )]
    Simulate {
        #[command(flatten)]
        subject: Subject,
        /// How many rounds to draw
        #[arg(long, value_name = "N", value_parser = whole(1, MOST_ROUNDS), allow_negative_numbers = true)]
        rounds: u64,
        /// How many threads to use [default: one for each core]
        #[arg(long, value_name = "N", value_parser = whole(1, 256), allow_negative_numbers = true)]
        threads: Option<u64>,
        /// Print every round, as CSV
        #[arg(long)]
        each: bool,
    },
    /// Let many players play on from the same purse, and count who goes broke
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

#[derive(Args, Debug)]
pub struct OddsArguments {
    /// The game to report on
    #[arg(value_name = "GAME", value_parser = topic(), ignore_case = true)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Game(Game),
    Stall,
}

#[derive(Args, Debug)]
pub struct CrowdArguments {
    #[command(flatten)]
    pub subject: Subject,
    /// How many players [default: 30]
    #[arg(long, value_name = "N", value_parser = whole(1, Plan::PLAYERS.max), allow_negative_numbers = true)]
    pub players: Option<u64>,
    /// What each starts with [default: the starting credits]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub purse: Option<String>,
    /// A player stops on holding this much
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub goal: Option<String>,
    /// The most rounds that each plays [default: 1,000]
    #[arg(long, value_name = "N", value_parser = whole(1, Plan::ROUNDS.max), allow_negative_numbers = true)]
    pub rounds: Option<u64>,
    /// Keno: the wager on each game [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub wager: Option<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = whole(1, 256), allow_negative_numbers = true)]
    pub threads: Option<u64>,
    /// Print the purse after every round, as CSV
    #[arg(long)]
    pub each: bool,
}

/// What a report is about.
#[derive(Debug, Args)]
pub struct Subject {
    /// The game to report on
    #[arg(value_parser = game(), ignore_case = true)]
    pub game: Game,
    #[command(flatten)]
    pub details: Details,
}

#[derive(Debug, Args)]
pub struct Details {
    #[command(flatten)]
    pub choices: Choices,
    /// A table to read, CSV for a spreadsheet, or JSON for a script [default: table]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
}

/// These stay text until the rules, which set their limits, have been read.
#[derive(Debug, Default, PartialEq, Args)]
pub struct Choices {
    #[command(flatten)]
    pub plinko: PlinkoChoices,
    #[command(flatten)]
    pub keno: KenoChoices,
    #[command(flatten)]
    pub galton: GaltonChoices,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct PlinkoChoices {
    /// Plinko: the slot to drop from, or for odds, all [default: the middle]
    #[arg(long, value_name = "SLOT", allow_negative_numbers = true)]
    pub from: Option<String>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct KenoChoices {
    /// Keno: how many numbers to pick [classic: 7]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub spots: Option<String>,
}

#[derive(Debug, Default, PartialEq, Args)]
pub struct GaltonChoices {
    /// Galton board: rows of pegs, 1 to 26 [default: 12]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rows: Option<String>,
    /// Galton board: the chance of going right, as 0.5, 1/3 or 50% [default: 0.5]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    pub right: Option<String>,
}

fn whole(min: u64, max: u64) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |text| match parse_whole(text) {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        Err(NumberFault::Ambiguous) => Err(Refusal::AmbiguousPoint.to_string()),
        _ => Err(words::not_whole(min, max)),
    }
}

fn pin(text: &str) -> Result<String, &'static str> {
    StallSettings::parse_pin(text).map_err(|_| words::NOT_A_PIN)
}

fn topic() -> impl TypedValueParser<Value = Topic> {
    PossibleValuesParser::new(Game::ALL.map(Game::id).into_iter().chain(["stall"]))
        .map(|id| game_called(&id).map_or(Topic::Stall, Topic::Game))
}

fn game_called(id: &str) -> Option<Game> {
    Game::ALL.into_iter().find(|game| id.eq_ignore_ascii_case(game.id()))
}

fn game() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.map(Game::id))
        .try_map(|id| game_called(&id).ok_or(words::NO_SUCH_GAME))
}
