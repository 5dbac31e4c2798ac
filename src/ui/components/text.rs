//! Words on a screen: single lines, paragraphs and large lettering.

use ratatui::layout::Rect;

use crate::scene::{Region, Resolution, Role, Words, shortened, width, wrap};
use crate::ui::layout::{Component, Node, Page, Room, Span};

/// Words are cut or wrapped no narrower than this.
const NARROWEST: u16 = 8;

/// One line of words. If it has to be cut, it ends with a mark that says so.
pub fn label<'a>(words: Words) -> Node<'a> {
    let width = Span::up_to(NARROWEST, width(&words.text));
    TextLine { words, width, height: Span::exactly(1) }.into()
}

/// One line of words that is never cut. Where room may be short, it should be optional.
pub fn whole_label<'a>(words: Words) -> Node<'a> {
    let width = Span::exactly(width(&words.text));
    TextLine { words, width, height: Span::exactly(1) }.into()
}

/// The label over a group of things.
pub fn heading<'a>(title: impl ToString) -> Node<'a> {
    label(Words::new(title, Role::Gold).bold())
}

/// Words that are lettered as large as their room allows, up to a height in rows.
pub fn lettering<'a>(words: Words, rows: u16) -> Node<'a> {
    let needed = width(&words.text);
    let width = Span::new(needed.min(NARROWEST), needed, u16::MAX);
    TextLine { words, width, height: Span::up_to(1, rows) }.into()
}

/// The same for a number, which is never cut.
pub fn figure<'a>(words: Words, rows: u16) -> Node<'a> {
    let width = Span::at_least(width(&words.text));

    TextLine { words, width, height: Span::up_to(1, rows) }.into()
}

struct TextLine {
    words: Words,
    width: Span,
    height: Span,
}

impl Component for TextLine {
    fn width(&self, _room: Room) -> Span {
        self.width
    }

    fn height(&self, _room: Room) -> Span {
        self.height
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let height = area.height.min(self.height.largest);
        let y = area.y + (area.height - height) / 2;
        let mut words = self.words.clone();
        if height == 1 {
            words.text = shortened(&words.text, area.width);
        }
        let mut place = Region::from(Rect { y, height, ..area });
        if height > 2 && page.scale.resolution == Resolution::Dots {
            // Lettering keeps a dot clear of what is above it.
            place = place.inset(0.0, 0.5);
        }
        page.add(place, words);
    }
}

/// Words that wrap. If rows are short, the last that shows ends with a mark.
pub fn paragraph<'a>(words: Words) -> Node<'a> {
    Node::from(Paragraph(words.clone())).only_if(!words.text.is_empty())
}

struct Paragraph(Words);

impl Component for Paragraph {
    fn width(&self, _room: Room) -> Span {
        Span::up_to(NARROWEST, self.0.text.lines().map(width).max().unwrap_or(0))
    }

    fn height(&self, room: Room) -> Span {
        Span::up_to(1, wrap(&self.0.text, room.width).len() as u16)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let mut lines = wrap(&self.0.text, area.width);
        if lines.len() > area.height.into() {
            let rest = lines.split_off(usize::from(area.height) - 1).join(" ") + "…";
            lines.push(shortened(&rest, area.width));
        }
        for (row, text) in area.rows().zip(lines) {
            page.add(row, Words { text, ..self.0.clone() });
        }
    }
}
