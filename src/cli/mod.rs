//! Turns the arguments and the environment into one validated task.

mod arguments;
mod choices;
mod console;
mod destination;
mod environment;
mod front_ends;
mod games;
mod help;
mod options;
mod play;
mod reports;
mod rules_file;
mod usage;
mod values;

use color_eyre::Section;
use color_eyre::eyre::WrapErr;
use rand::TryRng;

use crate::engine::stall::StallSettings;
use crate::engine::{Engine, Entrance};
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::report::crowd::CrowdRequest;
use crate::report::odds::OddsRequest;
use crate::report::simulate::Simulation;
use crate::report::stall::StallRequest;
use crate::report::{Format, Report};
use crate::store::rules_files::RulesFile;
use crate::wording::failures;

use self::arguments::CliCommand;
use self::games::GameCommand;
use self::options::Options;
pub use arguments::Arguments;
pub use destination::Destination;
pub use environment::Environment;
pub use front_ends::FrontEnds;
pub use help::parse;
pub use usage::Usage;

pub enum Task {
    Play(Box<Engine>, Entrance, FrontEnds),
    Odds(Report, OddsRequest),
    /// With the seed, if it was chosen here and the report has no place to show it.
    Simulate(Report, Simulation, Option<Seed>),
    Crowd(Report, Box<CrowdRequest>, Option<Seed>),
    DropSlots(Report),
    Stall(Report, Box<StallRequest>),
    PrintRules(Rules),
    Completions(clap_complete::Shell),
}

/// All that the commands have in common.
struct Invocation {
    options: Options,
    environment: Environment,
    design: RulesFile,
    seed: Seed,
}

pub struct Job {
    pub task: Task,
    pub destination: Destination,
    /// About the rules file, for a task that has no screen of its own to say them on.
    pub warnings: Vec<String>,
}

pub fn resolve(
    Arguments { command, options }: Arguments,
    environment: Environment,
) -> color_eyre::Result<Job> {
    let named = match &command {
        Some(CliCommand::Rules { preset: Some(preset) }) => Some(preset.as_path()),
        _ => options.rules.as_deref(),
    };
    let (design, mut warnings) = rules_file::load(named)?;
    let seed = match options.seed {
        Some(seed) => Seed(seed),
        None => Seed::short(
            rand::rngs::SysRng
                .try_next_u64()
                .wrap_err(failures::NO_RANDOMNESS)
                .suggestion(failures::TRY_SEED)?,
        ),
    };
    let file = options.output.clone();
    let mut task = Invocation { options, environment, design, seed }.task(command)?;
    let is_csv = match &mut task {
        Task::Play(engine, ..) => {
            warnings.drain(..).for_each(|warning| engine.warn(warning));
            false
        }
        Task::Crowd(report, request, _) => report.format == Format::Csv || request.each,
        Task::Odds(report, _) | Task::Stall(report, _) | Task::DropSlots(report) => {
            report.format == Format::Csv
        }
        Task::Simulate(report, simulation, _) => report.format == Format::Csv || simulation.each,
        Task::PrintRules(_) | Task::Completions(_) => false,
    };
    Ok(Job { task, destination: Destination { file, is_csv }, warnings })
}

impl Invocation {
    fn task(self, command: Option<CliCommand>) -> Result<Task, Usage> {
        let Some(command) = command else { return self.play(Entrance::Menu) };
        match command {
            CliCommand::Game(GameCommand { game, choices }) => self.play_game(game, &choices),
            CliCommand::Stall { discs, pin, idle, one_button, attended } => {
                let usual = StallSettings::new(&self.design.rules.stall);
                self.play(Entrance::Stall(StallSettings {
                    discs: discs.map_or(usual.discs, |discs| discs as u8),
                    pin,
                    idle: (idle > 0).then_some(idle as u32),
                    one_button,
                    attended: attended || usual.attended,
                }))
            }
            CliCommand::Tour => self.play(Entrance::Tour),
            CliCommand::Workshop => self.play(Entrance::Workshop),
            CliCommand::Crowd(arguments) => self.crowd(&arguments),
            CliCommand::Odds(arguments) => self.odds(arguments),
            CliCommand::Simulate { subject, rounds, threads, each } => {
                self.simulate(&subject, rounds, threads, each)
            }
            CliCommand::Rules { .. } => Ok(Task::PrintRules(self.design.rules)),
            CliCommand::Completions { shell } => Ok(Task::Completions(shell)),
        }
    }

    fn spoken(&self) -> bool {
        self.options.screen_reader
            || (self.environment.accessible && !self.options.plain && !self.options.full_screen)
    }

    fn ascii(&self) -> bool {
        self.options.ascii || self.environment.ascii_locale
    }
}
