//! What the status line says in each phase of the Tour.

use super::state::{TourPhase, TourScreen};
use crate::cues::tour::Moment;
use crate::engine::tour::TourDisc;
use crate::model::tour::{Route, Tour};
use crate::ui::context::{Context, Status};
use crate::ui::host::Service;
use crate::wording;
use crate::wording::figures::count;
use crate::wording::tour as words;

pub fn status(screen: &TourScreen, cx: &Context) -> Status {
    let tour = screen.shown(cx);
    let theory = cx.engine.theory();
    match (screen.phase(cx), &screen.last_disc) {
        (TourPhase::Placing, _) => placing_status(screen, cx),
        (TourPhase::Aiming, None) if tour.moves().is_empty() => Status::prompt(words::FIRST_DISC),
        (TourPhase::Aiming, Some(last)) => status_after(&last.disc, tour),
        (TourPhase::Verdict, Some(last)) => verdict(&last.disc.before, cx.engine.tour().current()),
        (TourPhase::Aiming | TourPhase::Falling, _) if tour.is_at_deciding_disc() => {
            Status::prompt(words::scoring::last_disc_needs(tour))
        }
        (TourPhase::Aiming, None) => {
            let chance = words::chance(screen.standing(cx).prospect.chance, theory);
            Status::plain(format!("{} {chance}", words::stop(tour)))
        }
        (TourPhase::Falling | TourPhase::Verdict, _) => Status::plain(words::stop(tour)),
        (TourPhase::Summary, _) if cx.host.services.contains(&Service::CopyLink) => {
            Status::plain(wording::page::SHARE_TOUR)
        }
        (TourPhase::Summary, _) => Status::plain(words::how_to_share(tour)),
    }
}

fn placing_status(screen: &TourScreen, cx: &Context) -> Status {
    let tour = cx.engine.tour().current();
    // The first route has no peg to place until its second stop.
    let stop_of_first_peg = if tour.route() == Route::First { 1 } else { 0 };
    if tour.stop() <= stop_of_first_peg && screen.is_choice_untouched() {
        let is_start = tour.stop() == 0;
        return Status::prompt(if is_start { words::STARTING_PEG } else { words::FIRST_PEG });
    }
    let socket = tour.sockets()[screen.choice.socket];
    let prospects = [screen.without_peg, screen.standing(cx).prospect];
    Status::plain(words::candidate(socket, prospects, cx.engine.theory()))
}

/// Returns the status between one disc of a stop and the next.
fn status_after(disc: &TourDisc, tour: &Tour) -> Status {
    let points = count(disc.fall.score().into(), "point");
    if let Some(moment) = Moment::of(&disc.before, tour) {
        Status::result(format!("{points}. {}", words::scoring::moment(moment)), true)
    } else if tour.is_at_deciding_disc() {
        Status::prompt(format!("{points}. {}", words::scoring::last_disc_needs(tour)))
    } else if let Some(earned) = words::tokens::earned_by_drop(&disc.before, tour) {
        Status::plain(format!("{points}. {earned}"))
    } else {
        Status::plain(words::fall(&disc.fall))
    }
}

/// Returns the status that tells how the stop that `before` was at has ended.
fn verdict(before: &Tour, after: &Tour) -> Status {
    let moment = Moment::of(before, after).map(words::scoring::moment);
    let passed = words::passed(before, after);
    let has_passed = passed.is_some();
    let sequel = if after.is_over() {
        Some(words::ending(after))
    } else {
        words::tokens::earned_at(before.stop(), after)
    };
    let sentences: Vec<String> = [moment, passed, sequel].into_iter().flatten().collect();
    Status::result(sentences.join(" "), has_passed)
}
