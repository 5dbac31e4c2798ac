//! Makes the controls of one frame from a view's bindings, and remembers what each of them does.

use std::cell::RefCell;

use crate::ui::components::{Control, Dial};
use crate::ui::input::bindings::{Binding, BindingKind};
use crate::ui::input::focus::Effect;
use crate::ui::input::global::Command;
use crate::ui::layout::Action;

/// The part of [`super::Ui`] that does not depend on the type of the view's messages.
pub struct ControlMaker<'a> {
    pub bindings: &'a [Binding<Command>],
    pub focus: Option<Command>,
    /// The effect of each [`Action`] that has been given out. An action is an index into this list.
    effects: RefCell<Vec<Effect>>,
}

impl<'a> ControlMaker<'a> {
    pub fn new(bindings: &'a [Binding<Command>], focus: Option<Command>) -> Self {
        Self { bindings, focus, effects: RefCell::default() }
    }

    /// Returns the control whose binding sends a command, if there is one.
    pub fn control(&self, command: &Command) -> Option<Control> {
        let binding = self.bindings.iter().find(|binding| binding.sends(command))?;
        Some(self.control_for(binding))
    }

    /// Returns the control that shows a binding.
    pub fn control_for(&self, binding: &Binding<Command>) -> Control {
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

    pub fn effect(&self, action: Action) -> Effect {
        self.effects.borrow()[action.0].clone()
    }

    /// Returns the action that sends a command.
    pub fn send(&self, command: Command) -> Action {
        self.register(Effect::Send(command))
    }

    /// Stores an effect, and returns the action that stands for it.
    fn register(&self, effect: Effect) -> Action {
        let mut effects = self.effects.borrow_mut();
        effects.push(effect);
        Action(effects.len() - 1)
    }
}
