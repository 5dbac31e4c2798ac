//! The discs that have been settled and are still on show.

use std::collections::VecDeque;

use super::fall::Fall;
use crate::engine::boards::Dropped;
use crate::model::games::plinko::Path;
use crate::model::money::Totals;
use crate::model::setup::Setup;
use crate::tui::context::Context;
use crate::tui::time::StageTime;
use crate::tui::timeline::Timeline;

/// Beyond this many drops at once, the oldest is shown no further.
const MOST_DROPS: usize = 100;

/// Between the discs of a small shower.
const WIDEST_GAP: StageTime = StageTime(0.2);
const SMALL_SHOWER: u64 = 20;

/// Over this time a shower of a thousand or more is let go.
const LONGEST_POUR: StageTime = StageTime(7.5);

/// Discs that land together, shown as the first of them.
#[derive(Debug)]
pub struct Flight {
    pub path: Path,
    pub timeline: Timeline,
    totals: Totals,
}

#[derive(Debug)]
pub struct Drop {
    pub setup: Setup,
    pub totals: Totals,
    /// Never empty.
    pub flights: Vec<Flight>,
    /// From one flight to the next.
    pub gap: StageTime,
}

impl Drop {
    fn new(Dropped { setup, shower, ids }: Dropped, now: StageTime) -> Self {
        let discs = shower.totals.rounds;
        let pour = LONGEST_POUR * ((discs as f64).log10() / 3.0).min(1.0);
        let gap = if discs <= SMALL_SHOWER {
            WIDEST_GAP
        } else {
            WIDEST_GAP.min(pour * (shower.waves.len() as f64).recip())
        };
        let cues = Fall(shower.lead().bounces()).cues();
        let flights = shower.waves.iter().enumerate().map(|(index, wave)| Flight {
            path: wave.lead,
            timeline: Timeline::new(
                ids.get(index).copied(),
                now + gap * index as f64,
                cues.clone(),
            ),
            totals: wave.totals,
        });
        Self { setup, totals: shower.totals, flights: flights.collect(), gap }
    }

    pub fn is_single(&self) -> bool {
        self.totals.rounds == 1
    }

    pub fn lead(&self) -> Path {
        self.flights[0].path
    }

    fn last(&self) -> &Timeline {
        &self.flights[self.flights.len() - 1].timeline
    }

    pub fn last_release(&self) -> StageTime {
        self.last().start()
    }

    pub fn end(&self) -> StageTime {
        self.last().end()
    }

    pub fn is_over(&self) -> bool {
        self.last().is_over()
    }

    pub fn landed(&self) -> Totals {
        let mut landed = Totals::default();
        self.flights
            .iter()
            .filter(|flight| flight.timeline.is_over())
            .for_each(|flight| landed.add(flight.totals));
        landed
    }

    fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        self.flights.iter_mut().for_each(|flight| flight.timeline.skip(ago, cx));
    }
}

#[derive(Debug, Default)]
pub struct Drops {
    /// Oldest first. The last stays, as the result.
    drops: VecDeque<Drop>,
}

impl Drops {
    pub fn add(&mut self, dropped: Dropped, cx: &mut Context) {
        self.drops.push_back(Drop::new(dropped, cx.now()));
        if self.drops.len() > MOST_DROPS
            && let Some(mut oldest) = self.drops.pop_front()
        {
            oldest.skip(StageTime::ZERO, cx);
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        self.drops
            .iter_mut()
            .flat_map(|drop| &mut drop.flights)
            .for_each(|flight| flight.timeline.advance(cx));
        while self.drops.len() > 1 && self.drops[0].end() + Fall::RATTLE < cx.now() {
            self.drops.pop_front();
        }
    }

    pub fn skip_showers(&mut self, cx: &mut Context) {
        self.drops
            .iter_mut()
            .filter(|drop| !drop.is_single())
            .for_each(|drop| drop.skip(StageTime::ZERO, cx));
    }

    /// Lands every disc, as if that had been `ago` back.
    pub fn land_all(&mut self, ago: StageTime, cx: &mut Context) {
        self.drops.iter_mut().for_each(|drop| drop.skip(ago, cx));
        self.advance(cx);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Drop> {
        self.drops.iter()
    }

    pub fn latest(&self) -> Option<&Drop> {
        self.drops.back()
    }

    /// The drop that most recently finished landing.
    pub fn result(&self) -> Option<&Drop> {
        self.iter().filter(|drop| drop.is_over()).max_by(|a, b| a.end().0.total_cmp(&b.end().0))
    }

    pub fn running_shower(&self) -> Option<&Drop> {
        self.drops.iter().rfind(|drop| !drop.is_single() && !drop.is_over())
    }

    pub fn have_landed(&self) -> bool {
        self.iter().all(Drop::is_over)
    }

    /// Whether any disc is still falling or rattling.
    pub fn are_moving(&self, now: StageTime) -> bool {
        self.iter()
            .any(|drop| !drop.is_over() || (drop.is_single() && now < drop.end() + Fall::RATTLE))
    }

    /// The flight that a step follows: the next to land.
    pub fn leader(&self, after: StageTime) -> Option<&Flight> {
        let airborne = self
            .iter()
            .flat_map(|drop| &drop.flights)
            .filter(|flight| !flight.timeline.is_over() && flight.timeline.end() > after);
        airborne.min_by(|a, b| a.timeline.start().0.total_cmp(&b.timeline.start().0))
    }
}
