//! The app state: where the player is.

use crate::engine::Entrance;
use crate::model::setup::{Game, Setup};
use crate::tui::context::Context;
use crate::tui::screens::{Galton, Keno, Menu, Plinko, Slots, Stall};
use crate::tui::view::{Layer, Pane};

pub enum Screen {
    Menu(Pane<Menu>),
    Plinko(Pane<Plinko>),
    Slots(Pane<Slots>),
    Keno(Pane<Keno>),
    Galton(Pane<Galton>),
    Stall(Pane<Stall>),
}

impl Screen {
    pub fn new(entrance: Entrance, cx: &Context) -> Self {
        match entrance {
            Entrance::Menu => Self::Menu(Pane::new(Menu)),
            Entrance::Game(Setup::Plinko(from)) => Self::Plinko(Pane::new(Plinko::new(from))),
            Entrance::Game(Setup::Slots) => Self::Slots(Pane::new(Slots::default())),
            Entrance::Game(Setup::Keno(spots)) => Self::Keno(Pane::new(Keno::new(spots, cx))),
            Entrance::Game(Setup::Galton(galton)) => Self::Galton(Pane::new(Galton::new(galton))),
            Entrance::Stall(settings) => Self::Stall(Pane::new(Stall::new(settings, cx))),
        }
    }

    /// The menu, with the focus on the game that has just been left.
    pub fn menu_after(game: Game) -> Self {
        let mut menu = Pane::new(Menu);
        menu.set_focus(Some(Menu::entrance_to(game)));
        Self::Menu(menu)
    }

    pub fn layer(&self) -> &dyn Layer {
        match self {
            Self::Menu(pane) => pane,
            Self::Plinko(pane) => pane,
            Self::Slots(pane) => pane,
            Self::Keno(pane) => pane,
            Self::Galton(pane) => pane,
            Self::Stall(pane) => pane,
        }
    }

    pub fn layer_mut(&mut self) -> &mut dyn Layer {
        match self {
            Self::Menu(pane) => pane,
            Self::Plinko(pane) => pane,
            Self::Slots(pane) => pane,
            Self::Keno(pane) => pane,
            Self::Galton(pane) => pane,
            Self::Stall(pane) => pane,
        }
    }

    pub fn game(&self) -> Option<Game> {
        self.layer().profile().setup.map(Setup::game)
    }
}
