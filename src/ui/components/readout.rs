//! One large figure, with a few words above and below it.

use std::fmt::Display;

use super::text::{figure, label, paragraph};
use crate::scene::{Role, Words};
use crate::ui::layout::{Node, Scale, Span, column};

/// How a figure is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A win, in gold and with a plus sign.
    Gain,
    Plain,
    /// A loss, or a pay that is no more than the stake.
    Quiet,
    Coloured(Role),
}

/// A figure that can be read from across a room, with its title and its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    title: String,
    figure: String,
    pub caption: String,
    tone: Tone,
}

impl Readout {
    pub fn new(title: impl ToString, figure: impl Display, tone: Tone) -> Self {
        let sign = if tone == Tone::Gain { "+" } else { "" };
        let figure = format!("{sign}{figure}");
        Self { title: title.to_string(), figure, caption: String::new(), tone }
    }

    pub fn caption(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    /// In a low room the caption gives way, so that the figure can still be lettered.
    pub fn node<'a>(&self, scale: Scale) -> Node<'a> {
        const LETTERED_ROWS: u16 = 3;
        let words = match self.tone {
            Tone::Gain => Words::new(&self.figure, Role::Gold).gilded(),
            Tone::Plain => Words::new(&self.figure, Role::Text).bold(),
            Tone::Quiet => Words::new(&self.figure, Role::Muted).bold(),
            Tone::Coloured(role) => Words::new(&self.figure, role).bold(),
        };
        let height = Span::new(1, LETTERED_ROWS, scale.figure_height());
        // A quiet figure is smaller, but takes the same room, so that the card keeps its size.
        let rows = match self.tone {
            Tone::Quiet => (height.largest * 2 / 3).max(LETTERED_ROWS),
            Tone::Gain | Tone::Plain | Tone::Coloured(_) => height.largest,
        };
        let caption = if self.caption.is_empty() { " " } else { &self.caption };
        column([
            label(Words::new(&self.title, Role::Muted)),
            figure(words.sized_for(2), rows).with_height(height).leading().grow(),
            paragraph(Words::new(caption, Role::Muted)).optional(0),
        ])
        .node()
    }
}
