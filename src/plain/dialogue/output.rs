//! Writes lines, paragraphs and tables, either for the eye or for a screen reader.

use std::fmt::Display;

use super::{Dialogue, DialogueResult};
use crate::wording::table::TextTable;

/// The most columns that a paragraph takes, however wide the window is.
const PAGE_WIDTH: usize = 79;

impl Dialogue<'_> {
    pub fn say(&mut self, line: impl Display) -> DialogueResult {
        let mut line = line.to_string();
        // Without a full stop, speech runs on into the next line.
        if self.style.spoken && !line.is_empty() && !line.ends_with(['.', '?', '!']) {
            line.push('.');
        }
        writeln!(self.output, "{line}")?;
        Ok(())
    }

    /// Says each of some lines. Given an `Option`, it says the line if there is one.
    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> DialogueResult {
        for line in lines {
            self.say(line)?;
        }
        Ok(())
    }

    /// Says a paragraph, wrapped to the window or, for a screen reader, a sentence to a line.
    pub fn say_paragraph(&mut self, text: &str) -> DialogueResult {
        if self.style.spoken {
            return self.say(text.replace(". ", ".\n"));
        }
        let width = self.style.columns.unwrap_or(PAGE_WIDTH).min(PAGE_WIDTH);
        self.say(textwrap::fill(text, width))
    }

    /// Says a result and its details. A listener gets the result first, and may cut the rest short.
    /// A reader gets it last, next to the prompt.
    pub fn say_result(&mut self, result: String, details: Vec<String>) -> DialogueResult {
        if self.style.spoken {
            self.say(result)?;
            self.say_all(details)
        } else {
            self.say_all(details)?;
            self.say(result)
        }
    }

    pub fn say_table(&mut self, table: &TextTable) -> DialogueResult {
        let lines = if self.style.spoken { table.sentences() } else { table.lines() };
        self.say_all(lines)
    }

    /// Leaves a blank line, except for a screen reader, which would only announce it.
    pub fn gap(&mut self) -> DialogueResult {
        if self.style.spoken { Ok(()) } else { self.say("") }
    }
}
