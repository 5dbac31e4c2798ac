//! The keys and controls of the crowd, and what each message does.

use std::convert::Infallible;

use super::page::page;
use super::state::{Chances, CrowdScreen, DIALS, Message, Progress};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::export;
use crate::model::crowd::Recording;
use crate::repeats::Press;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View};
use crate::wording::{controls, crowd as words, files, status};

impl CrowdScreen {
    /// Exports the crowd that is on show. It skips to the end first, so that the screen and the
    /// file agree.
    fn export(&mut self, cx: &mut Context) {
        self.skip_to_end();
        let awaits_theory =
            matches!(self.chances, Chances::Working(_)) && !cx.engine.theory().is_hidden();
        match &self.progress {
            Progress::NotStarted => cx.refuse(words::START_FIRST),
            Progress::Showing(playback) if !awaits_theory => {
                let players = &playback.history.players;
                let result =
                    export::crowd(&cx.engine, self.setup, self.plan, players, self.exact());
                cx.say(files::exported(result));
            }
            Progress::Recording(_) | Progress::Showing(_) => cx.refuse(words::STILL_WORKING),
        }
    }

    fn skip_to_end(&mut self) {
        if let Progress::Showing(playback) = &mut self.progress {
            playback.began = RealTime::LONG_AGO;
        }
    }
}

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
        if let Progress::Recording(recording) = &self.progress {
            return Some(Status::plain(words::working(recording.progress())));
        }
        let lacks_exact =
            self.exact().is_none() && !self.is_working() && !cx.engine.theory().is_hidden();
        let text = match self.moment(cx) {
            None if self.is_working() => status::WORKING_IT_OUT.into(),
            None if lacks_exact => words::TOO_LONG.into(),
            None => words::plan(game, self.plan),
            Some(_) if self.is_running(cx) && self.chart(cx).purse_axis().is_squeezed() => {
                words::SQUEEZED.into()
            }
            Some(moment) if self.is_running(cx) => words::so_far(game, moment.round, moment.median),
            Some(moment) if lacks_exact => {
                format!("{} {}", words::outcome(self.plan, moment.counts), words::NO_EXACT)
            }
            Some(moment) => words::outcome(self.plan, moment.counts),
        };
        Some(Status { is_passing: self.is_running(cx), ..Status::plain(text) })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let verb = if self.is_running(cx) { controls::SKIP } else { controls::START.label };
        let main = Binding::main(controls::START, Message::Start)
            .label(verb)
            .key(Key::Enter)
            .key(Key::SPACE);
        let mut bindings = vec![main];
        bindings.extend(DIALS.map(|dial| self.dial_binding(dial)));
        let export = Binding::button(controls::EXPORT, Message::Export);
        bindings.push(export.letter('e').rank(BarPriority::IfRoom));
        bindings.push(Binding::back(controls::BACK, Message::Back));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Start if cx.press == Press::Held || self.is_recording() => {}
            Message::Start if self.is_running(cx) => self.skip_to_end(),
            Message::Start => match cx.engine.lab_mut().gather_crowd(self.setup, self.plan) {
                Ok(crowd) => self.progress = Progress::Recording(Box::new(Recording::new(crowd))),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::Turn(dial, turn) => self.set_plan(self.plan_after_turn(dial, turn), cx),
            Message::Ask(dial) => return self.ask_for_value(dial),
            Message::Set(plan) => self.set_plan(plan, cx),
            Message::Export => self.export(cx),
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.work(cx.time);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        (self.is_running(cx) || self.is_working()).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
