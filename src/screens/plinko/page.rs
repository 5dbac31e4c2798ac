//! The layout of Plinko.

use super::state::{DROP, Message, PlinkoScreen};
use crate::screens::parts::dropper::{Aids, DropperPage};
use crate::ui::layout::Node;
use crate::ui::view::Ui;

/// Builds the tree of components for Plinko.
pub fn page<'a>(screen: &'a PlinkoScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let page = DropperPage {
        dropper: &screen.dropper,
        aids: Aids::default(),
        dials: vec![Message::AskAim],
        wrap: Message::Dropper,
    };
    page.node(ui, |board, layout, page| {
        page.set_board_cursor(layout.cursor_at(board.start(screen.aim)));
        let mut hover = None;
        for slot in board.drop_slots() {
            // A first click aims, and a second one drops.
            let click =
                if slot == screen.aim { DROP } else { Message::AimAt(slot.number().into()) };
            let lane = layout.lane(layout.aiming_band(), board, slot).cells();
            page.on_mouse(lane, ui.action(click), Some(ui.wheel(Message::Aim)));
            if page.is_under_pointer(lane) {
                hover = Some(slot);
            }
        }
        hover
    })
}
