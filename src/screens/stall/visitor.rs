//! How a visitor's keys and clicks move a turn on.

use super::signing::InitialsEntry;
use super::state::{StallPhase, StallScreen};
use crate::cues::time::RealTime;
use crate::model::games::plinko::DropSlot;
use crate::repeats::{DOUBLE_PRESS, Press};
use crate::screens::parts::board::{DiscDrops, aim_sound};
use crate::ui::context::Context;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::wording::day;

/// After a disc has landed, the next one takes no press this soon.
const SETTLING: RealTime = RealTime(0.15);

/// Wild presses are over once none has come for this long.
const QUIET: RealTime = RealTime(1.0);

/// All that a visitor can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitorAction {
    Key(Key),
    /// A click on nothing in particular, or on the Done button.
    Click,
    /// A turn of the mouse's wheel over the board.
    Aim(DialTurn),
    /// A click in the lane under a slot.
    DropFrom(DropSlot),
    /// A step through the alphabet for the initial at this position.
    Letter(u8, DialTurn),
}

impl StallScreen {
    pub(super) fn handle_visitor(&mut self, action: VisitorAction, cx: &mut Context) {
        // Presses that begin as a turn ends must not sign the initials or start the next turn.
        if matches!(self.phase, StallPhase::Result | StallPhase::Prize | StallPhase::Thanks)
            || self.is_mashed(cx)
        {
            self.mashing_ends = cx.time + QUIET;
            return;
        }
        // During a countdown a key only says that the visitor is still there.
        if self.countdown(cx).is_some() {
            return;
        }
        match self.phase {
            StallPhase::Idle if self.settings.attended => cx.say(day::NOT_GRANTED),
            StallPhase::Idle if cx.press != Press::Held => self.begin_turn(cx),
            StallPhase::Aiming => {
                let before = self.aim;
                self.aim_or_drop(action, cx);
                if self.aim != before {
                    cx.sounds.push(aim_sound(&cx.engine.rules().plinko, self.aim));
                }
            }
            StallPhase::Signing(signing) => self.sign(action, signing, cx),
            StallPhase::Idle
            | StallPhase::Falling
            | StallPhase::Result
            | StallPhase::Prize
            | StallPhase::Thanks => {}
        }
    }

    /// Returns whether it matters where a click is. Otherwise the whole page is one button.
    pub(super) fn is_pointable(&self, cx: &Context) -> bool {
        matches!(self.phase, StallPhase::Aiming | StallPhase::Signing(_))
            && !self.is_sweeping()
            && self.countdown(cx).is_none()
    }

    /// Returns whether the operator may grant a turn, which is never while discs are in play.
    pub(super) fn awaits_grant(&self) -> bool {
        self.settings.attended
            && matches!(self.phase, StallPhase::Idle | StallPhase::Signing(_) | StallPhase::Thanks)
    }

    pub(super) fn begin_turn(&mut self, cx: &mut Context) {
        self.abandon_signing(cx);
        self.mashing_ends = RealTime::LONG_AGO;
        cx.engine.stall_mut().begin_turn(self.settings.discs);
        self.aim = cx.engine.rules().plinko.middle();
        self.drops = DiscDrops::default();
        self.enter(StallPhase::Aiming, cx);
    }

    fn aim_or_drop(&mut self, action: VisitorAction, cx: &mut Context) {
        let board = &cx.engine.rules().plinko;
        // Any key starts a turn, so any key can be the second half of that press.
        let settling = if self.drops.latest().is_none() { DOUBLE_PRESS } else { SETTLING };
        let is_fresh = cx.press != Press::Held && cx.time - self.phase_began >= settling;
        // While the aim sweeps, every key and every click is the one button.
        let action = if self.is_sweeping() { VisitorAction::Click } else { action };
        match action {
            VisitorAction::Key(Key::Left) | VisitorAction::Aim(DialTurn::Down) => {
                self.aim = board.beside(self.aim, false)
            }
            VisitorAction::Key(Key::Right) | VisitorAction::Aim(DialTurn::Up) => {
                self.aim = board.beside(self.aim, true)
            }
            VisitorAction::Key(Key::Char(digit @ '0'..='9')) => {
                let number = u64::from(digit) - u64::from('0');
                if let Ok(slot) = board.drop_slot(number) {
                    self.aim = slot;
                }
            }
            VisitorAction::Key(Key::Esc) => {}
            VisitorAction::Key(_) | VisitorAction::Click if is_fresh => {
                self.drop_disc(self.aim, cx)
            }
            VisitorAction::DropFrom(slot) if is_fresh => self.drop_disc(slot, cx),
            VisitorAction::Key(_)
            | VisitorAction::Click
            | VisitorAction::DropFrom(_)
            | VisitorAction::Letter(..) => {}
        }
    }

    fn drop_disc(&mut self, from: DropSlot, cx: &mut Context) {
        self.aim = from;
        if let Some(dropped) = cx.engine.stall_mut().drop_disc(from) {
            self.drops = DiscDrops::default();
            self.drops.add(dropped, cx);
            self.enter(StallPhase::Falling, cx);
        }
    }

    fn sign(&mut self, action: VisitorAction, mut signing: InitialsEntry, cx: &mut Context) {
        let action = if self.is_sweeping() { VisitorAction::Key(Key::Enter) } else { action };
        let has_finished = match action {
            VisitorAction::Key(Key::Enter | Key::SPACE) if cx.press == Press::Held => return,
            VisitorAction::Key(key) => signing.press(key),
            VisitorAction::Click => true,
            VisitorAction::Letter(place, turn) => {
                signing.turn(place, turn);
                false
            }
            VisitorAction::Aim(_) | VisitorAction::DropFrom(_) => false,
        };
        self.phase = StallPhase::Signing(signing);
        self.last_moved = cx.time;
        if has_finished {
            self.finish_signing(signing, cx);
        }
    }

    /// Puts the initials to the high score. If they are refused as rude, the visitor starts again.
    fn finish_signing(&mut self, signing: InitialsEntry, cx: &mut Context) {
        match cx.engine.stall_mut().sign_turn(signing.initials) {
            Ok(()) => self.enter(StallPhase::Thanks, cx),
            Err(refusal) => {
                self.phase = StallPhase::Signing(InitialsEntry::new(signing.rank));
                cx.refuse(refusal);
            }
        }
    }
}
