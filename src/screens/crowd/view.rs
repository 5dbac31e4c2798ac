//! The keys and controls of the crowd, and what each message does.

use super::page::page;
use super::state::{CrowdScreen, DIALS, Message, PlanDial};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::model::number::Grouped;
use crate::repeats::Press;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View};
use crate::wording::{controls, crowd as words};
use std::convert::Infallible;

impl View for CrowdScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let game = self.setup.game();
        Some(Status::plain(match self.moment(cx) {
            None if self.exact.is_none() && !cx.engine.theory().is_hidden() => {
                words::TOO_LONG.into()
            }
            None => words::plan(game, self.plan),
            Some(_) if self.is_running(cx) && self.chart(cx).scale().is_squeezed() => {
                words::SQUEEZED.into()
            }
            Some(moment) if self.is_running(cx) => words::so_far(game, moment.round, moment.median),
            Some(moment) => words::outcome(self.plan, moment.counts),
        }))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let dial = |dial| {
            let (caption, value) = match dial {
                PlanDial::Players => (controls::PLAYERS, Grouped(self.plan.players).to_string()),
                PlanDial::Purse => (controls::PURSE, self.plan.purse.to_string()),
                PlanDial::Goal => (
                    controls::GOAL,
                    self.plan.goal.map_or(words::NO_GOAL.into(), |goal| goal.to_string()),
                ),
                PlanDial::Rounds => (controls::CROWD_ROUNDS, Grouped(self.plan.rounds).to_string()),
            };
            Binding::dial(caption, value, |turn| Message::Turn(dial, turn))
                .typed(Message::Ask(dial))
        };
        let verb = if self.is_running(cx) { controls::SKIP } else { controls::START.label };
        let main = Binding::main(controls::START, Message::Start)
            .label(verb)
            .key(Key::Enter)
            .key(Key::SPACE);
        [main]
            .into_iter()
            .chain(DIALS.map(dial))
            .chain([Binding::back(controls::BACK, Message::Back)])
            .collect()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Start if cx.press == Press::Held => {}
            Message::Start if self.is_running(cx) => {
                self.run.iter_mut().for_each(|(_, began)| *began = RealTime::LONG_AGO)
            }
            Message::Start => match cx.engine.lab_mut().gather_crowd(self.setup, self.plan) {
                Ok(crowd) => self.run = Some((crowd.history(), cx.time)),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Turn(dial, turn) => self.set(self.turned(dial, turn), cx),
            Message::Ask(dial) => return self.ask(dial),
            Message::Set(plan) => self.set(plan, cx),
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.is_running(cx).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
