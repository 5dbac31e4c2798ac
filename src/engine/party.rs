//! The engine's part for Party. A party lasts only as long as the program runs, and never touches
//! the purse, the lab's counts or the save.

use std::cell::LazyCell;
use std::rc::Rc;

use super::Engine;
use super::dropped::Dropped;
use super::run::Settled;
use super::unseen::HeldBack;
use crate::model::games::Setup;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::DropSlot;
use crate::model::games::shower::Shower;
use crate::model::games::slots::Spin;
use crate::model::games::ticket::Ticket;
use crate::model::money::Paid;
use crate::model::party::{Booths, Party, PartyPlan};

/// The party that is open, and the plan for the next.
pub(super) struct PartyState {
    plan: PartyPlan,
    current: Option<Party>,
    parties_begun: u64,
    /// The odds are worked out only if someone comes to Party.
    booths: LazyCell<Rc<Booths>>,
}

impl Default for PartyState {
    fn default() -> Self {
        Self {
            plan: PartyPlan::default(),
            current: None,
            parties_begun: 0,
            booths: LazyCell::new(|| Rc::new(Booths::classic())),
        }
    }
}

/// Reads the party and its plan.
#[derive(Clone, Copy)]
pub struct PartyRef<'a> {
    state: &'a PartyState,
}

/// Plans parties, and plays their turns. A move that is not allowed returns `None`.
pub struct PartyMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn party(&self) -> PartyRef<'_> {
        PartyRef { state: &self.party }
    }

    pub fn party_mut(&mut self) -> PartyMut<'_> {
        PartyMut { engine: self }
    }
}

impl<'a> PartyRef<'a> {
    pub fn plan(self) -> &'a PartyPlan {
        &self.state.plan
    }

    pub fn booths(self) -> &'a Booths {
        &self.state.booths
    }

    /// Returns the party that has been begun, until it is closed.
    pub fn current(self) -> Option<&'a Party> {
        self.state.current.as_ref()
    }
}

impl PartyMut<'_> {
    pub fn change_plan(&mut self, change: impl FnOnce(&mut PartyPlan)) {
        change(&mut self.engine.party.plan);
    }

    /// Begins a party to the plan, in place of any that is open.
    pub fn begin(&mut self) {
        let state = &mut self.engine.party;
        let booths = Rc::clone(&state.booths);
        let party = Party::new(state.plan.clone(), booths, self.engine.seed, state.parties_begun);
        state.current = Some(party);
        state.parties_begun += 1;
    }

    /// Puts the party away, whether or not it is over.
    pub fn close(&mut self) {
        self.engine.party.current = None;
    }

    pub fn drop_disc(&mut self, from: DropSlot) -> Option<Dropped> {
        let party = self.engine.party.current.as_mut()?;
        let path = party.drop_disc(from)?;
        let shower = Shower::of_one(&party.booths().rules().plinko, path);
        let id = self.engine.unseen.hold(HeldBack::default());
        Some(Dropped { setup: Setup::Plinko(from), shower, ids: vec![id] })
    }

    pub fn spin(&mut self) -> Option<Settled<Spin>> {
        self.play(Party::spin)
    }

    pub fn draw(&mut self, ticket: &Ticket) -> Option<Settled<Draw>> {
        self.play(|party| party.draw(ticket))
    }

    fn play<R>(&mut self, turn: impl FnOnce(&mut Party) -> Option<Paid<R>>) -> Option<Settled<R>> {
        let paid = turn(self.engine.party.current.as_mut()?)?;
        Some(Settled { id: self.engine.unseen.hold(HeldBack::default()), paid })
    }
}
