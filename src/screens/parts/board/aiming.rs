//! Lets the mouse aim and drop a disc, and gives the aim its sound.

use super::layout::BoardLayout;
use crate::model::games::plinko::{Board, DropSlot};
use crate::sound::Sound;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Page;
use crate::ui::view::Ui;

/// The present aim, and the messages of the screen that the board is on.
pub struct Aiming<M> {
    /// The number of the slot that is aimed at.
    pub aim: u8,
    pub drop: M,
    pub aim_at: fn(u8) -> M,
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
            let number = slot.number();
            let click = if number == self.aim { self.drop.clone() } else { (self.aim_at)(number) };
            let lane = layout.lane(layout.aiming_band(), board, slot).cells();
            page.on_mouse(lane, ui.action(click), Some(ui.wheel(self.turn)));
            if page.is_under_pointer(lane) {
                hover = Some(slot);
            }
        }
        hover
    }
}

/// Returns the sound of moving the aim to a slot, which is heard where that stands on the board.
pub fn aim_sound(board: &Board, slot: DropSlot) -> Sound {
    Sound::Aim(f32::from(board.start(slot)) / f32::from(board.right_wall()))
}
