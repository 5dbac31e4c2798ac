//! The commands that the app carries out itself, on any screen.

use super::bindings::{Binding, Rank};
use super::event::Key;
use crate::model::odds::prediction::Theory;
use crate::store::settings::{self, Speed};
use crate::wording::controls as words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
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
    Shared(Shared),
}

pub fn odds() -> Binding<Shared> {
    Binding::button(words::ODDS, Shared::Odds).letter('o').rank(Rank::IfRoom)
}

/// The presenter's controls, which every game has.
pub fn every_game(paused: bool, speed: Speed) -> [Binding<Shared>; 3] {
    let (pause, rank) =
        if paused { (words::RESUME, Rank::Always) } else { (words::PAUSE, Rank::Hidden) };
    [
        Binding::button(pause, Shared::Pause).letter('p').rank(rank),
        Binding::button(words::STEP, Shared::Step).letter('.').rank(rank),
        Binding::button(words::NEXT_SPEED, Shared::NextSpeed)
            .label(words::speed(&settings::name(speed)))
            .letter('f'),
    ]
}

pub fn predict(theory: Theory) -> Binding<Shared> {
    let (caption, rank) = match theory {
        Theory::Shown => (words::PREDICT, Rank::Hidden),
        Theory::Hidden => (words::REVEAL, Rank::Always),
    };
    Binding::button(caption, Shared::Predict).letter('x').rank(rank)
}

/// It stands in the header.
pub fn sound(is_on: bool) -> Binding<Shared> {
    Binding::button(if is_on { words::SOUND_ON } else { words::SOUND_OFF }, Shared::Sound)
        .letter('v')
}

/// Only the menu has a key for it, so that no slip leaves a game.
pub fn screen_reader(on_menu: bool) -> Binding<Shared> {
    let button = Binding::button(words::SCREEN_READER, Shared::ScreenReader);
    if on_menu { button.letter('l') } else { button }
}

/// `prominent` on the menu; elsewhere the help is the way to the other two.
pub fn everywhere(prominent: bool) -> [Binding<Shared>; 3] {
    let rank = if prominent { Rank::Always } else { Rank::Hidden };
    [
        Binding::button(words::SETTINGS, Shared::Settings).letter('s').rank(rank),
        Binding::button(words::HELP, Shared::Help).letter('?').key(Key::F1).rank(Rank::Always),
        Binding::button(words::QUIT, Shared::Quit).letter('q').key(Key::Ctrl('c')).rank(rank),
    ]
}
