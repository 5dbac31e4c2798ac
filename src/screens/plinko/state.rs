//! The state of Plinko, and its messages.

use crate::model::games::plinko::DropSlot;
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::dropper::{self, Dropper, Source};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// The Plinko screen, which is a dropper that can be aimed.
pub struct PlinkoScreen {
    /// The slot that the next disc drops from.
    pub(super) aim: DropSlot,
    /// Whether Tab moves the aim, for players who have no keys but Tab and Enter.
    pub(super) is_picking: bool,
    pub(super) dropper: Dropper,
}

/// What the player can do on the Plinko screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Dropper(dropper::Message),
    /// Moves the aim one slot, and stops at a wall.
    Aim(DialTurn),
    /// Asks for the number of a slot.
    AskAim,
    /// Lets Tab move the aim.
    Pick,
    /// Moves the aim one slot, and wraps round at a wall.
    NextSlot(DialTurn),
    StopPicking,
    /// Aims at the slot with this number, or says that there is none.
    AimAt(u64),
}

pub(super) const DROP: Message = Message::Dropper(dropper::Message::Drop);

impl PlinkoScreen {
    pub fn new(aim: DropSlot) -> Self {
        Self { aim, is_picking: false, dropper: Dropper::new(Source::Plinko(aim)) }
    }

    pub(super) fn aim_at(&mut self, slot: DropSlot, cx: &mut Context) {
        self.aim = slot;
        self.dropper.source = Source::Plinko(slot);
        cx.sounds.push(aim_sound(&cx.engine.rules().plinko, slot));
    }
}
