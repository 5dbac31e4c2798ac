//! The layout of Plinko.

use super::state::{DROP, Message, PlinkoScreen};
use crate::screens::parts::board::Aiming;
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
        page.set_main_cursor(layout.cursor_at(board.start(screen.aim)));
        let aiming = Aiming {
            aim: screen.aim.number(),
            drop: DROP,
            aim_at: |slot| Message::AimAt(slot.into()),
            turn: Message::Aim,
        };
        aiming.add_targets(board, layout, ui, page)
    })
}
