//! Makes every [`View`] an [`AnyView`], by hiding the type of its messages.

use ratatui::layout::Size;

use super::builder::Ui;
use super::contract::{Reply, View};
use super::control_maker::ControlMaker;
use super::layer::{AnyView, EventResult};
use super::profile::Profile;
use crate::cues::time::{RealTime, StageTime};
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::global::Command;
use crate::ui::input::message::AnyMessage;
use crate::ui::layout::{Node, Page, Scale};

impl<V: View> AnyView for V {
    fn profile(&self) -> Profile {
        View::profile(self)
    }

    fn about(&self, cx: &Context) -> String {
        View::about(self, cx)
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        View::status(self, cx)
    }

    fn note(&self, control: &AnyMessage, cx: &Context) -> Option<String> {
        View::note(self, control.get()?, cx)
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        let mut bindings = Vec::new();
        for binding in View::bindings(self, cx) {
            bindings.push(binding.map(Command::own));
        }
        bindings
    }

    fn typing(&self, key: Key) -> Option<Command> {
        View::typing(self, key).map(Command::own)
    }

    fn set_text(&mut self, text: &str) {
        View::set_text(self, text);
    }

    fn update(&mut self, message: &AnyMessage, cx: &mut Context) -> Option<EventResult> {
        let message: &V::Message = message.get()?;
        let result = match View::update(self, message.clone(), cx) {
            Reply::Unused => return None,
            Reply::Done => EventResult::Done,
            Reply::NewChoice => EventResult::NewChoice,
            Reply::Ask(dialog) => EventResult::Open(dialog.layer),
            Reply::Answer(answer) => EventResult::Answer(Box::new(answer)),
            Reply::Close => EventResult::Close,
            Reply::Visit(entrance) => EventResult::Visit(entrance),
            Reply::Go(entrance) => EventResult::Go(entrance),
            Reply::Global(command) => EventResult::Global(command),
        };
        Some(result)
    }

    fn tick(&mut self, cx: &mut Context) {
        View::tick(self, cx);
    }

    fn take_due(&mut self) -> Option<Command> {
        View::take_due(self).map(Command::own)
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        View::wake(self, cx)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        View::next_beat(self, after)
    }

    fn holdings(&self, cx: &Context) -> Holdings {
        View::holdings(self, cx)
    }

    fn designed_for(&self, cx: &Context) -> Size {
        View::designed_for(self, cx)
    }

    fn place_tree(
        &self,
        cx: &Context,
        scale: Scale,
        is_on_top: bool,
        maker: &ControlMaker,
        place: &dyn Fn(&Node) -> Page,
    ) -> Page {
        let ui = Ui::new(cx, scale, is_on_top, maker);
        place(&View::tree(self, &ui))
    }
}
