//! The player's records, and their reset.

use std::convert::Infallible;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use crate::scene::Role;
use crate::ui::context::Context;
use crate::ui::dialogs::Question;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View, ask};
use crate::ui::widgets::dialog::{DialogBox, line};
use crate::ui::widgets::table::table;
use crate::wording::{controls, records};

const NARROWEST: u16 = 46;

pub struct Records;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    AskToReset,
    Reset,
    Close,
}

impl View for Records {
    type Message = Message;
    type Answer = Infallible;
    type Layout = DialogBox;

    fn profile(&self) -> Profile {
        Profile::new(controls::RECORDS.label, Form::Dialog)
    }

    fn about(&self, _cx: &Context) -> String {
        records::ABOUT.into()
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        vec![
            Binding::back(controls::CLOSE, Message::Close).rank(Rank::Hidden),
            Binding::button(controls::RESET, Message::AskToReset),
        ]
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::AskToReset => {
                ask(Question::confirm(controls::RESET.label, records::RESET_QUESTION), |()| {
                    Message::Reset
                })
            }
            Message::Reset => {
                cx.engine.reset_records();
                cx.say(records::RESET_DONE);
                Reply::Done
            }
            Message::Close => Reply::Close,
        }
    }

    fn layout(&self, area: Rect, cx: &Context) -> DialogBox {
        let totals = records::totals(cx.engine.progress());
        DialogBox::new(area, (totals.width() as u16).max(NARROWEST), totals.rows() as u16 + 6)
    }

    fn places(&self, frame: &DialogBox, _cx: &Context) -> Places<Message> {
        Places::default().controls(
            frame.last_row(),
            Shape::Buttons,
            [Message::Close, Message::AskToReset],
        )
    }

    fn render(&self, frame: &DialogBox, _focus: Focus<Message>, cx: &Context, buffer: &mut Buffer) {
        let (progress, palette) = (cx.engine.progress(), &cx.palette);
        let totals = records::totals(progress);
        let rows = [
            Constraint::Length(1),
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [holdings, refills, games, _] = frame.inside.layout(&Layout::vertical(rows));
        frame.render(self.profile().title, palette, buffer);
        line(records::holdings(progress), Role::Gold, palette)
            .bold()
            .centered()
            .render(holdings, buffer);
        line(records::refills(progress), Role::Text, palette).centered().render(refills, buffer);
        let games = games.centered_horizontally(Constraint::Length(totals.width() as u16));
        table(&totals.0, palette).render(games, buffer);
    }
}
