//! Does the jobs of a long report on every core.

use std::io;
use std::ops::Range;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::progress::ProgressMeter;
use crate::model::odds::Tally;
use crate::report::Workers;

/// A pool of threads, which may show a progress bar on standard error.
pub struct Threads {
    pool: ThreadPool,
    shows_progress: bool,
}

impl Threads {
    /// Starts `count` threads, or one for each core if there is no count.
    pub fn start(count: Option<usize>, shows_progress: bool) -> io::Result<Self> {
        let builder = ThreadPoolBuilder::new().num_threads(count.unwrap_or(0));
        let pool = builder.build().map_err(io::Error::other)?;
        Ok(Self { pool, shows_progress })
    }
}

impl Workers for Threads {
    fn map<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
        self.pool.install(|| (0..count).into_par_iter().map(job).collect())
    }

    fn sum(&self, jobs: Range<u64>, job: impl Fn(u64) -> Tally + Send + Sync) -> Tally {
        let add = |mut sum: Tally, tally: Tally| {
            sum.add(&tally);
            sum
        };
        self.pool.install(|| jobs.into_par_iter().map(job).reduce(Tally::default, add))
    }

    fn join<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        self.pool.join(first, second)
    }

    fn progress(&self, total: u64) -> impl Fn(u64) + Sync {
        let meter = ProgressMeter::new(total, self.shows_progress);
        move |done| meter.advance(done)
    }
}
