//! Forms that both front ends show: the settings, the operator's panel, the workshop and the
//! set-up of a party.
//!
//! A form is a list of [`Row`]s, each with a typed action, and a function that carries out an
//! action and returns the next [`Step`]. It knows nothing of keys or lines of text.
//! [`on_screen`] turns rows into controls and steps into dialogs, and `plain::forms` turns them
//! into numbered menus and questions.

pub mod on_screen;
pub mod operator;
pub mod party;
mod row;
pub mod settings;
mod step;
pub mod workshop;

pub use row::{ByLine, Row, RowKind};
pub use step::{Choice, Keypad, Prompt, Step, TextPrompt};

use crate::engine::Engine;

/// Something that a person fills in or gives orders through, in either front end.
pub trait Form {
    /// What choosing a row, or answering a question, sends back to the form.
    type Action: Clone + PartialEq + 'static;
    /// What the form can ask of the front end that shows it.
    type Request;

    /// Returns the rows as they stand now, in the order of the Tab key.
    fn rows(&self, engine: &Engine) -> Vec<Row<Self::Action>>;

    fn perform(
        &mut self,
        action: Self::Action,
        engine: &mut Engine,
    ) -> Step<Self::Action, Self::Request>;
}
