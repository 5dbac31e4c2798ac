//! What each screen and dialog provides.

use super::builder::Ui;
use super::layer::{Dialog, Profile};
use crate::cues::time::{RealTime, StageTime};
use crate::engine::Entrance;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::layout::{Node, USUAL_STAGE};
use crate::wording::rules;
use ratatui::layout::Size;

/// What a view wants done after a message. Only a dialog has an answer.
pub enum Reply<M, A = std::convert::Infallible> {
    Done,
    /// An arrow had nothing to do on the board, so it moves the focus to the controls.
    Unused,
    /// Opens a dialog, whose answer comes back as a message.
    Ask(Dialog<M>),
    /// Closes a dialog, with an answer for whoever opened it.
    Answer(A),
    /// Closes a dialog with no answer, or leaves a game for the menu.
    Close,
    Go(Entrance),
    /// Goes there, and comes back here afterwards.
    Visit(Entrance),
    Global(GlobalCommand),
}

pub trait View: 'static {
    type Message: Clone + PartialEq + 'static;
    type Answer;

    fn profile(&self) -> Profile;

    /// The words at the top of the help.
    fn about(&self, cx: &Context) -> String {
        match self.profile().setup {
            Some(setup) => {
                rules::explain(setup, cx.engine.rules(), &cx.engine.odds(setup), cx.engine.theory())
            }
            None => rules::arcade(cx.engine.rules()),
        }
    }

    fn status(&self, _cx: &Context) -> Option<Status> {
        None
    }

    /// What the status line says of the control that has the focus, when there is no status.
    fn note(&self, _control: &Self::Message, _cx: &Context) -> Option<String> {
        None
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Self::Message>>;

    /// A key that the view takes as typing, ahead of its bindings.
    fn typing(&self, _key: Key) -> Option<Self::Message> {
        None
    }

    fn update(
        &mut self,
        message: Self::Message,
        cx: &mut Context,
    ) -> Reply<Self::Message, Self::Answer>;

    /// Brings the state up to the present time.
    fn tick(&mut self, _cx: &mut Context) {}

    /// How long until the picture next changes by itself.
    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        None
    }

    /// The next time at which a step should stop.
    fn next_beat(&self, _after: StageTime) -> Option<StageTime> {
        None
    }

    /// What the header says that the player has. A view that shows the same figure keeps the two
    /// equal by giving its own.
    fn holdings(&self, cx: &Context) -> Holdings {
        cx.holdings()
    }

    /// The stage at which its type has the size of the terminal's. In pixels, it grows from there.
    fn designed_for(&self, _cx: &Context) -> Size {
        USUAL_STAGE
    }

    /// Builds its tree of components.
    fn tree<'a>(&'a self, ui: &'a Ui<Self::Message>) -> Node<'a>;
}
