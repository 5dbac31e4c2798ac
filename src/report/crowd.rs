//! `funfair crowd`: every player, on every core, beside the exact chances.

use super::write_json;
use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report, Workers};
use crate::export::rows::figure;
use crate::model::crowd::{Crowd, Exact, Player, Summary};
use crate::model::random::Seed;
use crate::wording::{crowd as words, reports};

pub struct CrowdRequest {
    pub crowd: Crowd,
    pub seed: Seed,
    pub each: bool,
}

impl CrowdRequest {
    pub fn write(
        &self,
        report: &Report,
        workers: &impl Workers,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if self.each {
            return self.write_each(out);
        }
        let wants_exact = report.format != Format::Csv;

        let (players, exact) = workers.join(
            || self.play(workers),
            || wants_exact.then(|| self.crowd.exact(Crowd::PATIENT_BUDGET)).flatten(),
        );
        match report.format {
            Format::Table => {
                report.print(&self.page(report, self.crowd.summary(&players), exact), out)
            }
            Format::Json => self.write_json(report, self.crowd.summary(&players), exact, out),
            Format::Csv => {
                writeln!(out, "player,rounds,purse,ending")?;
                (1u64..).zip(players).try_for_each(|(number, Player { rounds, purse, ending })| {
                    writeln!(out, "{number},{rounds},{},{}", figure(purse), words::ending(ending))
                })
            }
        }
    }

    fn play(&self, workers: &impl Workers) -> Vec<Player> {
        const AT_A_TIME: u64 = 256;
        let players = self.crowd.plan.players;
        let note_progress = workers.progress(players);
        let play = |number: usize| {
            if (number as u64).is_multiple_of(AT_A_TIME) {
                note_progress(AT_A_TIME);
            }
            self.crowd.play(number as u64)
        };
        workers.map(players as usize, play)
    }

    fn write_each(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "player,round,purse")?;
        for player in 0..self.crowd.plan.players {
            for (round, purse) in (1u64..).zip(self.crowd.purses(player)) {
                writeln!(out, "{},{round},{}", player + 1, figure(purse))?;
            }
        }
        Ok(())
    }

    fn write_json(
        &self,
        report: &Report,
        summary: Summary,
        exact: Option<Exact>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (plan, Summary { counts, median_rounds, mean_purse }) = (self.crowd.plan, summary);
        let exact = exact.map(|Exact { chances, mean_purse }| {
            json!({ "broke": chances.broke, "reached": chances.reached, "ahead": chances.ahead, "mean_purse": mean_purse })
        });
        let object = json!({
            "game": report.setup.game().id(), "rules": report.rules.name, "seed": self.seed.0,
            "players": plan.players, "purse": figure(plan.purse), "goal": plan.goal.map(figure), "rounds": plan.rounds,
            "broke": counts.broke, "reached": counts.reached, "ahead": counts.ahead,
            "median_rounds": if median_rounds.fract() == 0.0 { json!(median_rounds as u64) } else { json!(median_rounds) },
            "mean_purse": mean_purse, "exact": exact,
        });
        write_json(out, &object)
    }

    fn page(&self, report: &Report, summary: Summary, exact: Option<Exact>) -> Vec<String> {
        let (game, plan) = (report.setup.game(), self.crowd.plan);
        let mut lines = vec![
            reports::crowd_title(report.setup, &report.rules),
            words::plan(game, plan),
            String::new(),
        ];
        lines.extend(report.lay_out(&words::table(plan, summary, exact)));
        lines.push(String::new());
        lines.extend(words::averages(game, summary, exact));
        lines.extend(exact.is_none().then(|| words::TOO_LONG.into()));
        lines.push(reports::how_to_repeat(self.seed));
        lines
    }
}
