//! Plinko: a dropper that can be aimed.

use std::convert::Infallible;

use crate::cues::time::{RealTime, StageTime};
use crate::model::games::plinko::DropSlot;
use crate::model::number::next_around;
use crate::screens::parts::board::aim_sound;
use crate::screens::parts::dropper::{self, Aids, Dropper, DropperPage, Source};
use crate::ui::context::Holdings;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Field;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::{controls, prediction, questions, status};

pub struct Plinko {
    aim: DropSlot,
    /// Tab moves the aim, for those who have no other key but Enter.
    is_picking: bool,
    dropper: Dropper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Dropper(dropper::Message),
    Aim(Turn),
    AskAim,
    Pick,
    NextSlot(Turn),
    StopPicking,
    /// By its number, which may be off the board.
    AimAt(u64),
}

const DROP: Message = Message::Dropper(dropper::Message::Drop);

impl Plinko {
    pub fn new(aim: DropSlot) -> Self {
        Self { aim, is_picking: false, dropper: Dropper::new(Source::Plinko(aim)) }
    }

    fn aim_at(&mut self, slot: DropSlot, cx: &mut Context) {
        (self.aim, self.dropper.source) = (slot, Source::Plinko(slot));
        cx.sounds.push(aim_sound(slot, cx));
    }
}

impl View for Plinko {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { is_picking: self.is_picking, ..Profile::game(self.dropper.source.setup()) }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        self.dropper.status(cx).or_else(|| {
            Some(Status::prompt(
                cx.engine
                    .theory()
                    .allows(status::HOW_TO_AIM)
                    .unwrap_or(prediction::HIDDEN_FOR_A_GUESS),
            ))
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let digits =
            ('0'..='9').zip(0..).map(|(digit, slot)| (Key::Char(digit), Message::AimAt(slot)));
        let step = if self.is_picking {
            Binding::board(controls::NEXT_SLOT, Key::Tab).rank(Rank::Always)
        } else {
            Binding::button(controls::STEP_AIM, Message::Pick)
        };
        let aiming = [
            step,
            Binding::stepper(controls::AIM, [Key::Left, Key::Right], Message::Aim)
                .keys(digits)
                .rank(Rank::Always),
            Binding::dial(controls::FROM_SLOT, self.aim.number(), Message::Aim)
                .typed(Message::AskAim),
        ];
        self.dropper.bindings(Message::Dropper, aiming, [], cx)
    }

    fn typing(&self, key: Key) -> Option<Message> {
        let message = match key {
            Key::Tab => Message::NextSlot(Turn::Up),
            Key::BackTab => Message::NextSlot(Turn::Down),
            Key::Enter | Key::SPACE => DROP,
            Key::Esc => Message::StopPicking,
            _ => return None,
        };
        self.is_picking.then_some(message)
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
                self.aim_at(
                    slots[next_around(self.aim.number().into(), slots.len(), turn.is_up())],
                    cx,
                );
            }
            Message::AskAim => {
                return ask(
                    Field::number(questions::DROP_SLOT, board.drop_limit()),
                    Message::AimAt,
                );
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
        let page = DropperPage {
            dropper: &self.dropper,
            aids: Aids::default(),
            dials: vec![Message::AskAim],
            wrap: Message::Dropper,
        };
        page.node(ui, |board, layout, page| {
            page.set_board_cursor(layout.cursor_at(board.start(self.aim)));
            let mut hover = None;
            for slot in board.drop_slots() {
                // A first click aims, and a second one drops.
                let click =
                    if slot == self.aim { DROP } else { Message::AimAt(slot.number().into()) };
                let lane = layout.lane(layout.aiming_band(), board, slot).cells();
                page.on_mouse(lane, ui.action(click), Some(ui.wheel(Message::Aim)));
                if page.is_under_pointer(lane) {
                    hover = Some(slot);
                }
            }
            hover
        })
    }
}
