//! A view's bindings: one list that gives its keys, its buttons, its Tab order and its help.

use super::event::Key;
use super::steps::DialTurn;
use crate::wording::controls::Caption;
use crate::wording::figures::list;

/// The kind of control that a binding appears as, with the messages that the control sends.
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

/// Says whether a binding has a place on the bottom bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BarPriority {
    /// It is among the last to be left off a bar that is too short.
    Always,
    /// It stays on a short bar for longer than those that are there only if there is room.
    Preferred,
    /// It is among the first to be left off a bar that is too short.
    IfRoom,
    /// It is on the bar only while it has the focus and has no place on the page.
    Hidden,
}

/// The characters that open a control's text field and start its text, while it has the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpensOn {
    Nothing,
    Digits,
    Letters,
}

impl OpensOn {
    pub fn includes(self, typed: char) -> bool {
        match self {
            Self::Nothing => false,
            Self::Digits => typed.is_ascii_digit(),
            Self::Letters => typed.is_alphanumeric(),
        }
    }
}

/// One thing that the player can do in a view, with the keys and the control that do it.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding<M> {
    pub label: String,
    /// The binding's line in the help. If this is empty, the help leaves the binding out.
    pub help: &'static str,
    /// Each key, with the message that it sends.
    pub keys: Vec<(Key, M)>,
    /// A name for all of the keys, for when a list of them would not do.
    pub keys_name: Option<String>,
    pub control: BindingKind<M>,
    pub rank: BarPriority,
    /// Whether this is the view's main action.
    pub is_main: bool,
    /// Whether the app adds this binding to other screens too.
    pub is_global: bool,
    /// Whether a scan stops here. It passes over whatever one switch could not undo.
    pub is_scanned: bool,
    pub opens_on: OpensOn,
}

impl<M: Clone> Binding<M> {
    pub fn new(Caption { label, help }: Caption, control: BindingKind<M>) -> Self {
        Self {
            label: label.into(),
            help,
            keys: Vec::new(),
            keys_name: None,
            control,
            rank: BarPriority::Hidden,
            is_main: false,
            is_global: false,
            is_scanned: true,
            opens_on: OpensOn::Nothing,
        }
    }

    pub fn button(caption: Caption, message: M) -> Self {
        Self::new(caption, BindingKind::Button(message))
    }

    /// Returns a button that is not in the help.
    pub fn labelled(label: impl ToString, message: M) -> Self {
        Self::button(Caption::default(), message).label(label)
    }

    pub fn main(caption: Caption, message: M) -> Self {
        Self::button(caption, message).into_main()
    }

    /// Makes this the view's main action.
    pub fn into_main(self) -> Self {
        Self { is_main: true, ..self.rank(BarPriority::Always) }
    }

    /// Returns the button that leaves a view, which Esc presses.
    pub fn back(caption: Caption, message: M) -> Self {
        Self::button(caption, message).key(Key::Esc).rank(BarPriority::Always)
    }

    /// Returns a dial. Pressing it turns it up.
    pub fn dial(caption: Caption, value: impl ToString, turn: impl Fn(DialTurn) -> M) -> Self {
        let down = turn(DialTurn::Down);
        let up = turn(DialTurn::Up);
        let dial = BindingKind::Dial { value: value.to_string(), press: up.clone(), down, up };
        Self::new(caption, dial)
    }

    /// Returns a binding with no control, for keys that work the board itself.
    pub fn board(caption: Caption, keys_name: impl ToString) -> Self {
        Self { keys_name: Some(keys_name.to_string()), ..Self::new(caption, BindingKind::Keys) }
    }

    /// Returns a binding for two keys of the board that step a value down and up.
    pub fn stepper(caption: Caption, [down, up]: [Key; 2], turn: impl Fn(DialTurn) -> M) -> Self {
        let name = if up == Key::Up { format!("{up}{down}") } else { format!("{down}{up}") };
        Self::board(caption, name).keys([(down, turn(DialTurn::Down)), (up, turn(DialTurn::Up))])
    }

    /// Adds a key that presses the control.
    pub fn key(self, key: Key) -> Self {
        match self.message() {
            Some(message) => self.keys([(key, message)]),
            None => self,
        }
    }

    pub fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter))
    }

    pub fn keys(mut self, keys: impl IntoIterator<Item = (Key, M)>) -> Self {
        self.keys.extend(keys);
        self
    }

    /// Adds the two keys that turn a dial down and up.
    pub fn turned_by(self, [down_sign, up_sign]: [char; 2]) -> Self {
        match self.turns() {
            Some([down, up]) => self.keys([(Key::Char(down_sign), down), (Key::Char(up_sign), up)]),
            None => self,
        }
    }

    /// Makes a press of a dial ask for its value, instead of turning it.
    pub fn typed(mut self, ask: M) -> Self {
        if let BindingKind::Dial { press, .. } = &mut self.control {
            *press = ask;
        }
        self
    }

    pub fn label(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }

    /// Makes a scan pass over the control. Its keys and the arrows still reach it.
    pub fn unscanned(self) -> Self {
        Self { is_scanned: false, ..self }
    }

    pub fn opening_on(self, opens_on: OpensOn) -> Self {
        Self { opens_on, ..self }
    }

    pub fn rank(self, rank: BarPriority) -> Self {
        Self { rank, ..self }
    }

    /// Returns the message that Enter or a click sends. It also identifies the control, for the
    /// focus and for the layout.
    pub fn message(&self) -> Option<M> {
        match &self.control {
            BindingKind::Button(press) | BindingKind::Dial { press, .. } => Some(press.clone()),
            BindingKind::Keys => None,
        }
    }

    /// Returns whether this is the control that a message identifies.
    pub fn sends(&self, message: &M) -> bool
    where
        M: PartialEq,
    {
        match &self.control {
            BindingKind::Button(press) | BindingKind::Dial { press, .. } => press == message,
            BindingKind::Keys => false,
        }
    }

    /// Returns the messages that turn a dial down and up, if this is a dial.
    pub fn turns(&self) -> Option<[M; 2]> {
        match &self.control {
            BindingKind::Dial { down, up, .. } => Some([down.clone(), up.clone()]),
            BindingKind::Button(_) | BindingKind::Keys => None,
        }
    }

    /// Returns the value that a dial shows.
    pub fn value(&self) -> Option<&str> {
        match &self.control {
            BindingKind::Dial { value, .. } => Some(value),
            BindingKind::Button(_) | BindingKind::Keys => None,
        }
    }

    pub fn is_back(&self) -> bool {
        self.keys.first().is_some_and(|&(key, _)| key == Key::Esc)
    }

    /// Returns the name of the keys: all of them for a dial, and otherwise the first.
    pub fn keys_name(&self) -> String {
        if let Some(name) = &self.keys_name {
            return name.clone();
        }
        let count = if self.turns().is_some() { self.keys.len() } else { 1 };
        let keys = self.keys.iter().take(count).map(|&(key, _)| key);
        list(keys, " ")
    }

    /// Returns the same binding with each of its messages passed through `wrap`.
    pub fn map<N>(self, wrap: impl Fn(M) -> N) -> Binding<N> {
        let control = match self.control {
            BindingKind::Button(message) => BindingKind::Button(wrap(message)),
            BindingKind::Dial { value, press, down, up } => {
                BindingKind::Dial { value, press: wrap(press), down: wrap(down), up: wrap(up) }
            }
            BindingKind::Keys => BindingKind::Keys,
        };
        let keys = self.keys.into_iter().map(|(key, message)| (key, wrap(message))).collect();
        Binding {
            label: self.label,
            help: self.help,
            keys,
            keys_name: self.keys_name,
            control,
            rank: self.rank,
            is_main: self.is_main,
            is_global: self.is_global,
            is_scanned: self.is_scanned,
            opens_on: self.opens_on,
        }
    }
}

/// Returns the message of the first binding that has this key.
pub fn lookup<M: Clone>(bindings: &[Binding<M>], key: Key) -> Option<M> {
    let mut keys = bindings.iter().flat_map(|binding| &binding.keys);
    let (_, message) = keys.find(|(bound, _)| *bound == key.unshifted())?;
    Some(message.clone())
}
