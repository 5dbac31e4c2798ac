//! Rounds that are settled, and that the player has not yet seen end.

use std::collections::BTreeMap;

use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::odds::Tally;
use crate::model::stall::Turn;

/// The id of a settled round, with which a front end says that the round has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundId(u64);

/// The results of a round that are kept off the screen until the round is revealed.
#[derive(Default)]
pub(super) struct HeldBack {
    /// The outcomes to add to the lab's counts.
    pub outcomes: Option<(Setup, Tally)>,
    pub credits: Amount,
    pub points: Amount,
    /// The stall's turn, as it stands after this round.
    pub turn: Option<Turn>,
}

/// One round that has yet to be revealed.
struct UnseenRound {
    result: HeldBack,
    /// The part of the round's credits that has been counted out on the screen.
    counted_out: Amount,
}

/// All the rounds that have yet to be revealed.
#[derive(Default)]
pub(super) struct UnseenRounds {
    rounds: BTreeMap<RoundId, UnseenRound>,
    ids_issued: u64,
}

impl UnseenRounds {
    /// Holds a round's results back, and returns the id by which they can be taken.
    pub fn hold(&mut self, result: HeldBack) -> RoundId {
        self.ids_issued += 1;
        let id = RoundId(self.ids_issued);
        self.rounds.insert(id, UnseenRound { result, counted_out: Amount::ZERO });
        id
    }

    /// Notes that this much of a round's credits has been counted out.
    pub fn count_out(&mut self, id: RoundId, so_far: Amount) {
        if let Some(round) = self.rounds.get_mut(&id) {
            round.counted_out = so_far.min(round.result.credits);
        }
    }

    pub fn take(&mut self, id: RoundId) -> Option<HeldBack> {
        self.rounds.remove(&id).map(|round| round.result)
    }

    pub fn oldest(&self) -> Option<RoundId> {
        self.rounds.keys().next().copied()
    }

    pub fn forget_all(&mut self) {
        self.rounds.clear();
    }

    /// Returns the credits that have been won, and that the player has yet to see.
    pub fn credits(&self) -> Amount {
        self.rounds.values().map(|round| round.result.credits - round.counted_out).sum()
    }

    /// Returns the points that have been won, and that the player has yet to see.
    pub fn points(&self) -> Amount {
        self.rounds.values().map(|round| round.result.points).sum()
    }
}
