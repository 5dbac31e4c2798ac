//! The settings. A change shows at once, on the screen behind.

use std::convert::Infallible;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::store::settings::{self, Settings, cycled};
use crate::tui::context::Context;
use crate::tui::input::bindings::{Binding, Rank};
use crate::tui::input::steps::Turn;
use crate::tui::view::{Focus, Form, Places, Profile, Reply, Shape, View};
use crate::tui::widgets::dialog::DialogBox;
use crate::wording::controls;
use crate::wording::settings as words;

const WIDTH: u16 = 40;

pub struct SettingsDialog;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Speed,
    Graphics,
    Ascii,
    Shortcuts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Change(Setting, Turn),
    Close,
}

impl Setting {
    const ALL: [Self; 5] = [Self::Theme, Self::Speed, Self::Ascii, Self::Shortcuts, Self::Graphics];

    fn dial(self, chosen: Settings) -> Binding<Message> {
        let (label, value, note) = match self {
            Self::Theme => {
                (words::THEME, settings::name(chosen.theme), words::theme_note(chosen.theme))
            }
            Self::Speed => {
                (words::SPEED, settings::name(chosen.speed), words::speed_note(chosen.speed))
            }
            Self::Graphics => (
                words::GRAPHICS,
                settings::name(chosen.graphics),
                words::graphics_note(chosen.graphics),
            ),
            Self::Ascii => (words::ASCII, words::switch(chosen.ascii).into(), words::ASCII_NOTE),
            Self::Shortcuts => {
                (words::SHORTCUTS, words::switch(chosen.shortcuts).into(), words::SHORTCUTS_NOTE)
            }
        };
        Binding::dial(label, format!("{value:^8}"), |turn| Message::Change(self, turn)).note(note)
    }

    fn change(self, turn: Turn, settings: &mut Settings) {
        match self {
            Self::Theme => settings.theme = cycled(settings.theme, turn.is_up()),
            Self::Speed => settings.speed = cycled(settings.speed, turn.is_up()),
            Self::Graphics => settings.graphics = cycled(settings.graphics, turn.is_up()),
            Self::Ascii => settings.ascii ^= true,
            Self::Shortcuts => settings.shortcuts ^= true,
        }
    }
}

impl View for SettingsDialog {
    type Message = Message;
    type Answer = Infallible;
    type Layout = DialogBox;

    fn profile(&self) -> Profile {
        Profile { fades_page: false, ..Profile::new(controls::SETTINGS.label, Form::Dialog) }
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let dials = Setting::ALL.map(|setting| setting.dial(cx.engine.settings()));
        dials
            .into_iter()
            .chain([Binding::back(controls::CLOSE, Message::Close).rank(Rank::Hidden)])
            .collect()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Change(setting, turn) => {
                cx.engine.change_settings(|chosen| setting.change(turn, chosen));
                Reply::Done
            }
            Message::Close => Reply::Close,
        }
    }

    fn layout(&self, area: Rect, _cx: &Context) -> DialogBox {
        DialogBox::new(area, WIDTH, Setting::ALL.len() as u16 + 2)
    }

    fn places(&self, frame: &DialogBox, _cx: &Context) -> Places<Message> {
        Places::default()
            .controls(
                frame.inside,
                Shape::Rows,
                Setting::ALL.map(|setting| Message::Change(setting, Turn::Up)),
            )
            .controls(frame.last_row(), Shape::Buttons, [Message::Close])
    }

    fn render(&self, frame: &DialogBox, _focus: Focus<Message>, cx: &Context, buffer: &mut Buffer) {
        frame.render(self.profile().title, &cx.palette, buffer);
    }
}
