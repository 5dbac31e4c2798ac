//! Groups many totals into a few bins of equal width, for a histogram.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::prediction::Theory;
use super::{Odds, Tally};
use crate::model::amount::Amount;

/// A tail with less than this chance is left out, unless something has been seen in it.
const FAINT_TAIL: f64 = 0.0005;

/// Returns 1, 2, 5, 10, 20, 50 and so on.
pub fn round_numbers() -> impl Iterator<Item = u128> {
    (0..20).flat_map(|power| [1, 2, 5].map(|figure| figure * 10u128.pow(power)))
}

/// The totals that one bar stands for.
#[derive(Clone, Debug, Default)]
pub struct Bin {
    pub probability: f64,
    pub count: u64,
    /// The places of its totals in the odds. It is `None` if no total can fall in the bin.
    pub places: Option<RangeInclusive<usize>>,
}

/// Bins that stand side by side along a number line. Its amounts are in hundredths.
pub struct Bins {
    pub bins: Vec<Bin>,
    /// How many bins would fit between 0 and the first of these.
    pub skipped: u128,
    width: u128,
    /// Any two totals differ by a multiple of this. So does the width, or some bins would hold more
    /// totals than their neighbours, and the bars would be ragged.
    step: u128,
    /// What is left over when any total is divided by the step.
    offset: u128,
}

impl Bins {
    /// Returns no more than `most` bins, or two. They hold all that was seen and, unless the theory
    /// is hidden, all that is likely.
    pub fn new(odds: &Odds, tally: &Tally, theory: Theory, most: usize) -> Self {
        let value = |place: usize| odds.outcomes[place].value.hundredths();
        let places = 0..odds.outcomes.len();
        let step = places.clone().fold(0, |step: u128, place| step.gcd(&(value(place) - value(0))));
        let step = step.max(1);
        let span = span(odds, tally, theory);
        let low = value(*span.start());
        let high = value(*span.end());
        let fits = |width: &u128| high / width - low / width < most.max(2) as u128;
        let width = round_numbers().map(|steps| steps * step).find(fits).unwrap_or(high + 1);
        let skipped = low / width;

        let mut bins = vec![Bin::default(); (high / width - skipped) as usize + 1];
        for place in places {
            let Some(index) = (value(place) / width).checked_sub(skipped) else { continue };
            let Some(bin) = bins.get_mut(index as usize) else { break };
            bin.probability += odds.outcomes[place].probability;
            bin.count += tally.count(place);
            let first = bin.places.as_ref().map_or(place, |places| *places.start());
            bin.places = Some(first..=place);
        }
        Self { bins, skipped, width, step, offset: value(0) % step }
    }

    /// Returns whether a bin is wide enough for more than one total.
    pub fn are_grouped(&self) -> bool {
        self.width > self.step
    }

    pub fn width(&self) -> f64 {
        self.width as f64 / 100.0
    }

    /// Returns the lowest total that a bin could hold.
    pub fn start(&self, bin: usize) -> Amount {
        Amount::from_hundredths((self.skipped + bin as u128) * self.width + self.offset)
    }

    /// Returns the total in the middle of a bin. The bin's number need not be whole.
    pub fn middle(&self, bin: f64) -> f64 {
        let into_the_bin = (self.width - self.step) as f64 / 200.0;
        self.start(0).to_float() + into_the_bin + bin * self.width()
    }
}

/// Returns the places of the totals that are worth drawing.
fn span(odds: &Odds, tally: &Tally, theory: Theory) -> RangeInclusive<usize> {
    let mut worth_drawing = Vec::new();
    let mut below = 0.0;
    for (place, outcome) in odds.outcomes.iter().enumerate() {
        let is_likely = below + outcome.probability > FAINT_TAIL && below < 1.0 - FAINT_TAIL;
        if tally.count(place) > 0 || (is_likely && !theory.is_hidden()) {
            worth_drawing.push(place);
        }
        below += outcome.probability;
    }
    match worth_drawing[..] {
        [first, .., last] => first..=last,
        _ => 0..=odds.outcomes.len() - 1,
    }
}
