//! The words for the Tour's routes, and for the records of tours.

use crate::model::number::Grouped;
use crate::model::tour::{PastTour, Route, TourRecord};
use crate::wording::table::{Column, TextTable};

pub const CHOOSE: &str = "Choose a route";
pub const HOW_TO_CHOOSE: &str = "Type route and its number, from 1 to 3, as in route 2.";
pub const RECORDS: &str = "Tours";
pub const RECORDS_ABOUT: &str = "The best score on each route of the Tour, and the latest tours. \
    funfair tour --seed N --route N plays one of them again.";
pub const NONE_YET: &str = "Your latest tours will be listed here.";
pub const SEED: &str = "Seed";

pub fn name(route: Route) -> String {
    format!("Route {}", route.number())
}

/// Says what opens a route.
fn condition(route: Route) -> &'static str {
    match route {
        Route::First | Route::Second => "opens when any tour ends",
        Route::Third => "opens when route 2 is completed",
    }
}

pub fn locked(route: Route) -> String {
    format!("{} {}.", name(route), condition(route))
}

/// Describes a route in a list: what it is like, what waits there, or what will open it.
pub fn listed(route: Route, may_take: bool, record: &TourRecord) -> String {
    let nature = match route {
        Route::First => "boards that stand still",
        Route::Second => "boards that move",
        Route::Third => "moving boards, and harder",
    };
    let note = match record.open_tour_on(route) {
        _ if !may_take => condition(route).into(),
        Some(tour) => format!("resume at stop {}", tour.stop() + 1),
        None if record.best(route) > 0 => format!("{nature}; best {}", Grouped(record.best(route))),
        None => nature.into(),
    };
    format!("{}: {note}", name(route))
}

/// Returns a route after this one that is open and has not been played to an end.
fn untried(after: Route, record: &TourRecord) -> Option<Route> {
    let next = Route::from_number(after.number() + 1)?;
    (record.is_unlocked(next) && record.best(next) == 0).then_some(next)
}

/// Returns the label of the button that chooses a route, if it has a new one to point out.
pub fn invitation(present: Route, record: &TourRecord) -> Option<String> {
    Some(format!("{} is open", name(untried(present, record)?)))
}

/// Points out a new route, and says what to type for it.
pub fn typed_invitation(present: Route, record: &TourRecord) -> Option<String> {
    let number = untried(present, record)?.number();
    Some(format!("Route {number} is open. Type route {number} to play it."))
}

pub fn bests(record: &TourRecord) -> TextTable {
    let best = |route| match record.best(route) {
        0 => "none".into(),
        best => Grouped(best).to_string(),
    };
    TextTable(vec![
        Column::words("The Tour", Route::ALL.map(name)),
        Column::figures("Best", Route::ALL.map(best)),
    ])
}

/// Returns a table of the latest tours, with the latest first.
pub fn recent(record: &TourRecord) -> TextTable {
    let tours = record.recent();
    let ending = |tour: &PastTour| {
        if tour.is_complete { "complete".into() } else { format!("at stop {}", tour.stop) }
    };
    TextTable(vec![
        Column::words("Latest", tours.iter().map(|tour| name(tour.route))),
        Column::words("Ended", tours.iter().map(ending)),
        Column::figures("Score", tours.iter().map(|tour| Grouped(tour.total))),
        Column::figures(SEED, tours.iter().map(|tour| tour.seed)),
    ])
}
