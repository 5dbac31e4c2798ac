//! What a day at the stall will cost, worked out from the odds. It assumes that no prize runs out.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Mul};

use num_traits::{One, Zero};

use super::ladder::{Ladder, Rung};
use crate::model::amount::Amount;
use crate::model::games::plinko::DropSlot;
use crate::model::odds::prizes::{self, Prize};
use crate::model::odds::{Odds, Outcome};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// Of all the sums that one distribution of totals may take.
const MOST_SUMS: usize = 500_000;
/// Reducing a fraction takes about the square of its length in bits. This much takes seconds.
const MOST_REDUCING: u64 = 20_000_000_000;

pub struct Forecast {
    /// A ladder's from the top down, or else those of the pockets.
    pub prizes: Vec<Prize>,
    /// How many chances of a prize each visitor has: one on a ladder, or else one a disc.
    pub chances: u64,
    /// For one visitor who drops every disc from the middle.
    pub cost: f64,
    /// The slot with the highest expected cost, and that cost.
    pub worst: (DropSlot, f64),
}

impl Forecast {
    pub fn new(rules: &Rules, discs: u8) -> Result<Self, Refusal> {
        let (board, ladder) = (rules.stall_board(), Ladder::new(&rules.stall.prizes));
        let middle = board.middle();
        if ladder.rungs().is_empty() {
            let prizes = prizes::prizes(&board, &board.odds(middle));
            return Ok(Self { prizes, chances: discs.into(), cost: 0.0, worst: (middle, 0.0) });
        }
        let from_each = board.drop_slots().map(|from| chances(&ladder, &board.odds(from), discs));
        let from_each: Vec<Vec<f64>> = from_each.collect::<Result<_, _>>()?;
        let from = |slot: DropSlot| &from_each[usize::from(slot.number())];
        let cost = |slot| {
            let costs = ladder.rungs().iter().map(|rung| rung.cost.unwrap_or_default().to_float());
            costs.zip(from(slot)).map(|(cost, chance)| cost * chance).sum::<f64>()
        };
        // The allowance keeps rounding from choosing between slots that cost the same.
        let worse =
            |worst, slot| if cost(slot) > cost(worst) * (1.0 + 1e-12) { slot } else { worst };
        let worst = board.drop_slots().fold(middle, worse);
        let prize = |(place, rung): (usize, &Rung)| Prize {
            label: rung.label.clone(),
            probability: from(middle)[place],
            highest_probability: from_each.iter().map(|chances| chances[place]).fold(0.0, f64::max),
        };
        let prizes = ladder.rungs().iter().enumerate().map(prize).collect();
        Ok(Self { prizes, chances: 1, cost: cost(middle), worst: (worst, cost(worst)) })
    }
}

/// Of a turn's total, with every disc dropped from the middle.
pub fn turn_odds(rules: &Rules, discs: u8) -> Result<Odds, Refusal> {
    let (disc, ladder) =
        (rules.plinko.odds(rules.plinko.middle()), Ladder::new(&rules.stall.prizes));
    let all = disc.all_ways().pow(discs.into());
    let most_totals = (MOST_REDUCING / all.bits().max(1).pow(2)).min(MOST_SUMS as u64) as usize;
    let ways = disc.outcomes.into_iter().map(|outcome| (outcome.pays, outcome.ways));
    let outcomes =
        totals(ways, discs, Amount::MOST, most_totals)?.into_iter().map(|(total, ways)| Outcome {
            prize: ladder.reached(total).map(|rung| rung.label.clone()),
            ..Outcome::new(total, total, ways, &all)
        });
    Ok(Odds::new(rules.stall.price, outcomes.collect()))
}

/// For each rung.
fn chances(ladder: &Ladder, disc: &Odds, discs: u8) -> Result<Vec<f64>, Refusal> {
    let top = ladder.rungs().first().map_or(Amount::ZERO, |rung| rung.from);
    let weights = disc.outcomes.iter().map(|outcome| (outcome.pays, outcome.probability));
    let totals = totals(weights, discs, top, usize::MAX)?;
    let chance = |rung| {
        let winning = totals.iter().filter(|&(&total, _)| ladder.reached(total) == Some(rung));
        winning.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    };
    Ok(ladder.rungs().iter().map(chance).collect())
}

/// The weight of each possible total. Those above `top` count as `top`.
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
    let (mut disc, mut totals) = (BTreeMap::new(), BTreeMap::from([(Amount::ZERO, W::one())]));
    for (pay, weight) in pays.filter(|(_, weight)| !weight.is_zero()) {
        *disc.entry(pay).or_insert_with(W::zero) += weight;
    }
    let mut sums = 0;
    for _ in 0..discs {
        sums += totals.len() * disc.len();
        if sums > MOST_SUMS || totals.len() > most_totals {
            return Err(Refusal::TooManyTotals);
        }
        for (total, so_far) in std::mem::take(&mut totals) {
            for (&pay, weight) in &disc {
                *totals.entry((total + pay).min(top)).or_insert_with(W::zero) += &so_far * weight;
            }
        }
    }
    Ok(totals)
}
