//! The line of a text field that shows the text and its caret.

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use crate::scene::{Kind, Role, Words, shortened, width};
use crate::ui::layout::{Node, Page, Span, picture};

const PROMPT: &str = "► ";
/// The caret, when there is no letter for it to stand on.
const END_CARET: &str = "_";
/// The mark that stands for text which has scrolled out of sight.
const MORE: &str = "…";
const ROOM_FOR_CARET: u16 = 3;

/// Text that is being typed. It scrolls so that its caret is always in sight.
pub struct EntryLine {
    pub text: String,
    /// The number of characters before the caret, or `None` while the focus is elsewhere.
    pub caret: Option<usize>,
}

impl EntryLine {
    /// Returns the line, with room for so many narrow letters if the window allows.
    pub fn node(self, letters: u16) -> Node<'static> {
        let columns = letters + width(PROMPT) + ROOM_FOR_CARET;
        let line = picture(move |area, page| self.place(area, page));
        line.with_width(Span::up_to(0, columns)).with_height(Span::exactly(1))
    }

    /// Returns the text before the caret, the letter that the caret is on, and the text after that.
    fn parts(&self) -> [&str; 3] {
        let letter = self.caret.and_then(|caret| self.text.char_indices().nth(caret));
        let start = letter.map_or(self.text.len(), |(start, _)| start);
        let (before, rest) = self.text.split_at(start);
        let under = rest.graphemes(true).next().unwrap_or_default();
        [before, under, &rest[under.len()..]]
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let [before, under, after] = self.parts();
        let end_caret = if self.caret.is_some() && under.is_empty() { END_CARET } else { "" };
        // One column is kept for the terminal's cursor, or for the mark of more text.
        let reserved = width(PROMPT) + width(under) + width(end_caret) + 1;
        let before = tail(before, area.width.saturating_sub(reserved));
        let start = format!("{PROMPT}{before}{end_caret}");
        let at_caret = beyond(area, &start);
        let after_caret = beyond(at_caret, under);

        page.add(area, Kind::Highlight(Role::Tile));
        page.add(area, Words::new(start, Role::Text).bold().left());
        page.set_main_cursor(at_caret.as_position());
        if !under.is_empty() {
            let cells = Rect { width: at_caret.width - after_caret.width, ..at_caret };
            page.add(cells, Kind::Highlight(Role::Gold));
            page.add(cells, Words { is_underlined: true, ..Words::on(under, Role::Gold) });
        }
        if !after.is_empty() {
            let after = shortened(after, after_caret.width);
            page.add(after_caret, Words::new(after, Role::Text).bold().left());
        }
    }
}

/// Returns the part of a row that is left after some text.
fn beyond(row: Rect, text: &str) -> Rect {
    let used = width(text).min(row.width);
    Rect { x: row.x + used, width: row.width - used, ..row }
}

/// Cuts the start off some text to fit some columns, and marks the cut.
fn tail(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let tails = text.grapheme_indices(true).rev().map(|(start, _)| &text[start..]);
    let longest = tails.take_while(|tail| width(tail) < columns).last().unwrap_or_default();
    format!("{MORE}{longest}")
}
