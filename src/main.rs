//! Funfair: a terminal arcade with honest odds. This file dispatches, and sets the exit status.

mod cli;
mod engine;
mod model;
mod plain;
mod report;
mod scene;
mod store;
mod tui;
mod wording;

use std::io::{self, BufWriter, Stdout, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use color_eyre::Result;
use color_eyre::Section;
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::eyre::WrapErr;

use cli::FrontEnd;
use cli::{Arguments, Environment, Task, Usage};
use wording::failures;

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<Usage>() {
        tell(&usage.to_string());
        return ExitCode::from(2);
    }
    let _ = writeln!(io::stderr(), "funfair: {error:?}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    // Catching SIGXFSZ turns a limit on file sizes into an ordinary failed write.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    let environment = Environment::detect();
    let theme = if environment.can_colour_errors() { Theme::dark() } else { Theme::new() };
    HookBuilder::default().theme(theme).display_env_section(false).install()?;
    match cli::resolve(Arguments::parse(), environment)? {
        Task::Play(engine, entrance, FrontEnd::FullScreen(display)) => {
            let notices = tui::run(*engine, entrance, display)
                .wrap_err(failures::SCREEN)
                .suggestion(failures::TRY_PLAIN)?;
            notices.iter().for_each(|notice| tell(notice));
        }
        Task::Play(engine, entrance, FrontEnd::Lines(voice)) => {
            print(|out| plain::run(*engine, entrance, voice, &mut io::stdin().lock(), out))?;
        }
        Task::Odds(report, request) => print(|out| request.write(&report, out))?,
        Task::Simulate(report, simulation, unshown_seed) => {
            print(|out| simulation.write(&report, out))?;
            // Only afterwards, because a closed pipe must be quiet.
            if let Some(seed) = unshown_seed {
                tell(&wording::usage::unshown_seed(seed));
            }
        }
        Task::PrintRules(rules) => print(|out| out.write_all(rules.to_file().as_bytes()))?,
        Task::Completions(shell) => {
            // The generator would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "funfair", &mut script);
            print(|out| out.write_all(&script))?;
        }
    }
    Ok(())
}

fn print(write: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout());
    write(&mut out)
        .and_then(|()| out.flush())
        .wrap_err(failures::OUTPUT)
        .suggestion(failures::CHECK_OUTPUT)
}

/// Unlike `eprintln!`, this survives a terminal that has gone.
fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "funfair: {}", model::label::printable(message));
}
