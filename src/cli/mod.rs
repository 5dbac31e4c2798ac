//! Turns the arguments and the environment into one checked task, and runs it.

mod arguments;
mod choices;
mod console;
mod destination;
mod environment;
mod errors;
mod front_ends;
mod games;
mod help;
mod options;
mod play;
mod reports;
mod rules_file;
mod task;
mod usage;
mod values;

use std::io;
use std::process::ExitCode;

use color_eyre::Section;
use color_eyre::config::{HookBuilder, Theme};
use color_eyre::eyre::WrapErr;
use rand::TryRng;

use self::arguments::{Arguments, CliCommand};
use self::destination::Destination;
use self::environment::Environment;
use self::errors::{explain, tell};
use self::front_ends::FrontEnds;
use self::games::GameCommand;
use self::options::Options;
use self::task::Task;
use self::usage::Usage;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::attractions::Attraction;
use crate::model::party::PartySize;
use crate::model::random::Seed;
use crate::model::tour::Route;
use crate::store::rules_files::RulesFile;
use crate::wording::failures;

/// All that the commands have in common.
struct Invocation {
    options: Options,
    environment: Environment,
    rules_file: RulesFile,
    seed: Seed,
}

/// Runs the program, and returns its exit status.
pub fn main() -> ExitCode {
    let environment = Environment::detect();
    let must_wait = environment.must_wait_after_errors();
    let status = match run(environment) {
        Ok(()) => 0,
        Err(error) => explain(&error),
    };
    if status != 0 && must_wait {
        tell(failures::ENTER_CLOSES);
        let _ = io::stdin().read_line(&mut String::new());
    }
    status.into()
}

fn run(environment: Environment) -> color_eyre::Result<()> {
    let theme = if environment.can_colour_errors() { Theme::dark() } else { Theme::new() };
    HookBuilder::default().theme(theme).display_env_section(false).install()?;
    // Catching SIGXFSZ turns a limit on file sizes into an ordinary failed write.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;

    let Arguments { command, options } = help::parse()?;
    let named_rules = match &command {
        Some(CliCommand::Rules { preset: Some(preset) }) => Some(preset.as_path()),
        _ => options.rules.as_deref(),
    };
    let (rules_file, warnings) = rules_file::load(named_rules)?;
    let seed = match options.seed {
        Some(seed) => Seed(seed),
        None => fresh_seed()?,
    };
    let file = options.output.clone();
    let invocation = Invocation { options, environment, rules_file, seed };
    let mut task = invocation.task(command)?;
    for warning in warnings {
        match &mut task {
            // A game has a screen of its own to say it on.
            Task::Play(engine, ..) => engine.warn(warning),
            _ => tell(&warning),
        }
    }
    let destination = Destination { file, is_csv: task.is_csv() };
    task.run(destination)
}

fn fresh_seed() -> color_eyre::Result<Seed> {
    let random = rand::rngs::SysRng.try_next_u64();
    let random = random.wrap_err(failures::NO_RANDOMNESS).suggestion(failures::TRY_SEED)?;
    Ok(Seed::short(random))
}

impl Invocation {
    /// Checks a command against the rules and the options, and returns what is to be done.
    fn task(self, command: Option<CliCommand>) -> Result<Task, Usage> {
        let Some(command) = command else { return self.play(Entrance::Menu) };
        if let Some(attraction) = command.reported() {
            self.check_is_open(attraction)?;
        }
        match command {
            CliCommand::Game(GameCommand { game, choices }) => self.play_game(game, &choices),
            CliCommand::Stall { discs, pin, idle, one_button, attended } => {
                let usual = StallSettings::new(&self.rules_file.rules.stall);
                self.play(Entrance::Stall(StallSettings {
                    discs: discs.map_or(usual.discs, |discs| discs as u8),
                    pin,
                    idle: (idle > 0).then_some(idle as u32),
                    one_button,
                    attended: attended || usual.attended,
                }))
            }
            CliCommand::Tour { route } => {
                self.play(Entrance::Tour(route.and_then(Route::from_number)))
            }
            CliCommand::Party { players, rounds } => {
                self.play(Entrance::Party(Some(PartySize::new(players, rounds))))
            }
            CliCommand::Workshop => self.play(Entrance::Workshop),
            CliCommand::Crowd(arguments) => self.crowd(&arguments),
            CliCommand::Odds(arguments) => self.odds(arguments),
            CliCommand::Simulate { subject, rounds, threads, each } => {
                self.simulate(&subject, rounds, threads, each)
            }
            CliCommand::Rules { .. } => Ok(Task::PrintRules(self.rules_file.rules)),
            CliCommand::Completions { shell } => Ok(Task::Completions(shell)),
        }
    }

    /// Refuses an attraction that `--only` leaves out.
    fn check_is_open(&self, attraction: Attraction) -> Result<(), Usage> {
        let open = self.options.only.unwrap_or_default();
        open.check(attraction).map_err(|refusal| Usage(refusal.to_string()))
    }

    /// Returns whether the output is meant for a screen reader.
    fn is_spoken(&self) -> bool {
        self.options.screen_reader
            || (self.environment.accessible && !self.options.plain && !self.options.full_screen)
    }

    fn is_ascii(&self) -> bool {
        self.options.ascii || self.environment.ascii_locale
    }
}
