//! The values that pass between the app and a [`Layer`], which is a screen or a dialog of any type.

use std::any::Any;
use std::marker::PhantomData;

use ratatui::layout::{Position, Rect};

use super::pane::Layer;
use crate::engine::Entrance;
use crate::model::games::{Game, Setup};
use crate::scene::Scene;
use crate::ui::input::event::{Key, Mouse};
use crate::ui::input::global::GlobalCommand;
use crate::ui::outline::Outline;
use crate::wording::game_name;

/// The kind of a view, which decides how it is framed and where its focus can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKind {
    /// A screen with a header, and with a board that has the focus at first.
    Page,
    /// A screen of controls, among which the arrows move the focus in the way that they point.
    Menu,
    /// A screen with a header and controls, but no board.
    Panel,
    /// A screen for strangers, which has no header. Only a scan has a Tab order there.
    Kiosk,
    /// A box of controls over the page below.
    Dialog,
    /// A box with a field that takes all typing.
    TextField,
}

impl ViewKind {
    /// Returns whether the keys can work something besides the controls, such as a game or a field.
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Menu | Self::Panel | Self::Dialog)
    }

    /// Returns whether the view is drawn in a box, over the page below.
    pub fn is_box(self) -> bool {
        matches!(self, Self::Dialog | Self::TextField)
    }
}

/// The facts about a view that the app needs in order to host it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub title: &'static str,
    pub kind: ViewKind,
    /// The game being played, if this is one.
    pub setup: Option<Setup>,
    /// Whether it plays rounds, which can be paused, stepped and sped up.
    pub has_rounds: bool,
    /// Whether the keys that quit or suspend the program are ignored.
    pub locked: bool,
    pub takes_paste: bool,
    /// Whether the page behind the view is faded.
    pub fades_page: bool,
    /// Whether the header gives the credits and the points.
    pub shows_holdings: bool,
    /// Whether the header names the rules in force, as it does on any page that follows them.
    pub names_rules: bool,
    /// Whether a press that may be the first repeat of a held key waits until that is known.
    pub needs_sure_press: bool,
    /// Whether Tab and Enter are working the board, and not the controls.
    pub is_picking: bool,
}

impl Profile {
    pub fn new(title: &'static str, kind: ViewKind) -> Self {
        let takes_paste = kind == ViewKind::TextField;
        Self {
            title,
            kind,
            setup: None,
            has_rounds: false,
            locked: false,
            takes_paste,
            fades_page: kind.is_box(),
            shows_holdings: true,
            names_rules: true,
            needs_sure_press: false,
            is_picking: false,
        }
    }

    /// Returns the profile of a page that only looks at a game, and so does not show the purse.
    pub fn study(title: &'static str) -> Self {
        Self { shows_holdings: false, ..Self::new(title, ViewKind::Page) }
    }

    /// Returns the profile of the page on which a game is played.
    pub fn game(setup: Setup) -> Self {
        Self {
            setup: Some(setup),
            has_rounds: true,
            shows_holdings: Game::ARCADE.contains(&setup.game()),
            ..Self::new(game_name(setup.game()), ViewKind::Page)
        }
    }
}

/// The parts into which a window is divided.
#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub header: Rect,
    /// The part in which the view itself is drawn.
    pub stage: Rect,
    pub status: Rect,
    pub bar: Rect,
}

/// Something that the app tells a layer.
pub enum Event {
    Key(Key, Areas),
    Mouse(Mouse, Position, Areas),
    /// Presses the control at this place in [`Layer::controls`].
    Press(usize),
    /// Gives the focus to the control at this place in [`Layer::controls`], or else to the board.
    Focus(Option<usize>),
    /// Replaces all the text of a text box.
    Text(String),
    /// One character of a paste.
    Typed(char),
    /// The player has come to this layer, perhaps not for the first time.
    Entered,
    /// The dialog that this layer opened has closed with an answer.
    Answered(Answer),
    /// The dialog that this layer opened has closed with no answer.
    Uncovered,
    /// Time has passed, so a message that the layer has put off may be due.
    Due,
}

/// What the app must do after an event.
pub enum EventResult {
    /// No command came of it, though the focus may have moved.
    Nothing,
    /// The event has been handled, and the app has nothing more to do.
    Done,
    /// The view now offers a new choice, which a double press must not confirm.
    NewChoice,
    Open(Box<Layer>),
    Close,
    Answer(Answer),
    /// The app should go to another screen.
    Go(Entrance),
    /// The app should go to another screen, and come back here afterwards.
    Visit(Entrance),
    Global(GlobalCommand),
}

/// A dialog whose answer is a message of the type `M`. Only [`super::ask`] makes one, so the type
/// of its [`Answer`] is always that of the view that opened it.
pub struct Dialog<M> {
    pub(super) layer: Box<Layer>,
    pub(super) message: PhantomData<M>,
}

/// A dialog's answer, as a message for the layer below. The app carries it there without knowing
/// its type.
pub type Answer = Box<dyn Any>;

/// The answer that presses a control, by its position in [`Layer::controls`].
pub struct PressControl(pub usize);

/// A layer as it has been laid out in one window.
pub struct Drawing {
    pub scene: Scene,
    /// The bottom bar and the switch for the sound, which are always real text.
    pub strips: Vec<Scene>,
    /// The place of the terminal's cursor, which follows the focus.
    pub cursor: Option<Position>,
    /// All the areas in which a click does something.
    pub targets: Vec<Rect>,
    /// Only the layer on top has one, and only if the host wants it.
    pub outline: Option<Outline>,
}
