//! The figures beside a board. While discs fall they are refreshed only now and then, so that they
//! never flash.

use super::source::Source;
use crate::cues::time::RealTime;
use crate::model::money::Totals;
use crate::model::odds::Tally;
use crate::screens::parts::board::{DiscDrop, DiscDrops};
use crate::ui::context::{Context, Holdings};

/// The least time between two changes of the figures while discs fall.
const REFRESH_GAP: RealTime = RealTime(0.34);

/// What has landed of one drop.
#[derive(Clone, Copy, Debug)]
pub enum Landing {
    Single { totals: Totals, pocket: usize },
    Shower(Totals),
}

impl Landing {
    fn of(drop: &DiscDrop) -> Self {
        let totals = drop.landed();
        if drop.is_single() {
            Self::Single { totals, pocket: drop.lead().pocket() }
        } else {
            Self::Shower(totals)
        }
    }
}

/// A snapshot of the figures that the cards show.
#[derive(Clone, Debug)]
pub struct Readings {
    taken: RealTime,
    source: Source,
    pub tally: Tally,
    pub holdings: Holdings,
    /// The pockets of the latest single discs, from the newest back.
    pub recent_pockets: Vec<usize>,
    pub latest: Option<Landing>,
}

impl Readings {
    /// Returns blank readings, which the first refresh replaces.
    pub fn new(source: Source) -> Self {
        Self {
            taken: RealTime::LONG_AGO,
            source,
            tally: Tally::default(),
            holdings: Holdings::default(),
            recent_pockets: Vec::new(),
            latest: None,
        }
    }

    /// Takes a new snapshot, unless that would change the figures too quickly.
    pub fn refresh(&mut self, source: Source, drops: &DiscDrops, cx: &Context) {
        let is_due = drops.have_landed()
            || self.source != source
            || cx.clock.is_paused()
            || cx.time - self.taken >= REFRESH_GAP;
        if !is_due {
            return;
        }
        let latest = match drops.running_shower().or(drops.result()) {
            Some(drop) => Some(Landing::of(drop)),
            None if drops.have_landed() => None,
            // The last result stands while the next disc falls.
            None => self.latest,
        };
        *self = Self {
            taken: cx.time,
            source,
            tally: cx.engine.lab().played(source.setup()),
            holdings: cx.holdings(),
            recent_pockets: drops.recent_pockets(),
            latest,
        };
    }
}
