//! Lets the mouse aim and drop a disc.

use crate::model::games::plinko::{Board, DropSlot};
use crate::screens::parts::board::BoardLayout;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Page;
use crate::ui::view::Ui;

/// The present aim, and the messages of the screen that the board is on.
pub struct Aiming<M> {
    pub aim: DropSlot,
    pub drop: M,
    pub aim_at: fn(u64) -> M,
    /// The message that the wheel sends.
    pub turn: fn(DialTurn) -> M,
}

impl<M: Clone + PartialEq + 'static> Aiming<M> {
    /// Makes each slot's lane clickable, and returns the slot under the mouse.
    pub fn add_targets(
        &self,
        board: &Board,
        layout: &BoardLayout,
        ui: &Ui<M>,
        page: &mut Page,
    ) -> Option<DropSlot> {
        let mut hover = None;
        for slot in board.drop_slots() {
            // A first click aims, and a second one drops.
            let click = if slot == self.aim {
                self.drop.clone()
            } else {
                (self.aim_at)(slot.number().into())
            };
            let lane = layout.lane(layout.aiming_band(), board, slot).cells();
            page.on_mouse(lane, ui.action(click), Some(ui.wheel(self.turn)));
            if page.is_under_pointer(lane) {
                hover = Some(slot);
            }
        }
        hover
    }
}
