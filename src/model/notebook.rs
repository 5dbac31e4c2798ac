//! What has been observed beside the odds of each setup: rounds played, and free trials.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::model::odds::sample::Sample;
use crate::model::odds::sampler::Sampler;
use crate::model::odds::{Odds, Tally};
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::round::Round;
use crate::model::rules::Rules;
use crate::model::setup::Setup;

/// The sizes of free trial on offer.
pub const TRIAL_SIZES: [u64; 4] = [1, 100, 10_000, 1_000_000];
/// The most trials that one step runs, so that a screen can stay lively.
pub const LARGEST_STEP: u64 = 50_000;

pub struct Notebook {
    rules: Rules,
    odds: RefCell<HashMap<Setup, Rc<Odds>>>,
    played: HashMap<Setup, Sample>,
    tried: HashMap<Setup, Sample>,
    stream: Stream,
}

impl Notebook {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let stream = Stream::new(seed, Purpose::Trials);
        Self {
            rules,
            odds: RefCell::default(),
            played: HashMap::new(),
            tried: HashMap::new(),
            stream,
        }
    }

    /// Worked out once for each setup.
    pub fn odds(&self, setup: Setup) -> Rc<Odds> {
        let mut known = self.odds.borrow_mut();
        known.entry(setup).or_insert_with(|| Rc::new(setup.odds(&self.rules))).clone()
    }

    /// Notes rounds that the player has seen.
    pub fn note(&mut self, setup: Setup, tally: &Tally) {
        let odds = self.odds(setup);
        self.played.entry(setup).or_default().add(tally, &odds);
    }

    pub fn note_round(&mut self, round: &impl Round) {
        self.note(round.setup(), &Tally::one(self.odds(round.setup()).index_of(round.outcome())));
    }

    pub fn played(&self, setup: Setup) -> Tally {
        self.played.get(&setup).map(|sample| sample.tally.clone()).unwrap_or_default()
    }

    /// The rounds played, then the free trials.
    pub fn observed(&self, setup: Setup) -> Sample {
        let played = self.played.get(&setup).cloned().unwrap_or_default();
        match self.tried.get(&setup) {
            Some(tried) => played.followed_by(tried, &self.odds(setup)),
            None => played,
        }
    }

    pub fn clear(&mut self, setup: Setup) {
        self.played.remove(&setup);
        self.tried.remove(&setup);
    }

    pub fn trials(&self, setup: Setup, rounds: u64) -> Trials {
        Trials { setup, sampler: Sampler::new(setup, &self.rules), left: rounds }
    }

    /// Runs about `budget` of the trials. The steps depend only on the counts, so the outcomes
    /// are the same however the work is spread over time.
    pub fn run(&mut self, trials: &mut Trials, budget: u64) {
        let odds = self.odds(trials.setup);
        let sample = self.tried.entry(trials.setup).or_default();
        let stop_at = trials.left.saturating_sub(budget);
        while trials.left > stop_at {
            let step = sample.worthwhile_step().min(LARGEST_STEP).min(trials.left);
            sample.add(&trials.sampler.tally(&mut self.stream, step), &odds);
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
    pub fn left(&self) -> u64 {
        self.left
    }
}
