//! What a day at the stall will cost, worked out from the odds. It assumes that no prize runs out.

use std::collections::BTreeMap;
use std::mem;
use std::ops::{AddAssign, Mul};

use num_traits::{One, Zero};

use super::ladder::{Ladder, Rung};
use crate::model::amount::Amount;
use crate::model::games::plinko::DropSlot;
use crate::model::odds::prizes::{self, Prize};
use crate::model::odds::{Odds, Outcome};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// The most additions that may be spent on working out one distribution of totals.
const MOST_SUMS: usize = 500_000;
/// The most work that may be spent on reducing fractions, which comes to a few seconds. Reducing
/// one takes about the square of its length in bits.
const MOST_REDUCING: u64 = 20_000_000_000;
/// This allowance keeps rounding from choosing between slots that cost the same.
const COST_TOLERANCE: f64 = 1e-12;

/// The prizes that one visitor is expected to win, and what they cost the stall.
pub struct Forecast {
    /// The ladder's prizes from the top down or, if there is no ladder, those of the pockets.
    pub prizes: Vec<Prize>,
    /// How many chances of a prize each visitor has: one with a ladder, or else one for each disc.
    pub chances: u64,
    /// The expected cost of one visitor who drops every disc from the middle.
    pub cost: f64,
    /// The slot with the highest expected cost, and that cost.
    pub worst: (DropSlot, f64),
}

impl Forecast {
    /// Works out the forecast for turns of so many discs.
    pub fn new(rules: &Rules, discs: u8) -> Result<Self, Refusal> {
        let board = rules.stall_board();
        let ladder = Ladder::new(&rules.stall.prizes);
        let middle = board.middle();
        if ladder.rungs().is_empty() {
            let prizes = prizes::prizes(&board, &board.odds(middle));
            return Ok(Self { prizes, chances: discs.into(), cost: 0.0, worst: (middle, 0.0) });
        }

        let mut by_slot = Vec::new();
        for slot in board.drop_slots() {
            by_slot.push(rung_chances(&ladder, &board.odds(slot), discs)?);
        }
        let chances_from = |slot: DropSlot| &by_slot[usize::from(slot.number())];
        let cost_from = |slot| expected_cost(&ladder, chances_from(slot));

        let mut worst = middle;
        for slot in board.drop_slots() {
            if cost_from(slot) > cost_from(worst) * (1.0 + COST_TOLERANCE) {
                worst = slot;
            }
        }
        let prize = |(place, rung): (usize, &Rung)| Prize {
            label: rung.label.clone(),
            probability: chances_from(middle)[place],
            highest_probability: by_slot.iter().map(|chances| chances[place]).fold(0.0, f64::max),
        };
        let prizes = ladder.rungs().iter().enumerate().map(prize).collect();
        Ok(Self { prizes, chances: 1, cost: cost_from(middle), worst: (worst, cost_from(worst)) })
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
    let ways_by_total = totals(ways_by_pay, discs, Amount::MAX, most_totals)?;
    let outcomes = ways_by_total.into_iter().map(|(total, ways)| Outcome {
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

/// Returns the chance that a turn wins each rung of the ladder, given the odds of one disc.
fn rung_chances(ladder: &Ladder, disc: &Odds, discs: u8) -> Result<Vec<f64>, Refusal> {
    let top = ladder.rungs().first().map_or(Amount::ZERO, |rung| rung.from);
    let weights = disc.outcomes.iter().map(|outcome| (outcome.pays, outcome.probability));
    let totals = totals(weights, discs, top, usize::MAX)?;
    let chance = |rung| {
        let winning = totals.iter().filter(|&(&total, _)| ladder.reached(total) == Some(rung));
        winning.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    };
    Ok(ladder.rungs().iter().map(chance).collect())
}

/// Returns the weight of each total that the discs can make, given the weight of each pay of one
/// disc. A weight is a chance or a number of ways. Totals above `top` count as `top`.
fn totals<W>(
    pays: impl Iterator<Item = (Amount, W)>,
    discs: u8,
    top: Amount,
    most_totals: usize,
) -> Result<BTreeMap<Amount, W>, Refusal>
where
    W: Zero + One + AddAssign,
    for<'a> &'a W: Mul<Output = W>,
{
    let mut disc = BTreeMap::new();
    for (pay, weight) in pays.filter(|(_, weight)| !weight.is_zero()) {
        *disc.entry(pay).or_insert_with(W::zero) += weight;
    }
    let mut totals = BTreeMap::from([(Amount::ZERO, W::one())]);
    let mut sums = 0;
    for _ in 0..discs {
        sums += totals.len() * disc.len();
        if sums > MOST_SUMS || totals.len() > most_totals {
            return Err(Refusal::TooManyTotals);
        }
        for (total, so_far) in mem::take(&mut totals) {
            for (&pay, weight) in &disc {
                let new_total = (total + pay).min(top);
                *totals.entry(new_total).or_insert_with(W::zero) += &so_far * weight;
            }
        }
    }
    Ok(totals)
}
