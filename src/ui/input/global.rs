//! The commands that the app carries out itself, on any screen.

use super::bindings::{BarPriority, Binding};
use super::event::Key;
use super::message::AnyMessage;
use crate::model::odds::prediction::Theory;
use crate::store::settings::{Named, Speed};
use crate::ui::host::Service;
use crate::wording::controls as words;

/// A command that the app carries out, whichever view is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalCommand {
    Help,
    Settings,
    Odds,
    Predict,
    Pause,
    Step,
    NextSpeed,
    Sound,
    ScreenReader,
    Service(Service),
    Quit,
}

/// The message that a binding sends: one of the view's own, or one for the app.
#[derive(Clone, PartialEq)]
pub enum Command {
    Own(AnyMessage),
    Global(GlobalCommand),
}

impl Command {
    pub fn own<M: PartialEq + 'static>(message: M) -> Self {
        Self::Own(AnyMessage::new(message))
    }
}

/// Returns the button that opens the odds lab.
pub fn odds() -> Binding<GlobalCommand> {
    Binding::button(words::ODDS, GlobalCommand::Odds).letter('o').rank(BarPriority::Preferred)
}

/// Returns the controls that every game has: pause, step and speed.
pub fn every_game(paused: bool, speed: Speed) -> [Binding<GlobalCommand>; 3] {
    let pause = if paused { words::RESUME } else { words::PAUSE };
    let rank = if paused { BarPriority::Always } else { BarPriority::Hidden };
    [
        Binding::button(pause, GlobalCommand::Pause).letter('p').rank(rank),
        Binding::button(words::STEP, GlobalCommand::Step).letter('.').rank(rank),
        Binding::button(words::NEXT_SPEED, GlobalCommand::NextSpeed)
            .label(words::speed(speed.name()))
            .letter('f'),
    ]
}

/// Returns the button that hides the exact odds, or reveals them again.
pub fn predict(theory: Theory) -> Binding<GlobalCommand> {
    let (caption, rank) = match theory {
        Theory::Shown => (words::PREDICT, BarPriority::Hidden),
        Theory::Hidden => (words::REVEAL, BarPriority::Always),
    };
    Binding::button(caption, GlobalCommand::Predict).letter('x').rank(rank)
}

/// Returns the switch for the sound, which stands in the header.
pub fn sound(is_on: bool) -> Binding<GlobalCommand> {
    let caption = if is_on { words::SOUND_ON } else { words::SOUND_OFF };
    Binding::button(caption, GlobalCommand::Sound).letter('v')
}

/// Returns the button that switches to line-by-line play. Only the menu has a key for it, so that a
/// stray key cannot end a game.
pub fn screen_reader(on_menu: bool) -> Binding<GlobalCommand> {
    let button = Binding::button(words::SCREEN_READER, GlobalCommand::ScreenReader).unscanned();
    if on_menu { button.letter('l') } else { button }
}

/// Returns the buttons for the settings, the help and quitting. The help is always on the bottom
/// bar, and the other two only if they are `prominent`.
pub fn everywhere(prominent: bool) -> [Binding<GlobalCommand>; 3] {
    let rank = if prominent { BarPriority::Always } else { BarPriority::Hidden };
    [
        Binding::button(words::SETTINGS, GlobalCommand::Settings).letter('s').rank(rank),
        Binding::button(words::HELP, GlobalCommand::Help)
            .letter('?')
            .key(Key::F1)
            .rank(BarPriority::Always),
        Binding::button(words::QUIT, GlobalCommand::Quit)
            .letter('q')
            .key(Key::Ctrl('c'))
            .rank(rank),
    ]
}

/// Returns the button for a service of the host. The help lists them all, and a form for the rules
/// also keeps "Open a file" in view.
pub fn service(service: Service, is_on_form: bool) -> Binding<GlobalCommand> {
    let is_in_view = is_on_form && service == Service::OpenFile;
    let rank = if is_in_view { BarPriority::IfRoom } else { BarPriority::Hidden };
    Binding::button(service.caption(), GlobalCommand::Service(service)).rank(rank)
}
