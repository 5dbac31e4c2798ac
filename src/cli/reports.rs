//! Checks the flags of a command that prints a report.

use super::arguments::{CrowdArguments, Details, OddsArguments, ReportSubject, Topic};
use super::choices::{GameFlags, read_flag, setup};
use super::task::LongRun;
use super::{Invocation, Task, Usage};
use crate::model::crowd::{Crowd, CrowdPlan};
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::model::odds::sum::{MOST_IN_A_REPORT, Summation};
use crate::report::crowd::CrowdRequest;
use crate::report::odds::OddsRequest;
use crate::report::simulate::Simulation;
use crate::report::stall::StallRequest;
use crate::report::{Format, Report};
use crate::wording::usage as words;

impl Invocation {
    pub(super) fn odds(self, arguments: OddsArguments) -> Result<Task, Usage> {
        let OddsArguments { topic, mut details, discs, rounds, by_prize, sum } = arguments;
        // `--from all` names no one slot, so it is taken out before the flags are read.
        let is_from_all = topic == Topic::Game(Game::Plinko)
            && details.choices.from.take_if(|from| from.eq_ignore_ascii_case("all")).is_some();
        if is_from_all && (rounds.is_some() || by_prize) {
            return Err(Usage(words::FROM_ALL_STANDS_ALONE.into()));
        }
        if sum.is_some() && (is_from_all || by_prize || topic == Topic::Stall) {
            return Err(Usage(words::SUM_IS_FOR_ONE_GAME.into()));
        }
        if by_prize && !self.has_prizes(topic) {
            return Err(Usage(words::BY_PRIZE_NEEDS_PRIZES.into()));
        }
        let request = OddsRequest { rounds, by_prize };
        match topic {
            Topic::Game(_) if discs.is_some() => Err(Usage(words::DISCS_ARE_FOR_THE_STALL.into())),
            Topic::Game(game) if is_from_all => {
                self.report(&ReportSubject { game, details }).map(Task::DropSlots)
            }
            Topic::Game(game) => self.game_odds(request, &ReportSubject { game, details }, sum),
            Topic::Stall => self.stall_odds(request, details, discs),
        }
    }

    fn has_prizes(&self, topic: Topic) -> bool {
        let rules = &self.rules_file.rules;
        match topic {
            Topic::Game(game) => game == Game::Plinko && rules.plinko.has_prizes(),
            Topic::Stall => rules.plinko.has_prizes() || !rules.stall.prizes.is_empty(),
        }
    }

    fn game_odds(
        &self,
        request: OddsRequest,
        subject: &ReportSubject,
        sum: Option<u64>,
    ) -> Result<Task, Usage> {
        let report = self.report(subject)?;
        let mut odds = report.setup.odds(&report.rules);
        if let Some(rounds) = sum {
            odds = Summation::new(&odds, rounds as u8, MOST_IN_A_REPORT).finish()?;
        }
        Ok(Task::Odds(report, Box::new(odds), request))
    }

    fn stall_odds(
        &self,
        request: OddsRequest,
        details: Details,
        discs: Option<u64>,
    ) -> Result<Task, Usage> {
        if details.choices != GameFlags::default() {
            return Err(Usage(words::STALL_DROPS_FROM_THE_MIDDLE.into()));
        }
        let rules = &self.rules_file.rules;
        let discs = discs.map_or(rules.stall.discs, |discs| discs as u8);
        let request = StallRequest::new(request, rules, discs)?;
        let report = self.report(&ReportSubject { game: Game::Plinko, details })?;
        Ok(Task::Stall(report, Box::new(request)))
    }

    pub(super) fn simulate(
        self,
        subject: &ReportSubject,
        rounds: u64,
        threads: Option<u64>,
        each: bool,
    ) -> Result<Task, Usage> {
        let simulation = Simulation { seed: self.seed, rounds, each };
        let report = self.report(subject)?;
        let run = self.long_run(subject, threads, each)?;
        Ok(Task::Simulate(report, simulation, run))
    }

    pub(super) fn crowd(self, arguments: &CrowdArguments) -> Result<Task, Usage> {
        let report = self.report(&arguments.subject)?;
        let plan = self.crowd_plan(arguments)?;
        let odds = report.setup.odds(&self.rules_file.rules);
        let crowd = Crowd::new(&odds, plan, self.seed, 0)?;
        let request = CrowdRequest { crowd, seed: self.seed, each: arguments.each };
        let run = self.long_run(&arguments.subject, arguments.threads, arguments.each)?;
        Ok(Task::Crowd(report, Box::new(request), run))
    }

    fn crowd_plan(&self, arguments: &CrowdArguments) -> Result<CrowdPlan, Usage> {
        let game = arguments.subject.game;
        let usual = CrowdPlan::usual(self.rules_file.rules.starting_credits);
        let purse = read_flag(("purse", game), game, &arguments.purse, CrowdPlan::parse_amount)?;
        let goal = read_flag(("goal", game), game, &arguments.goal, CrowdPlan::parse_amount)?;
        let wager = read_flag(("wager", Game::Keno), game, &arguments.wager, Wager::parse)?;
        Ok(CrowdPlan {
            players: arguments.players.unwrap_or(usual.players),
            purse: purse.unwrap_or(usual.purse),
            goal,
            rounds: arguments.rounds.unwrap_or(usual.rounds),
            wager: wager.unwrap_or(usual.wager),
        })
    }

    /// Checks what every report has in common: the game, its setup and the form of the output.
    fn report(&self, subject: &ReportSubject) -> Result<Report, Usage> {
        if self.options.predict {
            return Err(Usage(words::PREDICT_IS_FOR_PLAY.into()));
        }
        let is_printed = self.options.output.is_none();
        Ok(Report {
            setup: setup(subject.game, &subject.details.choices, &self.rules_file.rules)?,
            rules: self.rules_file.rules.clone(),
            format: subject.details.format.unwrap_or_default(),
            ascii: self.is_ascii()
                || self.options.plain
                || (is_printed && self.environment.needs_ascii_output()),
            columns: if is_printed { self.environment.columns } else { None },
            spoken: self.is_spoken(),
        })
    }

    fn shows_progress(&self) -> bool {
        self.environment.errors_are_terminal
            && !self.environment.dumb
            && !self.is_spoken()
            && !self.options.plain
    }

    /// Checks what `simulate` and `crowd` have in common.
    fn long_run(
        &self,
        subject: &ReportSubject,
        threads: Option<u64>,
        each: bool,
    ) -> Result<LongRun, Usage> {
        let format = subject.details.format;
        if each && format.is_some_and(|format| format != Format::Csv) {
            return Err(Usage(words::EACH_IS_CSV.into()));
        }
        let is_csv = each || format == Some(Format::Csv);
        Ok(LongRun {
            threads: threads.map(|threads| threads as usize),
            shows_progress: self.shows_progress(),
            unshown_seed: (is_csv && self.options.seed.is_none()).then_some(self.seed),
        })
    }
}
