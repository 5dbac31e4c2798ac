//! The helper that a view is handed to build its tree of components.

use std::cell::RefCell;

use crate::ui::components::{self, Control, ControlList, Dial};
use crate::ui::context::Context;
use crate::ui::input::bindings::{Binding, BindingKind};
use crate::ui::input::focus::Effect;
use crate::ui::input::global::Command;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Action, Node, Scale, nothing};

/// Turns a view's messages into controls and actions, and tells it about the window and the focus.
pub struct Ui<'a, M> {
    pub cx: &'a Context,
    pub scale: Scale,
    /// This is false while a dialog covers the view.
    pub is_on_top: bool,
    bindings: &'a [Binding<Command<M>>],
    focus: Option<Command<M>>,
    /// The effect of each [`Action`] that has been given out. An action is an index into this list.
    effects: RefCell<Vec<Effect<Command<M>>>>,
}

impl<'a, M: Clone + PartialEq> Ui<'a, M> {
    pub(super) fn new(
        cx: &'a Context,
        scale: Scale,
        is_on_top: bool,
        bindings: &'a [Binding<Command<M>>],
        focus: Option<Command<M>>,
    ) -> Self {
        let focus = if is_on_top { focus } else { None };
        Self { cx, scale, is_on_top, bindings, focus, effects: RefCell::default() }
    }

    /// Returns whether the keys are working the view's board, and not one of its controls.
    pub fn board_has_focus(&self) -> bool {
        self.is_on_top && self.focus.is_none()
    }

    pub fn has_focus(&self, control: M) -> bool {
        self.focus == Some(Command::Own(control))
    }

    /// Returns the action that sends a message, for a part of a picture that can be clicked.
    pub fn action(&self, message: M) -> Action {
        self.send(Command::Own(message))
    }

    /// Returns what the mouse's wheel sends, when it is turned down and when it is turned up.
    pub fn wheel(&self, turn: impl Fn(DialTurn) -> M) -> [Action; 2] {
        [DialTurn::Down, DialTurn::Up].map(|way| self.action(turn(way)))
    }

    /// Returns the control whose binding sends a message, if the view has one at present.
    pub fn control(&self, message: M) -> Option<Control> {
        let command = Some(Command::Own(message));
        let sends = |binding: &&Binding<Command<M>>| binding.message() == command;
        self.bindings.iter().find(sends).map(|binding| self.control_for(binding))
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

    /// Returns the control that shows a binding.
    pub fn control_for(&self, binding: &Binding<Command<M>>) -> Control {
        let dial = match &binding.control {
            BindingKind::Dial { value, down, up, .. } => Some(Dial {
                value: value.clone(),
                down: self.send(down.clone()),
                up: self.send(up.clone()),
            }),
            BindingKind::Button(_) | BindingKind::Keys => None,
        };
        let command = binding.message();
        Control {
            label: binding.label.clone(),
            keys: binding.keys_name(),
            dial,
            press: command.clone().map(|command| self.send(command)),
            take_focus: command.clone().map(|command| self.register(Effect::Focus(Some(command)))),
            has_focus: command.is_some() && command == self.focus,
            fill: None,
        }
    }

    pub(super) fn effect(&self, action: Action) -> Effect<Command<M>> {
        self.effects.borrow()[action.0].clone()
    }

    fn send(&self, command: Command<M>) -> Action {
        self.register(Effect::Send(command))
    }

    /// Stores an effect, and returns the action that stands for it.
    fn register(&self, effect: Effect<Command<M>>) -> Action {
        let mut effects = self.effects.borrow_mut();
        effects.push(effect);
        Action(effects.len() - 1)
    }
}
