//! The lab's messages, and what each does.

use crate::wording::setup_title;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::layout::{LabLayout, Page};
use super::{charts, outcomes};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::observations::{LARGEST_STEP, TRIAL_SIZES, Trials};
use crate::model::games::Setup;
use crate::model::number::{Grouped, next_around};
use crate::scene::{Role, Scene};
use crate::screens::crowd::CrowdPage;
use crate::screens::parts::guessing;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::view::{Focus, Places, Profile, Reply, Shape, View, ask};
use crate::ui::widgets::dialog::line;
use crate::wording::controls::{self, Caption};
use crate::wording::{files, lab as words, odds, working};

/// With this many batches waiting, they are run at once.
const MOST_QUEUED: usize = 10;

pub struct Lab {
    setup: Setup,
    page: Page,
    /// The outcome whose fraction is given in full.
    chosen: usize,
    /// The other end of a marked range.
    anchor: Option<usize>,
    shows_working: bool,
    queue: VecDeque<Trials>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Trials(u64),
    Page(Turn),
    Move(Turn),
    Choose(usize),
    Mark,
    Working,
    Crowd,
    Guess,
    Export,
    Clear,
    Back,
}

impl Lab {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            page: Page::Table,
            chosen: 0,
            anchor: None,
            shows_working: false,
            queue: VecDeque::new(),
        }
    }

    fn page(&self, cx: &Context) -> Page {
        if self.shows_working && !cx.engine.theory().is_hidden() {
            Page::Working
        } else {
            self.page
        }
    }

    fn marked(&self) -> RangeInclusive<usize> {
        let anchor = self.anchor.unwrap_or(self.chosen);
        anchor.min(self.chosen)..=anchor.max(self.chosen)
    }

    /// Trials that were asked for are always run, so that a seed gives the same at any speed.
    fn finish(&mut self, cx: &mut Context) {
        self.queue.drain(..).for_each(|mut trials| cx.engine.run_trials(&mut trials, u64::MAX));
    }
}

impl View for Lab {
    type Message = Message;
    type Answer = Infallible;
    type Layout = LabLayout;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let (odds, tally) = (cx.engine.odds(self.setup), cx.engine.observed(self.setup).tally);
        Some(Status::plain(match self.page(cx) {
            Page::Average => words::AXES.into(),
            Page::Table | Page::Histogram | Page::Working => {
                working::range(self.setup.game(), &odds, &tally, self.marked(), cx.engine.theory())
            }
        }))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let trials =
            ('1'..).zip(TRIAL_SIZES).zip(controls::TRIAL_HELP).map(|((digit, size), help)| {
                Binding::button(Caption { label: "", help }, Message::Trials(size))
                    .label(format!("+{}", Grouped(size)))
                    .letter(digit)
            });
        let is_working = self.page(cx) == Page::Working;
        let working = Binding::button(
            if is_working { controls::NO_WORKING } else { controls::WORKING },
            Message::Working,
        );
        let mark =
            if self.anchor.is_some() { controls::UNMARK_RANGE } else { controls::MARK_RANGE };
        let mut table: Vec<_> = trials.collect();
        table.extend([
            Binding::stepper(controls::TURN_VIEW, [Key::Left, Key::Right], Message::Page)
                .rank(Rank::IfRoom),
            Binding::dial(controls::VIEW, format!("{:^9}", self.page(cx).name()), Message::Page),
            Binding::stepper(controls::OUTCOME, [Key::Down, Key::Up], Message::Move),
        ]);
        table.extend(cx.engine.theory().allows(working.letter('w').rank(Rank::Always)));
        table.extend(guessing::binding(Message::Guess, cx));
        table.extend([
            Binding::button(mark, Message::Mark).letter('m').rank(if is_working {
                Rank::IfRoom
            } else {
                Rank::Hidden
            }),
            Binding::button(controls::CROWD, Message::Crowd).letter('r').rank(Rank::IfRoom),
            Binding::button(controls::EXPORT, Message::Export).letter('e').rank(Rank::IfRoom),
            Binding::button(controls::CLEAR_COUNTS, Message::Clear).letter('c').rank(Rank::IfRoom),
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
            Message::Trials(size) => self.queue.push_back(cx.engine.plan_trials(self.setup, size)),
            Message::Page(turn) => {
                self.page = Page::IN_TURN
                    [next_around(self.page as usize, Page::IN_TURN.len(), turn.is_up())];
                self.shows_working = false;
            }
            Message::Move(Turn::Up) if self.chosen == 0 => return Reply::Unused,
            Message::Move(Turn::Up) => self.chosen -= 1,
            Message::Move(Turn::Down)
                if self.chosen + 1 == cx.engine.odds(self.setup).outcomes.len() =>
            {
                return Reply::Unused;
            }
            Message::Move(Turn::Down) => self.chosen += 1,
            Message::Choose(row) => self.chosen = row,
            Message::Mark => self.anchor = self.anchor.xor(Some(self.chosen)),
            Message::Working => self.shows_working = !self.shows_working,
            Message::Crowd => match CrowdPage::new(self.setup, cx) {
                Ok(page) => return ask(page, |never| match never {}),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Guess => return guessing::open(self.setup, cx),
            Message::Export => cx.say(files::exported(cx.engine.export_observed(self.setup))),
            Message::Clear => {
                cx.engine.clear_counts(self.setup);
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
            cx.engine.run_trials(trials, LARGEST_STEP);
        }
        self.queue.retain(|trials| trials.left() > 0);
    }

    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        (!self.queue.is_empty()).then_some(NEXT_FRAME)
    }

    fn layout(&self, area: Rect, cx: &Context) -> LabLayout {
        LabLayout::new(area, self.setup, self.page(cx), self.chosen, cx)
    }

    fn places(&self, layout: &LabLayout, _cx: &Context) -> Places<Message> {
        let places = Places::default()
            .controls(layout.pager, Shape::Rows, [Message::Page(Turn::Up)])
            .controls(layout.trials, Shape::Buttons, TRIAL_SIZES.map(Message::Trials))
            .cursor(layout.heading.as_position());
        layout.outcome_rows().fold(places, |places, (outcome, row)| {
            let places = places.target(
                row,
                Message::Choose(outcome),
                Some([Turn::Down, Turn::Up].map(Message::Move)),
            );
            if outcome == self.chosen { places.cursor(row.as_position()) } else { places }
        })
    }

    fn scene(&self, layout: &LabLayout, _focus: Focus<Message>, _cx: &Context) -> Option<Scene> {
        charts::describe(layout, self.marked())
    }

    fn render(
        &self,
        layout: &LabLayout,
        _focus: Focus<Message>,
        cx: &Context,
        buffer: &mut Buffer,
    ) {
        let palette = &cx.palette;
        line(setup_title(self.setup), Role::Gold, palette).bold().render(layout.heading, buffer);
        line(words::FREE_TRIALS, Role::Muted, palette).render(layout.trials_label, buffer);
        let summary = layout.summary_lines.iter().map(|(text, role)| line(text, *role, palette));
        Text::from_iter(summary).render(layout.summary, buffer);
        outcomes::render(layout, self.chosen, self.marked(), palette, buffer);
    }
}
