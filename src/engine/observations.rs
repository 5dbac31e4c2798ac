//! The outcomes that have been observed for each setup, in rounds of play and in free trials.

use std::collections::{HashMap, HashSet};

use crate::model::games::Setup;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::sample::Sample;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::sum::TotalSampler;
use crate::model::odds::{Odds, Tally};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::rules::Rules;

/// The sizes of free trial on offer.
pub const TRIAL_SIZES: [u64; 4] = [1, 100, 10_000, 1_000_000];
/// The most trials that one step runs, so that a screen stays responsive.
pub const LARGEST_STEP: u64 = 50_000;

/// Counts are kept apart for each setup, and for each number of rounds that is added up.
type Key = (Setup, Option<u8>);

fn key(experiment: &Experiment) -> Key {
    (experiment.setup, experiment.odds.summed)
}

/// The samples of each experiment, and the random streams from which free trials are drawn.
pub(super) struct Observations {
    /// The rounds that have been played and shown.
    played: HashMap<Key, Sample>,
    /// The free trials, and the counts that a user has added.
    tried: HashMap<Key, Sample>,
    /// The experiments that hold added counts, which no seed can repeat.
    with_added_counts: HashSet<Key>,
    stream: Stream,
    stream_of_totals: Stream,
}

impl Observations {
    pub fn new(seed: Seed) -> Self {
        Self {
            played: HashMap::new(),
            tried: HashMap::new(),
            with_added_counts: HashSet::new(),
            stream: Stream::new(seed, Purpose::Trials),
            stream_of_totals: Stream::new(seed, Purpose::TotalTrials),
        }
    }

    /// Adds the outcomes of some rounds that have been played.
    pub fn note(&mut self, setup: Setup, tally: &Tally, odds: &Odds) {
        self.played.entry((setup, None)).or_default().add(tally, odds);
    }

    /// Adds counts that were made elsewhere.
    pub fn add(&mut self, experiment: &Experiment, tally: &Tally) {
        if tally.rounds() > 0 {
            self.tried.entry(key(experiment)).or_default().add(tally, &experiment.odds);
            self.with_added_counts.insert(key(experiment));
        }
    }

    pub fn has_added_counts(&self, experiment: &Experiment) -> bool {
        self.with_added_counts.contains(&key(experiment))
    }

    pub fn played(&self, setup: Setup) -> Tally {
        self.played.get(&(setup, None)).map(|sample| sample.tally.clone()).unwrap_or_default()
    }

    /// Returns the rounds that have been played, followed by the free trials and added counts.
    pub fn all(&self, experiment: &Experiment) -> Sample {
        let played = self.played.get(&key(experiment)).cloned().unwrap_or_default();
        match self.tried.get(&key(experiment)) {
            Some(tried) => played.followed_by(tried, &experiment.odds),
            None => played,
        }
    }

    pub fn clear(&mut self, experiment: &Experiment) {
        self.played.remove(&key(experiment));
        self.tried.remove(&key(experiment));
        self.with_added_counts.remove(&key(experiment));
    }

    pub fn clear_all(&mut self) {
        self.played.clear();
        self.tried.clear();
        self.with_added_counts.clear();
    }

    /// Runs about `budget` of the trials that are left. The size of each step depends only on the
    /// counts, so the outcomes are the same however the work is spread over time.
    pub fn run(&mut self, trials: &mut Trials, budget: u64) {
        let sample = self.tried.entry(key(&trials.experiment)).or_default();
        let stop_at = trials.left.saturating_sub(budget);
        while trials.left > stop_at {
            let step = sample.worthwhile_step().min(LARGEST_STEP).min(trials.left);
            let tally = match &trials.draws {
                Draws::Rounds(sampler) => sampler.tally(&mut self.stream, step),
                Draws::Totals(sampler) => sampler.tally(&mut self.stream_of_totals, step),
            };
            sample.add(&tally, &trials.experiment.odds);
            trials.left -= step;
        }
    }
}

/// What each trial draws.
enum Draws {
    Rounds(Sampler),
    Totals(TotalSampler),
}

/// Free trials that are still to be run. They touch no purse and no game's stream.
pub struct Trials {
    experiment: Experiment,
    draws: Draws,
    left: u64,
}

impl Trials {
    pub(super) fn new(experiment: &Experiment, rules: &Rules, trials: u64) -> Self {
        let draws = match experiment.odds.summed {
            Some(_) => Draws::Totals(TotalSampler::new(&experiment.odds)),
            None => Draws::Rounds(experiment.setup.sampler(rules)),
        };
        Self { experiment: experiment.clone(), draws, left: trials }
    }

    /// Returns how many of these trials can be run without holding up a frame.
    pub fn most_in_a_frame(&self) -> u64 {
        match self.draws {
            Draws::Rounds(Sampler::TwelveBits(_) | Sampler::SixteenBits(_)) => 40 * LARGEST_STEP,
            Draws::Rounds(_) | Draws::Totals(_) => 4 * LARGEST_STEP,
        }
    }

    pub fn left(&self) -> u64 {
        self.left
    }
}
