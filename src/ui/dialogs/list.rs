//! A choice among a list of things, a page at a time.

use crate::model::number::next_around;
use crate::ui::components::{ControlList, dialog_box};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, Span, column, space};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ViewKind};
use crate::wording::controls;

const WIDTH: u16 = 56;
const TO_A_PAGE: usize = 10;

pub struct List {
    title: &'static str,
    items: Vec<String>,
    page: usize,
}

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
        self.items.len().div_ceil(TO_A_PAGE)
    }

    fn on_page(&self) -> std::ops::Range<usize> {
        self.page * TO_A_PAGE..self.items.len().min((self.page + 1) * TO_A_PAGE)
    }
}

impl View for List {
    type Message = Message;
    /// A place in the list.
    type Answer = usize;

    fn profile(&self) -> Profile {
        Profile::new(self.title, ViewKind::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let items = self
            .on_page()
            .map(|index| Binding::labelled(&self.items[index], Message::Choose(index)));
        let pager = (self.pages() > 1).then(|| {
            Binding::dial(
                controls::PAGE,
                controls::one_of(self.page + 1, self.pages()),
                Message::Page,
            )
        });
        items
            .chain(pager)
            .chain([Binding::back(controls::CANCEL, Message::Cancel).rank(BarPriority::Hidden)])
            .collect()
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
        let rows = self.items.len().min(TO_A_PAGE) as u16;
        let content = column([
            items.node().with_height(Span::up_to(0, rows)).leading(),
            space(),
            ui.buttons([Message::Page(DialTurn::Up), Message::Cancel]),
        ]);
        dialog_box(self.title, WIDTH, content.node())
    }
}
