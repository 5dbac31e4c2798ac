//! The discs that have been settled and are still on show.

use std::collections::VecDeque;

use crate::cues::fall::{self, FallTiming};
use crate::cues::time::StageTime;
use crate::engine::dropped::Dropped;
use crate::model::games::Setup;
use crate::model::games::plinko::{DiscPath, DropSlot};
use crate::model::money::Totals;
use crate::sound::Sound;
use crate::ui::context::Context;
use crate::ui::timeline::Timeline;

/// Beyond this many drops at once, the oldest is shown no further.
const MOST_DROPS: usize = 100;

const MOST_REMEMBERED: usize = 9;

/// Discs that land together, shown as the first of them.
#[derive(Debug)]
pub struct Flight {
    pub path: DiscPath,
    pub timeline: Timeline,
    totals: Totals,
}

#[derive(Debug)]
pub struct DiscDrop {
    pub setup: Setup,
    pub totals: Totals,
    /// Never empty.
    pub flights: Vec<Flight>,
    /// From one flight to the next.
    pub gap: StageTime,
    /// Whether its pocket has been added to the recent ones.
    is_remembered: bool,
}

impl DiscDrop {
    fn new(Dropped { setup, shower, ids }: Dropped, cx: &Context) -> Self {
        let (gap, odds) = (fall::wave_gap(&shower), cx.engine.odds(setup));
        let flights = shower.waves.iter().enumerate().map(|(index, wave)| {
            let timeline = Timeline::new(
                ids.get(index).copied(),
                cx.now() + gap * index as f64,
                fall::cues(wave.lead, setup, &odds),
            );
            let timeline = if shower.totals.rounds > 1 { timeline.in_a_shower() } else { timeline };
            Flight { path: wave.lead, timeline, totals: wave.totals }
        });
        Self { setup, totals: shower.totals, flights: flights.collect(), gap, is_remembered: false }
    }

    pub fn is_single(&self) -> bool {
        self.totals.rounds == 1
    }

    pub fn lead(&self) -> DiscPath {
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
pub struct DiscDrops {
    /// Oldest first. The last stays, as the result.
    drops: VecDeque<DiscDrop>,
    /// The pockets of the latest discs that were dropped alone, from the newest back.
    recent_pockets: VecDeque<usize>,
}

impl DiscDrops {
    pub fn add(&mut self, dropped: Dropped, cx: &mut Context) {
        self.drops.push_back(DiscDrop::new(dropped, cx));
        if self.drops.len() > MOST_DROPS
            && let Some(mut oldest) = self.drops.pop_front()
        {
            oldest.skip(StageTime::ZERO, cx);
        }
    }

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

    pub fn iter(&self) -> impl Iterator<Item = &DiscDrop> {
        self.drops.iter()
    }

    pub fn recent_pockets(&self) -> Vec<usize> {
        self.recent_pockets.iter().copied().collect()
    }

    pub fn latest(&self) -> Option<&DiscDrop> {
        self.drops.back()
    }

    /// The drop that most recently finished landing.
    pub fn result(&self) -> Option<&DiscDrop> {
        self.iter().filter(|drop| drop.is_over()).max_by(|a, b| a.end().0.total_cmp(&b.end().0))
    }

    pub fn running_shower(&self) -> Option<&DiscDrop> {
        self.drops.iter().rfind(|drop| !drop.is_single() && !drop.is_over())
    }

    pub fn have_landed(&self) -> bool {
        self.iter().all(DiscDrop::is_over)
    }

    /// Whether any disc is still falling or rattling.
    pub fn are_moving(&self, now: StageTime) -> bool {
        self.iter().any(|drop| {
            !drop.is_over() || (drop.is_single() && now < drop.end() + FallTiming::RATTLE)
        })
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

pub fn aim_sound(slot: DropSlot, cx: &Context) -> Sound {
    let board = &cx.engine.rules().plinko;
    Sound::Aim(f32::from(board.start(slot)) / f32::from(board.right_wall()))
}
