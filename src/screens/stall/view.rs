//! The stall's messages, and what each does.

use std::convert::Infallible;

use super::message::Message;
use super::operator::{Operator, OperatorOrder};
use super::page::page;
use super::state::{StallPhase, StallScreen};
use super::visitor::VisitorAction;
use crate::cues::time::RealTime;
use crate::engine::Entrance;
use crate::engine::stall::{StallChoices, StallSettings};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask};
use crate::wording::{controls, day, stall as words};

impl StallScreen {
    /// Returns the text of the status line, apart from any warning.
    fn status_text(&self, cx: &Context) -> String {
        if let Some(seconds) = self.countdown(cx) {
            return words::countdown(self.has_one_button(), seconds);
        }
        if let Some(drop) = self.landed() {
            return words::landing(&cx.engine.rules().stall_board(), drop.lead().pocket());
        }
        let receipt = cx.engine.progress().stall.receipts().next().map(day::receipt);
        match self.phase {
            // The receipt stays until the next turn, for whoever hands the prize over.
            StallPhase::Idle | StallPhase::Result | StallPhase::Prize | StallPhase::Thanks => {
                let stall = &cx.engine.rules().stall;
                receipt.unwrap_or_else(|| {
                    words::invitation(self.call_to_play(), self.settings.discs, stall)
                })
            }
            StallPhase::Aiming => day::turn_so_far(cx.engine.stall().shown_turn()),
            StallPhase::Falling => words::discs_left(cx.engine.stall().turn().discs_left()) + ".",
            StallPhase::Signing(signing) => {
                let initials = words::initials_so_far(signing.initials);
                format!("{} {initials}", receipt.unwrap_or_default())
            }
        }
    }

    /// Returns the hints on the bottom bar that tell a visitor which keys to press.
    fn key_hints(&self, cx: &Context) -> Vec<Binding<Message>> {
        let enter = Key::Enter.to_string();
        let hints: &[_] = match (self.phase, self.is_sweeping()) {
            (StallPhase::Idle | StallPhase::Thanks, _) if self.settings.attended => &[],
            (StallPhase::Idle | StallPhase::Signing(_), _) if self.is_mashed(cx) => {
                &[("", controls::STOP_PRESSING)]
            }
            (StallPhase::Idle, _) => &[(controls::ANY_KEY, controls::PLAY)],
            (StallPhase::Aiming | StallPhase::Falling, true) => {
                &[(controls::ANY_KEY, controls::DROP)]
            }
            (StallPhase::Aiming | StallPhase::Falling, false) => {
                &[("←→", controls::AIM), (&enter, controls::DROP)]
            }
            (StallPhase::Signing(_), true) => &[(controls::ANY_KEY, controls::TAKE_LETTER)],
            (StallPhase::Signing(_), false) => {
                &[("↑↓", controls::LETTER), ("←→", controls::PLACE), (&enter, controls::NEXT)]
            }
            (StallPhase::Result | StallPhase::Prize | StallPhase::Thanks, _) => {
                &[("", controls::ONE_MOMENT)]
            }
        };
        hints
            .iter()
            .map(|&(keys, caption)| Binding::board(caption, keys).rank(BarPriority::Always))
            .collect()
    }

    /// Returns the operator's way to grant a turn. A locked stall does not show it, so that
    /// visitors can neither read its key nor click it.
    fn grant_binding(&self) -> Binding<Message> {
        let key = Key::Ctrl('g');
        if self.settings.pin.is_some() {
            Binding::board(controls::GRANT, key).keys([(key, Message::Grant)])
        } else {
            Binding::button(controls::GRANT, Message::Grant).key(key).rank(BarPriority::Always)
        }
    }

    fn operator_binding(&self) -> Binding<Message> {
        let rank = match self.phase {
            StallPhase::Idle if self.is_scanned => BarPriority::Always,
            StallPhase::Idle | StallPhase::Prize | StallPhase::Thanks => BarPriority::IfRoom,
            _ => BarPriority::Hidden,
        };
        let mut operator = Binding::button(controls::OPERATOR, Message::CallOperator);
        if self.has_way_out() {
            operator = operator.key(Key::Esc);
        }
        operator.key(Key::Ctrl('o')).rank(rank)
    }
}

impl View for StallScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile {
            locked: self.settings.pin.is_some(),
            is_picking: self.phase != StallPhase::Idle,
            ..Profile::new(words::TITLE, ViewKind::Kiosk)
        }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let warning = day::stock_warning(&cx.engine.progress().stall, &cx.engine.rules().stall);
        let text = self.status_text(cx);
        Some(match (self.phase, warning) {
            (StallPhase::Idle, _) if cx.engine.is_unsaved() => {
                Status::warning(format!("{} {text}", day::UNSAVED))
            }
            (StallPhase::Idle, Some(warning)) => Status::warning(format!("{text} {warning}")),
            _ => Status::plain(text),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = self.key_hints(cx);
        if self.is_offering_controls() {
            let play = Binding::button(controls::PLAY, Message::Visitor(VisitorAction::Click));
            bindings.push(play.rank(BarPriority::Always));
        }
        if self.awaits_grant() {
            bindings.push(self.grant_binding());
        }
        bindings.push(self.operator_binding());
        bindings
    }

    fn typing(&self, key: Key) -> Option<Message> {
        let is_for_a_control = match key {
            Key::Ctrl('o' | 'c' | 'z') => true,
            Key::Ctrl('g') => self.settings.attended,
            Key::Esc => self.has_way_out(),
            Key::Tab | Key::Enter | Key::SPACE => self.is_offering_controls(),
            _ => false,
        };
        (!is_for_a_control).then_some(Message::Visitor(VisitorAction::Key(key)))
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match (message, &self.settings.pin) {
            (Message::Visitor(action), _) => self.handle_visitor(action, cx),
            (Message::Grant, _) => self.begin_turn(cx),
            (Message::Operator(OperatorOrder::SetUp), _) => {
                cx.engine.reveal_all();
                let StallSettings { pin, idle, one_button, .. } = self.settings.clone();
                *cx.engine.stall_mut().choices() = StallChoices { pin, idle, one_button };
                return Reply::Go(Entrance::StallSetUp);
            }
            (Message::CallOperator, Some(pin)) => {
                return ask(TextField::pin(pin.clone()), |()| Message::OpenPanel);
            }
            (Message::CallOperator, None) | (Message::OpenPanel, _) => {
                return ask(
                    Operator::new(self.is_moving, self.settings.attended),
                    Message::Operator,
                );
            }
            (Message::Operator(OperatorOrder::SwitchMotion), _) => self.is_moving = !self.is_moving,
            (Message::Operator(OperatorOrder::StartNewDay), _) => {
                self.enter(StallPhase::Idle, cx);
                cx.say(day::RESET_DAY_DONE);
            }
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run_timers(cx);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.time_to_next_timer(cx)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
