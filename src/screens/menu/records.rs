//! The dialog that shows the player's records, and can reset them.

use std::convert::Infallible;

use super::tours::TourRecords;
use crate::model::attractions::Attraction;
use crate::scene::{Role, Words};
use crate::ui::components::{Table, dialog_box, paragraph};
use crate::ui::context::Context;
use crate::ui::dialogs::Question;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::layout::{Node, centred, column, nothing, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask, open};
use crate::wording::{controls, records};

const NARROWEST: u16 = 46;

/// The dialog of records. It reads them from the engine, so it has no state of its own.
pub struct Records;

/// What a control of the dialog, or its question, sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    AskToReset,
    Reset,
    Tours,
    Close,
}

impl View for Records {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::new(controls::RECORDS.label, ViewKind::Dialog)
    }

    fn about(&self, cx: &Context) -> String {
        records::about(&cx.engine).into()
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = vec![
            Binding::back(controls::CLOSE, Message::Close).rank(BarPriority::Hidden),
            Binding::button(controls::RESET, Message::AskToReset),
        ];
        if cx.engine.attractions().has(Attraction::Tour) {
            bindings.push(Binding::button(controls::TOURS, Message::Tours).letter('t'));
        }
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::AskToReset => {
                if let Err(reason) = cx.engine.check_may_correct() {
                    cx.refuse(reason);
                    return Reply::Done;
                }
                let question = records::reset_question(&cx.engine);
                let question = Question::confirm(controls::RESET.label, question);
                ask(question, |()| Message::Reset)
            }
            Message::Reset => {
                match cx.engine.arcade_mut().reset_records() {
                    Ok(()) => cx.say(records::RESET_DONE),
                    Err(reason) => cx.refuse(reason),
                }
                Reply::Done
            }
            Message::Tours => open(TourRecords(cx.engine.tour().latest_record())),
            Message::Close => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let engine = &ui.cx.engine;
        let totals = records::totals(engine);
        let width = (totals.width() as u16).max(NARROWEST);
        let totals = Table::new(totals).optional(&[records::BEST, records::PLAYED]);
        let refills = records::refills(engine);
        let content = column([
            paragraph(Words::new(records::holdings(engine), Role::Gold).bold()),
            refills.map_or_else(nothing, |refills| paragraph(Words::new(refills, Role::Text))),
            space(),
            centred(totals.node()).leading(),
            space(),
            ui.buttons([Message::Close, Message::AskToReset, Message::Tours]),
        ]);
        dialog_box(self.profile().title, width, content.node())
    }
}
