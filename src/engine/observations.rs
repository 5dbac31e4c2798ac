//! What has been seen beside the odds of each setup: rounds played, and free trials.

use std::collections::HashMap;

use crate::model::games::Setup;
use crate::model::odds::sample::Sample;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::{Odds, Tally};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::rules::Rules;

/// The sizes of free trial on offer.
pub const TRIAL_SIZES: [u64; 4] = [1, 100, 10_000, 1_000_000];
/// The most trials that one step runs, so that a screen can stay lively.
pub const LARGEST_STEP: u64 = 50_000;

pub(super) struct Observations {
    played: HashMap<Setup, Sample>,
    tried: HashMap<Setup, Sample>,
    stream: Stream,
}

impl Observations {
    pub fn new(seed: Seed) -> Self {
        Self {
            played: HashMap::new(),
            tried: HashMap::new(),
            stream: Stream::new(seed, Purpose::Trials),
        }
    }

    pub fn note(&mut self, setup: Setup, tally: &Tally, odds: &Odds) {
        self.played.entry(setup).or_default().add(tally, odds);
    }

    pub fn played(&self, setup: Setup) -> Tally {
        self.played.get(&setup).map(|sample| sample.tally.clone()).unwrap_or_default()
    }

    pub fn all(&self, setup: Setup, odds: &Odds) -> Sample {
        let played = self.played.get(&setup).cloned().unwrap_or_default();
        match self.tried.get(&setup) {
            Some(tried) => played.followed_by(tried, odds),
            None => played,
        }
    }

    pub fn clear(&mut self, setup: Setup) {
        self.played.remove(&setup);
        self.tried.remove(&setup);
    }

    pub fn clear_all(&mut self) {
        self.played.clear();
        self.tried.clear();
    }

    /// The steps depend only on the counts, so the outcomes are the same however the work is
    /// spread over time.
    pub fn run(&mut self, trials: &mut Trials, budget: u64, odds: &Odds) {
        let sample = self.tried.entry(trials.setup).or_default();
        let stop_at = trials.left.saturating_sub(budget);
        while trials.left > stop_at {
            let step = sample.worthwhile_step().min(LARGEST_STEP).min(trials.left);
            sample.add(&trials.sampler.tally(&mut self.stream, step), odds);
            trials.left -= step;
        }
    }
}

/// Free trials that are still to be run. They touch no purse and no game's stream.
pub struct Trials {
    setup: Setup,
    sampler: Sampler,
    left: u64,
}

impl Trials {
    pub(super) fn new(setup: Setup, rules: &Rules, rounds: u64) -> Self {
        Self { setup, sampler: setup.sampler(rules), left: rounds }
    }

    pub(super) fn setup(&self) -> Setup {
        self.setup
    }

    pub fn left(&self) -> u64 {
        self.left
    }
}
