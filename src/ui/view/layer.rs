//! A layer is a screen or a dialog of any type. A layer can open another, so the types here refer
//! to each other.

use std::marker::PhantomData;

use ratatui::layout::Size;

use super::control_maker::ControlMaker;
use super::exchange::Answer;
use super::profile::Profile;
use crate::cues::time::{RealTime, StageTime};
use crate::engine::Entrance;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::focus::Effect;
use crate::ui::input::global::{Command, GlobalCommand};
use crate::ui::input::message::AnyMessage;
use crate::ui::layout::{Node, Page, Scale};

/// A function that makes a dialog's answer into a message of the view that opened it. It returns
/// `None` only for an answer of another type than its dialog's.
pub(super) type WrapAnswer = Box<dyn Fn(Answer) -> Option<Answer>>;

/// A view together with its focus.
pub struct Pane<V: ?Sized> {
    /// The control that has the focus. `None` stands for the board, or else the first control.
    pub(super) focus: Option<Command>,
    /// The effect of the target on which the mouse's button went down.
    pub(super) pressed: Option<Effect>,
    pub(super) wrap_answer: Option<WrapAnswer>,
    pub view: V,
}

/// The pane of any screen or dialog, which is what the app draws and sends events to. A reference
/// to a `Pane` of one view turns into a reference to this by itself.
pub type Layer = Pane<dyn AnyView>;

/// A view with the type of its messages hidden, so that the code of one pane can host them all.
/// Each method passes on to the method of [`super::View`] that has the same name.
pub trait AnyView {
    fn profile(&self) -> Profile;
    fn about(&self, cx: &Context) -> String;
    fn status(&self, cx: &Context) -> Option<Status>;
    fn note(&self, control: &AnyMessage, cx: &Context) -> Option<String>;
    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>>;
    fn typing(&self, key: Key) -> Option<Command>;
    fn set_text(&mut self, text: &str);
    /// Returns `None` if the view had no use for the message.
    fn update(&mut self, message: &AnyMessage, cx: &mut Context) -> Option<EventResult>;
    fn tick(&mut self, cx: &mut Context);
    fn take_due(&mut self) -> Option<Command>;
    fn wake(&self, cx: &Context) -> Option<RealTime>;
    fn next_beat(&self, after: StageTime) -> Option<StageTime>;
    fn holdings(&self, cx: &Context) -> Holdings;
    fn designed_for(&self, cx: &Context) -> Size;
    /// Builds the view's tree and lends it to `place`. The tree cannot be returned, because it
    /// borrows the [`super::Ui`] that is made here.
    fn place_tree(
        &self,
        cx: &Context,
        scale: Scale,
        is_on_top: bool,
        maker: &ControlMaker,
        place: &dyn Fn(&Node) -> Page,
    ) -> Page;
}

/// What the app must do after an event.
pub enum EventResult {
    /// No command came of it, though the focus may have moved.
    Nothing,
    /// The event has been handled, and the app has nothing more to do.
    Done,
    /// The view now offers a new choice, which a double press must not confirm.
    NewChoice,
    Open(Box<Layer>),
    Close,
    Answer(Answer),
    /// The app should go to another screen.
    Go(Entrance),
    /// The app should go to another screen, and come back here afterwards.
    Visit(Entrance),
    Global(GlobalCommand),
}

/// A dialog whose answer is a message of the type `M`. Only [`super::ask`] and [`super::open`]
/// make one, so the type of its [`Answer`] is always that of the view that opened it.
pub struct Dialog<M> {
    pub(super) layer: Box<Layer>,
    pub(super) message: PhantomData<M>,
}
