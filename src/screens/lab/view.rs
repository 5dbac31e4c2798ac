//! The keys and controls of the odds lab, and what each message does.

use super::findings::Findings;
use super::page::{LabPage, Tab};
use super::state::{LabScreen, MOST_QUEUED, Message, WORKING_STAGE};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::observations::{LARGEST_STEP, TRIAL_SIZES};
use crate::export;
use crate::model::number::{Grouped, next_around};
use crate::screens::crowd::CrowdScreen;
use crate::screens::guess;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, USUAL_STAGE};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::Outlet;
use crate::wording::controls::{self, Caption};
use crate::wording::{files, lab as words, odds, working};
use ratatui::layout::Size;
use std::convert::Infallible;

impl View for LabScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let (odds, tally) =
            (cx.engine.odds(self.setup), cx.engine.lab().observed(self.setup).tally);
        Some(Status::plain(match self.page(cx) {
            Tab::Average => words::AXES.into(),
            Tab::Table | Tab::Histogram | Tab::Working => working::range(
                self.setup.game(),
                &odds,
                &tally,
                self.marked(),
                cx.engine.theory(),
                Outlet::Screen,
            ),
        }))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let trials =
            ('1'..).zip(TRIAL_SIZES).zip(controls::TRIAL_HELP).map(|((digit, size), help)| {
                Binding::button(Caption { label: "", help }, Message::Trials(size))
                    .label(format!("+{}", Grouped(size)))
                    .letter(digit)
            });
        let is_working = self.page(cx) == Tab::Working;
        let working = Binding::button(
            if is_working { controls::NO_WORKING } else { controls::WORKING },
            Message::Working,
        );
        let mark =
            if self.anchor.is_some() { controls::UNMARK_RANGE } else { controls::MARK_RANGE };
        let mut table: Vec<_> = trials.collect();
        table.extend([
            Binding::stepper(controls::TURN_VIEW, [Key::Left, Key::Right], Message::Page)
                .rank(BarPriority::IfRoom),
            Binding::dial(controls::VIEW, format!("{:^9}", self.page(cx).name()), Message::Page),
            Binding::stepper(controls::OUTCOME, [Key::Down, Key::Up], Message::Move),
        ]);
        table.extend(cx.engine.theory().allows(working.letter('w').rank(BarPriority::Always)));
        table.extend(guess::binding(Message::Guess, cx));
        table.extend([
            Binding::button(mark, Message::Mark).letter('m').rank(if is_working {
                BarPriority::IfRoom
            } else {
                BarPriority::Hidden
            }),
            Binding::button(controls::CROWD, Message::Crowd).letter('r').rank(BarPriority::IfRoom),
            Binding::button(controls::EXPORT, Message::Export)
                .letter('e')
                .rank(BarPriority::IfRoom),
            Binding::button(controls::CLEAR_COUNTS, Message::Clear)
                .letter('c')
                .rank(BarPriority::IfRoom),
            Binding::back(controls::BACK, Message::Back).letter('o'),
        ]);
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        if self.queue.len() == MOST_QUEUED
            || matches!(
                message,
                Message::Export | Message::Clear | Message::Back | Message::Crowd | Message::Guess
            )
        {
            self.finish(cx);
        }
        match message {
            Message::Trials(size) => {
                self.queue.push_back(cx.engine.lab().plan_trials(self.setup, size))
            }
            Message::Page(turn) => {
                self.page =
                    Tab::IN_TURN[next_around(self.page as usize, Tab::IN_TURN.len(), turn.is_up())];
                self.shows_working = false;
            }
            Message::Move(DialTurn::Up) if self.chosen == 0 => return Reply::Unused,
            Message::Move(DialTurn::Up) => self.chosen -= 1,
            Message::Move(DialTurn::Down)
                if self.chosen + 1 == cx.engine.odds(self.setup).outcomes.len() =>
            {
                return Reply::Unused;
            }
            Message::Move(DialTurn::Down) => self.chosen += 1,
            Message::Choose(row) => self.chosen = row,
            Message::Mark => self.anchor = self.anchor.xor(Some(self.chosen)),
            Message::Working => self.shows_working = !self.shows_working,
            Message::Crowd => match CrowdScreen::new(self.setup, cx) {
                Ok(page) => return ask(page, |never| match never {}),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Guess => return guess::open(self.setup, cx),
            Message::Export => cx.say(files::exported(export::observed(&cx.engine, self.setup))),
            Message::Clear => {
                cx.engine.lab_mut().clear_counts(self.setup);
                cx.say(odds::CLEARED);
            }
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.is_still() {
            self.finish(cx);
        }
        if let Some(trials) = self.queue.front_mut() {
            cx.engine.lab_mut().run_trials(trials, LARGEST_STEP);
        }
        self.queue.retain(|trials| trials.left() > 0);
    }

    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        (!self.queue.is_empty()).then_some(NEXT_FRAME)
    }

    /// The working is all type, so it is designed for a small window and grows from there.
    fn designed_for(&self, cx: &Context) -> Size {
        if self.page(cx) == Tab::Working { WORKING_STAGE } else { USUAL_STAGE }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let findings = Findings::new(self.setup, ui.cx);
        let outcomes = 0..findings.odds.outcomes.len();
        let page = LabPage {
            page: self.page(ui.cx),
            findings,
            chosen: self.chosen,
            marked: self.marked(),
            choose: outcomes.map(|outcome| ui.action(Message::Choose(outcome))).collect(),
            wheel: ui.wheel(Message::Move),
            pager: ui.line(Message::Page(DialTurn::Up)),
            trials: ui.buttons(TRIAL_SIZES.map(Message::Trials)),
            scale: ui.scale,
        };
        page.node()
    }
}
