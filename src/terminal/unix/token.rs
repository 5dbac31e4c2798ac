//! What a piece of a terminal's input turns out to be.

use crate::ui::input::event::{Input, Key, TerminalReply};

/// The meaning of one letter or escape sequence.
pub enum Token {
    Input(Input),
    /// Several characters that were typed at once, as by an input method.
    Keys(Vec<Key>),
    PasteBegins,
    Unknown,
}

impl From<Key> for Token {
    fn from(key: Key) -> Self {
        Self::Input(Input::Key(key))
    }
}

impl From<TerminalReply> for Token {
    fn from(reply: TerminalReply) -> Self {
        Self::Input(Input::Reply(reply))
    }
}
