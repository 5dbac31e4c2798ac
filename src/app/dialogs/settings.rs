//! The settings. A change shows at once, on the screen behind.

use std::convert::Infallible;

use crate::scene::{Role, Words};
use crate::sound::Sound;
use crate::store::settings::Named;
use crate::store::settings::Settings;
use crate::ui::components::{ControlList, dialog_box, label};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::global::{self, GlobalCommand};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, column, padded, space};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ViewKind};
use crate::wording::controls::{self, Caption};
use crate::wording::settings as words;

const WIDTH: u16 = 40;
const WIDEST_VALUE: u16 = 8;

pub struct SettingsDialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Speed,
    Graphics,
    Ascii,
    Shortcuts,
    Sound,
    Volume,
    Guard,
    Scan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Change(Setting, DialTurn),
    ScreenReader,
    Close,
}

/// The common ones come first.
const GROUPS: [(&str, &[Setting]); 3] = [
    (words::LOOK_AND_SOUND, &[Setting::Theme, Setting::Speed, Setting::Sound, Setting::Volume]),
    (words::ACCESS, &[Setting::Scan, Setting::Guard, Setting::Shortcuts]),
    (words::TERMINAL, &[Setting::Graphics, Setting::Ascii]),
];

impl Setting {
    /// Its caption, its value and a few words on it.
    fn words(self, chosen: Settings) -> (Caption, String, &'static str) {
        match self {
            Self::Theme => {
                (words::THEME, chosen.theme.name().into(), words::theme_note(chosen.theme))
            }
            Self::Speed => {
                (words::SPEED, chosen.speed.name().into(), words::speed_note(chosen.speed))
            }
            Self::Graphics => (
                words::GRAPHICS,
                chosen.graphics.name().into(),
                words::graphics_note(chosen.graphics),
            ),
            Self::Sound => (words::SOUND, words::switch(chosen.sound).into(), words::SOUND_NOTE),
            Self::Volume => (words::VOLUME, chosen.volume.number().to_string(), words::SOUND_NOTE),
            Self::Guard => (words::GUARD, words::guard(chosen.repeat_guard), words::GUARD_NOTE),
            Self::Scan => (words::SCAN, words::switch(chosen.scan).into(), words::SCAN_NOTE),
            Self::Ascii => (words::ASCII, words::switch(chosen.ascii).into(), words::ASCII_NOTE),
            Self::Shortcuts => {
                (words::SHORTCUTS, words::switch(chosen.shortcuts).into(), words::SHORTCUTS_NOTE)
            }
        }
    }

    fn dial(self, chosen: Settings) -> Binding<Message> {
        let (caption, value, _) = self.words(chosen);
        Binding::dial(caption, value, |turn| Message::Change(self, turn))
    }

    fn change(self, turn: DialTurn, settings: &mut Settings) {
        match self {
            Self::Theme => settings.theme = settings.theme.cycled(turn.is_up()),
            Self::Speed => settings.speed = settings.speed.cycled(turn.is_up()),
            Self::Graphics => settings.graphics = settings.graphics.cycled(turn.is_up()),
            Self::Sound => settings.sound ^= true,
            Self::Volume => settings.volume = settings.volume.cycled(turn.is_up()),
            Self::Guard => settings.repeat_guard = settings.repeat_guard.cycled(turn.is_up()),
            Self::Scan => settings.scan ^= true,
            Self::Ascii => settings.ascii ^= true,
            Self::Shortcuts => settings.shortcuts ^= true,
        }
    }
}

impl View for SettingsDialog {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile { fades_page: false, ..Profile::new(controls::SETTINGS.label, ViewKind::Dialog) }
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        match *control {
            Message::Change(setting, _) => Some(setting.words(cx.engine.settings()).2.into()),
            Message::ScreenReader => Some(words::SCREEN_READER_NOTE.into()),
            Message::Close => None,
        }
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let dials = GROUPS
            .iter()
            .flat_map(|group| group.1)
            .map(|setting| setting.dial(cx.engine.settings()));
        let switch =
            (!cx.unattended).then(|| global::screen_reader(false).map(|_| Message::ScreenReader));
        dials
            .chain(switch)
            .chain([Binding::back(controls::CLOSE, Message::Close).rank(BarPriority::Hidden)])
            .collect()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Change(setting, turn) => {
                cx.engine.change_settings(|chosen| setting.change(turn, chosen));
                cx.sounds.extend(
                    matches!(setting, Setting::Sound | Setting::Volume).then_some(Sound::SAMPLE),
                );
                Reply::Done
            }
            Message::ScreenReader => Reply::Global(GlobalCommand::ScreenReader),
            Message::Close => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let mut content = Vec::new();
        for (title, settings) in GROUPS {
            let dials = settings.iter().map(|&setting| Message::Change(setting, DialTurn::Up));
            let title = label(Words::new(title, Role::Text).bold().left());
            content.push(padded(title, 1, 0).optional(1));
            content.push(ControlList::new(ui.controls(dials)).values_of(WIDEST_VALUE).node());
            content.push(space());
        }
        content.push(ui.buttons([Message::ScreenReader, Message::Close]));
        dialog_box(self.profile().title, WIDTH, column(content).node())
    }
}
