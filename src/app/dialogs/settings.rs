//! The settings in the full screen. A change shows at once, on the screen behind.

use std::convert::{Infallible, identity};

use crate::scene::{Role, Words};
use crate::sound::Sound;
use crate::ui::components::{ControlList, dialog_box, label};
use crate::ui::context::Context;
use crate::ui::forms::Form;
use crate::ui::forms::on_screen::{self, Performed};
use crate::ui::forms::settings::{Action, GROUPS, Request, Setting, SettingsForm};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::Key;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, column, padded, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::{controls, settings as words};

const WIDTH: u16 = 40;
const WIDEST_VALUE: u16 = 8;

/// The box that shows the form for the settings.
pub struct SettingsDialog;

impl View for SettingsDialog {
    type Message = Action;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { fades_page: false, ..Profile::new(controls::SETTINGS.label, ViewKind::Dialog) }
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn note(&self, control: &Action, cx: &Context) -> Option<String> {
        match control {
            Action::Step(setting, _) => Some(setting.note(cx.engine.settings()).into()),
            Action::UseScreenReader => Some(words::SCREEN_READER_NOTE.into()),
            _ => None,
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        for binding in on_screen::bindings(SettingsForm.rows(&cx.engine)) {
            match binding.message() {
                // Line-by-line play has no lock, so it would be a way out of a locked stall.
                Some(Action::UseScreenReader) if cx.unattended || !cx.host.has_line_mode => {}
                Some(Action::Step(Setting::Graphics | Setting::Ascii, _))
                    if !cx.host.has_terminal_settings => {}
                Some(Action::UseScreenReader | Action::Step(Setting::Scan, _)) => {
                    bindings.push(binding.unscanned());
                }
                Some(Action::Close) => bindings.push(binding.key(Key::Esc)),
                _ => bindings.push(binding),
            }
        }
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Reply<Action> {
        match on_screen::perform(&mut SettingsForm, action, identity, cx) {
            Performed::Reply(reply) => reply,
            Performed::Request(Request::PlaySample) => {
                cx.sounds.push(Sound::SAMPLE);
                Reply::Done
            }
            Performed::Request(Request::UseScreenReader) => {
                Reply::Global(GlobalCommand::ScreenReader)
            }
            Performed::Request(Request::Close) => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Action>) -> Node<'a> {
        let mut content = Vec::new();
        for (title, settings) in GROUPS {
            let dials = settings.iter().map(|&setting| Action::Step(setting, DialTurn::Up));
            let dials = ui.controls(dials);
            if dials.is_empty() {
                continue;
            }
            let title = label(Words::new(title, Role::Text).bold().left());
            content.push(padded(title, 1, 0).optional(1));
            content.push(ControlList::new(dials).values_of(WIDEST_VALUE).node());
            content.push(space());
        }
        content.push(ui.buttons([Action::UseScreenReader, Action::Close]));
        dialog_box(self.profile().title, WIDTH, column(content).node())
    }
}
