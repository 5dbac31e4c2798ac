//! One table for each view gives its keys, its buttons, its Tab order and its help.

use super::action::{Action, Dial};
use super::event::Key;
use crate::wording::figures::list;

#[derive(Clone, Debug)]
pub enum Control {
    Button(Action),
    Dial {
        dial: Dial,
        value: String,
        typed: bool,
    },
    /// Keys that work the board itself, with how to name them.
    Board(&'static str),
}

/// How long a control keeps its place on the bar as the window narrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Always,
    Often,
    Sometimes,
    Rarely,
    /// Only when it has the focus.
    Never,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub label: String,
    /// At most 20 characters. Empty leaves it out of the help.
    pub help: &'static str,
    pub keys: Vec<(Key, Action)>,
    pub control: Control,
    pub rank: Rank,
}

impl Binding {
    fn new(label: impl Into<String>, control: Control) -> Self {
        Self { label: label.into(), help: "", keys: Vec::new(), control, rank: Rank::Often }
    }

    pub fn button(label: impl Into<String>, action: Action, keys: &[Key]) -> Self {
        Self::new(label, Control::Button(action)).keys(keys.iter().map(|&key| (key, action)))
    }

    /// A button with a letter for its shortcut.
    pub fn letter(letter: char, label: impl Into<String>, action: Action) -> Self {
        Self::button(label, action, &[Key::Char(letter)])
    }

    pub fn play(label: impl Into<String>) -> Self {
        Self::button(label, Action::Play, &[Key::Enter, Key::SPACE]).rank(Rank::Always)
    }

    pub fn back(label: &str) -> Self {
        Self::button(label, Action::Back, &[Key::Esc]).rank(Rank::Always).help("Go back")
    }

    pub fn dial(label: &str, dial: Dial, value: impl ToString) -> Self {
        Self::new(label, Control::Dial { dial, value: value.to_string(), typed: false })
    }

    pub fn board(keys_name: &'static str, label: &str) -> Self {
        Self::new(label, Control::Board(keys_name))
    }

    pub fn keys(mut self, keys: impl IntoIterator<Item = (Key, Action)>) -> Self {
        self.keys.extend(keys);
        self
    }

    /// The keys that turn a dial down and up.
    pub fn turned_by(self, dial: Dial, down: Key, up: Key) -> Self {
        self.keys([(down, Action::Turn(dial, false)), (up, Action::Turn(dial, true))])
    }

    /// Lets a dial's value be typed, with a shortcut if one is given.
    pub fn typed(mut self, letter: Option<char>) -> Self {
        if let Control::Dial { dial, typed, .. } = &mut self.control {
            *typed = true;
            self.keys.extend(letter.map(|letter| (Key::Char(letter), Action::Type(*dial))));
        }
        self
    }

    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    pub fn rank(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    /// What Enter or a click does. It also names the control, for the focus.
    pub fn action(&self) -> Option<Action> {
        match self.control {
            Control::Button(action) => Some(action),
            Control::Dial { dial, typed: true, .. } => Some(Action::Type(dial)),
            Control::Dial { dial, .. } => Some(Action::Turn(dial, true)),
            Control::Board(_) => None,
        }
    }

    pub fn as_dial(&self) -> Option<Dial> {
        if let Control::Dial { dial, .. } = self.control { Some(dial) } else { None }
    }

    pub fn keys_name(&self) -> String {
        match self.control {
            Control::Board(name) => name.into(),
            Control::Button(_) => list(self.keys.first().map(|key| key.0), ""),
            Control::Dial { .. } => list(self.keys.iter().map(|key| key.0), " "),
        }
    }
}

pub fn lookup(bindings: &[Binding], key: Key) -> Option<Action> {
    bindings
        .iter()
        .flat_map(|binding| &binding.keys)
        .find(|bound| bound.0 == key.unshifted())
        .map(|bound| bound.1)
}

/// The presenter's controls and the odds, which every game has.
pub fn every_game(paused: bool, speed: String) -> [Binding; 4] {
    let while_paused = |otherwise| if paused { Rank::Always } else { otherwise };
    [
        Binding::letter('o', "Odds", Action::Odds).help("Odds and free trials"),
        Binding::letter('p', if paused { "Resume" } else { "Pause" }, Action::Pause)
            .help("Pause or resume")
            .rank(while_paused(Rank::Sometimes)),
        Binding::letter('.', "Step", Action::Step)
            .help("One step")
            .rank(while_paused(Rank::Rarely)),
        Binding::letter('f', format!("Speed: {speed}"), Action::NextSpeed)
            .help("Next speed")
            .rank(Rank::Rarely),
    ]
}

/// `prominent` on the menu; elsewhere the help is the way to the other two.
pub fn everywhere(prominent: bool) -> [Binding; 3] {
    let rank = if prominent { Rank::Always } else { Rank::Rarely };
    [
        Binding::letter('s', "Settings", Action::Settings).help("Settings").rank(rank),
        Binding::button("Help", Action::Help, &[Key::Char('?'), Key::F1]).rank(Rank::Always),
        Binding::button("Quit", Action::Quit, &[Key::Char('q'), Key::Ctrl('c')])
            .help("Quit")
            .rank(rank),
    ]
}
