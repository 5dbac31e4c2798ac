//! Funfair: a terminal arcade with honest odds. This file dispatches, and sets the exit status.

mod app;
mod cli;
mod cues;
mod engine;
mod model;
mod plain;
mod repeats;
mod report;
mod scene;
mod screens;
mod sound;
mod store;
mod terminal;
mod ui;
mod wording;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::{Report, Result};

use cli::{Arguments, Environment, Job, Task, Usage};
use wording::failures;

fn main() -> ExitCode {
    let environment = Environment::detect();
    let must_wait = environment.must_wait_after_errors();
    let status = run(environment).map_or_else(|error| explain(&error), |()| 0);
    if status != 0 && must_wait {
        tell(failures::ENTER_CLOSES);
        let _ = io::stdin().read_line(&mut String::new());
    }
    status.into()
}

fn run(environment: Environment) -> Result<()> {
    let theme = if environment.can_colour_errors() { Theme::dark() } else { Theme::new() };
    HookBuilder::default().theme(theme).display_env_section(false).install()?;
    // Catching SIGXFSZ turns a limit on file sizes into an ordinary failed write.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let Job { task, destination, warnings } = cli::resolve(cli::parse()?, environment)?;
    warnings.iter().for_each(|warning| tell(warning));
    match task {
        Task::Play(engine, entrance, front_ends) => front_ends.play(*engine, entrance, tell)?,
        Task::Odds(report, request) => destination.write(|out| request.write(&report, out))?,
        Task::Simulate(report, simulation, unshown_seed) => {
            destination.write(|out| simulation.write(&report, out))?;
            tell_seed(unshown_seed);
        }
        Task::Crowd(report, request, unshown_seed) => {
            destination.write(|out| request.write(&report, out))?;
            tell_seed(unshown_seed);
        }
        Task::Stall(report, request) => destination.write(|out| request.write(&report, out))?,
        Task::DropSlots(report) => {
            destination.write(|out| report::drop_slots::write(&report, out))?
        }
        Task::PrintRules(rules) => {
            destination.write(|out| out.write_all(rules.to_file().as_bytes()))?
        }
        Task::Completions(shell) => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "funfair", &mut script);
            destination.write(|out| out.write_all(&script))?;
        }
    }
    Ok(())
}

/// Only after the report, because a closed pipe must be quiet.
fn tell_seed(unshown: Option<model::random::Seed>) {
    if let Some(seed) = unshown {
        tell(&wording::usage::unshown_seed(seed));
    }
}

/// Returns the exit status.
fn explain(error: &Report) -> u8 {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        0
    } else if let Some(arguments) = error.downcast_ref::<clap::Error>() {
        let _ = arguments.print();
        arguments.exit_code() as u8
    } else if let Some(usage) = error.downcast_ref::<Usage>() {
        tell(&usage.to_string());
        2
    } else {
        let _ = writeln!(io::stderr(), "funfair: {error:?}");
        1
    }
}

/// Unlike `eprintln!`, this survives a terminal that has gone.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "funfair: {}", model::label::printable(message));
}
