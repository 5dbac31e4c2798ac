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
/// numbers of those two lists to ours, and gives `None` for a turn that a reset has cleared.
pub(super) fn merged(
    ours: &[Score],
    before: &[Score],
    after: &[Score],
    renumbered: impl Fn(u64) -> Option<u64>,
) -> Vec<Score> {
    let renumber = |score: Score| match score.turn {
        Some(turn) => Some(Score { turn: Some(renumbered(turn)?), ..score }),
        None => Some(score),
    };
    let place_of = |score: Score, scores: &[Score]| {
        let wanted = renumber(score)?;
        scores.iter().position(|&score| score == wanted)
    };
    let mut scores = ours.to_vec();
    let mut added = without(after, before);
    for old in without(before, after) {
        // A score whose initials have changed is still one score, and is never listed again.
        let signed = added.iter().position(|new| new.turn == old.turn && new.points == old.points);
        let signed = signed.map(|index| added.remove(index));
        let Some(place) = place_of(old, &scores) else { continue };
        if let Some(signed) = signed {
            scores[place].initials = signed.initials;
        } else {
            scores.remove(place);
        }
    }
    let mut scores: Vec<Score> = added.into_iter().filter_map(renumber).chain(scores).collect();
    scores.sort_by_key(|score| Reverse(score.points));
    scores.truncate(KEPT);
    scores
}
