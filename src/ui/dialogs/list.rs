//! A choice among a list of things, a page at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::model::number::next_around;
use crate::scene::shortened;
use crate::ui::context::Context;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::steps::Turn;
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View};
use crate::ui::widgets::dialog::DialogBox;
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
    Page(Turn),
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
    type Layout = DialogBox;

    fn profile(&self) -> Profile {
        Profile::new(self.title, Form::Dialog)
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let items = self.on_page().map(|index| {
            Binding::labelled(shortened(&self.items[index], WIDTH - 2), Message::Choose(index))
        });
        let pager = (self.pages() > 1).then(|| {
            Binding::dial(
                controls::PAGE,
                controls::one_of(self.page + 1, self.pages()),
                Message::Page,
            )
        });
        items
            .chain(pager)
            .chain([Binding::back(controls::CANCEL, Message::Cancel).rank(Rank::Hidden)])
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

    fn layout(&self, area: Rect, _cx: &Context) -> DialogBox {
        DialogBox::new(area, WIDTH, self.items.len().min(TO_A_PAGE) as u16 + 2)
    }

    fn places(&self, frame: &DialogBox, _cx: &Context) -> Places<Message> {
        Places::default()
            .controls(frame.inside, Shape::Rows, self.on_page().map(Message::Choose))
            .controls(frame.last_row(), Shape::Buttons, [Message::Page(Turn::Up), Message::Cancel])
    }

    fn render(&self, frame: &DialogBox, _focus: Focus<Message>, cx: &Context, buffer: &mut Buffer) {
        frame.render(self.title, &cx.palette, buffer);
    }
}
