//! The histogram that sets the rounds that were played beside the exact odds and a guess.

use std::collections::BTreeSet;

use super::bars::{BarChart, Shares, bar_role};
use super::columns::Columns;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::statistics::normal_curve;
use crate::model::odds::{Odds, Tally};
use crate::scene::{Kind, Region, Role, Scene, Stroke, Words, rows, width};
use crate::screens::parts::labels::Labels;
use crate::ui::components::LegendEntry;
use crate::wording::{prediction, signs};

/// Until this many are seen, the bars are still filling up: one disc would dwarf the exact odds.
pub const FIRST_FEW: u64 = 10;

/// A chart that compares the rounds that were played with the exact odds and the player's guess.
pub struct Histogram<'a> {
    pub odds: &'a Odds,
    pub tally: &'a Tally,
    pub guess: &'a Guess,
    pub theory: Theory,
    /// Whether to draw the normal curve over the bars.
    pub shows_curve: bool,
    /// The colour of each outcome.
    pub roles: &'a [Role],
}

impl Histogram<'_> {
    /// Draws the bars with `counts` under them, which may be a moment behind.
    pub fn describe(&self, scene: &mut Scene, mut room: Region, columns: Columns, counts: &Tally) {
        self.add_counts(scene, &mut room, columns, counts);
        self.bars(scene, room, columns);
    }

    /// Draws the counts at the foot of `room`, as large as they fit, and takes their rows from it.
    fn add_counts(&self, scene: &mut Scene, room: &mut Region, columns: Columns, counts: &Tally) {
        /// The smallest lettering takes this many columns for a figure.
        const LETTERED_WIDTH: f32 = 4.0;
        /// The smallest lettering takes this many rows for a line.
        const LETTERED_ROWS: u16 = 3;
        let outcomes = 0..self.odds.outcomes.len();
        let highest = outcomes.clone().map(|outcome| counts.count(outcome)).max().unwrap_or(0);
        let figures = highest.to_string().len();
        let is_wide_enough = LETTERED_WIDTH * (figures as f32) < columns.spacing;
        let is_tall_enough = room.height >= 3.0 * rows(LETTERED_ROWS);
        if is_wide_enough && is_tall_enough {
            let band = room.take_bottom(rows(LETTERED_ROWS));
            for outcome in outcomes {
                let count = Words::new(counts.count(outcome), Role::Text).sized_for(figures);
                scene.add(columns.column(outcome, band), count);
            }
        } else {
            let labels = self.count_labels(*room, columns, counts);
            let height = rows(labels.rows().max(1));
            if height < room.height {
                let top = room.take_bottom(height).y;
                labels.describe(scene, top, |_, count| Words::new(count, Role::Text));
            }
        }
    }

    fn shares(&self, outcome: usize) -> Shares {
        let seen = self.tally.count(outcome) as f64 / self.tally.rounds().max(FIRST_FEW) as f64;
        let exact = self.theory.allows(self.odds.outcomes[outcome].probability).unwrap_or(0.0);
        Shares { seen, exact, guessed: self.guess.share(outcome) }
    }

    /// Returns the share of all rounds that the tallest bar or mark stands for.
    pub fn tallest(&self) -> f64 {
        let peak = self.curve().map(|curve| curve(self.odds.mean));
        let shares = (0..self.odds.outcomes.len()).flat_map(|outcome| {
            let Shares { seen, exact, guessed } = self.shares(outcome);
            [seen, exact, guessed]
        });
        shares.chain(peak).fold(f64::MIN_POSITIVE, f64::max)
    }

    /// Returns the normal curve, if it is to be drawn.
    fn curve(&self) -> Option<impl Fn(f64) -> f64> {
        if self.shows_curve && !self.theory.is_hidden() { normal_curve(self.odds) } else { None }
    }

    /// Draws the bars, the normal curve and the marks of the guess.
    pub fn bars(&self, scene: &mut Scene, room: Region, columns: Columns) {
        let chart = BarChart { room, columns, tallest: self.tallest() };
        let outcomes = 0..self.odds.outcomes.len();
        for outcome in outcomes.clone() {
            chart.add_bars(scene, outcome, self.shares(outcome), self.roles[outcome]);
        }
        if let Some(curve) = self.curve() {
            chart.add_curve(scene, Stroke::Plain, curve);
        }
        if !self.guess.is_blank() {
            for outcome in outcomes {
                chart.add_guess_mark(scene, outcome, self.guess.share(outcome));
            }
        }
    }

    /// Returns the counts as plain text, with commas if they all have room for them.
    fn count_labels(&self, room: Region, columns: Columns, tally: &Tally) -> Labels {
        if tally.rounds() == 0 {
            return Labels::default();
        }
        let counts = (0..self.odds.outcomes.len()).map(|outcome| tally.count(outcome));
        let fits_with_commas =
            |count: u64| f32::from(width(&Grouped(count).to_string())) < columns.spacing;
        let has_room_for_commas = counts.clone().all(fits_with_commas);
        let text = |count: u64| {
            if has_room_for_commas { Grouped(count).to_string() } else { count.to_string() }
        };
        let lines = counts.map(|count| vec![text(count)]);
        Labels::new(lines, |outcome| columns.middle(outcome), room)
    }

    /// Returns the entries of the legend. That for what was seen has a sample of each colour in
    /// use.
    pub fn legend(roles: &[Role], theory: Theory, guess: &Guess) -> Vec<LegendEntry> {
        let colours: BTreeSet<Role> = roles.iter().copied().map(bar_role).collect();
        let samples = colours.into_iter().map(Kind::Bar).collect();
        let mut entries = vec![LegendEntry { samples, name: signs::SEEN }];
        if !theory.is_hidden() {
            entries.push(LegendEntry { samples: vec![Kind::ExactBar], name: signs::EXACT });
        }
        if !guess.is_blank() {
            entries.push(LegendEntry { samples: vec![Kind::GuessMark], name: prediction::GUESS });
        }
        entries
    }
}
