//! The outcomes that have been observed for each setup, in rounds of play and in free trials.

use std::collections::HashMap;

use crate::model::games::Setup;
use crate::model::odds::sample::Sample;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::{Odds, Tally};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::rules::Rules;

/// The sizes of free trial on offer.
pub const TRIAL_SIZES: [u64; 4] = [1, 100, 10_000, 1_000_000];
/// The most trials that one step runs, so that a screen stays responsive.
pub const LARGEST_STEP: u64 = 50_000;

/// The samples of each setup, and the random stream from which free trials are drawn.
pub(super) struct Observations {
    /// The rounds that have been played and shown.
    played: HashMap<Setup, Sample>,
    /// The free trials.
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

    /// Adds the outcomes of some rounds that have been played.
    pub fn note(&mut self, setup: Setup, tally: &Tally, odds: &Odds) {
        self.played.entry(setup).or_default().add(tally, odds);
    }

    pub fn played(&self, setup: Setup) -> Tally {
        self.played.get(&setup).map(|sample| sample.tally.clone()).unwrap_or_default()
    }

    /// Returns the rounds that have been played, followed by the free trials.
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

    /// Runs about `budget` of the trials that are left. The size of each step depends only on the
    /// counts, so the outcomes are the same however the work is spread over time.
    pub fn run(&mut self, trials: &mut Trials, budget: u64, odds: &Odds) {
        let sample = self.tried.entry(trials.setup).or_default();
        let stop_at = trials.left.saturating_sub(budget);
        while trials.left > stop_at {
            let step = sample.worthwhile_step().min(LARGEST_STEP).min(trials.left);
            let tally = trials.sampler.tally(&mut self.stream, step);
            sample.add(&tally, odds);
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

    /// Returns how many of these trials can be run without holding up a frame.
    pub fn most_in_a_frame(&self) -> u64 {
        match self.sampler {
            Sampler::TwelveBits(_) | Sampler::SixteenBits(_) => 40 * LARGEST_STEP,
            Sampler::Discs(_) | Sampler::Reels(..) | Sampler::Picks(_) => 4 * LARGEST_STEP,
        }
    }

    pub fn left(&self) -> u64 {
        self.left
    }
}
