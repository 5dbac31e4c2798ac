//! Turns the arguments and the environment into one validated task.

mod arguments;
mod choices;
mod console;
mod destination;
mod environment;
mod front_ends;
mod rules_file;
mod usage;

use std::path::PathBuf;

use arguments::{Choices, Command, CrowdArguments, Options, Subject};
use choices::{choice, setup};
use color_eyre::Section;
use color_eyre::eyre::WrapErr;
use rand::TryRng;

use crate::cli::arguments::{OddsArguments, Topic};
use crate::engine::{Engine, Entrance};
use crate::model::crowd::{self, Crowd};
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::plain::Voice;
use crate::report::crowd::CrowdRequest;
use crate::report::odds::OddsRequest;
use crate::report::simulate::Simulation;
use crate::report::stall::StallRequest;
use crate::report::{Format, Report};
use crate::scene::Display;
use crate::store::designs::{Design, Designs};
use crate::store::settings::{Guard, Overrides, StallSettings};
use crate::store::{self, Store};
use crate::wording::{failures, usage as words};

pub use arguments::Arguments;
pub use destination::Destination;
pub use environment::Environment;
pub use front_ends::FrontEnds;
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
struct Request {
    options: Options,
    environment: Environment,
    design: Design,
    seed: Seed,
}

pub struct Plan {
    pub task: Task,
    pub destination: Destination,
    /// About the rules file, for a task that has no screen of its own to say them on.
    pub warnings: Vec<String>,
}

pub fn resolve(
    Arguments { command, options }: Arguments,
    environment: Environment,
) -> color_eyre::Result<Plan> {
    let named = match &command {
        Some(Command::Rules { preset: Some(preset) }) => Some(preset.as_path()),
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
    let mut task = Request { options, environment, design, seed }.task(command)?;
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
    Ok(Plan { task, destination: Destination { file, is_csv }, warnings })
}

impl Request {
    fn task(self, command: Option<Command>) -> Result<Task, Usage> {
        let Some(command) = command else { return self.play(Entrance::Menu) };
        match command {
            Command::Plinko(plinko) => {
                self.play_game(Game::Plinko, &Choices { plinko, ..Choices::default() })
            }
            Command::Slots => self.play_game(Game::Slots, &Choices::default()),
            Command::Keno(keno) => {
                self.play_game(Game::Keno, &Choices { keno, ..Choices::default() })
            }
            Command::Galton(galton) => {
                self.play_game(Game::Galton, &Choices { galton, ..Choices::default() })
            }
            Command::Stall { discs, pin, idle, one_button, attended } => {
                let usual = StallSettings::new(&self.design.rules.stall);
                self.play(Entrance::Stall(StallSettings {
                    discs: discs.map_or(usual.discs, |discs| discs as u8),
                    pin,
                    idle: (idle > 0).then_some(idle as u32),
                    one_button,
                    attended: attended || usual.attended,
                }))
            }
            Command::Tour => self.play(Entrance::Tour),
            Command::Workshop => self.play(Entrance::Workshop),
            Command::Crowd(arguments) => self.crowd(&arguments),
            Command::Odds(arguments) => self.odds(arguments),
            Command::Simulate { subject, rounds, threads, each } => {
                self.simulate(&subject, rounds, threads, each)
            }
            Command::Rules { .. } => Ok(Task::PrintRules(self.design.rules)),
            Command::Completions { shell } => Ok(Task::Completions(shell)),
        }
    }

    fn spoken(&self) -> bool {
        self.options.screen_reader
            || (self.environment.accessible && !self.options.plain && !self.options.full_screen)
    }

    fn ascii(&self) -> bool {
        self.options.ascii || self.environment.ascii_locale
    }

    fn save_path(&self) -> Option<PathBuf> {
        self.options.save.clone().or_else(store::usual_path)
    }

    fn store(&self) -> Result<Store, Usage> {
        let Options { save, no_save, seed, .. } = &self.options;
        let path = self.save_path();
        match (no_save, seed) {
            (true, _) if save.is_some() => Err(Usage(words::SAVE_AND_NO_SAVE.into())),
            (true, _) => Ok(Store::default()),
            (false, Some(_)) => Ok(Store::settings_only(path.as_deref())),
            (false, None) => Ok(Store::open(path.as_deref())),
        }
    }

    fn play_game(self, game: Game, choices: &Choices) -> Result<Task, Usage> {
        let setup = setup(game, choices, &self.design.rules)?;
        self.play(Entrance::Game(setup))
    }

    fn play(self, entrance: Entrance) -> Result<Task, Usage> {
        if self.options.output.is_some() {
            return Err(Usage(words::OUTPUT_IS_FOR_REPORTS.into()));
        }
        let Options { plain, screen_reader, full_screen, .. } = self.options;
        if full_screen && (plain || screen_reader) {
            return Err(Usage(words::TWO_FRONT_ENDS.into()));
        }
        let is_locked = matches!(entrance, Entrance::Stall(StallSettings { pin: Some(_), .. }));
        if is_locked && (plain || self.spoken() || !self.environment.can_fill_the_screen()) {
            return Err(Usage(words::PIN_NEEDS_SCREEN.into()));
        }
        let either = |on: bool, off: bool| (on || off).then_some(!off);
        let overrides = Overrides {
            theme: self.options.theme,
            no_colour: self.environment.no_color,
            sound: either(self.options.sound, self.options.no_sound),
            scan: either(self.options.scan, self.options.no_scan),
            screen_reader: (self.spoken() || plain || full_screen || is_locked)
                .then_some(self.spoken()),
            repeat_guard: self.options.repeat_guard.map(|guard| Guard(guard as u16)),
            speed: self.options.speed,
            graphics: self.options.graphics,
            ascii: self.ascii(),
        };
        let mut engine = Engine::new(
            self.store()?,
            self.seed,
            overrides,
            ".".into(),
            Designs::beside(self.save_path().as_deref()),
        );
        engine.take_up(self.design);
        if self.options.predict {
            engine.switch_theory();
        }
        let Environment { input_is_terminal, columns, display, .. } = self.environment;
        let display = self
            .environment
            .can_fill_the_screen()
            .then_some(Display { mouse: !self.options.no_mouse, ..display });
        let voice = Voice {
            spoken: false,
            echo: !input_is_terminal,
            columns,
            has_full_screen: display.is_some(),
        };
        Ok(Task::Play(Box::new(engine), entrance, FrontEnds { display, voice, is_plain: plain }))
    }

    fn report(&self, subject: &Subject) -> Result<Report, Usage> {
        if self.options.predict {
            return Err(Usage(words::PREDICT_IS_FOR_PLAY.into()));
        }
        let is_printed = self.options.output.is_none();
        Ok(Report {
            setup: setup(subject.game, &subject.details.choices, &self.design.rules)?,
            rules: self.design.rules.clone(),
            format: subject.details.format.unwrap_or_default(),
            ascii: self.ascii()
                || self.options.plain
                || (is_printed && self.environment.needs_ascii_output()),
            columns: self.environment.columns.filter(|_| is_printed),
            spoken: self.spoken(),
        })
    }

    fn odds(self, arguments: OddsArguments) -> Result<Task, Usage> {
        let OddsArguments { topic, mut details, discs, rounds, by_prize } = arguments;
        let (request, rules) = (OddsRequest { rounds, by_prize }, &self.design.rules);
        let has_prizes = match topic {
            Topic::Game(game) => game == Game::Plinko && rules.plinko.has_prizes(),
            Topic::Stall => rules.plinko.has_prizes() || !rules.stall.prizes.is_empty(),
        };
        let is_from_all = topic == Topic::Game(Game::Plinko)
            && details
                .choices
                .plinko
                .from
                .take_if(|from| from.eq_ignore_ascii_case("all"))
                .is_some();
        let refuse = |why: &str| Err(Usage(why.into()));
        match topic {
            _ if is_from_all && (rounds.is_some() || by_prize) => {
                refuse(words::FROM_ALL_STANDS_ALONE)
            }
            _ if by_prize && !has_prizes => refuse(words::BY_PRIZE_NEEDS_PRIZES),
            Topic::Game(_) if discs.is_some() => refuse(words::DISCS_ARE_FOR_THE_STALL),
            Topic::Game(game) => {
                let report = self.report(&Subject { game, details })?;
                Ok(if is_from_all { Task::DropSlots(report) } else { Task::Odds(report, request) })
            }
            Topic::Stall if details.choices != Choices::default() => {
                refuse(words::STALL_DROPS_FROM_THE_MIDDLE)
            }
            Topic::Stall => {
                let request = StallRequest::new(
                    request,
                    rules,
                    discs.map_or(rules.stall.discs, |discs| discs as u8),
                );
                let request = request.map_err(|refusal| Usage(refusal.to_string()))?;
                Ok(Task::Stall(
                    self.report(&Subject { game: Game::Plinko, details })?,
                    Box::new(request),
                ))
            }
        }
    }

    fn shows_progress(&self) -> bool {
        self.environment.errors_are_terminal
            && !self.environment.dumb
            && !self.spoken()
            && !self.options.plain
    }

    /// The seed, if it was chosen here and the report has no place to show it.
    fn unshown_seed(&self, subject: &Subject, each: bool) -> Result<Option<Seed>, Usage> {
        if each && subject.details.format.is_some_and(|format| format != Format::Csv) {
            return Err(Usage(words::EACH_IS_CSV.into()));
        }
        Ok((self.options.seed.is_none() && (each || subject.details.format == Some(Format::Csv)))
            .then_some(self.seed))
    }

    fn simulate(
        self,
        subject: &Subject,
        rounds: u64,
        threads: Option<u64>,
        each: bool,
    ) -> Result<Task, Usage> {
        let (threads, show_progress) = (threads.unwrap_or(0) as usize, self.shows_progress());
        let simulation = Simulation { seed: self.seed, rounds, threads, each, show_progress };
        Ok(Task::Simulate(self.report(subject)?, simulation, self.unshown_seed(subject, each)?))
    }

    fn crowd(self, arguments: &CrowdArguments) -> Result<Task, Usage> {
        let CrowdArguments { subject, players, purse, goal, rounds, wager, threads, each } =
            arguments;
        let (report, game, usual) = (
            self.report(subject)?,
            subject.game,
            crowd::Plan::usual(self.design.rules.starting_credits),
        );
        let plan = crowd::Plan {
            players: players.unwrap_or(usual.players),
            purse: choice(("--purse", game), game, purse, crowd::Plan::parse_amount)?
                .unwrap_or(usual.purse),
            goal: choice(("--goal", game), game, goal, crowd::Plan::parse_amount)?,
            rounds: rounds.unwrap_or(usual.rounds),
            wager: choice(("--wager", Game::Keno), game, wager, Wager::parse)?
                .unwrap_or(usual.wager),
        };
        let crowd = Crowd::new(&report.setup.odds(&self.design.rules), plan, self.seed, 0)
            .map_err(|refusal| Usage(refusal.to_string()))?;
        let request = CrowdRequest {
            crowd,
            seed: self.seed,
            threads: threads.unwrap_or(0) as usize,
            each: *each,
            show_progress: self.shows_progress(),
        };
        Ok(Task::Crowd(report, Box::new(request), self.unshown_seed(subject, *each)?))
    }
}
