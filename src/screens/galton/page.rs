//! The layout of the Galton board.

use super::state::{DROP, GaltonScreen, Message};
use crate::screens::parts::dropper::DropperPage;
use crate::ui::layout::Node;
use crate::ui::view::Ui;

/// Builds the tree of components for the Galton board.
pub fn page<'a>(screen: &'a GaltonScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let page = DropperPage {
        dropper: &screen.dropper,
        aids: screen.aids,
        dials: vec![Message::AskRows, Message::AskRight],
        wrap: Message::Dropper,
    };
    page.node(ui, |board, layout, page| {
        page.on_mouse(layout.field.cells(), ui.action(DROP), Some(ui.wheel(Message::Rows)));
        let waiting_disc = layout.start(board.start(board.middle()));
        page.set_main_cursor(waiting_disc.cell());
        None
    })
}
