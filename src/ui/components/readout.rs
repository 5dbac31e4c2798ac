//! One large number (the figure), with a few words above and below it.

use std::fmt::Display;

use super::text::{figure, label, paragraph};
use crate::scene::{Role, Words};
use crate::ui::layout::{Node, Scale, Span, column, whole};

/// The smallest of the large letters that are built from blocks need this many rows.
const LETTERED_ROWS: u16 = 3;

/// The style in which a readout's figure is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureStyle {
    /// A win is shown in gold, with a plus sign.
    Gain,
    Plain,
    /// A loss, or a pay that is no more than the stake, is shown smaller and muted.
    Quiet,
    Coloured(Role),
}

/// A figure that can be read from across a room, with its title and its caption.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readout {
    title: String,
    figure: String,
    pub caption: String,
    style: FigureStyle,
}

impl Readout {
    pub fn new(title: impl ToString, figure: impl Display, style: FigureStyle) -> Self {
        let sign = if style == FigureStyle::Gain { "+" } else { "" };
        let figure = format!("{sign}{figure}");
        Self { title: title.to_string(), figure, caption: String::new(), style }
    }

    pub fn caption(self, caption: impl ToString) -> Self {
        Self { caption: caption.to_string(), ..self }
    }

    /// Returns the title, the figure and the caption. If rows are short the caption is left out, so
    /// that the figure can still be large. Its row is kept even while it is empty, so that a card
    /// keeps its size from one result to the next.
    pub fn node<'a>(&self, scale: Scale) -> Node<'a> {
        let caption = if self.caption.is_empty() { " " } else { &self.caption };
        let caption = whole(paragraph(Words::new(caption, Role::Muted)));
        column([self.title(), self.figure(scale), caption.optional(0)]).node()
    }

    /// Returns only the title and the figure, for a readout that never has a caption.
    pub fn figure_only<'a>(&self, scale: Scale) -> Node<'a> {
        column([self.title(), self.figure(scale)]).node()
    }

    fn title<'a>(&self) -> Node<'a> {
        label(Words::new(&self.title, Role::Muted))
    }

    fn figure<'a>(&self, scale: Scale) -> Node<'a> {
        let words = match self.style {
            FigureStyle::Gain => Words::new(&self.figure, Role::Gold).gilded(),
            FigureStyle::Plain => Words::new(&self.figure, Role::Text).bold(),
            FigureStyle::Quiet => Words::new(&self.figure, Role::Muted).bold(),
            FigureStyle::Coloured(role) => Words::new(&self.figure, role).bold(),
        };
        let tallest = scale.figure_height();
        // A quiet figure is smaller, but takes the same room.
        let rows = if self.style == FigureStyle::Quiet {
            (tallest * 2 / 3).max(LETTERED_ROWS)
        } else {
            tallest
        };
        let height = Span::new(1, LETTERED_ROWS, tallest);
        // One digit is sized like two, so that the figure keeps its size from 9 to 10.
        figure(words.sized_for(2), rows).with_height(height).leading().grow()
    }
}
