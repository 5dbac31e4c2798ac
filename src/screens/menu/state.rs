//! The state of the menu, and its messages.

use super::more::MoreItem;
use crate::cues::time::RealTime;
use crate::engine::Entrance;
use crate::model::attractions::Attractions;
use crate::model::games::Game;
use crate::screens::parts::miniatures;
use crate::ui::context::Context;
use crate::ui::view::Reply;
use crate::wording::{party, signs};

/// The menu moves once, for this long, as the fair opens.
pub(super) const OPENING: RealTime = miniatures::AT_REST;

/// The first screen, from which every other is reached.
pub struct MenuScreen {
    /// What the Tour's sign says of a tour that is waiting, if one is.
    pub(super) waiting_tour: Option<String>,
    /// What Party's sign says of a party that is waiting, if one is.
    pub(super) waiting_party: Option<String>,
}

/// A choice on the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Enter(Game),
    Tour,
    Party,
    More,
    Visit(MoreItem),
}

impl Message {
    /// Returns the choice that leads to a game: its booth if it has one, or else More.
    pub fn way_to(game: Game, open: Attractions) -> Self {
        if open.booths().contains(&game) { Self::Enter(game) } else { Self::More }
    }

    /// Returns the choice that leads to the workshop or to the stall's set-up.
    pub fn way_to_forms(open: Attractions) -> Self {
        if MoreItem::stall_has_booth(open) { Self::Visit(MoreItem::Stall) } else { Self::More }
    }
}

impl MenuScreen {
    pub fn new(cx: &mut Context) -> Self {
        let waiting_tour = match cx.engine.tour().waiting() {
            Some(tour) if tour.is_over() => Some(signs::TOUR_HAS_ENDED.into()),
            Some(tour) if !tour.moves().is_empty() => Some(signs::resume_tour(tour.stop())),
            _ => None,
        };
        let waiting_party = cx.engine.party().current().map(party::waiting);
        Self { waiting_tour, waiting_party }
    }
}

/// Returns the reply that goes to a game, in its usual setup.
pub(super) fn enter(game: Game, cx: &Context) -> Reply<Message> {
    Reply::Go(Entrance::Game(game.usual_setup(cx.engine.rules())))
}

/// Returns how far the opening animation has got. Once it is over, this is always `OPENING`.
pub(super) fn age(cx: &Context) -> RealTime {
    // On a first start nothing moves, since a screen reader would read out every frame.
    if cx.is_still() || cx.engine.is_first_start() { OPENING } else { cx.time.min(OPENING) }
}
