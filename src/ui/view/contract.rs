//! The trait that each screen and dialog implements.

use std::convert::Infallible;

use ratatui::layout::Size;

use super::builder::Ui;
use super::layer::Dialog;
use super::profile::Profile;
use crate::cues::time::{RealTime, StageTime};
use crate::engine::Entrance;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::layout::{Node, USUAL_STAGE};
use crate::wording::rules;

/// What a view wants done after a message. Only a dialog has an answer.
pub enum Reply<M, A = Infallible> {
    Done,
    /// The view now offers a new choice, which a double press must not confirm.
    NewChoice,
    /// An arrow had nothing to do on the board, so it moves the focus to the controls.
    Unused,
    /// Opens a dialog, whose answer comes back as a message.
    Ask(Dialog<M>),
    /// Closes a dialog, with an answer for whoever opened it.
    Answer(A),
    /// Closes a dialog with no answer, or leaves a game for the menu.
    Close,
    /// Goes to another screen.
    Go(Entrance),
    /// Goes to another screen, and comes back here afterwards.
    Visit(Entrance),
    /// Asks the app to carry out one of its own commands.
    Global(GlobalCommand),
}

/// A screen or a dialog. Its bindings send it messages, [`View::update`] changes its state, and
/// [`View::tree`] shows that state.
pub trait View: 'static {
    /// The messages that the view's keys and controls send.
    type Message: Clone + PartialEq + 'static;
    /// The value with which a dialog closes.
    type Answer: 'static;

    fn profile(&self) -> Profile;

    /// Returns the words at the top of the help.
    fn about(&self, cx: &Context) -> String {
        match self.profile().setup {
            Some(setup) => {
                rules::explain(setup, cx.engine.rules(), &cx.engine.odds(setup), cx.engine.theory())
            }
            None => rules::arcade(&cx.engine),
        }
    }

    /// Returns what the status line should say.
    fn status(&self, _cx: &Context) -> Option<Status> {
        None
    }

    /// Returns what the status line says about the focused control, when there is no status.
    fn note(&self, _control: &Self::Message, _cx: &Context) -> Option<String> {
        None
    }

    /// Returns all that the player can do at present, in Tab order.
    fn bindings(&self, cx: &Context) -> Vec<Binding<Self::Message>>;

    /// Returns the message for a key that the view takes as typing, ahead of its bindings.
    fn typing(&self, _key: Key) -> Option<Self::Message> {
        None
    }

    /// Replaces the text that is being typed, if the view has any.
    fn set_text(&mut self, _text: &str) {}

    fn update(
        &mut self,
        message: Self::Message,
        cx: &mut Context,
    ) -> Reply<Self::Message, Self::Answer>;

    /// Brings the state up to the present time.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Returns a message that the view has put off, if the time has come to handle it.
    fn take_due(&mut self) -> Option<Self::Message> {
        None
    }

    /// Returns the time until the picture next changes by itself.
    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        None
    }

    /// Returns the next time at which a step should stop.
    fn next_beat(&self, _after: StageTime) -> Option<StageTime> {
        None
    }

    /// Returns the credits and the points for the header. A view that also shows one of them
    /// returns its own figure, so that the two agree.
    fn holdings(&self, cx: &Context) -> Holdings {
        cx.holdings()
    }

    /// Returns the size of stage at which the view's text is as large as the terminal's. In pixels,
    /// a larger stage magnifies it.
    fn designed_for(&self, _cx: &Context) -> Size {
        USUAL_STAGE
    }

    /// Builds the view's tree of components.
    fn tree<'a>(&'a self, ui: &'a Ui<Self::Message>) -> Node<'a>;
}
