//! What a day at the stall will cost, worked out from the odds.

use num_bigint::BigInt;

use super::demand::{Supply, expected_shortfall};
use super::ladder::{Ladder, Rung};
use crate::model::amount::Amount;
use crate::model::games::plinko::DropSlot;
use crate::model::label::Label;
use crate::model::odds::convolution::{Convolution, MOST_SUMS};
use crate::model::odds::prizes::{self, Prize};
use crate::model::odds::{Odds, Outcome};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// The most work that may be spent on reducing fractions, which comes to a few seconds. Reducing
/// one takes about the square of its length in bits.
const MOST_REDUCING: u64 = 20_000_000_000;
/// This allowance keeps rounding from choosing between slots that cost the same.
const COST_TOLERANCE: f64 = 1e-12;

/// The prizes that one visitor is expected to win, and what they cost the stall, while every
/// prize is in stock.
pub struct Forecast {
    /// The ladder's prizes from the top down or, if there is no ladder, those of the pockets.
    pub prizes: Vec<Prize>,
    /// How many chances of a prize each visitor has: one with a ladder, or else one for each disc.
    pub chances: u64,
    /// The expected cost of one visitor who drops every disc from the middle.
    pub cost: f64,
    /// The slot with the highest expected cost, and that cost.
    pub worst: (DropSlot, f64),
    pub ladder: Ladder,
    middle: DropSlot,
    /// Each slot, with the chance of each prize from it.
    by_slot: Vec<(DropSlot, Vec<f64>)>,
}

/// What the prizes of a turn or of a day are expected to cost.
pub struct Cost {
    /// The cost if every disc drops from the middle.
    pub usual: f64,
    /// The slot with the highest cost, and that cost.
    pub worst: (DropSlot, f64),
}

impl Cost {
    /// Returns the usual cost and the worst. `cost_of` prices the chances from one slot.
    fn new(
        by_slot: &[(DropSlot, Vec<f64>)],
        middle: DropSlot,
        cost_of: &dyn Fn(&[f64]) -> f64,
    ) -> Self {
        let (_, from_middle) = &by_slot[usize::from(middle.number())];
        let usual = cost_of(from_middle);
        let mut worst = (middle, usual);
        for (slot, chances) in by_slot {
            let cost = cost_of(chances);
            if cost > worst.1 * (1.0 + COST_TOLERANCE) {
                worst = (*slot, cost);
            }
        }
        Self { usual, worst }
    }
}

impl Forecast {
    /// Returns the forecast for turns of so many discs, given each prize's chance from each slot.
    pub(super) fn new(rules: &Rules, discs: u8, by_slot: &[Vec<f64>]) -> Self {
        let board = &rules.plinko;
        let ladder = Ladder::new(&rules.stall.prizes);
        let has_ladder = !ladder.rungs().is_empty();
        let middle = board.middle();
        let labels = if has_ladder {
            ladder.rungs().iter().map(|rung| &rung.label).collect()
        } else {
            prizes::labels(board)
        };
        let prize = |(place, label): (usize, &Label)| Prize {
            label: label.clone(),
            probability: by_slot[usize::from(middle.number())][place],
            highest_probability: by_slot.iter().map(|chances| chances[place]).fold(0.0, f64::max),
        };
        let prizes = labels.into_iter().enumerate().map(prize).collect();
        let chances = if has_ladder { 1 } else { discs.into() };

        let by_slot: Vec<_> = board.drop_slots().zip(by_slot.to_vec()).collect();
        let Cost { usual: cost, worst } = if has_ladder {
            Cost::new(&by_slot, middle, &|chances| expected_cost(&ladder, chances))
        } else {
            Cost { usual: 0.0, worst: (middle, 0.0) }
        };
        Self { prizes, chances, cost, worst, ladder, middle, by_slot }
    }

    /// Returns the cost of a day with so many visitors, on which some prizes may run out.
    pub fn day_cost(&self, visitors: u64) -> Cost {
        let cost_of = |chances: &[f64]| cost_of_day(&self.ladder, chances, visitors);
        Cost::new(&self.by_slot, self.middle, &cost_of)
    }

    /// Returns the highest prize that no visitor can win, even once those above it have run out.
    pub fn unwinnable(&self) -> Option<&Rung> {
        let mut has_winners = false;
        for (rung, prize) in self.ladder.rungs().iter().zip(&self.prizes) {
            has_winners |= prize.highest_probability > 0.0;
            if !has_winners || rung.stock == Some(0) {
                return Some(rung);
            }
            // Only a prize that can run out passes winners down.
            has_winners = rung.stock.is_some();
        }
        None
    }
}

/// Returns the odds of a turn's total, with every disc dropped from the middle.
pub fn turn_odds(rules: &Rules, discs: u8) -> Result<Odds, Refusal> {
    let disc = rules.plinko.odds(rules.plinko.middle());
    let ladder = Ladder::new(&rules.stall.prizes);
    let all_ways = disc.all_ways().pow(discs.into());
    let work_per_total = all_ways.bits().max(1).pow(2);
    let most_totals = (MOST_REDUCING / work_per_total).min(MOST_SUMS as u64) as usize;

    let ways_by_pay = disc.outcomes.into_iter().map(|outcome| (outcome.pays, outcome.ways));
    let mut totals = Convolution::<BigInt>::new(ways_by_pay, Amount::MAX);
    for _ in 0..discs {
        if totals.weights.len() > most_totals {
            return Err(Refusal::TooManyTotals);
        }
        totals.try_add_round()?;
    }
    let outcomes = totals.weights.into_iter().map(|(total, ways)| Outcome {
        prize: ladder.reached(total).map(|rung| rung.label.clone()),
        ..Outcome::new(total, total, ways, &all_ways)
    });
    Ok(Odds::new(rules.stall.price, outcomes.collect()))
}

/// Returns the expected cost of a turn, given the chance of winning each rung of the ladder.
fn expected_cost(ladder: &Ladder, chances: &[f64]) -> f64 {
    let costs = ladder.rungs().iter().map(|rung| rung.cost.unwrap_or_default().to_float());
    costs.zip(chances).map(|(cost, chance)| cost * chance).sum()
}

/// Returns the expected cost of a day. The winners that a prize is expected to pass down count as
/// a further chance of the next one, so from the second limited prize on this is a close estimate.
fn cost_of_day(ladder: &Ladder, chances: &[f64], visitors: u64) -> f64 {
    let mut cost = 0.0;
    let mut passed_down = 0.0;
    for (rung, chance) in ladder.rungs().iter().zip(chances) {
        let winners = chance * visitors as f64 + passed_down;
        let chance = winners / visitors as f64;
        let shortfall = |stock| expected_shortfall(Supply { chance, stock }, visitors);
        passed_down = rung.stock.map_or(0.0, shortfall);
        cost += (winners - passed_down) * rung.cost.unwrap_or_default().to_float();
    }
    cost
}
