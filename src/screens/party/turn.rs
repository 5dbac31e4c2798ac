//! One turn at a booth, and how far its showing has got.

use crate::cues::fall::FallTiming;
use crate::cues::time::StageTime;
use crate::cues::{self, Cheer};
use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::plinko::DropSlot;
use crate::model::games::slots::Spin;
use crate::model::party::{Party, PartyBooth, Position, SLOTS_MULTIPLE};
use crate::screens::keno::OpenTicket;
use crate::screens::parts::board::DiscDrops;
use crate::screens::parts::celebration::Celebration;
use crate::screens::parts::rounds::ShownRound;
use crate::screens::slots::wins_so_far;
use crate::ui::context::Context;
use crate::ui::timeline::Timeline;

/// The game that a turn is played at, with what is on show there.
pub enum Play {
    Plinko { aim: DropSlot, drops: DiscDrops },
    Slots { spin: Option<ShownRound<Spin>> },
    Keno { ticket: OpenTicket, draw: Option<ShownRound<Draw>> },
}

/// How far a turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnPhase {
    /// It is for the player to aim, pull or pick.
    Ready,
    Running,
    /// The result stands until the players go on.
    Over,
}

/// A turn on show. The engine settles each move at once, so the party is kept on both sides of it.
pub struct ShownTurn {
    pub play: Play,
    /// The party before the latest move.
    pub before: Party,
    /// The party after the latest move.
    pub after: Party,
}

impl ShownTurn {
    pub fn new(booth: PartyBooth, party: &Party) -> Self {
        let booths = party.booths();
        let play = match booth {
            PartyBooth::Plinko => {
                Play::Plinko { aim: booths.rules().plinko.middle(), drops: DiscDrops::default() }
            }
            PartyBooth::Slots => Play::Slots { spin: None },
            PartyBooth::Keno => {
                let ticket = OpenTicket::new(booths.blank_ticket(), booths.rules().keno.numbers());
                Play::Keno { ticket, draw: None }
            }
        };
        Self { play, before: party.clone(), after: party.clone() }
    }

    pub fn booth(&self) -> PartyBooth {
        match self.play {
            Play::Plinko { .. } => PartyBooth::Plinko,
            Play::Slots { .. } => PartyBooth::Slots,
            Play::Keno { .. } => PartyBooth::Keno,
        }
    }

    /// Returns the timeline of the latest move.
    pub fn timeline(&self) -> Option<&Timeline> {
        match &self.play {
            Play::Plinko { drops, .. } => Some(&drops.latest()?.flights.first()?.timeline),
            Play::Slots { spin } => Some(&spin.as_ref()?.timeline),
            Play::Keno { draw, .. } => Some(&draw.as_ref()?.timeline),
        }
    }

    pub fn phase(&self) -> TurnPhase {
        if self.timeline().is_some_and(|timeline| !timeline.is_over()) {
            TurnPhase::Running
        } else if self.after.turns().len() > self.before.turns().len() {
            TurnPhase::Over
        } else {
            TurnPhase::Ready
        }
    }

    /// Returns the party as far as it has been shown. It stays at this turn even once that is over.
    pub fn party(&self) -> &Party {
        match self.phase() {
            TurnPhase::Ready => &self.after,
            TurnPhase::Running | TurnPhase::Over => &self.before,
        }
    }

    /// Returns whether the player may still leave for another booth.
    pub fn may_leave(&self) -> bool {
        self.phase() == TurnPhase::Ready && self.after.may_choose()
    }

    /// Returns the ticket, while it can be marked.
    pub fn open_ticket(&self) -> Option<&OpenTicket> {
        match &self.play {
            Play::Keno { ticket, draw: None } => Some(ticket),
            _ => None,
        }
    }

    /// Returns the points of this turn that the players have seen so far.
    pub fn points(&self) -> Amount {
        let player = self.before.player();
        match &self.play {
            _ if self.phase() == TurnPhase::Over => {
                self.after.score(player) - self.before.score(player)
            }
            Play::Slots { spin: Some(spin) } => {
                wins_so_far(spin).iter().map(|win| win.pays * SLOTS_MULTIPLE).sum()
            }
            _ => self.party().discs().iter().copied().sum(),
        }
    }

    /// Drops a disc, pulls the lever or begins the draw. A ticket that is not full is only filled.
    pub fn make_move(&mut self, cx: &mut Context) {
        self.before = self.after.clone();
        let booths = self.before.booths();
        let booth = self.booth();
        match &mut self.play {
            Play::Plinko { aim, drops } => {
                if let Some(dropped) = cx.engine.party_mut().drop_disc(*aim) {
                    drops.add_with_odds(dropped, &booths.rules().plinko.odds(*aim), cx);
                }
            }
            Play::Slots { spin } => {
                if let Some(settled) = cx.engine.party_mut().spin() {
                    let cheer = cues::party::cheer(booths, booth, settled.paid.receipt.pay);
                    *spin = Some(ShownRound::cheered(settled, false, cheer, cx));
                }
            }
            Play::Keno { ticket, draw } => {
                ticket.interrupt();
                let Ok(full) = ticket.picks.ticket() else {
                    return self.before.quick_pick(&mut ticket.picks);
                };
                if let Some(settled) = cx.engine.party_mut().draw(&full) {
                    let cheer = cues::party::cheer(booths, booth, settled.paid.receipt.pay);
                    *draw = Some(ShownRound::cheered(settled, false, cheer, cx));
                }
            }
        }
        if let Some(party) = cx.engine.party().current() {
            self.after = party.clone();
        }
    }

    /// Brings the latest move up to the present.
    pub fn advance(&mut self, cx: &mut Context) {
        match &mut self.play {
            Play::Plinko { drops, .. } => drops.advance(cx),
            Play::Slots { spin: Some(spin) } => spin.timeline.advance(cx),
            Play::Keno { draw: Some(draw), .. } => draw.timeline.advance(cx),
            Play::Slots { spin: None } | Play::Keno { draw: None, .. } => {}
        }
    }

    /// Ends the latest move, as if it had ended this long ago.
    pub fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        match &mut self.play {
            Play::Plinko { drops, .. } => drops.land_all(ago, cx),
            Play::Slots { spin: Some(spin) } => spin.timeline.skip(ago, cx),
            Play::Keno { draw: Some(draw), .. } => draw.timeline.skip(ago, cx),
            Play::Slots { spin: None } | Play::Keno { draw: None, .. } => {}
        }
    }

    /// Returns how much the latest move is celebrated. Coming from behind to lead earns confetti.
    fn cheer(&self) -> Cheer {
        let player = self.before.player();
        let has_overtaken = self.before.position(player) == Position::Behind
            && self.after.position(player) == Position::Ahead;
        let for_points = match &self.play {
            Play::Plinko { drops, .. } => match drops.latest() {
                Some(drop) if !drop.totals.won.is_zero() => Cheer::Sparks,
                _ => Cheer::Nothing,
            },
            _ => cues::party::cheer(self.before.booths(), self.booth(), self.points()),
        };
        if has_overtaken { for_points.max(Cheer::Confetti) } else { for_points }
    }

    pub fn celebration(&self, cx: &Context) -> Option<Celebration> {
        let timeline = self.timeline().filter(|timeline| timeline.is_over() && !cx.is_calm())?;
        let top_score = self.before.booths().top_score(self.booth());
        let strength = (self.points().to_float() / top_score.to_float()).sqrt() as f32;
        Celebration::new(self.cheer(), strength, cx.now() - timeline.end())
    }

    /// Returns when the latest move, and any celebration of it, come to rest.
    pub fn at_rest(&self) -> Option<StageTime> {
        Some(self.timeline()?.end() + self.cheer().length().max(FallTiming::RATTLE))
    }
}
