//! What Party's screen holds, and how it moves from one phase to the next.

use super::turn::{ShownTurn, TurnPhase};
use crate::cues;
use crate::cues::time::StageTime;
use crate::model::party::{Party, PartyBooth, PartySize};
use crate::screens::keno::Marking;
use crate::sound::Sound;
use crate::ui::context::Context;
use crate::ui::forms::party::Action;
use crate::ui::input::steps::DialTurn;

/// What Party's screen is showing. The party itself is kept by the engine.
pub enum PartyScreen {
    SetUp,
    /// A player is choosing a booth, and Enter would play this one.
    Choosing {
        party: Party,
        booth: PartyBooth,
    },
    Playing(Box<ShownTurn>),
    Podium {
        party: Party,
        since: StageTime,
    },
}

/// What a control of Party sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    SetUp(Action),
    /// Does the next thing, whichever phase it is. The main button sends this.
    GoOn,
    /// Moves to the booth at the left or the right, and wraps round.
    NextBooth(DialTurn),
    Enter(PartyBooth),
    /// Moves the aim by one slot, and stops at the edge.
    Aim(DialTurn),
    /// Moves the aim by one slot, and wraps round at the edge.
    CycleAim(DialTurn),
    AimAt(u8),
    Ticket(Marking),
    /// Leads to the set-up, after asking if that would end a party.
    AskNewParty,
    NewParty,
    Back,
}

impl PartyScreen {
    /// Opens at the set-up, or goes on with a party that was left. A `size` replaces the plan's.
    pub fn new(size: Option<PartySize>, cx: &mut Context) -> Self {
        if let Some(size) = size {
            cx.engine.party_mut().change_plan(|plan| plan.size = size);
        }
        Self::arrive(cx)
    }

    /// Returns the screen for wherever the engine has the party, and sounds its arrival.
    pub(super) fn arrive(cx: &mut Context) -> Self {
        let Some(party) = cx.engine.party().current().cloned() else { return Self::SetUp };
        if party.is_over() {
            cx.sounds.push(Sound::Cue(cues::party::PODIUM));
            return Self::Podium { party, since: cx.now() };
        }
        cx.sounds.push(Sound::Cue(cues::party::call(party.player())));
        if party.may_choose() {
            Self::Choosing { booth: party.suggestion(), party }
        } else {
            Self::Playing(Box::new(ShownTurn::new(PartyBooth::Plinko, &party)))
        }
    }

    pub(super) fn turn(&self) -> Option<&ShownTurn> {
        match self {
            Self::Playing(turn) => Some(turn),
            _ => None,
        }
    }

    pub(super) fn is_picking(&self) -> bool {
        self.turn().and_then(ShownTurn::open_ticket).is_some_and(|ticket| ticket.picker.is_some())
    }

    /// Goes into a booth, if one is being chosen.
    pub(super) fn enter(&mut self, booth: PartyBooth) {
        if let Self::Choosing { party, .. } = self {
            *self = Self::Playing(Box::new(ShownTurn::new(booth, party)));
        }
    }

    /// Does what the main button stands for in the present phase.
    pub(super) fn go_on(&mut self, cx: &mut Context) {
        match self {
            Self::SetUp | Self::Podium { .. } => {
                cx.engine.party_mut().begin();
                *self = Self::arrive(cx);
            }
            Self::Choosing { booth, .. } => {
                let booth = *booth;
                self.enter(booth);
            }
            Self::Playing(turn) => match turn.phase() {
                TurnPhase::Ready => turn.make_move(cx),
                TurnPhase::Running => turn.skip(StageTime::ZERO, cx),
                TurnPhase::Over => *self = Self::arrive(cx),
            },
        }
    }
}
