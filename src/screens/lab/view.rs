//! The keys and controls of the odds lab, and what each message does.

use std::convert::Infallible;

use ratatui::layout::Size;

use super::findings::Findings;
use super::page::{LabPage, Tab};
use super::state::{LabScreen, MOST_QUEUED, Message, WORKING_STAGE};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::observations::TRIAL_SIZES;
use crate::export;
use crate::model::limit::Limit;
use crate::model::number::{Grouped, next_around};
use crate::model::odds::{counts, range};
use crate::repeats::Press;
use crate::screens::crowd::CrowdScreen;
use crate::screens::guess;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, USUAL_STAGE};
use crate::ui::view::{Profile, Reply, Ui, View, ask, open};
use crate::wording::controls::{self, Caption};
use crate::wording::{self, Outlet, files, lab as words, odds, status, totals, working};

impl LabScreen {
    /// Chooses the outcome above or below. At either end of the table, the arrow goes unused.
    fn move_choice(&mut self, turn: DialTurn, cx: &Context) -> Reply<Message> {
        let outcomes = self.experiment(cx).odds.outcomes.len();
        match turn {
            DialTurn::Up if self.chosen == 0 => return Reply::Unused,
            DialTurn::Down if self.chosen + 1 == outcomes => return Reply::Unused,
            DialTurn::Up => self.chosen -= 1,
            DialTurn::Down => self.chosen += 1,
        }
        Reply::Done
    }

    fn ask_counts(&self, cx: &Context) -> Reply<Message> {
        let odds = self.experiment(cx).odds;
        let question = wording::counts::question(self.setup.game(), &odds, Outlet::Screen);
        let read = move |text: &str| counts::tally(counts::parse(text)?, odds.outcomes.len());
        ask(
            TextField::new(wording::counts::TITLE, question, read).for_list(" "),
            Message::AddCounts,
        )
    }

    fn ask_range(&self, cx: &Context) -> Reply<Message> {
        let odds = self.experiment(cx).odds;
        let read = move |text: &str| range::parse(text, &odds);
        ask(
            TextField::new(words::FIND, words::FIND_HINT, read).for_list("<>=. "),
            Message::SetRange,
        )
    }

    fn turn_sum(&mut self, turn: DialTurn, cx: &mut Context) {
        let rounds = u64::from(self.summed().unwrap_or(0));
        let next = Limit::SUM_OR_NONE.step(rounds, turn.is_up());
        if next != rounds {
            self.set_sum(next, cx);
        }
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
        if !self.waiting.is_empty() || self.summation.is_some() {
            return Some(Status::plain(status::WORKING_IT_OUT));
        }
        let experiment = self.experiment(cx);
        let tally = cx.engine.lab().observed(&experiment).tally;
        let text = match self.shown_tab(cx) {
            Tab::Average => words::AXES.into(),
            Tab::Table | Tab::Histogram | Tab::Working => working::range(
                self.setup.game(),
                &experiment.odds,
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
        let summed = self.summed().map_or(totals::OFF.into(), |rounds| rounds.to_string());
        let mut bindings = trial_bindings();
        bindings.extend([
            Binding::stepper(controls::TURN_VIEW, [Key::Left, Key::Right], Message::Page)
                .rank(BarPriority::IfRoom),
            Binding::dial(
                controls::VIEW,
                format!("{:^9}", self.shown_tab(cx).name()),
                Message::Page,
            ),
            Binding::dial(controls::SUM, format!("{summed:^3}"), Message::Sum)
                .turned_by(['-', '+']),
            Binding::stepper(controls::OUTCOME, [Key::Down, Key::Up], Message::Move),
        ]);
        if !cx.engine.theory().is_hidden() {
            let caption = if is_working { controls::NO_WORKING } else { controls::WORKING };
            let working = Binding::button(caption, Message::Working);
            bindings.push(working.letter('w').rank(BarPriority::Always));
        }
        if self.summed().is_none() {
            bindings.extend(guess::binding(Message::Guess, cx));
        }
        let mark =
            if self.anchor.is_some() { controls::UNMARK_RANGE } else { controls::MARK_RANGE };
        let mark_rank = if is_working { BarPriority::IfRoom } else { BarPriority::Hidden };
        let find_rank =
            if self.summed().is_some() { BarPriority::IfRoom } else { BarPriority::Hidden };
        // Nobody can go broke at a game that is free.
        let is_free = self.experiment(cx).odds.price.is_zero();
        let crowd_rank = if is_free { BarPriority::Hidden } else { BarPriority::IfRoom };
        bindings.extend([
            Binding::button(mark, Message::Mark).letter('m').rank(mark_rank),
            Binding::button(controls::FIND_RANGE, Message::AskRange).letter('f').rank(find_rank),
            Binding::button(controls::ADD_COUNTS, Message::AskCounts)
                .letter('a')
                .rank(BarPriority::IfRoom),
            Binding::button(controls::TOTALS, Message::AskSum)
                .letter('t')
                .rank(BarPriority::IfRoom),
            Binding::button(controls::CROWD, Message::Crowd).letter('r').rank(crowd_rank),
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
        let experiment = self.experiment(cx);
        match message {
            Message::Trials(_) | Message::Sum(_) if is_backed_up && cx.press == Press::Held => {}
            _ if self.must_wait(&message) => self.waiting.push_back(message),
            Message::Trials(size) => {
                self.queue.push_back(cx.engine.lab().plan_trials(&experiment, size))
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
            Message::AskRange => return self.ask_range(cx),
            Message::SetRange(range) => {
                // The table shows the chosen end, so that is the bound of "at most".
                let (first, last) = range.into_inner();
                let (chosen, anchor) = if first == 0 { (last, first) } else { (first, last) };
                self.chosen = chosen;
                self.anchor = Some(anchor);
            }
            Message::AskCounts => return self.ask_counts(cx),
            Message::AddCounts(tally) => {
                cx.engine.lab_mut().add_counts(&experiment, &tally);
                cx.say(wording::counts::added(experiment.game(), &experiment.odds, &tally));
            }
            Message::Sum(turn) => self.turn_sum(turn, cx),
            Message::AskSum => {
                let read = |text: &str| Limit::SUM_OR_NONE.parse(text);
                return ask(TextField::new(totals::QUESTION, totals::HINT, read), Message::SetSum);
            }
            Message::SetSum(rounds) => self.set_sum(rounds, cx),
            Message::Working => self.shows_working = !self.shows_working,
            Message::Crowd => match CrowdScreen::new(self.setup, cx) {
                Ok(crowd) => return open(crowd),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Guess => return guess::open(self.setup, cx),
            Message::Export => {
                let result = export::observed(&cx.engine, &experiment);
                cx.say(files::exported(result));
            }
            Message::Clear => {
                cx.engine.lab_mut().clear_counts(&experiment);
                cx.say(odds::CLEARED);
            }
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.work_on_totals(cx);
        self.run_trials(cx);
    }

    fn take_due(&mut self) -> Option<Message> {
        if self.is_busy() { None } else { self.waiting.pop_front() }
    }

    fn wake(&self, _cx: &Context) -> Option<RealTime> {
        (self.is_busy() || !self.waiting.is_empty()).then_some(NEXT_FRAME)
    }

    /// Returns a small stage for the working, which is all text, so that its type grows sooner.
    fn designed_for(&self, cx: &Context) -> Size {
        if self.shown_tab(cx) == Tab::Working { WORKING_STAGE } else { USUAL_STAGE }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let findings = Findings::new(self.experiment(ui.cx), ui.cx);
        let outcomes = 0..findings.experiment.odds.outcomes.len();
        let page = LabPage {
            tab: self.shown_tab(ui.cx),
            findings,
            chosen: self.chosen,
            marked: self.marked(),
            choose: outcomes.map(|outcome| ui.action(Message::Choose(outcome))).collect(),
            wheel: ui.wheel(Message::Move),
            sum: ui.line(Message::Sum(DialTurn::Up)),
            pager: ui.line(Message::Page(DialTurn::Up)),
            trials: ui.buttons(TRIAL_SIZES.map(Message::Trials)),
            scale: ui.scale,
        };
        page.node()
    }
}
