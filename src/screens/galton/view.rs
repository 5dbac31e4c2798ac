//! The keys and controls of the Galton board, and what each message does.

use std::convert::Infallible;

use super::page::page;
use super::state::{GaltonScreen, Message};
use crate::cues::time::{RealTime, StageTime};
use crate::model::limit::Limit;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::{controls, prediction, questions, status};

impl View for GaltonScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::game(self.dropper.source.setup())
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let is_predicting = cx.engine.theory().is_hidden();
        let prompt =
            if is_predicting { prediction::HIDDEN_FOR_A_GUESS } else { status::HOW_TO_DROP };
        self.dropper.status(cx).or_else(|| Some(Status::prompt(prompt)))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let building = [
            Binding::dial(controls::ROWS, self.board.rows(), Message::Rows)
                .turned_by(['[', ']'])
                .typed(Message::AskRows),
            Binding::dial(controls::RIGHT, self.board.right, Message::Right)
                .turned_by(['-', '+'])
                .typed(Message::AskRight),
        ];
        let pascal = Binding::button(controls::TRIANGLE, Message::Pascal)
            .letter('t')
            .rank(BarPriority::IfRoom);
        let curve =
            Binding::button(controls::CURVE, Message::Curve).letter('b').rank(BarPriority::IfRoom);
        // Both aids would give away the odds that the player is guessing.
        let aids = if cx.engine.theory().is_hidden() { Vec::new() } else { vec![pascal, curve] };
        self.dropper.bindings(Message::Dropper, building, aids, cx)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Dropper(message) => return self.dropper.update(message, Message::Dropper, cx),
            Message::Rows(DialTurn::Down) => self.set_rows(u64::from(self.board.rows()) - 1, cx),
            Message::Rows(DialTurn::Up) => self.set_rows(u64::from(self.board.rows()) + 1, cx),
            Message::AskRows => {
                return ask(TextField::number(questions::ROWS, Limit::ROWS), Message::SetRows);
            }
            Message::SetRows(rows) => self.set_rows(rows, cx),
            Message::Right(turn) => {
                let right = self.board.right.stepped(turn.is_up());
                self.rebuild(self.board.with_right(right), cx);
            }
            Message::AskRight => {
                let field = TextField::new(questions::RIGHT, questions::RIGHT_HINT, str::parse)
                    .with_signs("./");
                return ask(field, Message::SetRight);
            }
            Message::SetRight(right) => self.rebuild(self.board.with_right(right), cx),
            Message::Curve => {
                self.aids.curve = !self.aids.curve;
                cx.say(if self.aids.curve { status::CURVE_SHOWN } else { status::CURVE_HIDDEN });
            }
            Message::Pascal => {
                self.aids.pascal = !self.aids.pascal;
                cx.say(if self.aids.pascal {
                    status::TRIANGLE_SHOWN
                } else {
                    status::TRIANGLE_HIDDEN
                });
            }
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.dropper.tick(cx);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.dropper.wake(cx)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.dropper.next_beat(after)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
