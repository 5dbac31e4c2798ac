//! Lists the things that the program can be asked to do, and does them.

use std::io::{self, Write};

use clap::CommandFactory;
use color_eyre::Result;

use super::arguments::Arguments;
use super::destination::Destination;
use super::errors::tell;
use super::front_ends::FrontEnds;
use crate::engine::{Engine, Entrance};
use crate::model::odds::Odds;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::report::crowd::CrowdRequest;
use crate::report::odds::OddsRequest;
use crate::report::simulate::Simulation;
use crate::report::stall::StallRequest;
use crate::report::{Format, Report, drop_slots};
use crate::terminal::Threads;
use crate::wording::usage;

/// A command whose arguments have all been checked.
pub enum Task {
    Play(Box<Engine>, Entrance, FrontEnds),
    Odds(Report, Box<Odds>, OddsRequest),
    Simulate(Report, Simulation, LongRun),
    Crowd(Report, Box<CrowdRequest>, LongRun),
    DropSlots(Report),
    Stall(Report, Box<StallRequest>),
    PrintRules(Rules),
    Completions(clap_complete::Shell),
}

/// Says how to run a report that draws many rounds.
pub struct LongRun {
    pub threads: Option<usize>,
    pub shows_progress: bool,
    /// The seed, if the program chose it and the report has no place to show it.
    pub unshown_seed: Option<Seed>,
}

impl Task {
    pub fn is_csv(&self) -> bool {
        match self {
            Self::Crowd(report, request, _) => report.format == Format::Csv || request.each,
            Self::Simulate(report, simulation, _) => {
                report.format == Format::Csv || simulation.each
            }
            Self::Odds(report, ..) | Self::Stall(report, _) | Self::DropSlots(report) => {
                report.format == Format::Csv
            }
            Self::Play(..) | Self::PrintRules(_) | Self::Completions(_) => false,
        }
    }

    pub fn run(self, destination: Destination) -> Result<()> {
        match self {
            Self::Play(engine, entrance, front_ends) => front_ends.play(*engine, entrance),
            Self::Odds(report, odds, request) => {
                destination.write(|out| request.write(&report, &odds, out))
            }
            Self::Simulate(report, simulation, run) => {
                run.write(destination, |threads, out| simulation.write(&report, threads, out))
            }
            Self::Crowd(report, request, run) => {
                run.write(destination, |threads, out| request.write(&report, threads, out))
            }
            Self::Stall(report, request) => destination.write(|out| request.write(&report, out)),
            Self::DropSlots(report) => destination.write(|out| drop_slots::write(&report, out)),
            Self::PrintRules(rules) => {
                destination.write(|out| out.write_all(rules.to_file().as_bytes()))
            }
            Self::Completions(shell) => {
                // The generator would panic on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Arguments::command(), "funfair", &mut script);
                destination.write(|out| out.write_all(&script))
            }
        }
    }
}

impl LongRun {
    fn write(
        self,
        destination: Destination,
        report: impl FnOnce(&Threads, &mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        destination.write(|out| {
            let threads = Threads::start(self.threads, self.shows_progress)?;
            report(&threads, out)
        })?;
        // The seed is told only after the report, because a closed pipe must be quiet.
        if let Some(seed) = self.unshown_seed {
            tell(&usage::unshown_seed(seed));
        }
        Ok(())
    }
}
