//! A screen or a dialog as the app sees it, with no word of its own messages.

use std::any::Any;
use std::marker::PhantomData;

use ratatui::layout::{Position, Rect};

use crate::cues::time::{RealTime, StageTime};
use crate::engine::Entrance;
use crate::model::games::{Game, Setup};
use crate::scene::Scene;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::input::event::{Key, Mouse};
use crate::ui::input::global::GlobalCommand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKind {
    /// A header, and a board that has the focus at first.
    Page,
    /// Only controls.
    Menu,
    /// A header, and only controls.
    Panel,
    /// For strangers: no header, and no Tab order.
    Kiosk,
    /// A box of controls over the page below.
    Dialog,
    /// A box with a field that takes all typing.
    TextField,
}

impl ViewKind {
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Menu | Self::Panel | Self::Dialog)
    }

    pub fn is_box(self) -> bool {
        matches!(self, Self::Dialog | Self::TextField)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub title: &'static str,
    pub kind: ViewKind,
    /// The game being played, if this is one.
    pub setup: Option<Setup>,
    /// Whether it plays rounds, which can be paused, stepped and sped up.
    pub has_rounds: bool,
    /// No key may quit or suspend the program.
    pub locked: bool,
    pub takes_paste: bool,
    pub fades_page: bool,
    /// Whether the header gives the credits and the points.
    pub shows_holdings: bool,
    /// A press that may be the first repeat of a held key waits until that is known.
    pub needs_sure_press: bool,
    /// Tab and Enter are working its board, and not its controls.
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
            needs_sure_press: false,
            is_picking: false,
        }
    }

    /// A page that only looks at a game, and touches no purse.
    pub fn study(title: &'static str) -> Self {
        Self { shows_holdings: false, ..Self::new(title, ViewKind::Page) }
    }

    pub fn game(setup: Setup) -> Self {
        Self {
            setup: Some(setup),
            has_rounds: true,
            shows_holdings: Game::ARCADE.contains(&setup.game()),
            ..Self::new(crate::wording::game_name(setup.game()), ViewKind::Page)
        }
    }
}

/// How a window is shared out.
#[derive(Clone, Copy, Debug)]
pub struct Areas {
    pub header: Rect,
    pub stage: Rect,
    pub status: Rect,
    pub bar: Rect,
}

pub enum Event {
    Key(Key, Areas),
    Mouse(Mouse, Position, Areas),
    /// Presses the control at this place in [`Layer::controls`].
    Press(usize),
    /// One character of a paste.
    Typed(char),
    /// The player has come to it, perhaps not for the first time.
    Entered,
    /// The dialog that it opened has closed with an answer.
    Answered(Answer),
    /// That dialog has closed with no answer.
    Uncovered,
}

/// What the app must do after an event.
pub enum EventResult {
    /// No command came of it, though the focus may have moved.
    Nothing,
    Done,
    Open(Box<dyn Layer>),
    Close,
    Answer(Answer),
    Go(Entrance),
    Visit(Entrance),
    Global(GlobalCommand),
}

/// A dialog whose answer is a message of the type `M`. Only [`super::ask`] makes one, so the type
/// of its [`Answer`] is always that of the view that opened it.
pub struct Dialog<M> {
    pub(super) layer: Box<dyn Layer>,
    pub(super) message: PhantomData<M>,
}

/// A dialog's answer, as a message for the layer below. The app carries it there without knowing
/// its type.
pub type Answer = Box<dyn Any>;

/// The answer that presses a control, by its position in [`Layer::controls`].
pub struct PressControl(pub usize);

/// A layer as it stands in one window.
pub struct Drawing {
    pub scene: Scene,
    /// The bottom bar and the switch for the sound, which are always real text.
    pub strips: Vec<Scene>,
    /// Where the focus is.
    pub cursor: Option<Position>,
    /// Everywhere that a click does something.
    pub targets: Vec<Rect>,
}

pub trait Layer {
    fn profile(&self) -> Profile;
    fn about(&self, cx: &Context) -> String;
    /// Its bindings, each of which sends its own place in the list.
    fn controls(&self, cx: &Context) -> Vec<Binding<usize>>;
    fn status(&self, cx: &Context) -> Option<Status>;

    fn handle(&mut self, event: Event, cx: &mut Context) -> EventResult;
    fn tick(&mut self, cx: &mut Context);
    fn wake(&self, cx: &Context) -> Option<RealTime>;
    fn next_beat(&self, after: StageTime) -> Option<StageTime>;

    fn holdings(&self, cx: &Context) -> Holdings;
    /// Lays it out. Only the layer on top has a focus and a bar.
    fn draw(&self, areas: Areas, is_on_top: bool, cx: &Context) -> Drawing;
}
