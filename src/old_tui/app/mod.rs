//! The app: which screen is showing, the overlays on it, and the time. It is handed its input and
//! its clock, so tests can play it without a terminal or a wait.

mod actions;
mod draw;
mod input;
mod repeats;

use super::bindings::{self, Binding};
use super::focus::{Focus, Ring};
use super::paint::Look;
use super::screens::{Keno, Menu, Plinko, Slots, Stall};
use super::ui::Ui;
use super::view::{Form, View};
use super::world::{Status, World};
use super::{Display, action::Action, chrome};
use crate::model::setup::{Game, Setup};
use crate::store::settings;
use crate::visit::{Entrance, Visit};

/// At a stall, an overlay left alone for this many seconds closes. A stray field goes sooner.
const PANEL_PATIENCE: f64 = 120.0;
const FIELD_PATIENCE: f64 = 15.0;

/// Seconds for which a message stands over a game that is moving on.
const MESSAGE_TIME: f64 = 1.5;

/// The app state: where the player is.
pub enum Screen {
    Menu(Menu),
    Plinko(Plinko),
    Slots(Slots),
    Keno(Keno),
    Galton(Plinko),
    Stall(Stall),
}

impl Screen {
    fn new(setup: Setup, world: &World) -> Self {
        let rules = world.visit.rules();
        match setup {
            Setup::Plinko(from) => Self::Plinko(Plinko::new(rules.plinko.clone(), from)),
            Setup::Slots => Self::Slots(Slots::default()),
            Setup::Keno(spots) => Self::Keno(Keno::new(&rules.keno, spots)),
            Setup::Galton(galton) => Self::Galton(Plinko::galton(galton)),
        }
    }

    pub fn view(&self) -> &dyn View {
        match self {
            Self::Menu(view) => view,
            Self::Plinko(view) | Self::Galton(view) => view,
            Self::Slots(view) => view,
            Self::Keno(view) => view,
            Self::Stall(view) => view,
        }
    }

    fn view_mut(&mut self) -> &mut dyn View {
        match self {
            Self::Menu(view) => view,
            Self::Plinko(view) | Self::Galton(view) => view,
            Self::Slots(view) => view,
            Self::Keno(view) => view,
            Self::Stall(view) => view,
        }
    }

    fn game(&self) -> Option<Game> {
        self.view().setup().map(Setup::game)
    }
}

struct Overlay {
    view: Box<dyn View>,
    /// The focus to go back to when it closes.
    focus_below: Focus,
}

/// What the loop must do for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
}

pub struct App {
    pub world: World,
    pub screen: Screen,
    /// Games that have been left, just as they were.
    waiting: Vec<Screen>,
    overlays: Vec<Overlay>,
    focus: Focus,
    display: Display,
    size: (i32, i32),
    /// The last frame, which also says what is under the mouse.
    ui: Ui,
    /// Something has changed since that frame.
    stale: bool,
    pointer: Option<(i32, i32)>,
    pressed: Option<Action>,
    /// The view's own status when a message came to cover it, and the time.
    covered: Option<(Option<Status>, f64)>,
    repeats: repeats::Repeats,
    /// What the player was told about the save, to be repeated on leaving.
    pub notices: Vec<String>,
    pub request: Option<Request>,
    /// Everything that has been done, for tests of what the keys and the mouse can reach.
    #[cfg(test)]
    pub done: Vec<Action>,
}

impl App {
    pub fn new(visit: Visit, entrance: Entrance, display: Display) -> Self {
        let ui = Ui::new(Look::new(visit.settings(), display));
        let world = World::new(visit);
        let screen = match entrance {
            Entrance::Menu => Screen::Menu(Menu),
            Entrance::Game(setup) => Screen::new(setup, &world),
            Entrance::Stall(settings) => Screen::Stall(Stall::new(settings, &world)),
        };
        Self {
            world,
            screen,
            waiting: Vec::new(),
            overlays: Vec::new(),
            focus: None,
            display,
            size: (0, 0),
            ui,
            stale: true,
            pointer: None,
            pressed: None,
            covered: None,
            repeats: repeats::Repeats::default(),
            notices: Vec::new(),
            request: None,
            #[cfg(test)]
            done: Vec::new(),
        }
    }

    pub fn top(&self) -> &dyn View {
        self.overlays.last().map_or(self.screen.view(), |overlay| overlay.view.as_ref())
    }

    fn top_mut(&mut self) -> (&mut dyn View, &mut World) {
        let top = self
            .overlays
            .last_mut()
            .map_or(self.screen.view_mut(), |overlay| overlay.view.as_mut());
        (top, &mut self.world)
    }

    fn is_stall(&self) -> bool {
        matches!(self.screen, Screen::Stall(_))
    }

    fn is_too_small(&self) -> bool {
        self.size.0 < chrome::SMALLEST.0 || self.size.1 < chrome::SMALLEST.1
    }

    /// A view's own table, with the rows that it shares with others.
    pub fn bindings_of(&self, view: &dyn View) -> Vec<Binding> {
        let mut table = view.bindings(&self.world);
        let chosen = self.world.visit.settings();
        let shared_at =
            table.len() - usize::from(table.last().and_then(Binding::action) == Some(Action::Back));
        let mut shared = Vec::new();
        if view.setup().is_some() {
            shared.extend(bindings::every_game(
                self.world.clock.is_paused(),
                settings::name(chosen.speed),
            ));
        }
        if !self.is_stall() && view.form() != Form::Field {
            shared.extend(bindings::everywhere(view.form() == Form::Menu));
        }
        table.splice(shared_at..shared_at, shared);
        for binding in &mut table {
            binding.keys.retain(|bound| chosen.shortcuts || !bound.0.is_shortcut());
        }
        table
    }

    fn ring<'a>(&self, bindings: &'a [Binding]) -> Ring<'a> {
        Ring::new(bindings, self.top().form().has_board(), self.focus)
    }

    /// Moves on to `time`, in seconds since the start. A game stands still while it is hidden.
    pub fn advance(&mut self, time: f64) {
        let elapsed = (time - self.world.time).max(0.0);
        self.stale |= self.wake().is_some_and(|delay| delay <= elapsed);
        self.world.time += elapsed;
        if self.overlays.is_empty() && !self.is_too_small() {
            self.world.clock.advance(elapsed, self.world.speed());
        }
        if self.patience_left().is_some_and(|left| left <= 0.0) {
            self.overlays.clear();
            (self.focus, self.world.message, self.world.last_input) = (None, None, self.world.time);
        }
        self.tick();
        self.uncover_news();
    }

    /// A message gives way when the view has something new to say, such as a result.
    fn uncover_news(&mut self) {
        let Some((covered, since)) = &self.covered else { return };
        let has_stood = self.world.time - since >= MESSAGE_TIME || self.wake().is_none();
        if has_stood && self.top().status(&self.world) != *covered {
            (self.covered, self.world.message, self.stale) = (None, None, true);
        }
    }

    fn tick(&mut self) {
        let (top, world) = self.top_mut();
        top.tick(world);
    }

    fn patience_left(&self) -> Option<f64> {
        let patience =
            if self.top().form() == Form::Field { FIELD_PATIENCE } else { PANEL_PATIENCE };
        (self.is_stall() && !self.overlays.is_empty())
            .then_some(self.world.last_input + patience - self.world.time)
    }

    /// Real seconds until something changes by itself. `None` lets the loop sleep for ever.
    pub fn wake(&self) -> Option<f64> {
        let own = self.top().wake(&self.world).filter(|_| !self.is_too_small());
        own.into_iter().chain(self.patience_left()).reduce(f64::min).map(|delay| delay.max(0.0))
    }

    pub fn is_stale(&self) -> bool {
        self.stale
    }
}
