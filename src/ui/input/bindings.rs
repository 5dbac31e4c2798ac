//! One table for each view gives its keys, its buttons, its Tab order and its help.

use super::event::Key;
use super::steps::DialTurn;
use crate::wording::controls::Caption;
use crate::wording::figures::list;

#[derive(Clone, Debug, PartialEq)]
pub enum BindingKind<M> {
    Button(M),
    /// A value with arrows beside it.
    Dial {
        value: String,
        press: M,
        down: M,
        up: M,
    },
    /// Keys that work the board itself. They have no stop in the Tab order.
    Keys,
}

/// Whether a binding has a place on the bottom bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BarPriority {
    Always,
    IfRoom,
    /// Only while it has the focus, and no other place.
    Hidden,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding<M> {
    pub label: String,
    /// Empty leaves it out of the help.
    pub help: &'static str,

    pub keys: Vec<(Key, M)>,
    /// Stands for the keys where a list of them would not do.
    pub keys_name: Option<String>,
    pub control: BindingKind<M>,
    pub rank: BarPriority,
    /// The one obvious thing to do.
    pub is_main: bool,
    /// Other screens have it too.
    pub is_global: bool,
}

impl<M: Clone> Binding<M> {
    pub fn new(Caption { label, help }: Caption, control: BindingKind<M>) -> Self {
        let (label, rank) = (label.into(), BarPriority::Hidden);
        Self {
            label,
            help,
            keys: Vec::new(),
            keys_name: None,
            control,
            rank,
            is_main: false,
            is_global: false,
        }
    }

    pub fn button(caption: Caption, message: M) -> Self {
        Self::new(caption, BindingKind::Button(message))
    }

    /// A button that is not in the help.
    pub fn labelled(label: impl ToString, message: M) -> Self {
        Self::button(Caption::default(), message).label(label)
    }

    pub fn main(caption: Caption, message: M) -> Self {
        Self::button(caption, message).into_main()
    }

    /// Makes it the one obvious thing to do.
    pub fn into_main(self) -> Self {
        Self { is_main: true, ..self.rank(BarPriority::Always) }
    }

    pub fn back(caption: Caption, message: M) -> Self {
        Self::button(caption, message).key(Key::Esc).rank(BarPriority::Always)
    }

    pub fn dial(caption: Caption, value: impl ToString, turn: impl Fn(DialTurn) -> M) -> Self {
        let down = turn(DialTurn::Down);
        let up = turn(DialTurn::Up);
        Self::new(
            caption,
            BindingKind::Dial { value: value.to_string(), press: up.clone(), down, up },
        )
    }

    pub fn board(caption: Caption, keys_name: impl ToString) -> Self {
        Self { keys_name: Some(keys_name.to_string()), ..Self::new(caption, BindingKind::Keys) }
    }

    /// Two keys of the board that step a value.
    pub fn stepper(caption: Caption, [down, up]: [Key; 2], turn: impl Fn(DialTurn) -> M) -> Self {
        let name = if up == Key::Up { format!("{up}{down}") } else { format!("{down}{up}") };
        Self::board(caption, name).keys([(down, turn(DialTurn::Down)), (up, turn(DialTurn::Up))])
    }

    /// A key that presses it.
    pub fn key(self, key: Key) -> Self {
        let pressed = self.message().map(|message| (key, message));
        self.keys(pressed)
    }

    pub fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter))
    }

    pub fn keys(mut self, keys: impl IntoIterator<Item = (Key, M)>) -> Self {
        self.keys.extend(keys);
        self
    }

    /// The signs that turn a dial down and up.
    pub fn turned_by(self, signs: [char; 2]) -> Self {
        let turns = self.turns().into_iter().flatten();
        self.keys(signs.map(Key::Char).into_iter().zip(turns))
    }

    /// Makes a press of a dial ask for its value, and not turn it.
    pub fn typed(mut self, ask: M) -> Self {
        if let BindingKind::Dial { press, .. } = &mut self.control {
            *press = ask;
        }
        self
    }

    pub fn label(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }

    pub fn rank(self, rank: BarPriority) -> Self {
        Self { rank, ..self }
    }

    /// What Enter or a click sends. It also names the control, for the focus and for its place.
    pub fn message(&self) -> Option<M> {
        match &self.control {
            BindingKind::Button(press) | BindingKind::Dial { press, .. } => Some(press.clone()),
            BindingKind::Keys => None,
        }
    }

    /// What turns a dial down, and what turns it up.
    pub fn turns(&self) -> Option<[M; 2]> {
        match &self.control {
            BindingKind::Dial { down, up, .. } => Some([down.clone(), up.clone()]),
            BindingKind::Button(_) | BindingKind::Keys => None,
        }
    }

    pub fn is_back(&self) -> bool {
        self.keys.first().is_some_and(|bound| bound.0 == Key::Esc)
    }

    pub fn keys_name(&self) -> String {
        let named = if self.turns().is_some() { self.keys.len() } else { 1 };
        let keys = self.keys.iter().take(named).map(|bound| bound.0);
        self.keys_name.clone().unwrap_or_else(|| list(keys, " "))
    }

    /// The same binding in the messages of whatever holds its view.
    pub fn map<N>(self, wrap: impl Fn(M) -> N) -> Binding<N> {
        let control = match self.control {
            BindingKind::Button(message) => BindingKind::Button(wrap(message)),
            BindingKind::Dial { value, press, down, up } => {
                BindingKind::Dial { value, press: wrap(press), down: wrap(down), up: wrap(up) }
            }
            BindingKind::Keys => BindingKind::Keys,
        };
        let keys = self.keys.into_iter().map(|(key, message)| (key, wrap(message))).collect();
        let Self { label, help, keys_name, rank, is_main, is_global, .. } = self;
        Binding { label, help, keys, keys_name, control, rank, is_main, is_global }
    }
}

pub fn lookup<M: Clone>(bindings: &[Binding<M>], key: Key) -> Option<M> {
    let mut keys = bindings.iter().flat_map(|binding| &binding.keys);
    keys.find(|bound| bound.0 == key.unshifted()).map(|bound| bound.1.clone())
}
