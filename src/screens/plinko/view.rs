//! The keys and controls of Plinko, and what each message does.

use std::convert::Infallible;

use super::page::page;
use super::state::{DROP, Message, PlinkoScreen};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::plinko::DropSlot;
use crate::model::number::next_around;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::{controls, prediction, questions, status};

impl View for PlinkoScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { is_picking: self.is_picking, ..Profile::game(self.dropper.source.setup()) }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let is_predicting = cx.engine.theory().is_hidden();
        let prompt =
            if is_predicting { prediction::HIDDEN_FOR_A_GUESS } else { status::HOW_TO_AIM };
        self.dropper.status(cx).or_else(|| Some(Status::prompt(prompt)))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let digits =
            ('0'..='9').zip(0..).map(|(digit, slot)| (Key::Char(digit), Message::AimAt(slot)));
        let step = if self.is_picking {
            Binding::board(controls::NEXT_SLOT, Key::Tab).rank(BarPriority::Always)
        } else {
            Binding::button(controls::STEP_AIM, Message::Pick)
        };
        let aiming = [
            step,
            Binding::stepper(controls::AIM, [Key::Left, Key::Right], Message::Aim)
                .keys(digits)
                .rank(BarPriority::Always),
            Binding::dial(controls::FROM_SLOT, self.aim.number(), Message::Aim)
                .typed(Message::AskAim),
        ];
        self.dropper.bindings(Message::Dropper, aiming, [], cx)
    }

    fn typing(&self, key: Key) -> Option<Message> {
        if !self.is_picking {
            return None;
        }
        match key {
            Key::Tab => Some(Message::NextSlot(DialTurn::Up)),
            Key::BackTab => Some(Message::NextSlot(DialTurn::Down)),
            Key::Enter | Key::SPACE => Some(DROP),
            Key::Esc => Some(Message::StopPicking),
            _ => None,
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        self.is_picking = matches!(message, Message::Pick | Message::NextSlot(_));
        let board = &cx.engine.rules().plinko;
        match message {
            Message::Dropper(message) => return self.dropper.update(message, Message::Dropper, cx),
            Message::Aim(turn) => self.aim_at(board.beside(self.aim, turn.is_up()), cx),
            Message::Pick | Message::StopPicking => {}
            Message::NextSlot(turn) => {
                let slots: Vec<DropSlot> = board.drop_slots().collect();
                let next = next_around(self.aim.number().into(), slots.len(), turn.is_up());
                self.aim_at(slots[next], cx);
            }
            Message::AskAim => {
                let field = TextField::number(questions::DROP_SLOT, board.drop_limit());
                return ask(field, Message::AimAt);
            }
            Message::AimAt(number) => match board.drop_slot(number) {
                Ok(slot) => self.aim_at(slot, cx),
                Err(refusal) => cx.refuse(refusal),
            },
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

    fn holdings(&self, cx: &Context) -> Holdings {
        self.dropper.holdings(cx)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
