//! Keeps track of the discs that have been dropped and are still on show.

use std::collections::VecDeque;

use crate::cues::fall::{self, FallTiming};
use crate::cues::time::StageTime;
use crate::engine::dropped::Dropped;
use crate::model::games::Setup;
use crate::model::games::plinko::DiscPath;
use crate::model::money::Totals;
use crate::model::odds::Odds;
use crate::ui::context::Context;
use crate::ui::timeline::Timeline;

/// Beyond this many drops at once, the oldest is shown no further.
const MOST_DROPS: usize = 100;

/// The pockets of this many recent discs are remembered.
const MOST_REMEMBERED: usize = 9;

/// One wave of discs that land together. It is drawn as the first disc of the wave.
#[derive(Debug)]
pub struct Flight {
    pub path: DiscPath,
    pub timeline: Timeline,
    totals: Totals,
}

/// One drop, which is either a single disc or a shower of many.
#[derive(Debug)]
pub struct DiscDrop {
    pub setup: Setup,
    pub totals: Totals,
    /// The waves in the order of their release. There is always at least one.
    pub flights: Vec<Flight>,
    /// The time from the release of one flight to that of the next.
    pub gap: StageTime,
    /// Whether its pocket has been added to the recent ones.
    is_remembered: bool,
}

impl DiscDrop {
    fn new(Dropped { setup, shower, ids }: Dropped, odds: &Odds, cx: &Context) -> Self {
        let gap = fall::wave_gap(&shower);
        let flights = shower.waves.iter().enumerate().map(|(index, wave)| {
            let release = cx.now() + gap * index as f64;
            let cues = fall::cues(wave.lead, setup, odds);
            let mut timeline = Timeline::new(ids.get(index).copied(), release, cues);
            if shower.totals.rounds > 1 {
                timeline = timeline.in_a_shower();
            }
            Flight { path: wave.lead, timeline, totals: wave.totals }
        });
        Self { setup, totals: shower.totals, flights: flights.collect(), gap, is_remembered: false }
    }

    pub fn is_single(&self) -> bool {
        self.totals.rounds == 1
    }

    /// Returns the path of the first disc.
    pub fn lead(&self) -> DiscPath {
        self.flights[0].path
    }

    fn last_timeline(&self) -> &Timeline {
        &self.flights[self.flights.len() - 1].timeline
    }

    /// Returns when the last flight is released.
    pub fn last_release(&self) -> StageTime {
        self.last_timeline().start()
    }

    /// Returns when the last flight lands.
    pub fn end(&self) -> StageTime {
        self.last_timeline().end()
    }

    pub fn is_over(&self) -> bool {
        self.last_timeline().is_over()
    }

    /// Returns the totals of the discs that have landed so far.
    pub fn landed(&self) -> Totals {
        let mut landed = Totals::default();
        for flight in &self.flights {
            if flight.timeline.is_over() {
                landed.add(flight.totals);
            }
        }
        landed
    }

    /// Lands every flight, as if that had happened at least this long ago.
    fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        for flight in &mut self.flights {
            flight.timeline.skip(ago, cx);
        }
    }
}

/// All the drops that are on show on one board.
#[derive(Debug, Default)]
pub struct DiscDrops {
    /// The drops, with the oldest first. The newest stays after it lands, to show the result.
    drops: VecDeque<DiscDrop>,
    /// The pockets of the latest discs that were dropped alone, from the newest back.
    recent_pockets: VecDeque<usize>,
}

impl DiscDrops {
    /// Starts to show a drop.
    pub fn add(&mut self, dropped: Dropped, cx: &mut Context) {
        let odds = cx.engine.odds(dropped.setup);
        self.add_with_odds(dropped, &odds, cx);
    }

    /// Starts to show a drop on a board that need not be that of the rules in force.
    pub fn add_with_odds(&mut self, dropped: Dropped, odds: &Odds, cx: &mut Context) {
        self.drops.push_back(DiscDrop::new(dropped, odds, cx));
        if self.drops.len() > MOST_DROPS
            && let Some(mut oldest) = self.drops.pop_front()
        {
            oldest.skip(StageTime::ZERO, cx);
        }
    }

    /// Brings every disc up to the present, and forgets old drops that have come to rest.
    pub fn advance(&mut self, cx: &mut Context) {
        for drop in &mut self.drops {
            for flight in &mut drop.flights {
                flight.timeline.advance(cx);
            }
            if drop.is_single() && drop.is_over() && !drop.is_remembered {
                drop.is_remembered = true;
                self.recent_pockets.push_front(drop.lead().pocket());
                self.recent_pockets.truncate(MOST_REMEMBERED);
            }
        }
        while self.drops.len() > 1 && self.drops[0].end() + FallTiming::RATTLE < cx.now() {
            self.drops.pop_front();
        }
    }

    /// Lands every shower at once. Single discs go on falling.
    pub fn skip_showers(&mut self, cx: &mut Context) {
        for drop in &mut self.drops {
            if !drop.is_single() {
                drop.skip(StageTime::ZERO, cx);
            }
        }
    }

    /// Lands every disc, as if that had happened at least this long ago.
    pub fn land_all(&mut self, ago: StageTime, cx: &mut Context) {
        for drop in &mut self.drops {
            drop.skip(ago, cx);
        }
        self.advance(cx);
    }

    pub fn iter(&self) -> impl Iterator<Item = &DiscDrop> {
        self.drops.iter()
    }

    pub fn recent_pockets(&self) -> Vec<usize> {
        self.recent_pockets.iter().copied().collect()
    }

    pub fn latest(&self) -> Option<&DiscDrop> {
        self.drops.back()
    }

    /// Returns the drop that most recently finished landing.
    pub fn result(&self) -> Option<&DiscDrop> {
        self.iter().filter(|drop| drop.is_over()).max_by(|a, b| a.end().0.total_cmp(&b.end().0))
    }

    /// Returns the newest shower that is still falling.
    pub fn running_shower(&self) -> Option<&DiscDrop> {
        self.drops.iter().rfind(|drop| !drop.is_single() && !drop.is_over())
    }

    pub fn have_landed(&self) -> bool {
        self.iter().all(DiscDrop::is_over)
    }

    /// Returns whether any disc is still falling or rattling.
    pub fn are_moving(&self, now: StageTime) -> bool {
        self.iter().any(|drop| {
            !drop.is_over() || (drop.is_single() && now < drop.end() + FallTiming::RATTLE)
        })
    }

    /// Returns the flight that a step follows: the earliest released of those still to land after
    /// this time.
    pub fn leader(&self, after: StageTime) -> Option<&Flight> {
        let airborne = self
            .iter()
            .flat_map(|drop| &drop.flights)
            .filter(|flight| !flight.timeline.is_over() && flight.timeline.end() > after);
        airborne.min_by(|a, b| a.timeline.start().0.total_cmp(&b.timeline.start().0))
    }
}
