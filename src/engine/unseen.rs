//! Rounds that are settled, and that the player has not yet seen end.

use std::collections::BTreeMap;

use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::odds::Tally;
use crate::model::stall::Turn;

/// Names a settled round, so that a front end can say when it has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundId(u64);

/// What changes on show when a round is revealed.
#[derive(Default)]
pub(super) struct HeldBack {
    pub outcomes: Option<(Setup, Tally)>,
    pub credits: Amount,
    pub points: Amount,
    pub turn: Option<Turn>,
}

#[derive(Default)]
pub(super) struct UnseenRounds {
    /// Each with the part of its credits that has been counted out.
    rounds: BTreeMap<RoundId, (HeldBack, Amount)>,
    issued: u64,
}

impl UnseenRounds {
    pub fn hold(&mut self, result: HeldBack) -> RoundId {
        self.issued += 1;
        self.rounds.insert(RoundId(self.issued), (result, Amount::ZERO));
        RoundId(self.issued)
    }

    pub fn count_out(&mut self, id: RoundId, so_far: Amount) {
        if let Some((result, counted)) = self.rounds.get_mut(&id) {
            *counted = so_far.min(result.credits);
        }
    }

    pub fn take(&mut self, id: RoundId) -> Option<HeldBack> {
        self.rounds.remove(&id).map(|(result, _)| result)
    }

    pub fn oldest(&self) -> Option<RoundId> {
        self.rounds.keys().next().copied()
    }

    pub fn forget_all(&mut self) {
        self.rounds.clear();
    }

    pub fn credits(&self) -> Amount {
        self.rounds.values().map(|(result, counted)| result.credits - *counted).sum()
    }

    pub fn points(&self) -> Amount {
        self.rounds.values().map(|(result, _)| result.points).sum()
    }
}
