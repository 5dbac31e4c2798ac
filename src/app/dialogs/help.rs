//! The help explains the screen below it, and lists that screen's controls, which can be pressed.

use crate::scene::{Role, Words};
use crate::ui::components::{ControlList, dialog_box, label, paragraph};
use crate::ui::context::Context;
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::layout::{Node, Span, column, first_that_fits, padded, row, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::controls;

const WIDTH: u16 = 70;
const KEYS_WIDTH: usize = 5;

/// The help dialog. It closes with the position of the control that was pressed, if any was.
pub struct Help {
    about: String,
    /// A row for each control. The screen's own controls come before those that all screens share.
    rows: Vec<Binding<Message>>,
    /// The number of rows that belong to the screen's own controls.
    own_rows: usize,
}

/// What a control of the help sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Presses the control at this position in the list of the layer below.
    Choose(usize),
    Close,
}

impl Help {
    /// Returns the help for a layer, given its description and its controls.
    pub fn new(about: String, mut below: Vec<Binding<usize>>) -> Self {
        below.retain(|binding| !binding.help.is_empty());
        below.sort_by_key(|binding| binding.is_global);
        let own_rows = below.partition_point(|binding| !binding.is_global);
        below.push(Binding::board(controls::NEXT_CONTROL, Key::Tab));
        Self { about, rows: below.iter().map(help_row).collect(), own_rows }
    }
}

/// Returns a row that names a binding's keys, but does not respond to them.
fn help_row(binding: &Binding<usize>) -> Binding<Message> {
    // Enter may have another job for now, as on a ticket that is not yet full.
    let keys = if binding.is_main { Key::Enter.to_string() } else { binding.keys_name() };
    let row = match binding.message() {
        Some(index) => Binding::labelled(binding.help, Message::Choose(index)),
        None => Binding::board(controls::Caption::default(), "").label(binding.help),
    };
    Binding {
        keys_name: Some(format!("{keys:KEYS_WIDTH$}")),
        is_scanned: binding.is_scanned,
        ..row
    }
}

impl View for Help {
    type Message = Message;
    type Answer = usize;

    fn profile(&self) -> Profile {
        Profile::new(controls::HELP.label, ViewKind::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = vec![Binding::back(controls::CLOSE, Message::Close)];
        bindings.extend_from_slice(&self.rows);
        bindings
    }

    fn update(&mut self, message: Message, _cx: &mut Context) -> Reply<Message, usize> {
        match message {
            Message::Choose(index) => Reply::Answer(index),
            Message::Close => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let list = |rows: &[Binding<Message>]| {
            let controls = rows.iter().map(|row| ui.control_for(row.clone()));
            ControlList::new(controls).node()
        };
        let halves = |halves: [Node<'a>; 2]| {
            row(halves.map(|half| half.with_width(Span::ANY).grow())).gap(0).node()
        };
        let group = |title: &str, rows| {
            let title = label(Words::new(title, Role::Text).bold().left());
            column([padded(title, 1, 0), list(rows)]).packed().node()
        };
        let (own, shared) = self.rows.split_at(self.own_rows);
        let [own_title, shared_title] = controls::HELP_GROUPS;
        let grouped = halves([group(own_title, own), group(shared_title, shared)]);
        let grouped_rows = own.len().max(shared.len()) as u16 + 1;
        // A low window has no rows for headings, so there the two columns are filled evenly.
        let (left, right) = self.rows.split_at(self.rows.len().div_ceil(2));
        let even = halves([list(left), list(right)]).with_height(Span::at_least(left.len() as u16));
        let about = padded(paragraph(Words::new(&self.about, Role::Text).left()), 1, 0);
        let content = column([
            about.leading(),
            space(),
            first_that_fits([grouped.with_height(Span::exactly(grouped_rows)), even]),
        ]);
        dialog_box(self.profile().title, WIDTH, content.node())
    }
}
