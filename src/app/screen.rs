//! The app state: which screen the player is at.

use crate::engine::Entrance;
use crate::model::games::{Game, Setup};
use crate::model::rules::field::Subject;
use crate::screens::{
    GaltonScreen, KenoScreen, MenuItem, MenuScreen, PartyScreen, PlinkoScreen, SlotsScreen,
    StallScreen, TourScreen, WorkshopScreen,
};
use crate::ui::context::Context;
use crate::ui::view::{Layer, Pane};

/// The screen that fills the window. The menu leads to each of the others, and Esc leads back.
///
/// Each variant holds the state of its screen, from the folder of the same name in `screens`. The
/// [`Pane`] round it keeps the focus, and turns keys and clicks into that screen's messages.
#[allow(clippy::large_enum_variant, reason = "only a few screens exist at once")]
pub enum Screen {
    Menu(Pane<MenuScreen>),
    Plinko(Pane<PlinkoScreen>),
    Slots(Pane<SlotsScreen>),
    Keno(Pane<KenoScreen>),
    Galton(Pane<GaltonScreen>),
    Stall(Pane<StallScreen>),
    Party(Pane<PartyScreen>),
    Workshop(Pane<WorkshopScreen>),
    Tour(Pane<TourScreen>),
}

impl Screen {
    /// Returns the screen that an entrance leads to, in its starting state.
    pub fn new(entrance: Entrance, cx: &mut Context) -> Self {
        match entrance {
            Entrance::Menu => Self::Menu(Pane::new(MenuScreen::new(cx))),
            Entrance::Game(Setup::Plinko(from)) => Self::Plinko(Pane::new(PlinkoScreen::new(from))),
            Entrance::Game(Setup::Slots) => Self::Slots(Pane::new(SlotsScreen::default())),
            Entrance::Game(Setup::Keno(spots)) => Self::Keno(Pane::new(KenoScreen::new(spots, cx))),
            Entrance::Game(Setup::Galton(galton)) => {
                Self::Galton(Pane::new(GaltonScreen::new(galton)))
            }
            Entrance::Tour(route) => Self::Tour(Pane::new(TourScreen::new(route, cx))),
            Entrance::Party(size) => Self::Party(Pane::new(PartyScreen::new(size, cx))),
            Entrance::Workshop => {
                let subject = cx.engine.attractions().first_subject();
                Self::Workshop(Pane::new(WorkshopScreen::new(subject)))
            }
            Entrance::StallSetUp => {
                cx.engine.workshop_mut().recall_stall();
                cx.engine.workshop_mut().offer_example_stall();
                Self::Workshop(Pane::new(WorkshopScreen::new(Subject::Stall)))
            }
            Entrance::Stall(settings) => Self::Stall(Pane::new(StallScreen::new(settings, cx))),
        }
    }

    /// Returns the menu, with its focus on the item that leads back here. Esc cannot leave the menu
    /// or the stall, so they return `None`.
    pub fn way_out(&self, cx: &mut Context) -> Option<Self> {
        let open = cx.engine.attractions();
        let item = match self {
            Self::Menu(_) | Self::Stall(_) => return None,
            Self::Tour(_) => MenuItem::Tour,
            Self::Party(_) => MenuItem::Party,
            Self::Workshop(_) => MenuItem::way_to_forms(open),
            Self::Plinko(_) | Self::Slots(_) | Self::Keno(_) | Self::Galton(_) => {
                MenuItem::way_to(self.game()?, open)
            }
        };
        let mut menu = Pane::new(MenuScreen::new(cx));
        menu.set_focus(Some(item));
        Some(Self::Menu(menu))
    }

    /// Returns the entrance that leads to this screen.
    pub fn entrance(&self) -> Entrance {
        match self {
            Self::Menu(_) => Entrance::Menu,
            Self::Stall(pane) => Entrance::Stall(pane.view.settings.clone()),
            Self::Party(_) => Entrance::Party(None),
            Self::Workshop(_) => Entrance::Workshop,
            Self::Tour(pane) => Entrance::Tour(Some(pane.view.route())),
            Self::Plinko(_) | Self::Slots(_) | Self::Keno(_) | Self::Galton(_) => {
                self.layer().profile().setup.map_or(Entrance::Menu, Entrance::Game)
            }
        }
    }

    /// Returns the screen as something that can be drawn and given input.
    pub fn layer(&self) -> &Layer {
        match self {
            Self::Menu(pane) => pane,
            Self::Plinko(pane) => pane,
            Self::Slots(pane) => pane,
            Self::Keno(pane) => pane,
            Self::Galton(pane) => pane,
            Self::Stall(pane) => pane,
            Self::Party(pane) => pane,
            Self::Workshop(pane) => pane,
            Self::Tour(pane) => pane,
        }
    }

    pub fn layer_mut(&mut self) -> &mut Layer {
        match self {
            Self::Menu(pane) => pane,
            Self::Plinko(pane) => pane,
            Self::Slots(pane) => pane,
            Self::Keno(pane) => pane,
            Self::Galton(pane) => pane,
            Self::Stall(pane) => pane,
            Self::Party(pane) => pane,
            Self::Workshop(pane) => pane,
            Self::Tour(pane) => pane,
        }
    }

    /// Returns the game that is played on this screen, if it is a game's screen.
    pub fn game(&self) -> Option<Game> {
        self.layer().profile().setup.map(Setup::game)
    }
}
