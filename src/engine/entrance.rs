//! Where a front end begins, and why it stops.

use super::stall::StallSettings;
use crate::model::attractions::Attraction;
use crate::model::games::Setup;
use crate::model::party::PartySize;
use crate::model::tour::Route;

/// A place at which play can begin.
#[derive(Clone, Debug)]
pub enum Entrance {
    Menu,
    Game(Setup),
    Stall(StallSettings),
    /// The workshop, opened at the stall's form.
    StallSetUp,
    Workshop,
    /// Party, with the size that the command line asked for, if it did.
    Party(Option<PartySize>),
    /// The Tour on this route. With no route, it is the tour that was left, or else the first route.
    Tour(Option<Route>),
}

impl Entrance {
    /// Returns the attraction that it leads to. The menu is none, and is always open.
    pub fn attraction(&self) -> Option<Attraction> {
        match self {
            Self::Menu => None,
            Self::Party(_) => Some(Attraction::Party),
            Self::Game(setup) => Some(Attraction::Game(setup.game())),
            Self::Stall(_) | Self::StallSetUp => Some(Attraction::Stall),
            Self::Workshop => Some(Attraction::Workshop),
            Self::Tour(_) => Some(Attraction::Tour),
        }
    }
}

/// The reason that a front end has stopped.
#[derive(Clone, Debug)]
pub enum Exit {
    Quit,
    /// Play goes on in the other front end.
    Switch,
    /// Play goes on line by line from this place, as if `--plain` had been given.
    Plain(Entrance),
}
