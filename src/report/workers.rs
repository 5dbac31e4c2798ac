//! What a long report needs from its host: the means to do many jobs, and to show how far it is.

use std::ops::Range;

use crate::model::odds::Tally;

/// Does jobs in any order, and on as many threads as the host has.
pub trait Workers: Sync {
    /// Returns the result of each numbered job, in the order of the numbers.
    fn map<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Send + Sync) -> Vec<T>;

    /// Returns the sum of the tallies of some numbered jobs, without keeping each one.
    fn sum(&self, jobs: Range<u64>, job: impl Fn(u64) -> Tally + Send + Sync) -> Tally;

    /// Does two jobs, side by side if possible.
    fn join<A: Send, B: Send>(
        &self,
        first: impl FnOnce() -> A + Send,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B);

    /// Returns a function to be told of each part of the work that is done. Any progress bar goes
    /// when that function is dropped.
    fn progress(&self, total: u64) -> impl Fn(u64) + Sync;
}
