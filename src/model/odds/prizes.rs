//! How many prizes an organiser should bring.

use crate::model::games::plinko::Board;
use crate::model::label::Label;
use crate::model::odds::{Odds, to_float};

/// The stock is enough at least this often.
const CONFIDENCE: f64 = 0.95;
/// This allowance keeps rounding from spoiling an exact tie with the confidence.
const TOLERANCE: f64 = 1e-12;
/// Counts this much less likely than the likeliest cannot move the answer.
const NEGLIGIBLE: f64 = 1e-18;

/// A prize, with the chance of winning it.
#[derive(Clone, Debug, PartialEq)]
pub struct Prize {
    pub label: Label,
    pub probability: f64,
    /// The chance from the slot that wins the prize most often.
    pub highest_probability: f64,
}

/// Returns the label of each of the pockets' prizes once, in the order of the pockets.
pub fn labels(board: &Board) -> Vec<&Label> {
    let mut labels = Vec::new();
    for label in (0..board.values().len()).filter_map(|pocket| board.prize(pocket)) {
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}

/// Returns each of the pockets' prizes once, in the order of the pockets.
pub fn prizes(board: &Board, odds: &Odds) -> Vec<Prize> {
    let odds_by_slot: Vec<Odds> = board.drop_slots().map(|from| board.odds(from)).collect();
    let prize = |label: &Label| {
        let chances = odds_by_slot.iter().map(|odds| chance_of_prize(odds, label));
        Prize {
            label: label.clone(),
            probability: chance_of_prize(odds, label),
            highest_probability: chances.fold(0.0, f64::max),
        }
    };
    // The odds may be those of another game, which has none of the board's prizes.
    let can_be_won =
        |label: &&Label| odds.outcomes.iter().any(|outcome| outcome.prize.as_ref() == Some(label));
    labels(board).into_iter().filter(can_be_won).map(prize).collect()
}

pub fn chance_of_prize(odds: &Odds, label: &Label) -> f64 {
    let winning = odds.outcomes.iter().filter(|outcome| outcome.prize.as_ref() == Some(label));
    to_float(&winning.map(|outcome| &outcome.chance).sum())
}

/// Returns the smallest stock of a prize that is enough for so many rounds 95 times in 100.
///
/// It adds up the binomial terms outward from the likeliest count. Unlike the incomplete beta
/// function in `statrs`, that stays right for a trillion rounds.
pub fn stock(probability: f64, rounds: u64) -> u64 {
    if probability >= 1.0 {
        return rounds;
    }
    let odds = probability / (1.0 - probability);
    let ratio_to_next = |count: u64| (rounds - count) as f64 / (count + 1) as f64 * odds;
    let likeliest = (((rounds + 1) as f64 * probability) as u64).min(rounds);
    // Each term is the chance of a count, relative to that of the likeliest count.
    let terms_above = || terms((likeliest..rounds).map(ratio_to_next));
    let terms_below = terms((0..likeliest).rev().map(|count| ratio_to_next(count).recip()));
    let mut covered = terms_below.sum::<f64>() + 1.0;
    let needed = (CONFIDENCE - TOLERANCE) * (covered + terms_above().sum::<f64>());
    let mut stock = likeliest;
    for term in terms_above() {
        if covered >= needed {
            break;
        }
        covered += term;
        stock += 1;
    }
    stock
}

/// Returns the running products of the ratios, until they become negligible.
fn terms(ratios: impl Iterator<Item = f64>) -> impl Iterator<Item = f64> {
    ratios.scan(1.0, |term, ratio| {
        *term *= ratio;
        (*term > NEGLIGIBLE).then_some(*term)
    })
}
