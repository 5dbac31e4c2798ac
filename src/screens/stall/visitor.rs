//! How a visitor's keys and clicks move a turn on.

use super::signing::Signing;
use super::state::{StallPhase, StallScreen};
use crate::cues::time::RealTime;
use crate::model::games::plinko::DropSlot;
use crate::repeats::Press;
use crate::screens::parts::board::Drops;
use crate::screens::parts::board::aim_sound;
use crate::ui::context::Context;
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::wording::day;

/// A new phase takes no press this soon, so that a double press counts once.
const SETTLING: RealTime = RealTime(0.15);

/// All that a visitor can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Key(Key),
    /// On nothing in particular, or on Done.
    Click,
    Aim(DialTurn),
    DropFrom(DropSlot),
    /// Of the initial in one of three places.
    Letter(u8, DialTurn),
}

impl StallScreen {
    pub(super) fn visitor(&mut self, touch: Touch, cx: &mut Context) {
        // During a countdown a key only says that the visitor is still there.
        if self.countdown(cx).is_some() {
            return;
        }
        match self.phase {
            StallPhase::Idle if self.settings.attended => cx.say(day::NOT_GRANTED),
            StallPhase::Idle if cx.press != Press::Held => self.begin_turn(cx),
            StallPhase::Aiming => {
                let before = self.aim;
                self.aim_or_drop(touch, cx);
                cx.sounds.extend((self.aim != before).then_some(aim_sound(self.aim, cx)));
            }
            StallPhase::Signing(signing) => self.sign(touch, signing, cx),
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
        cx.engine.begin_turn(self.settings.discs);
        (self.aim, self.drops) = (cx.engine.rules().plinko.middle(), Drops::default());
        self.enter(StallPhase::Aiming, cx);
    }

    fn aim_or_drop(&mut self, touch: Touch, cx: &mut Context) {
        let (board, is_fresh) = (
            &cx.engine.rules().plinko,
            cx.press != Press::Held && cx.time - self.since >= SETTLING,
        );
        match if self.sweeps() { Touch::Click } else { touch } {
            Touch::Key(Key::Left) | Touch::Aim(DialTurn::Down) => {
                self.aim = board.beside(self.aim, false)
            }
            Touch::Key(Key::Right) | Touch::Aim(DialTurn::Up) => {
                self.aim = board.beside(self.aim, true)
            }
            Touch::Key(Key::Char(digit @ '0'..='9')) => {
                self.aim = board.drop_slot(u64::from(digit) - u64::from('0')).unwrap_or(self.aim);
            }
            Touch::Key(Key::Esc) => {}
            Touch::Key(_) | Touch::Click if is_fresh => self.drop(self.aim, cx),
            Touch::DropFrom(slot) if is_fresh => self.drop(slot, cx),
            Touch::Key(_) | Touch::Click | Touch::DropFrom(_) | Touch::Letter(..) => {}
        }
    }

    fn drop(&mut self, from: DropSlot, cx: &mut Context) {
        self.aim = from;
        if let Some(dropped) = cx.engine.drop_at_stall(from) {
            self.drops = Drops::default();
            self.drops.add(dropped, cx);
            self.enter(StallPhase::Falling, cx);
        }
    }

    fn sign(&mut self, touch: Touch, mut signing: Signing, cx: &mut Context) {
        let touch = if self.sweeps() { Touch::Key(Key::Enter) } else { touch };
        let has_finished = match touch {
            Touch::Key(Key::Enter | Key::SPACE) if cx.press == Press::Held => return,
            Touch::Key(key) => signing.press(key),
            Touch::Click => true,
            Touch::Letter(place, turn) => {
                signing.turn(place, turn);
                false
            }
            Touch::Aim(_) | Touch::DropFrom(_) => false,
        };
        (self.phase, self.moved) = (StallPhase::Signing(signing), cx.time);
        match has_finished.then(|| cx.engine.sign_turn(signing.initials)) {
            Some(Ok(())) => self.enter(StallPhase::Thanks, cx),
            Some(Err(refusal)) => {
                self.phase = StallPhase::Signing(Signing::new(signing.rank));
                cx.refuse(refusal);
            }
            None => {}
        }
    }
}
