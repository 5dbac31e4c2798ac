//! The plain backgrounds that other components stand on.

use ratatui::layout::{Margin, Rect};

use super::text::heading;
use crate::scene::{Kind, Role, Words, shortened};
use crate::ui::layout::{Component, Node, Page, Room, Span, column};

/// A card has this many rows above and below its content. The outer half is left unpainted.
const EDGE_ROWS: u16 = 1;

/// Puts content on a card. If the content is absent, so is the card.
pub fn card(content: Node) -> Node {
    let is_shown = content.is_present();
    Node::from(Card { content }).only_if(is_shown)
}

/// Puts content on a card, under a heading.
pub fn titled_card<'a>(title: impl ToString, content: Node<'a>) -> Node<'a> {
    card(column([heading(title), content.grow()]).packed().node())
}

/// A plain panel, with padding round its content.
struct Card<'a> {
    content: Node<'a>,
}

/// Returns the room that a card leaves for its content.
fn content_room(room: Room) -> Room {
    room.less(2 * room.scale.padding(), 2 * EDGE_ROWS)
}

impl Component for Card<'_> {
    fn width(&self, room: Room) -> Span {
        let width = self.content.width(content_room(room)).plus(2 * room.scale.padding());
        Span { largest: u16::MAX, ..width }
    }

    fn height(&self, room: Room) -> Span {
        self.content.height(content_room(room)).plus(2 * EDGE_ROWS)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        page.add(area, Kind::Card);
        let margin = Margin::new(page.scale.padding(), EDGE_ROWS);
        self.content.place(area.inner(margin), page);
    }
}

/// Returns the frame of a dialog, with its title in the top edge. `width` is the content's width.
pub fn dialog_box<'a>(title: &str, width: u16, content: Node<'a>) -> Node<'a> {
    DialogBox { title: title.to_owned(), width, content }.into()
}

/// The frame of a dialog, together with its content.
struct DialogBox<'a> {
    title: String,
    width: u16,
    content: Node<'a>,
}

impl DialogBox<'_> {
    /// Returns the margin round the content: one cell for the frame, and a blank one inside it. The
    /// blank rows are left out if the room is too low.
    fn margin(&self, room: Room) -> Margin {
        let roomy = Margin::new(2, 2);
        let content = self.content.height(room.less(2 * roomy.horizontal, 0));
        if content.natural + 2 * roomy.vertical <= room.height { roomy } else { Margin::new(2, 1) }
    }
}

impl Component for DialogBox<'_> {
    fn width(&self, room: Room) -> Span {
        let content = self.content.width(room);
        Span::new(content.smallest, self.width, self.width).plus(2 * self.margin(room).horizontal)
    }

    fn height(&self, room: Room) -> Span {
        let margin = self.margin(room);
        self.content.height(room.less(2 * margin.horizontal, 0)).plus(2 * margin.vertical)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let margin = self.margin(Room::of(area, page.scale));
        page.add(area, Kind::Dialog);
        let top_edge = Rect { height: 1, ..area }.inner(Margin::new(margin.horizontal, 0));
        let title = shortened(&format!(" {} ", self.title), top_edge.width);
        page.add(top_edge, Words::new(title, Role::Gold).bold());
        self.content.place(area.inner(margin), page);
    }
}
