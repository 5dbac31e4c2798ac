//! One row of a form.

use crate::ui::input::steps::DialTurn;
use crate::wording::controls::Caption;

/// A button or a value of a form, with the actions of the type `A` that it sends.
pub struct Row<A> {
    pub label: String,
    /// Its line in the full screen's help. If this is empty, the help leaves the row out.
    pub help: &'static str,
    pub kind: RowKind<A>,
    /// The action that presses a button, or that asks for a new value.
    pub action: A,
    /// It is false for a row whose work the full screen does in another way.
    pub is_on_screen: bool,
    pub by_line: ByLine,
}

/// Says what a row holds, and how arrows change that.
pub enum RowKind<A> {
    Button,
    /// Words that can only be typed.
    Text {
        value: String,
    },
    /// A number that can be stepped or typed.
    Number {
        value: String,
        down: A,
        up: A,
    },
    /// One of a few values, which the arrows go round.
    Choice {
        value: String,
        down: A,
        up: A,
    },
}

/// Says how a row is chosen in line-by-line play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ByLine {
    /// It is not offered, because it concerns only the full screen or is a command at any prompt.
    Absent,
    /// It is in the form's menu, under this number and these words. People's scripts rely on the
    /// numbers, so they never change.
    Numbered(u64, String),
    /// It is chosen by typing this word at the form's menu.
    Word(&'static str),
    /// It is in a list that another row opens.
    Listed,
}

impl<A> Row<A> {
    fn new(label: impl ToString, kind: RowKind<A>, action: A) -> Self {
        let label = label.to_string();
        Self { label, help: "", kind, action, is_on_screen: true, by_line: ByLine::Absent }
    }

    pub fn button(caption: Caption, action: A) -> Self {
        Self::new(caption.label, RowKind::Button, action).with_help(caption.help)
    }

    /// Returns a row that only line-by-line play offers.
    pub fn line_only(action: A) -> Self {
        Self { is_on_screen: false, ..Self::new("", RowKind::Button, action) }
    }

    pub fn text(label: impl ToString, value: String, ask: A) -> Self {
        Self::new(label, RowKind::Text { value }, ask)
    }

    pub fn number(
        label: impl ToString,
        value: String,
        step: impl Fn(DialTurn) -> A,
        ask: A,
    ) -> Self {
        let kind = RowKind::Number { value, down: step(DialTurn::Down), up: step(DialTurn::Up) };
        Self::new(label, kind, ask)
    }

    pub fn choice(
        label: impl ToString,
        value: String,
        step: impl Fn(DialTurn) -> A,
        ask: A,
    ) -> Self {
        let kind = RowKind::Choice { value, down: step(DialTurn::Down), up: step(DialTurn::Up) };
        Self::new(label, kind, ask)
    }

    pub fn with_label(self, label: String) -> Self {
        Self { label, ..self }
    }

    pub fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn numbered(self, number: u64, words: impl ToString) -> Self {
        Self { by_line: ByLine::Numbered(number, words.to_string()), ..self }
    }

    pub fn called(self, word: &'static str) -> Self {
        Self { by_line: ByLine::Word(word), ..self }
    }

    pub fn listed(self) -> Self {
        Self { by_line: ByLine::Listed, ..self }
    }

    /// Returns its label, followed by its value if it has one.
    pub fn summary(&self) -> String {
        match &self.kind {
            RowKind::Button => self.label.clone(),
            RowKind::Text { value }
            | RowKind::Number { value, .. }
            | RowKind::Choice { value, .. } => format!("{}: {value}", self.label),
        }
    }
}
