//! Funfair: a terminal arcade with honest odds. This file dispatches, and sets the exit status.

mod cli;
mod engine;
mod model;
mod old_tui;
mod plain;
mod report;
mod sheet;
mod store;
mod visit;
mod wording;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use cli::{Arguments, Environment, Task, Usage};
use color_eyre::Result;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    tell(&format!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn run() -> Result<()> {
    color_eyre::install()?;
    let task = cli::resolve(Arguments::parse(), Environment::detect())?;
    let mut out = BufWriter::new(io::stdout());
    match task {
        Task::FullScreen(visit, entrance, display) => {
            old_tui::run(*visit, entrance, display)?.iter().for_each(|notice| tell(notice));
            // There is nothing to flush, and the terminal may have gone.
            return Ok(());
        }
        Task::Play(engine, entrance, voice) => {
            plain::run(*engine, entrance, voice, &mut io::stdin().lock(), &mut out)?
        }
        Task::Odds(report, request) => request.write(&report, &mut out)?,
        Task::Simulate(report, simulation, unshown_seed) => {
            simulation.write(&report, &mut out).and_then(|()| out.flush())?;
            // Only afterwards, because a closed pipe must be quiet.
            if let Some(seed) = unshown_seed {
                tell(&wording::usage::unshown_seed(seed));
            }
        }
        Task::PrintRules(rules) => out.write_all(rules.to_file().as_bytes())?,
        Task::Completions(shell) => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "funfair", &mut script);
            out.write_all(&script)?;
        }
    }
    Ok(out.flush()?)
}

/// Unlike `eprintln!`, this survives a terminal that has gone.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "funfair: {}", model::label::printable(message));
}
