//! The settings, as a form.

use super::{Choice, Form, Row, Step, TextPrompt};
use crate::engine::Engine;
use crate::store::settings::{Graphics, Named, Settings, Volume};
use crate::ui::input::steps::DialTurn;
use crate::wording::{controls, settings as words};

/// The form for the settings. It holds nothing, since the engine has their values.
pub struct SettingsForm;

/// One thing that a player can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Speed,
    Graphics,
    Ascii,
    Shortcuts,
    Sound,
    Volume,
    RepeatGuard,
    Scan,
}

/// The settings under their headings. The common ones come first.
pub const GROUPS: [(&str, &[Setting]); 3] = [
    (words::LOOK_AND_SOUND, &[Setting::Theme, Setting::Speed, Setting::Sound, Setting::Volume]),
    (words::ACCESS, &[Setting::Scan, Setting::RepeatGuard, Setting::Shortcuts]),
    (words::TERMINAL, &[Setting::Graphics, Setting::Ascii]),
];

/// What can be done in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Setting, DialTurn),
    Ask(Setting),
    /// Gives one setting the value that it has in these settings.
    Set(Setting, Settings),
    UseScreenReader,
    Close,
}

/// What the settings ask of the front end.
pub enum Request {
    /// The sound or its volume has changed, so the player should hear a note.
    PlaySample,
    UseScreenReader,
    Close,
}

impl Setting {
    fn label(self) -> &'static str {
        match self {
            Self::Theme => words::THEME,
            Self::Speed => words::SPEED,
            Self::Graphics => words::GRAPHICS,
            Self::Ascii => words::ASCII,
            Self::Shortcuts => words::SHORTCUTS,
            Self::Sound => words::SOUND,
            Self::Volume => words::VOLUME,
            Self::RepeatGuard => words::GUARD,
            Self::Scan => words::SCAN,
        }
    }

    fn value(self, settings: Settings) -> String {
        match self {
            Self::Theme => settings.theme.name().into(),
            Self::Speed => settings.speed.name().into(),
            Self::Graphics => settings.graphics.name().into(),
            Self::Ascii => words::switch(settings.ascii).into(),
            Self::Shortcuts => words::switch(settings.shortcuts).into(),
            Self::Sound => words::switch(settings.sound).into(),
            Self::Volume => settings.volume.number().to_string(),
            Self::RepeatGuard => words::guard(settings.repeat_guard),
            Self::Scan => words::switch(settings.scan).into(),
        }
    }

    /// Returns a sentence on what the setting, or its present value, is for.
    pub fn note(self, settings: Settings) -> &'static str {
        match self {
            Self::Theme => words::theme_note(settings.theme),
            Self::Speed => words::speed_note(settings.speed),
            Self::Graphics => words::graphics_note(settings.graphics),
            Self::Ascii => words::ASCII_NOTE,
            Self::Shortcuts => words::SHORTCUTS_NOTE,
            Self::Sound | Self::Volume => words::SOUND_NOTE,
            Self::RepeatGuard => words::GUARD_NOTE,
            Self::Scan => words::SCAN_NOTE,
        }
    }

    /// Returns the setting's value and its note, as sentences.
    pub fn describe(self, settings: Settings) -> String {
        format!("{}. {}", self.row(settings).summary(), self.note(settings))
    }

    /// Returns the settings with this one moved on by a step. Every setting goes round.
    fn stepped(self, mut settings: Settings, turn: DialTurn) -> Settings {
        let up = turn.is_up();
        match self {
            Self::Theme => settings.theme = settings.theme.cycled(up),
            Self::Speed => settings.speed = settings.speed.cycled(up),
            // Pixels that the terminal lacks would hide the scan, and with it the way back here.
            Self::Graphics if settings.scan => {
                let is_auto = settings.graphics == Graphics::Auto;
                settings.graphics = if is_auto { Graphics::Blocks } else { Graphics::Auto };
            }
            Self::Graphics => settings.graphics = settings.graphics.cycled(up),
            Self::Ascii => settings.ascii = !settings.ascii,
            Self::Shortcuts => settings.shortcuts = !settings.shortcuts,
            Self::Sound => settings.sound = !settings.sound,
            Self::Volume => settings.volume = settings.volume.cycled(up),
            Self::RepeatGuard => settings.repeat_guard = settings.repeat_guard.cycled(up),
            Self::Scan => settings.scan = !settings.scan,
        }
        settings
    }

    /// Gives this setting, and no other, the value that it has in `from`.
    fn copy(self, from: Settings, to: &mut Settings) {
        match self {
            Self::Theme => to.theme = from.theme,
            Self::Speed => to.speed = from.speed,
            Self::Graphics => to.graphics = from.graphics,
            Self::Ascii => to.ascii = from.ascii,
            Self::Shortcuts => to.shortcuts = from.shortcuts,
            Self::Sound => to.sound = from.sound,
            Self::Volume => to.volume = from.volume,
            Self::RepeatGuard => to.repeat_guard = from.repeat_guard,
            Self::Scan => to.scan = from.scan,
        }
    }

    /// Returns the default settings once for each value of this one, starting with its default.
    fn alternatives(self) -> Vec<Settings> {
        let first = Settings::default();
        let mut alternatives = vec![first];
        let mut next = self.stepped(first, DialTurn::Up);
        while next != first {
            alternatives.push(next);
            next = self.stepped(next, DialTurn::Up);
        }
        alternatives
    }

    fn row(self, settings: Settings) -> Row<Action> {
        let step = |turn| Action::Step(self, turn);
        Row::choice(self.label(), self.value(settings), step, Action::Ask(self))
    }

    fn ask(self, present: Settings) -> Step<Action, Request> {
        if self == Self::Volume {
            // A numbered list of numbers would be hard to follow by ear.
            let answer = move |number| {
                let volume = Volume::try_from(number).unwrap_or(present.volume);
                Action::Set(self, Settings { volume, ..present })
            };
            return Step::ask_text(TextPrompt::number(self.label(), Volume::LIMIT, answer));
        }
        let choice =
            |settings| Choice { words: self.value(settings), action: Action::Set(self, settings) };
        Step::choose(self.label(), self.alternatives().into_iter().map(choice).collect())
    }
}

impl Form for SettingsForm {
    type Action = Action;
    type Request = Request;

    fn rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let settings = GROUPS.iter().flat_map(|(_, settings)| *settings);
        let mut rows: Vec<_> = settings.map(|setting| setting.row(engine.settings())).collect();
        rows.push(Row::button(controls::SCREEN_READER, Action::UseScreenReader));
        rows.push(Row::button(controls::CLOSE, Action::Close));
        let with_number = |(number, row): (u64, Row<Action>)| {
            let words = row.summary();
            row.numbered(number, words)
        };
        (1..).zip(rows).map(with_number).collect()
    }

    fn perform(&mut self, action: Action, engine: &mut Engine) -> Step<Action, Request> {
        match action {
            Action::Step(setting, turn) => {
                let stepped = setting.stepped(engine.settings(), turn);
                self.perform(Action::Set(setting, stepped), engine)
            }
            Action::Ask(setting) => setting.ask(engine.settings()),
            Action::Set(setting, chosen) => {
                engine.change_settings(|settings| setting.copy(chosen, settings));
                match setting {
                    Setting::Sound | Setting::Volume => Step::Request(Request::PlaySample),
                    _ => Step::Done,
                }
            }
            Action::UseScreenReader => Step::Request(Request::UseScreenReader),
            Action::Close => Step::Request(Request::Close),
        }
    }
}
