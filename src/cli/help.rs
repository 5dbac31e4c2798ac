//! Parses the command line, with a `--help` that lists the commands in groups.

use clap::{Command, CommandFactory, FromArgMatches};

use super::arguments::Arguments;
use crate::model::games::Game;
use crate::wording::usage as words;

const TEMPLATE: &str =
    "{about-with-newline}\n{usage-heading} {usage}\n\n{before-help}{all-args}{after-help}";
/// The width of the longest command's name, which lines our lists up with clap's own.
const NAME_WIDTH: usize = "completions".len();

/// Reads the program's arguments. Asking for help or the version gives an error too.
pub fn parse() -> Result<Arguments, clap::Error> {
    // The commonest start need not wait for every command to be built.
    if std::env::args_os().len() <= 1 {
        return Ok(Arguments::default());
    }
    let matches = grouped(Arguments::command()).try_get_matches()?;
    Arguments::from_arg_matches(&matches)
}

/// Groups the commands in the help. clap has only one list of commands, so the common ones are
/// taken off it and listed above it.
fn grouped(command: Command) -> Command {
    let games: Vec<&str> =
        Game::ARCADE.iter().map(|game| game.id()).chain(["tour", "party"]).collect();
    let groups = [
        (words::GAMES, &games[..]),
        (words::CLASS_OR_FAIR, &["galton", "workshop", "stall"]),
        (words::REPORTS, &["odds", "simulate", "crowd"]),
    ];
    let heading = command.get_styles().get_header();
    let literal = command.get_styles().get_literal();
    let line = |name: &&str| {
        let about = command.find_subcommand(name)?.get_about()?;
        Some(format!("\n  {literal}{name:NAME_WIDTH$}{literal:#}  {about}"))
    };
    let lists = groups.map(|(title, names)| {
        let lines: String = names.iter().filter_map(line).collect();
        format!("{heading}{title}:{heading:#}{lines}")
    });
    command
        .mut_subcommands(|listed| {
            let is_grouped = groups.iter().any(|(_, names)| names.contains(&listed.get_name()));
            listed.hide(is_grouped)
        })
        .help_template(TEMPLATE)
        .before_help(lists.join("\n\n"))
        .subcommand_help_heading(words::MORE_COMMANDS)
}
