//! How many prizes an organiser should bring.

use crate::model::games::plinko::Board;
use crate::model::label::Label;
use crate::model::odds::Odds;

/// The stock is enough at least this often.
const CONFIDENCE: f64 = 0.95;
/// Counts this much less likely than the likeliest cannot move the answer.
const NEGLIGIBLE: f64 = 1e-18;

#[derive(Clone, Debug, PartialEq)]
pub struct Prize {
    pub label: Label,
    pub probability: f64,
    /// From the drop slot that wins it most often.
    pub highest_probability: f64,
}

/// Each prize once, in the order of the pockets.
pub fn prizes(board: &Board, odds: &Odds) -> Vec<Prize> {
    let from_each: Vec<Odds> = board.drop_slots().map(|from| board.odds(from)).collect();
    let mut prizes: Vec<Prize> = Vec::new();
    for label in odds.outcomes.iter().filter_map(|outcome| outcome.prize.as_ref()) {
        let chance = |odds: &Odds| {
            let winning = odds.outcomes.iter().filter(|o| o.prize.as_ref() == Some(label));
            crate::model::odds::to_float(&winning.map(|outcome| &outcome.chance).sum())
        };
        if prizes.iter().all(|prize| prize.label != *label) {
            let highest_probability = from_each.iter().map(chance).fold(0.0, f64::max);
            prizes.push(Prize {
                label: label.clone(),
                probability: chance(odds),
                highest_probability,
            });
        }
    }
    prizes
}

/// The smallest count that is enough 95 times in 100.
///
/// Adds up the binomial terms outward from the likeliest count. Unlike the incomplete beta
/// function in `statrs`, that stays right for a trillion rounds.
pub fn stock(probability: f64, rounds: u64) -> u64 {
    if probability >= 1.0 {
        return rounds;
    }
    let odds = probability / (1.0 - probability);
    let ratio_to_next = |count: u64| (rounds - count) as f64 / (count + 1) as f64 * odds;
    let likeliest = (((rounds + 1) as f64 * probability) as u64).min(rounds);
    let above = || terms((likeliest..rounds).map(ratio_to_next));
    let below: f64 = terms((0..likeliest).rev().map(|count| ratio_to_next(count).recip())).sum();
    // The allowance keeps rounding from spoiling an exact tie.
    let needed = (CONFIDENCE - 1e-12) * (below + 1.0 + above().sum::<f64>());
    let mut covered = below + 1.0;
    let short = above().take_while(|term| {
        let short = covered < needed;
        covered += term;
        short
    });
    likeliest + short.count() as u64
}

/// The running products of the ratios, while they matter.
fn terms(ratios: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
    ratios.scan(1.0, |term, ratio| {
        *term *= ratio;
        (*term > NEGLIGIBLE).then_some(*term)
    })
}
