//! The plain backgrounds that other components stand on.

use ratatui::layout::{Margin, Rect};

use super::text::heading;
use crate::scene::{Kind, Role, Words, shortened};
use crate::ui::layout::{Component, Node, Page, Room, Span, column};

/// A card has a row above and below its content, of which half is air.
const EDGE_ROWS: u16 = 1;

pub fn card(content: Node) -> Node {
    let is_shown = content.is_present();
    Node::from(Card(content)).only_if(is_shown)
}

pub fn titled_card<'a>(title: impl ToString, content: Node<'a>) -> Node<'a> {
    card(column([heading(title), content.grow()]).packed().node())
}

struct Card<'a>(Node<'a>);

fn inner(room: Room) -> Room {
    room.less(2 * room.scale.padding(), 2 * EDGE_ROWS)
}

impl Component for Card<'_> {
    fn width(&self, room: Room) -> Span {
        let width = self.0.width(inner(room)).plus(2 * room.scale.padding());
        Span { largest: u16::MAX, ..width }
    }

    fn height(&self, room: Room) -> Span {
        self.0.height(inner(room)).plus(2 * EDGE_ROWS)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        page.add(area, Kind::Card);
        self.0.place(area.inner(Margin::new(page.scale.padding(), EDGE_ROWS)), page);
    }
}

/// The frame of a dialog, with its title in the top edge. `width` is that of the content.
pub fn dialog_box<'a>(title: &str, width: u16, content: Node<'a>) -> Node<'a> {
    DialogBox { title: title.to_owned(), width, content }.into()
}

struct DialogBox<'a> {
    title: String,
    width: u16,
    content: Node<'a>,
}

impl DialogBox<'_> {
    /// The frame takes one cell. Where there is room, there is a clear one inside it too.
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
