//! The ten best scores.

use serde::{Deserialize, Serialize};

use super::initials::Initials;
use crate::model::amount::Amount;
use crate::model::merge::without;

pub const HIGH_SCORES: usize = 10;
/// Those below the ten move up when a turn is voided.
const KEPT: usize = 2 * HIGH_SCORES;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub initials: Initials,
    pub points: Amount,
    /// The number of its receipt. A score from before there were receipts has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<u64>,
}

/// Lists a score at once, unsigned, so that a power cut before the initials cannot lose it.
/// It goes above those that it ties with, so that the list never freezes.
pub(super) fn enter(scores: &mut Vec<Score>, points: Amount, turn: u64) -> Option<usize> {
    let rank = scores.partition_point(|score| score.points > points);
    if points.is_zero() {
        return None;
    }
    scores.insert(rank, Score { initials: Initials::NOBODY, points, turn: Some(turn) });
    scores.truncate(KEPT);
    (rank < HIGH_SCORES).then_some(rank)
}

/// `ours`, with the change that led from `before` to `after`.
pub(super) fn merged(
    ours: &[Score],
    [before, after]: [&[Score]; 2],
    renumbered: impl Fn(u64) -> u64,
) -> Vec<Score> {
    let only_in = |list, others| {
        let own = |score: Score| Score { turn: score.turn.map(&renumbered), ..score };
        Vec::from_iter(without(list, others).into_iter().map(own))
    };
    let mut scores = [only_in(after, before), without(ours, &only_in(before, after))].concat();
    scores.sort_by_key(|score| std::cmp::Reverse(score.points));
    scores.truncate(KEPT);
    scores
}
