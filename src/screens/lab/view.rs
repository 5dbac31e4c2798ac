//! The keys and controls of the odds lab, and what each message does.

use std::convert::Infallible;

use ratatui::layout::Size;

use super::findings::Findings;
use super::page::{LabPage, Tab};
use super::state::{LabScreen, MOST_QUEUED, Message, WORKING_STAGE};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::observations::TRIAL_SIZES;
use crate::export;
use crate::model::number::{Grouped, next_around};
use crate::repeats::Press;
use crate::screens::crowd::CrowdScreen;
use crate::screens::guess;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, USUAL_STAGE};
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{Outlet, files, lab as words, odds, status, working};

impl LabScreen {
    /// Chooses the outcome above or below. At either end of the table, the arrow goes unused.
    fn move_choice(&mut self, turn: DialTurn, cx: &Context) -> Reply<Message> {
        let outcomes = cx.engine.odds(self.setup).outcomes.len();
        match turn {
            DialTurn::Up if self.chosen == 0 => return Reply::Unused,
            DialTurn::Down if self.chosen + 1 == outcomes => return Reply::Unused,
            DialTurn::Up => self.chosen -= 1,
            DialTurn::Down => self.chosen += 1,
        }
        Reply::Done
    }
}

/// Returns a button for each size of batch, with the digits from 1 as their keys.
fn trial_bindings() -> Vec<Binding<Message>> {
    let mut bindings = Vec::new();
    let batches = TRIAL_SIZES.into_iter().zip(controls::TRIAL_HELP);
    for (digit, (size, help)) in ('1'..).zip(batches) {
        let button = Binding::button(Caption { label: "", help }, Message::Trials(size));
        bindings.push(button.label(format!("+{}", Grouped(size))).letter(digit));
    }
    bindings
}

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
        if !self.waiting.is_empty() {
            return Some(Status::plain(status::WORKING_IT_OUT));
        }
        let odds = cx.engine.odds(self.setup);
        let tally = cx.engine.lab().observed(self.setup).tally;
        let text = match self.shown_tab(cx) {
            Tab::Average => words::AXES.into(),
            Tab::Table | Tab::Histogram | Tab::Working => working::range(
                self.setup.game(),
                &odds,
                &tally,
                self.marked(),
                cx.engine.theory(),
                Outlet::Screen,
            ),
        };
        Some(Status { is_passing: !self.queue.is_empty(), ..Status::plain(text) })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let is_working = self.shown_tab(cx) == Tab::Working;
        let mut bindings = trial_bindings();
        bindings.extend([
            Binding::stepper(controls::TURN_VIEW, [Key::Left, Key::Right], Message::Page)
                .rank(BarPriority::IfRoom),
            Binding::dial(
                controls::VIEW,
                format!("{:^9}", self.shown_tab(cx).name()),
                Message::Page,
            ),
            Binding::stepper(controls::OUTCOME, [Key::Down, Key::Up], Message::Move),
        ]);
        if !cx.engine.theory().is_hidden() {
            let caption = if is_working { controls::NO_WORKING } else { controls::WORKING };
            let working = Binding::button(caption, Message::Working);
            bindings.push(working.letter('w').rank(BarPriority::Always));
        }
        bindings.extend(guess::binding(Message::Guess, cx));
        let mark =
            if self.anchor.is_some() { controls::UNMARK_RANGE } else { controls::MARK_RANGE };
        let mark_rank = if is_working { BarPriority::IfRoom } else { BarPriority::Hidden };
        bindings.extend([
            Binding::button(mark, Message::Mark).letter('m').rank(mark_rank),
            Binding::button(controls::CROWD, Message::Crowd).letter('r').rank(BarPriority::IfRoom),
            Binding::button(controls::EXPORT, Message::Export)
                .letter('e')
                .rank(BarPriority::IfRoom),
            Binding::button(controls::CLEAR_COUNTS, Message::Clear)
                .letter('c')
                .rank(BarPriority::IfRoom),
            Binding::back(controls::BACK, Message::Back).letter('o'),
        ]);
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        let is_backed_up = self.queue.len() > MOST_QUEUED || !self.waiting.is_empty();
        match message {
            Message::Trials(_) if is_backed_up && cx.press == Press::Held => {}
            _ if self.must_wait(message) => self.waiting.push_back(message),
            Message::Trials(size) => {
                self.queue.push_back(cx.engine.lab().plan_trials(self.setup, size))
            }
            Message::Page(turn) => {
                let next = next_around(self.tab as usize, Tab::IN_TURN.len(), turn.is_up());
                self.tab = Tab::IN_TURN[next];
                self.shows_working = false;
            }
            Message::Move(turn) => return self.move_choice(turn, cx),
            Message::Choose(row) => self.chosen = row,
            Message::Mark if self.anchor.is_some() => self.anchor = None,
            Message::Mark => self.anchor = Some(self.chosen),
            Message::Working => self.shows_working = !self.shows_working,
            Message::Crowd => match CrowdScreen::new(self.setup, cx) {
                Ok(crowd) => return ask(crowd, |never| match never {}),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Guess => return guess::open(self.setup, cx),
            Message::Export => {
                let result = export::observed(&cx.engine, self.setup);
                cx.say(files::exported(result));
            }
            Message::Clear => {
                cx.engine.lab_mut().clear_counts(self.setup);
                cx.say(odds::CLEARED);
            }
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run_trials(cx);
    }

    fn take_due(&mut self) -> Option<Message> {
        if self.queue.is_empty() { self.waiting.pop_front() } else { None }
    }

    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        (!self.queue.is_empty() || !self.waiting.is_empty()).then_some(NEXT_FRAME)
    }

    /// Returns a small stage for the working, which is all text, so that its type grows sooner.
    fn designed_for(&self, cx: &Context) -> Size {
        if self.shown_tab(cx) == Tab::Working { WORKING_STAGE } else { USUAL_STAGE }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let findings = Findings::new(self.setup, ui.cx);
        let outcomes = 0..findings.odds.outcomes.len();
        let page = LabPage {
            tab: self.shown_tab(ui.cx),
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
