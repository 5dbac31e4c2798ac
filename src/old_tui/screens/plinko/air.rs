//! The discs that have been settled and are still being shown. Each is noted once, as it lands.

use std::collections::VecDeque;

use crate::model::games::plinko::Path;
use crate::model::games::shower::Shower;
use crate::model::money::Totals;
use crate::model::notebook::Notebook;
use crate::model::setup::Setup;
use crate::old_tui::paint::{HUES, Role};
use crate::old_tui::widgets::board::{Disc, Fall};

/// Beyond this many drops at once, the oldest is shown no further.
const MOST_DROPS: usize = 100;
/// Seconds between the discs of a small shower.
const WIDEST_GAP: f64 = 0.2;
/// Seconds over which a shower of a thousand or more is let go.
const LONGEST_POUR: f64 = 7.5;
/// How long a landed drop is still drawn, for the light that it leaves.
const AFTERGLOW: f64 = 0.7;

pub struct Drop {
    pub setup: Setup,
    pub shower: Shower,
    /// When its first disc was let go.
    start: f64,
    /// Seconds from one wave to the next.
    gap: f64,
    /// How many waves have landed, and what they add up to.
    waves_landed: usize,
    pub landed: Totals,
}

impl Drop {
    pub fn is_single(&self) -> bool {
        self.shower.totals.rounds == 1
    }

    pub fn is_over(&self) -> bool {
        self.waves_landed == self.shower.waves.len()
    }

    fn fall(&self) -> Fall {
        Fall(self.shower.lead().bounces())
    }

    pub fn release(&self, wave: usize) -> f64 {
        self.start + self.gap * wave as f64
    }

    pub fn last_release(&self) -> f64 {
        self.release(self.shower.waves.len() - 1)
    }

    pub fn end(&self) -> f64 {
        self.last_release() + self.fall().length()
    }

    fn land_until(&mut self, time: f64, notebook: &mut Notebook) {
        while !self.is_over() && self.release(self.waves_landed) + self.fall().length() <= time {
            let wave = &self.shower.waves[self.waves_landed];
            notebook.note(self.setup, &wave.tally);
            self.landed.add(wave.totals);
            self.waves_landed += 1;
        }
    }
}

#[derive(Default)]
pub struct Air {
    /// Oldest first. The last stays, as the result.
    drops: VecDeque<Drop>,
}

impl Air {
    pub fn add(&mut self, setup: Setup, shower: Shower, now: f64, notebook: &mut Notebook) {
        let pour = (LONGEST_POUR * (shower.totals.rounds as f64).log10() / 3.0).min(LONGEST_POUR);
        let gap = (pour / shower.waves.len() as f64).min(WIDEST_GAP);
        let gap = if shower.totals.rounds <= 20 { WIDEST_GAP } else { gap };
        self.drops.push_back(Drop {
            setup,
            shower,
            start: now,
            gap,
            waves_landed: 0,
            landed: Totals::default(),
        });
        if self.drops.len() > MOST_DROPS
            && let Some(mut oldest) = self.drops.pop_front()
        {
            oldest.land_until(f64::INFINITY, notebook);
        }
    }

    pub fn land(&mut self, now: f64, notebook: &mut Notebook) {
        self.drops.iter_mut().for_each(|drop| drop.land_until(now, notebook));
        while self.drops.len() > 1 && self.drops[0].end() + AFTERGLOW < now {
            self.drops.pop_front();
        }
    }

    /// Lands showers at once, and single discs too if `singles`, as if that were `ago` seconds back.
    pub fn skip(&mut self, singles: bool, now: f64, ago: f64, notebook: &mut Notebook) {
        for drop in self.drops.iter_mut().filter(|drop| singles || !drop.is_single()) {
            drop.land_until(f64::INFINITY, notebook);
            drop.start -= (drop.end() - (now - ago)).max(0.0);
        }
        self.land(now, notebook);
    }

    pub fn latest(&self) -> Option<&Drop> {
        self.drops.back()
    }

    /// The drop that most recently finished landing.
    pub fn result(&self) -> Option<&Drop> {
        self.drops.iter().filter(|drop| drop.is_over()).max_by(|a, b| a.end().total_cmp(&b.end()))
    }

    pub fn running_shower(&self) -> Option<&Drop> {
        self.drops.iter().rfind(|drop| !drop.is_single() && !drop.is_over())
    }

    pub fn is_empty(&self) -> bool {
        self.drops.iter().all(Drop::is_over)
    }

    /// The points that are settled, and not yet seen to land.
    pub fn points(&self) -> u64 {
        self.drops.iter().map(|drop| drop.shower.totals.won - drop.landed.won).sum()
    }

    /// When the last light fades.
    pub fn calm_at(&self) -> f64 {
        self.drops
            .iter()
            .map(|drop| drop.end() + if drop.is_single() { AFTERGLOW } else { 0.0 })
            .fold(f64::MIN, f64::max)
    }

    /// The disc that a step follows, and when it was let go: the next to land.
    pub fn leader(&self, after: f64) -> Option<(Path, f64)> {
        let waves = self.drops.iter().flat_map(|drop| {
            (drop.waves_landed..drop.shower.waves.len()).map(move |wave| (drop, wave))
        });
        let airborne =
            waves.filter(|(drop, wave)| drop.release(*wave) + drop.fall().length() > after);
        airborne
            .map(|(drop, wave)| (drop.shower.waves[wave].lead, drop.release(wave)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The discs to draw: of a shower, real ones that are at least `spacing` seconds apart.
    pub fn discs(&self, now: f64, spacing: f64) -> Vec<Disc> {
        let mut discs = Vec::new();
        for (index, drop) in self.drops.iter().enumerate() {
            let (single, stride) =
                (drop.is_single(), (spacing / drop.gap).ceil().max(1.0) as usize);
            for (hue, wave) in (0..drop.shower.waves.len()).step_by(stride).enumerate() {
                let age = now - drop.release(wave);
                if single || (age >= 0.0 && wave >= drop.waves_landed) {
                    let role = if single { Role::Gold } else { HUES[hue % HUES.len()] };
                    let marked = single && index + 1 == self.drops.len();
                    discs.push(Disc {
                        path: drop.shower.waves[wave].lead,
                        age,
                        role,
                        single,
                        marked,
                    });
                }
            }
        }
        discs
    }
}
