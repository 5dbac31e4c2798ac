//! Draws many rounds on every core, and sets the counts beside the odds.

use crate::model::random::ParallelStreams;
use std::io::{self, Write};

use serde_json::json;

use super::{Format, Report, Workers};
use crate::export::rows;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::statistics::fit;
use crate::model::odds::{Odds, Tally};
use crate::model::random::{Purpose, Seed, Stream};
use crate::wording;
use crate::wording::Outlet;

/// Each chunk has its own stream, so threads cannot change a result. Its size is part of what a
/// seed means: never change it.
const CHUNK: u64 = 1 << 20;
/// The chunks that may be drawn side by side.
const GROUP: u64 = ParallelStreams::STREAMS as u64;
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub seed: Seed,
    pub rounds: u64,
    pub each: bool,
}

impl Simulation {
    pub fn write(
        self,
        report: &Report,
        workers: &impl Workers,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let odds = report.setup.odds(&report.rules);
        let sampler = report.setup.sampler(&report.rules);
        if self.each {
            return self.write_each(&sampler, &odds, out);
        }
        let tally = self.tally(&sampler, workers);
        match report.format {
            Format::Table => report.print(&self.page(report, &odds, &tally), out),
            Format::Csv => out.write_all(&rows::to_csv(&rows::counted_rows(&odds, &tally))?),
            Format::Json => {
                let fit = fit(&tally, &odds);
                let extra = rows::row([
                    ("seed", json!(self.seed.0)),
                    ("rounds", json!(self.rounds)),
                    ("mean_pay", json!(tally.mean_pay(&odds))),
                    ("chi_square", json!(fit.map(|fit| fit.chi_square))),
                    ("p_value", json!(fit.map(|fit| fit.p_value))),
                ]);
                report.json(out, &odds, rows::counted_rows(&odds, &tally), extra)
            }
        }
    }

    fn chunks(self) -> std::ops::Range<u64> {
        0..self.rounds.div_ceil(CHUNK)
    }

    /// A chunk's stream, and how many rounds it has.
    fn chunk(self, index: u64) -> (Stream, u64) {
        (
            Stream::part(self.seed, Purpose::Simulation, index),
            (self.rounds - index * CHUNK).min(CHUNK),
        )
    }

    fn tally(self, sampler: &Sampler, workers: &impl Workers) -> Tally {
        let note_progress = workers.progress(self.rounds);
        let tally_chunk = |index| {
            let (mut stream, rounds) = self.chunk(index);
            let tally = sampler.tally(&mut stream, rounds);
            note_progress(rounds);
            tally
        };
        let tally_group = |group: u64| {
            let chunks = group * GROUP..self.chunks().end.min((group + 1) * GROUP);
            let is_whole = (group + 1) * GROUP * CHUNK <= self.rounds;
            if is_whole {
                let streams = ParallelStreams::new(self.seed, Purpose::Simulation, chunks.start);
                if let Some(tally) = sampler.tally_in_parallel(streams, CHUNK) {
                    note_progress(tally.rounds());
                    return tally;
                }
            }
            workers.sum(chunks, tally_chunk)
        };
        workers.sum(0..self.chunks().end.div_ceil(GROUP), tally_group)
    }

    fn write_each(self, sampler: &Sampler, odds: &Odds, out: &mut dyn Write) -> io::Result<()> {
        let endings: Vec<String> = odds
            .outcomes
            .iter()
            .map(|o| format!(",{},{}\n", rows::figure(o.value), rows::figure(o.pays)))
            .collect();
        writeln!(out, "round,outcome,pays")?;
        for index in self.chunks() {
            let (mut stream, rounds) = self.chunk(index);
            for (round, outcome) in (index * CHUNK + 1..).zip(sampler.outcomes(&mut stream, rounds))
            {
                write!(out, "{round}{}", endings[usize::from(outcome)])?;
            }
        }
        Ok(())
    }

    fn page(self, report: &Report, odds: &Odds, tally: &Tally) -> Vec<String> {
        let counts: Vec<f64> =
            (0..odds.outcomes.len()).map(|index| tally.count(index) as f64).collect();
        let mut lines = report.page(odds, vec![wording::odds::seen_column(odds, tally)], &counts);
        lines.push(String::new());
        lines.extend(if report.spoken {
            wording::odds::spoken_spread(report.setup.game(), odds, tally)
        } else {
            wording::odds::spread(odds, tally).lines()
        });
        lines.extend([String::new(), wording::odds::verdict(odds, tally)]);
        lines.extend(wording::odds::unseen_jackpot(
            report.setup.game(),
            odds,
            tally,
            Outlet::Printed,
        ));
        lines.push(wording::reports::how_to_repeat(self.seed));
        lines
    }
}
