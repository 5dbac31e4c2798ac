//! A choice among a list of things, a page at a time.

use std::ops::Range;

use crate::model::number::next_around;
use crate::ui::components::{ControlList, dialog_box};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, Span, column, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::controls;

const WIDTH: u16 = 56;
const ITEMS_PER_PAGE: usize = 10;

/// A dialog that shows a list, and answers with the item that is chosen.
pub struct List {
    title: &'static str,
    items: Vec<String>,
    page: usize,
}

/// The things that a player can do in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Choose(usize),
    Page(DialTurn),
    Cancel,
}

impl List {
    pub fn new(title: &'static str, items: Vec<String>) -> Self {
        Self { title, items, page: 0 }
    }

    fn pages(&self) -> usize {
        self.items.len().div_ceil(ITEMS_PER_PAGE)
    }

    /// Returns the indices of the items on the present page.
    fn on_page(&self) -> Range<usize> {
        let start = self.page * ITEMS_PER_PAGE;
        let end = self.items.len().min(start + ITEMS_PER_PAGE);
        start..end
    }
}

impl View for List {
    type Message = Message;
    /// The index of the chosen item.
    type Answer = usize;

    fn profile(&self) -> Profile {
        Profile::new(self.title, ViewKind::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = Vec::new();
        for index in self.on_page() {
            bindings.push(Binding::labelled(&self.items[index], Message::Choose(index)));
        }
        if self.pages() > 1 {
            let page = controls::one_of(self.page + 1, self.pages());
            bindings.push(Binding::dial(controls::PAGE, page, Message::Page));
        }
        bindings.push(Binding::back(controls::CANCEL, Message::Cancel).rank(BarPriority::Hidden));
        bindings
    }

    fn update(&mut self, message: Message, _cx: &mut Context) -> Reply<Message, usize> {
        match message {
            Message::Choose(index) => return Reply::Answer(index),
            Message::Page(turn) => self.page = next_around(self.page, self.pages(), turn.is_up()),
            Message::Cancel => return Reply::Close,
        }
        Reply::Done
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let items = ControlList::new(ui.controls(self.on_page().map(Message::Choose)));
        // Every page is as tall as the first, so that the buttons stay under the mouse.
        let rows = self.items.len().min(ITEMS_PER_PAGE) as u16;
        let content = column([
            items.node().with_height(Span::up_to(0, rows)).leading(),
            space(),
            ui.buttons([Message::Page(DialTurn::Up), Message::Cancel]),
        ]);
        dialog_box(self.title, WIDTH, content.node())
    }
}
