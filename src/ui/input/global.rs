//! The commands that the app carries out itself, on any screen.

use super::bindings::{BarPriority, Binding};
use super::event::Key;
use crate::model::odds::prediction::Theory;
use crate::store::settings::Named;
use crate::store::settings::Speed;
use crate::wording::controls as words;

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
    Quit,
}

/// What a binding sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<M> {
    Own(M),
    Global(GlobalCommand),
}

pub fn odds() -> Binding<GlobalCommand> {
    Binding::button(words::ODDS, GlobalCommand::Odds).letter('o').rank(BarPriority::IfRoom)
}

/// The presenter's controls, which every game has.
pub fn every_game(paused: bool, speed: Speed) -> [Binding<GlobalCommand>; 3] {
    let (pause, rank) = if paused {
        (words::RESUME, BarPriority::Always)
    } else {
        (words::PAUSE, BarPriority::Hidden)
    };
    [
        Binding::button(pause, GlobalCommand::Pause).letter('p').rank(rank),
        Binding::button(words::STEP, GlobalCommand::Step).letter('.').rank(rank),
        Binding::button(words::NEXT_SPEED, GlobalCommand::NextSpeed)
            .label(words::speed(speed.name()))
            .letter('f'),
    ]
}

pub fn predict(theory: Theory) -> Binding<GlobalCommand> {
    let (caption, rank) = match theory {
        Theory::Shown => (words::PREDICT, BarPriority::Hidden),
        Theory::Hidden => (words::REVEAL, BarPriority::Always),
    };
    Binding::button(caption, GlobalCommand::Predict).letter('x').rank(rank)
}

/// It stands in the header.
pub fn sound(is_on: bool) -> Binding<GlobalCommand> {
    Binding::button(if is_on { words::SOUND_ON } else { words::SOUND_OFF }, GlobalCommand::Sound)
        .letter('v')
}

/// Only the menu has a key for it, so that no slip leaves a game.
pub fn screen_reader(on_menu: bool) -> Binding<GlobalCommand> {
    let button = Binding::button(words::SCREEN_READER, GlobalCommand::ScreenReader);
    if on_menu { button.letter('l') } else { button }
}

/// `prominent` on the menu; elsewhere the help is the way to the other two.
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
