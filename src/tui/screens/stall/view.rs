//! The stall's messages, and what each does.

use std::convert::Infallible;

use ratatui::layout::{Position, Rect};

use super::layout::StallLayout;
use super::signing::Signing;
use super::state::{Phase, Stall};
use super::visitor::Touch;
use crate::cues::time::RealTime;
use crate::scene::{Region, Scene};
use crate::tui::context::{Context, Status};
use crate::tui::dialogs::{Field, Operator, Order};
use crate::tui::input::bindings::{Binding, Rank};
use crate::tui::input::event::Key;
use crate::tui::input::steps::Turn;
use crate::tui::view::{Focus, Form, Places, Profile, Reply, View, ask};
use crate::wording::{controls, records, rounds, stall as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Visitor(Touch),
    CallOperator,
    OpenPanel,
    Operator(Order),
}

impl Stall {
    fn news(&self, cx: &Context) -> String {
        let (turn, one_button) = (cx.engine.shown_turn(), self.settings.one_button);
        if let Some(seconds) = self.countdown(cx) {
            return words::countdown(one_button, seconds);
        }
        if let Some(drop) = self.landed() {
            return rounds::landing(&cx.engine.rules().plinko, drop.lead().slot());
        }
        match self.phase {
            Phase::Idle if turn.prizes().is_empty() => {
                words::invitation(one_button, self.settings.discs)
            }
            // It stands until the next turn, for whoever hands the prizes over.
            Phase::Idle => words::last_visitor_won(&records::prizes_won(turn)),
            Phase::Aiming => records::turn_so_far(turn),
            Phase::Falling => words::discs_left(cx.engine.turn().discs_left()) + ".",
            Phase::Signing(signing) => {
                format!("{} {}", records::turn_over(turn), words::initials_so_far(signing.initials))
            }
            Phase::Result | Phase::Thanks => match records::your_prizes(turn) {
                Some(prizes) => format!("{} {prizes}", records::turn_over(turn)),
                None => records::turn_over(turn),
            },
        }
    }

    /// One click both aims and drops.
    fn aiming_places(&self, layout: &StallLayout, cx: &Context) -> Places<Message> {
        let (board, pegs) = (&cx.engine.rules().plinko, &layout.pegs);
        let band = Region {
            y: pegs.numbers.y,
            height: pegs.pockets.bottom() - pegs.numbers.y,
            ..pegs.field
        };
        let wheel = Some([Turn::Down, Turn::Up].map(|turn| Message::Visitor(Touch::Aim(turn))));
        let cursor = Position {
            y: pegs.numbers.text_row().cells().y,
            ..pegs.start(board.start(self.aim)).cell()
        };
        board.drop_slots().fold(Places::default().cursor(cursor), |places, slot| {
            places.target(
                pegs.lane(band, board, slot).cells(),
                Message::Visitor(Touch::DropFrom(slot)),
                wheel,
            )
        })
    }
}

fn signing_places(layout: &StallLayout, signing: Signing) -> Places<Message> {
    let parts = layout.signing();
    let done = Places::default().target(parts.done, Message::Visitor(Touch::Click), None);
    (0..).zip(parts.letters).fold(done, |places, (place, [up, letter, down])| {
        let turns @ [back, on] =
            [Turn::Down, Turn::Up].map(|turn| Message::Visitor(Touch::Letter(place, turn)));
        let places =
            places.target(up.union(letter), on, Some(turns)).target(down, back, Some(turns));
        if place == signing.place {
            places.cursor(Region::from(up).centre().cell())
        } else {
            places
        }
    })
}

impl View for Stall {
    type Message = Message;
    type Answer = Infallible;
    type Layout = StallLayout;

    fn profile(&self) -> Profile {
        Profile { locked: self.settings.pin.is_some(), ..Profile::new(words::TITLE, Form::Kiosk) }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        Some(if self.phase == Phase::Idle && cx.engine.is_unsaved() {
            Status::warning(words::unsaved_invitation(self.settings.one_button))
        } else {
            Status::plain(self.news(cx))
        })
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let enter = Key::Enter.to_string();
        let hints: &[_] = match (self.phase, self.sweeps()) {
            (Phase::Idle, _) => &[(controls::ANY_KEY, controls::PLAY)],
            (Phase::Aiming | Phase::Falling, true) => &[(controls::ANY_KEY, controls::DROP)],
            (Phase::Aiming | Phase::Falling, false) => {
                &[("←→", controls::AIM), (&enter, controls::DROP)]
            }
            (Phase::Signing(_), true) => &[(controls::ANY_KEY, controls::TAKE_LETTER)],
            (Phase::Signing(_), false) => {
                &[("↑↓", controls::LETTER), ("←→", controls::PLACE), (&enter, controls::NEXT)]
            }
            (Phase::Result | Phase::Thanks, _) => &[("", controls::ONE_MOMENT)],
        };
        let rank = if self.phase == Phase::Idle { Rank::IfRoom } else { Rank::Hidden };
        let operator = Binding::button(controls::OPERATOR, Message::CallOperator)
            .key(Key::Ctrl('o'))
            .rank(rank);
        hints
            .iter()
            .map(|&(keys, caption)| Binding::board(caption, keys).rank(Rank::Always))
            .chain([operator])
            .collect()
    }

    fn typing(&self, key: Key) -> Option<Message> {
        (!matches!(key, Key::Ctrl('o' | 'c' | 'z'))).then_some(Message::Visitor(Touch::Key(key)))
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match (message, &self.settings.pin) {
            (Message::Visitor(touch), _) => self.visitor(touch, cx),
            (Message::CallOperator, Some(pin)) => {
                return ask(Field::pin(pin.clone()), |()| Message::OpenPanel);
            }
            (Message::CallOperator, None) | (Message::OpenPanel, _) => {
                return ask(Operator::new(self.is_moving), Message::Operator);
            }
            (Message::Operator(Order::SwitchMotion), _) => self.is_moving = !self.is_moving,
            (Message::Operator(Order::ResetDay), _) => {
                cx.engine.reset_day();
                self.enter(Phase::Idle, cx);
                cx.say(records::RESET_DAY_DONE);
            }
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run_timers(cx);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.next_timer(cx)
    }

    fn layout(&self, area: Rect, cx: &Context) -> StallLayout {
        StallLayout::new(area, &cx.engine.rules().plinko, cx.palette.grain())
    }

    fn places(&self, layout: &StallLayout, cx: &Context) -> Places<Message> {
        let anywhere = Places::default().target(layout.stage, Message::Visitor(Touch::Click), None);
        let exact = match self.phase {
            Phase::Aiming => self.aiming_places(layout, cx),
            Phase::Signing(signing) => signing_places(layout, signing),
            Phase::Idle | Phase::Falling | Phase::Result | Phase::Thanks => return anywhere,
        };
        if self.sweeps() || self.countdown(cx).is_some() {
            Places { cursor: exact.cursor, ..anywhere }
        } else {
            exact
        }
    }

    fn scene(&self, layout: &StallLayout, focus: Focus<Message>, cx: &Context) -> Option<Scene> {
        let mut slots = cx.engine.rules().plinko.drop_slots();
        Some(self.describe(
            layout,
            slots.find(|&slot| focus.hover == Some(Message::Visitor(Touch::DropFrom(slot)))),
            cx,
        ))
    }
}
