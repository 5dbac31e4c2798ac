//! The report of `funfair crowd`, which plays every player and compares them with the exact
//! chances.

use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report, Workers, write_json};
use crate::export::rows::figure;
use crate::model::crowd::{Crowd, Exact, Player, Summary};
use crate::model::random::Seed;
use crate::wording::{crowd as words, reports};

/// A request for a report on a crowd.
pub struct CrowdRequest {
    pub crowd: Crowd,
    pub seed: Seed,
    /// Whether to list each player's purse after every round, in place of a summary.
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
        let work_out_exact =
            || if wants_exact { self.crowd.exact(Crowd::PATIENT_BUDGET) } else { None };
        let (players, exact) = workers.join(|| self.play(workers), work_out_exact);
        match report.format {
            Format::Table => {
                let page = self.page(report, self.crowd.summary(&players), exact);
                report.print(&page, out)
            }
            Format::Json => self.write_json(report, self.crowd.summary(&players), exact, out),
            Format::Csv => write_csv(players, out),
        }
    }

    fn play(&self, workers: &impl Workers) -> Vec<Player> {
        const PROGRESS_STEP: u64 = 256;
        let players = self.crowd.plan.players;
        let note_progress = workers.progress(players);
        let play = |number: usize| {
            if (number as u64).is_multiple_of(PROGRESS_STEP) {
                note_progress(PROGRESS_STEP);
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
        let plan = self.crowd.plan;
        let Seed(seed) = self.seed;
        let Summary { counts, median_rounds, mean_rounds, mean_purse } = summary;
        let median_rounds = if median_rounds.fract() == 0.0 {
            json!(median_rounds as u64)
        } else {
            json!(median_rounds)
        };
        let exact = exact.map(|Exact { chances, mean_rounds, mean_purse }| {
            json!({
                "broke": chances.broke,
                "reached": chances.reached,
                "ahead": chances.ahead,
                "mean_purse": mean_purse,
                "stopped": chances.stopped,
                "mean_rounds": mean_rounds,
            })
        });
        let object = json!({
            "game": report.setup.game().id(),
            "rules": report.rules.name,
            "seed": seed,
            "players": plan.players,
            "purse": figure(plan.purse),
            "goal": plan.goal.map(figure),
            "rounds": plan.rounds,
            "broke": counts.broke,
            "reached": counts.reached,
            "ahead": counts.ahead,
            "median_rounds": median_rounds,
            "mean_purse": mean_purse,
            "exact": exact,
            "stopped": counts.stopped,
            "mean_rounds": mean_rounds,
        });
        write_json(out, &object)
    }

    fn page(&self, report: &Report, summary: Summary, exact: Option<Exact>) -> Vec<String> {
        let game = report.setup.game();
        let plan = self.crowd.plan;
        let mut lines = vec![
            reports::crowd_title(report.setup, &report.rules),
            words::plan(game, plan),
            String::new(),
        ];
        lines.extend(report.lay_out(&words::table(plan, summary, exact)));
        lines.push(String::new());
        lines.extend(words::findings(game, plan, summary, exact));
        if exact.is_none() {
            lines.push(words::TOO_LONG.into());
        }
        lines.push(reports::how_to_repeat(self.seed));
        lines
    }
}

/// Writes a row for each player, which says how they ended.
fn write_csv(players: Vec<Player>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "player,rounds,purse,ending")?;
    for (number, Player { rounds, purse, ending }) in (1u64..).zip(players) {
        writeln!(out, "{number},{rounds},{},{}", figure(purse), words::ending(ending))?;
    }
    Ok(())
}
