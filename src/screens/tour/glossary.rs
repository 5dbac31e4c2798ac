//! The dialog that explains every special peg and every hazard.

use std::convert::Infallible;

use super::legend;
use crate::ui::components::dialog_box;
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::layout::{Node, column, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::{controls, tour as words};

const WIDTH: u16 = 46;

/// The dialog. It is the same at every stop, so it has no state.
pub struct Glossary;

/// The message of the dialog's only button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Close;

impl View for Glossary {
    type Message = Close;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::new(words::PEGS_AND_HAZARDS, ViewKind::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Close>> {
        vec![Binding::back(controls::CLOSE, Close).rank(BarPriority::Hidden)]
    }

    fn update(&mut self, _message: Close, _cx: &mut Context) -> Reply<Close> {
        Reply::Close
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Close>) -> Node<'a> {
        let content = column([legend::every_kind().leading(), space(), ui.buttons([Close])]);
        dialog_box(self.profile().title, WIDTH, content.node())
    }
}
