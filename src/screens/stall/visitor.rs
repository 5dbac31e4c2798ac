//! How a visitor's keys and clicks move a turn on.

use super::signing::InitialsEntry;
use super::state::{StallPhase, StallScreen};
use crate::cues::time::RealTime;
use crate::model::games::plinko::DropSlot;
use crate::repeats::Press;
use crate::screens::parts::board::DiscDrops;
use crate::screens::parts::board::aim_sound;
use crate::ui::context::Context;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::wording::day;

/// A new phase takes no press this soon, so that a double press counts once.
const SETTLING: RealTime = RealTime(0.15);

/// All that a visitor can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitorAction {
    Key(Key),
    /// On nothing in particular, or on Done.
    Click,
    Aim(DialTurn),
    DropFrom(DropSlot),
    /// Of the initial in one of three places.
    Letter(u8, DialTurn),
}

impl StallScreen {
    pub(super) fn visitor(&mut self, action: VisitorAction, cx: &mut Context) {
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
                cx.sounds.extend((self.aim != before).then_some(aim_sound(self.aim, cx)));
            }
            StallPhase::Signing(signing) => self.sign(action, signing, cx),
            StallPhase::Idle | StallPhase::Falling | StallPhase::Result | StallPhase::Thanks => {}
        }
    }

    /// Returns whether it matters where a click is. Otherwise the whole page is one button.
    pub(super) fn is_pointable(&self, cx: &Context) -> bool {
        matches!(self.phase, StallPhase::Aiming | StallPhase::Signing(_))
            && !self.sweeps()
            && self.countdown(cx).is_none()
    }

    /// Whether the operator may grant a turn. One that is under way is never cut short by that.
    pub(super) fn awaits_grant(&self) -> bool {
        self.settings.attended
            && matches!(self.phase, StallPhase::Idle | StallPhase::Signing(_) | StallPhase::Thanks)
    }

    pub(super) fn begin_turn(&mut self, cx: &mut Context) {
        self.abandon_signing(cx);
        cx.engine.stall_mut().begin_turn(self.settings.discs);
        (self.aim, self.drops) = (cx.engine.rules().plinko.middle(), DiscDrops::default());
        self.enter(StallPhase::Aiming, cx);
    }

    fn aim_or_drop(&mut self, action: VisitorAction, cx: &mut Context) {
        let (board, is_fresh) = (
            &cx.engine.rules().plinko,
            cx.press != Press::Held && cx.time - self.since >= SETTLING,
        );
        match if self.sweeps() { VisitorAction::Click } else { action } {
            VisitorAction::Key(Key::Left) | VisitorAction::Aim(DialTurn::Down) => {
                self.aim = board.beside(self.aim, false)
            }
            VisitorAction::Key(Key::Right) | VisitorAction::Aim(DialTurn::Up) => {
                self.aim = board.beside(self.aim, true)
            }
            VisitorAction::Key(Key::Char(digit @ '0'..='9')) => {
                self.aim = board.drop_slot(u64::from(digit) - u64::from('0')).unwrap_or(self.aim);
            }
            VisitorAction::Key(Key::Esc) => {}
            VisitorAction::Key(_) | VisitorAction::Click if is_fresh => self.drop(self.aim, cx),
            VisitorAction::DropFrom(slot) if is_fresh => self.drop(slot, cx),
            VisitorAction::Key(_)
            | VisitorAction::Click
            | VisitorAction::DropFrom(_)
            | VisitorAction::Letter(..) => {}
        }
    }

    fn drop(&mut self, from: DropSlot, cx: &mut Context) {
        self.aim = from;
        if let Some(dropped) = cx.engine.stall_mut().drop_disc(from) {
            self.drops = DiscDrops::default();
            self.drops.add(dropped, cx);
            self.enter(StallPhase::Falling, cx);
        }
    }

    fn sign(&mut self, action: VisitorAction, mut signing: InitialsEntry, cx: &mut Context) {
        let action = if self.sweeps() { VisitorAction::Key(Key::Enter) } else { action };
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
        (self.phase, self.moved) = (StallPhase::Signing(signing), cx.time);
        match has_finished.then(|| cx.engine.stall_mut().sign_turn(signing.initials)) {
            Some(Ok(())) => self.enter(StallPhase::Thanks, cx),
            Some(Err(refusal)) => {
                self.phase = StallPhase::Signing(InitialsEntry::new(signing.rank));
                cx.refuse(refusal);
            }
            None => {}
        }
    }
}
