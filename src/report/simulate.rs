//! The report of `funfair simulate`, which draws many rounds and sets their counts beside the odds.

use std::io::{self, Write};
use std::ops::Range;

use serde_json::json;

use super::{Format, Report, Workers};
use crate::export::rows;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::statistics::fit;
use crate::model::odds::{Odds, Outcome, Tally};
use crate::model::random::{ParallelStreams, Purpose, Seed, Stream};
use crate::wording::{self, Outlet};

/// The number of rounds in a chunk. Each chunk has its own random stream, so threads cannot change
/// a result. This size is part of what a seed means: never change it.
const CHUNK: u64 = 1 << 20;
/// The number of chunks in a group, which one thread may draw side by side.
const GROUP: u64 = ParallelStreams::STREAMS as u64;

/// A request to draw many rounds of a game.
#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    pub seed: Seed,
    pub rounds: u64,
    /// Whether to list every round, in place of the counts.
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
                let Seed(seed) = self.seed;
                let fit = fit(&tally, &odds);
                let extra = rows::row([
                    ("seed", json!(seed)),
                    ("rounds", json!(self.rounds)),
                    ("mean_pay", json!(tally.mean_pay(&odds))),
                    ("chi_square", json!(fit.map(|fit| fit.chi_square))),
                    ("p_value", json!(fit.map(|fit| fit.p_value))),
                ]);
                report.write_odds_json(out, &odds, rows::counted_rows(&odds, &tally), extra)
            }
        }
    }

    fn chunks(self) -> Range<u64> {
        0..self.rounds.div_ceil(CHUNK)
    }

    /// Returns a chunk's random stream, and how many rounds it has. The last chunk may be short.
    fn chunk(self, index: u64) -> (Stream, u64) {
        let stream = Stream::part(self.seed, Purpose::Simulation, index);
        let rounds = (self.rounds - index * CHUNK).min(CHUNK);
        (stream, rounds)
    }

    /// Draws every round, and counts the outcomes.
    fn tally(self, sampler: &Sampler, workers: &impl Workers) -> Tally {
        let note_progress = workers.progress(self.rounds);
        let chunk_count = self.chunks().end;
        let tally_chunk = |index| {
            let (mut stream, rounds) = self.chunk(index);
            let tally = sampler.tally(&mut stream, rounds);
            note_progress(rounds);
            tally
        };
        let tally_group = |group: u64| {
            let end = (group + 1) * GROUP;
            let chunks = group * GROUP..end.min(chunk_count);
            let is_full = end * CHUNK <= self.rounds;
            if is_full {
                let streams = ParallelStreams::new(self.seed, Purpose::Simulation, chunks.start);
                if let Some(tally) = sampler.tally_in_parallel(streams, CHUNK) {
                    note_progress(tally.rounds());
                    return tally;
                }
            }
            workers.sum(chunks, tally_chunk)
        };
        workers.sum(0..chunk_count.div_ceil(GROUP), tally_group)
    }

    /// Writes a row of CSV for every round.
    fn write_each(self, sampler: &Sampler, odds: &Odds, out: &mut dyn Write) -> io::Result<()> {
        // Each outcome is formatted once, because there may be billions of rows.
        let line_ending = |outcome: &Outcome| {
            format!(",{},{}\n", rows::figure(outcome.value), rows::figure(outcome.pays))
        };
        let endings: Vec<String> = odds.outcomes.iter().map(line_ending).collect();
        writeln!(out, "round,outcome,pays")?;
        for index in self.chunks() {
            let (mut stream, rounds) = self.chunk(index);
            let first_round = index * CHUNK + 1;
            for (round, outcome) in (first_round..).zip(sampler.outcomes(&mut stream, rounds)) {
                write!(out, "{round}{}", endings[usize::from(outcome)])?;
            }
        }
        Ok(())
    }

    fn page(self, report: &Report, odds: &Odds, tally: &Tally) -> Vec<String> {
        let game = report.setup.game();
        let counts: Vec<f64> =
            (0..odds.outcomes.len()).map(|index| tally.count(index) as f64).collect();
        let mut lines = report.page(odds, vec![wording::odds::seen_column(odds, tally)], &counts);
        lines.push(String::new());
        if report.spoken {
            lines.extend(wording::odds::spoken_spread(game, odds, tally));
        } else {
            lines.extend(wording::odds::spread(odds, tally).lines());
        }
        lines.push(String::new());
        lines.push(wording::odds::verdict(odds, tally));
        if let Some(warning) = wording::odds::unseen_jackpot(game, odds, tally, Outlet::Printed) {
            lines.push(warning);
        }
        lines.push(wording::reports::how_to_repeat(self.seed));
        lines
    }
}
