//! Checks the flags of a command that prints a report.

use super::arguments::{CrowdArguments, OddsArguments, ReportSubject, Topic};
use super::choices::{GameFlags, choice, setup};
use super::task::LongRun;
use super::{Invocation, Task, Usage};
use crate::model::crowd::{self, Crowd};
use crate::model::games::Game;
use crate::model::games::ticket::Wager;
use crate::report::crowd::CrowdRequest;
use crate::report::odds::OddsRequest;
use crate::report::simulate::Simulation;
use crate::report::stall::StallRequest;
use crate::report::{Format, Report};
use crate::wording::usage as words;

impl Invocation {
    pub(super) fn odds(self, arguments: OddsArguments) -> Result<Task, Usage> {
        let OddsArguments { topic, mut details, discs, rounds, by_prize } = arguments;
        let (request, rules) = (OddsRequest { rounds, by_prize }, &self.design.rules);
        let has_prizes = match topic {
            Topic::Game(game) => game == Game::Plinko && rules.plinko.has_prizes(),
            Topic::Stall => rules.plinko.has_prizes() || !rules.stall.prizes.is_empty(),
        };
        let is_from_all = topic == Topic::Game(Game::Plinko)
            && details.choices.from.take_if(|from| from.eq_ignore_ascii_case("all")).is_some();
        let refuse = |why: &str| Err(Usage(why.into()));
        match topic {
            _ if is_from_all && (rounds.is_some() || by_prize) => {
                refuse(words::FROM_ALL_STANDS_ALONE)
            }
            _ if by_prize && !has_prizes => refuse(words::BY_PRIZE_NEEDS_PRIZES),
            Topic::Game(_) if discs.is_some() => refuse(words::DISCS_ARE_FOR_THE_STALL),
            Topic::Game(game) => {
                let report = self.report(&ReportSubject { game, details })?;
                Ok(if is_from_all { Task::DropSlots(report) } else { Task::Odds(report, request) })
            }
            Topic::Stall if details.choices != GameFlags::default() => {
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
                    self.report(&ReportSubject { game: Game::Plinko, details })?,
                    Box::new(request),
                ))
            }
        }
    }

    pub(super) fn simulate(
        self,
        subject: &ReportSubject,
        rounds: u64,
        threads: Option<u64>,
        each: bool,
    ) -> Result<Task, Usage> {
        let simulation = Simulation { seed: self.seed, rounds, each };
        Ok(Task::Simulate(
            self.report(subject)?,
            simulation,
            self.long_run(subject, threads, each)?,
        ))
    }

    pub(super) fn crowd(self, arguments: &CrowdArguments) -> Result<Task, Usage> {
        let CrowdArguments { subject, players, purse, goal, rounds, wager, threads, each } =
            arguments;
        let (report, game, usual) = (
            self.report(subject)?,
            subject.game,
            crowd::CrowdPlan::usual(self.design.rules.starting_credits),
        );
        let plan = crowd::CrowdPlan {
            players: players.unwrap_or(usual.players),
            purse: choice(("purse", game), game, purse, crowd::CrowdPlan::parse_amount)?
                .unwrap_or(usual.purse),
            goal: choice(("goal", game), game, goal, crowd::CrowdPlan::parse_amount)?,
            rounds: rounds.unwrap_or(usual.rounds),
            wager: choice(("wager", Game::Keno), game, wager, Wager::parse)?.unwrap_or(usual.wager),
        };
        let crowd = Crowd::new(&report.setup.odds(&self.design.rules), plan, self.seed, 0)
            .map_err(|refusal| Usage(refusal.to_string()))?;
        let request = CrowdRequest { crowd, seed: self.seed, each: *each };
        Ok(Task::Crowd(report, Box::new(request), self.long_run(subject, *threads, *each)?))
    }

    fn report(&self, subject: &ReportSubject) -> Result<Report, Usage> {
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

    fn shows_progress(&self) -> bool {
        self.environment.errors_are_terminal
            && !self.environment.dumb
            && !self.spoken()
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
