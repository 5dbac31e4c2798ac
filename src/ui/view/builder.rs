//! The helper that a view is handed to build its tree of components.

use std::marker::PhantomData;

use super::control_maker::ControlMaker;
use crate::ui::components::{self, Control, ControlList};
use crate::ui::context::Context;
use crate::ui::input::bindings::Binding;
use crate::ui::input::global::Command;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Action, Node, Scale, nothing};

/// Turns a view's messages into controls and actions, and tells it about the window and the focus.
pub struct Ui<'a, M> {
    pub cx: &'a Context,
    pub scale: Scale,
    /// This is false while a dialog covers the view.
    pub is_on_top: bool,
    maker: &'a ControlMaker<'a>,
    message: PhantomData<M>,
}

impl<'a, M: Clone + PartialEq + 'static> Ui<'a, M> {
    pub(super) fn new(
        cx: &'a Context,
        scale: Scale,
        is_on_top: bool,
        maker: &'a ControlMaker<'a>,
    ) -> Self {
        Self { cx, scale, is_on_top, maker, message: PhantomData }
    }

    /// Returns whether the keys are working the view's board, and not one of its controls.
    pub fn board_has_focus(&self) -> bool {
        self.is_on_top && self.maker.focus.is_none()
    }

    pub fn has_focus(&self, control: M) -> bool {
        self.maker.focus == Some(Command::own(control))
    }

    /// Returns the action that sends a message, for a part of a picture that can be clicked.
    pub fn action(&self, message: M) -> Action {
        self.maker.send(Command::own(message))
    }

    /// Returns what the mouse's wheel sends, when it is turned down and when it is turned up.
    pub fn wheel(&self, turn: impl Fn(DialTurn) -> M) -> [Action; 2] {
        [DialTurn::Down, DialTurn::Up].map(|way| self.action(turn(way)))
    }

    /// Returns the control whose binding sends a message, if the view has one at present.
    pub fn control(&self, message: M) -> Option<Control> {
        self.maker.control(&Command::own(message))
    }

    pub fn controls(&self, messages: impl IntoIterator<Item = M>) -> Vec<Control> {
        messages.into_iter().filter_map(|message| self.control(message)).collect()
    }

    /// Returns one control as a line of words.
    pub fn line(&self, message: M) -> Node<'static> {
        self.control(message).map_or_else(nothing, Node::from)
    }

    /// Returns the dials and small buttons that stand beside a game.
    pub fn dials(&self, messages: impl IntoIterator<Item = M>) -> Node<'static> {
        let controls = self.controls(messages).into_iter().map(Control::without_keys);
        let list = ControlList::new(controls);
        if self.scale.is_roomy() { list.on_pills().node() } else { list.node() }
    }

    /// Returns a row of buttons for a dialog.
    pub fn buttons(&self, messages: impl IntoIterator<Item = M>) -> Node<'static> {
        components::button_row(self.controls(messages))
    }

    pub fn main_button(&self, message: M) -> Node<'static> {
        let button = |control| components::main_button(control, self.scale);
        self.control(message).map_or_else(nothing, button)
    }

    /// Makes a card or a booth into the control that sends a message.
    pub fn choice<'n>(&self, message: M, face: Node<'n>) -> Node<'n> {
        components::choice(self.action(message.clone()), self.has_focus(message), face)
    }

    /// Returns the control that shows a binding which is not among the view's own.
    pub fn control_for(&self, binding: Binding<M>) -> Control {
        self.maker.control_for(&binding.map(Command::own))
    }
}
