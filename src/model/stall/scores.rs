//! The ten best scores.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::initials::Initials;
use crate::model::amount::Amount;
use crate::model::merge::without;

/// The number of scores that are shown.
pub const HIGH_SCORES: usize = 10;
/// More scores are kept than are shown, so that others can move up when a turn is voided.
const KEPT: usize = 2 * HIGH_SCORES;

/// One entry in the list of high scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub initials: Initials,
    pub points: Amount,
    /// The number of the turn's receipt. A score from an older save has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<u64>,
}

/// Lists a score, and returns its rank if it is high enough to be shown. It is listed at once and
/// unsigned, so that a power cut before the initials cannot lose it.
pub(super) fn enter(scores: &mut Vec<Score>, points: Amount, turn: u64) -> Option<usize> {
    if points.is_zero() {
        return None;
    }
    // A score goes above those that it ties with, so that the list never stops changing.
    let rank = scores.partition_point(|score| score.points > points);
    scores.insert(rank, Score { initials: Initials::NOBODY, points, turn: Some(turn) });
    scores.truncate(KEPT);
    (rank < HIGH_SCORES).then_some(rank)
}

/// Returns `ours` with the change that led from `before` to `after`. `renumbered` converts the turn
/// numbers of those two lists to ours.
pub(super) fn merged(
    ours: &[Score],
    before: &[Score],
    after: &[Score],
    renumbered: impl Fn(u64) -> u64,
) -> Vec<Score> {
    let renumber = |score: Score| Score { turn: score.turn.map(&renumbered), ..score };
    let added: Vec<Score> = without(after, before).into_iter().map(renumber).collect();
    let removed: Vec<Score> = without(before, after).into_iter().map(renumber).collect();
    let mut scores = [added, without(ours, &removed)].concat();
    scores.sort_by_key(|score| Reverse(score.points));
    scores.truncate(KEPT);
    scores
}
