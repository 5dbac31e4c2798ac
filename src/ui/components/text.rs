//! The components that show text: single lines, paragraphs and large lettering.

use ratatui::layout::Rect;

use crate::scene::{Region, Resolution, Role, Words, shortened, width, wrap};
use crate::ui::layout::{Component, Node, Page, Room, Scale, Span, column, space};
use crate::ui::outline::Content;

/// Words are cut or wrapped no narrower than this.
const NARROWEST: u16 = 8;

/// Returns one line of words. If it has to be cut, it ends with an ellipsis.
pub fn label<'a>(words: Words) -> Node<'a> {
    let width = Span::up_to(NARROWEST, width(&words.text));
    TextLine { words, width, height: Span::exactly(1) }.into()
}

/// Returns one line of words that is never cut. Make it optional where room may be short.
pub fn whole_label<'a>(words: Words) -> Node<'a> {
    let width = Span::exactly(width(&words.text));
    TextLine { words, width, height: Span::exactly(1) }.into()
}

/// Returns the label that stands over a group of things.
pub fn heading<'a>(title: impl ToString) -> Node<'a> {
    label(Words::new(title, Role::Gold).bold())
}

/// Returns words that are drawn as large as their room allows, up to a height in rows.
pub fn lettering<'a>(words: Words, rows: u16) -> Node<'a> {
    let needed = width(&words.text);
    let width = Span::new(needed.min(NARROWEST), needed, u16::MAX);
    TextLine { words, width, height: Span::up_to(1, rows) }.into()
}

/// Returns lettering that stands directly over something else, in at most so many rows. Smooth type
/// has tails that hang below the line, so it leaves a row for them.
pub fn banner<'a>(words: Words, rows: u16, scale: Scale) -> Node<'a> {
    let has_tails = scale.resolution.is_smooth() && rows > 1;
    column([lettering(words, rows - u16::from(has_tails)), space().only_if(has_tails)]).node()
}

/// Returns a number that is drawn like [`lettering`], but is never cut.
pub fn figure<'a>(words: Words, rows: u16) -> Node<'a> {
    let width = Span::at_least(width(&words.text));
    TextLine { words, width, height: Span::up_to(1, rows) }.into()
}

/// One line of words, which is centred from top to bottom in its area.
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
        page.describe(|_| Content::Text(self.words.text.clone()));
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

/// Returns words that wrap. If there are too few rows, the last one ends with an ellipsis.
pub fn paragraph<'a>(words: Words) -> Node<'a> {
    let has_text = !words.text.is_empty();
    Node::from(Paragraph { words }).only_if(has_text)
}

/// Words that wrap to the width of their area.
struct Paragraph {
    words: Words,
}

impl Component for Paragraph {
    fn width(&self, _room: Room) -> Span {
        let widest_line = self.words.text.lines().map(width).max().unwrap_or(0);
        Span::up_to(NARROWEST, widest_line)
    }

    fn height(&self, room: Room) -> Span {
        Span::up_to(1, wrap(&self.words.text, room.width).len() as u16)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        page.describe(|_| Content::Text(self.words.text.clone()));
        let mut lines = wrap(&self.words.text, area.width);
        if lines.len() > area.height.into() {
            let rest = lines.split_off(usize::from(area.height) - 1).join(" ") + "…";
            lines.push(shortened(&rest, area.width));
        }
        for (row, text) in area.rows().zip(lines) {
            page.add(row, Words { text, ..self.words.clone() });
        }
    }
}
