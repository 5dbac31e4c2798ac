//! What the app needs from a screen or an overlay.

use super::action::{Action, Dial};
use super::bindings::Binding;
use super::event::Key;
use super::paint::Area;
use super::ui::Ui;
use super::world::{Status, World};
use crate::model::money::Credits;
use crate::model::refusal::Refusal;
use crate::model::setup::{Game, Setup};

/// Wake at the very next frame.
pub const NEXT_FRAME: Option<f64> = Some(0.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A header, and a board that has the focus at first.
    Page,
    /// No header, and only controls.
    Menu,
    /// No header, no Tab order, and none of the usual shortcuts.
    Kiosk,
    /// A box of controls over the page below.
    Dialog,
    /// A box with a field that takes all typing.
    Field,
}

impl Form {
    pub fn has_board(self) -> bool {
        !matches!(self, Self::Menu | Self::Dialog)
    }

    pub fn is_box(self) -> bool {
        matches!(self, Self::Dialog | Self::Field)
    }
}

/// What a view wants done after an action.
pub enum Reply {
    Done,
    /// An arrow had nothing to do on the board, so it moves the focus to the controls.
    Unused,
    Open(Box<dyn View>),
    /// Closes an overlay, or leaves a game for the menu.
    Close,
    /// Closes an overlay, and passes an action to the view below.
    CloseWith(Action),
    /// Offers a field's text to the view below, and closes the field if it is taken.
    Submit(Dial, String),
    Enter(Game),
}

impl Reply {
    pub fn open(overlay: impl View + 'static) -> Self {
        Self::Open(Box::new(overlay))
    }
}

/// The purse and points as far as they have been revealed.
pub struct Holdings {
    pub credits: Credits,
    pub points: u64,
}

impl Holdings {
    pub fn settled(world: &World) -> Self {
        Self { credits: world.visit.arcade.credits(), points: world.visit.arcade.points() }
    }
}

pub trait View {
    fn title(&self) -> &'static str;

    fn form(&self) -> Form {
        Form::Page
    }

    fn bindings(&self, world: &World) -> Vec<Binding>;

    fn act(&mut self, action: Action, world: &mut World) -> Reply;

    /// A pure function of the view's state and the time.
    fn draw(&self, ui: &mut Ui, area: Area, world: &World);

    fn status(&self, _world: &World) -> Option<Status> {
        None
    }

    /// Whether the page behind this box is faded.
    fn fades_page(&self) -> bool {
        true
    }

    /// The game being played, if this is one.
    fn setup(&self) -> Option<Setup> {
        None
    }

    /// The words at the top of the help.
    fn about(&self, world: &World) -> String {
        let rules = world.visit.rules();
        match self.setup() {
            Some(setup) => {
                crate::wording::rules::explain(setup, rules, &world.visit.notebook.odds(setup))
            }
            None => crate::wording::rules::arcade(rules),
        }
    }

    /// Whether the view takes this key as typing, ahead of the bindings.
    fn takes(&self, _key: Key) -> bool {
        false
    }

    /// Whether pasted text would be typing.
    fn takes_paste(&self) -> bool {
        self.form() == Form::Field
    }

    /// Sets a dial from the text of a field.
    fn accept(&mut self, _dial: Dial, _text: &str, _world: &mut World) -> Result<Reply, Refusal> {
        Ok(Reply::Done)
    }

    /// Brings the state up to the present time.
    fn tick(&mut self, _world: &mut World) {}

    /// Real seconds until the picture next changes by itself.
    fn wake(&self, _world: &World) -> Option<f64> {
        None
    }

    /// The next stage time at which a step should stop.
    fn next_beat(&self, _after: f64) -> Option<f64> {
        None
    }

    fn holdings(&self, world: &World) -> Holdings {
        Holdings::settled(world)
    }
}
