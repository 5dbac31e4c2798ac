//! The state of Plinko, and its messages.

use crate::model::games::plinko::DropSlot;
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::dropper::{self, Dropper, Source};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

pub struct PlinkoScreen {
    pub(super) aim: DropSlot,
    /// Tab moves the aim, for those who have no other key but Enter.
    pub(super) is_picking: bool,
    pub(super) dropper: Dropper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Dropper(dropper::Message),
    Aim(DialTurn),
    AskAim,
    Pick,
    NextSlot(DialTurn),
    StopPicking,
    /// By its number, which may be off the board.
    AimAt(u64),
}

pub(super) const DROP: Message = Message::Dropper(dropper::Message::Drop);

impl PlinkoScreen {
    pub fn new(aim: DropSlot) -> Self {
        Self { aim, is_picking: false, dropper: Dropper::new(Source::Plinko(aim)) }
    }

    pub(super) fn aim_at(&mut self, slot: DropSlot, cx: &mut Context) {
        (self.aim, self.dropper.source) = (slot, Source::Plinko(slot));
        cx.sounds.push(aim_sound(slot, cx));
    }
}
