//! Draws a histogram. Each outcome has a wide bar for what was seen, a slim bar for the exact odds,
//! and a mark for the player's guess.

use std::collections::BTreeSet;

use super::labels::Labels;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::statistics::normal_curve;
use crate::model::odds::{Odds, Tally};
use crate::scene::{Curve, Kind, Plot, ROW, Region, Role, Scene, Stroke, Words, rows, width};
use crate::ui::components::{Axes, LegendEntry, Tick};
use crate::ui::layout::Page;
use crate::wording::figures::rounded;
use crate::wording::{prediction, signs};

/// Until this many are seen, the bars are still filling up: one disc would dwarf the exact odds.
pub const FIRST_FEW: u64 = 10;
/// This much height is left clear above the tallest bar.
const HEADROOM: f32 = 0.75;
const WIDEST_COLUMN: f32 = 24.0;

/// Where the outcomes stand, from left to right.
#[derive(Clone, Copy)]
pub struct Columns {
    /// The x coordinate of the middle of the first column.
    pub first: f32,
    /// The distance from the middle of one column to the middle of the next.
    pub spacing: f32,
}

impl Columns {
    /// Spreads the outcomes evenly across a room.
    pub fn across(room: Region, odds: &Odds) -> Self {
        Self::spread(room, odds.outcomes.len())
    }

    /// Spreads so many columns evenly across a room.
    pub fn spread(room: Region, count: usize) -> Self {
        let count = count as f32;
        let share = (room.width / count).min(WIDEST_COLUMN);
        let spacing = if share < 1.0 { share } else { share.floor() };
        let first = (room.centre().x - spacing * (count - 1.0) / 2.0).floor();
        // An even spacing leaves the bars an odd width, so they are centred on a cell.
        let offset = if spacing % 2.0 == 0.0 { 0.5 } else { 0.0 };
        Self { first: first + offset, spacing }
    }

    /// Returns the x coordinate of the middle of an outcome's column.
    pub fn middle(self, outcome: usize) -> f32 {
        self.first + self.spacing * outcome as f32
    }

    /// Returns the part of a room that one outcome's bars take.
    pub fn column(self, outcome: usize, room: Region) -> Region {
        let width = (self.spacing - 1.0).max(self.spacing.min(2.0));
        Region { x: (self.middle(outcome) - width / 2.0).ceil(), width, ..room }
    }

    /// Returns the outcomes' names, each placed under its column.
    pub fn names(self, odds: &Odds, room: Region) -> Labels {
        let texts = odds.outcomes.iter().map(|outcome| vec![outcome.value.without_commas()]);
        Labels::new(texts, |outcome| self.middle(outcome), room)
    }

    /// Draws the outcomes' names at the foot of `room`, if they fit, and takes their rows from it.
    pub fn name(
        self,
        scene: &mut Scene,
        room: &mut Region,
        odds: &Odds,
        chosen: impl Fn(usize) -> bool,
    ) {
        let names = self.names(odds, *room);
        let height = rows(names.rows());
        if height < room.height {
            let role = |outcome| if chosen(outcome) { Role::Gold } else { Role::Muted };
            let top = room.take_bottom(height).y;
            names.describe(scene, top, |outcome, name| Words::new(name, role(outcome)).bold());
        }
    }
}

/// Returns the place of a bar that is some share as tall as the tallest. A bar keeps its size and
/// rises from below its column, so it is the same thing at any height.
pub fn bar_of_share(column: Region, share: f64) -> Region {
    let height = (share as f32 * (column.height - HEADROOM)).max(0.1);
    column.shifted(0.0, column.height - height)
}

/// Returns the colour of a pocket's bar. That of a pocket that pays nothing would be too dark.
fn bar_role(pocket: Role) -> Role {
    if pocket == Role::Tile { Role::Line } else { pocket }
}

/// Returns the share of all rounds between two labels on an axis of this height.
fn tick_step(tallest: f64, height: f32) -> f64 {
    const STEPS: [f64; 6] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
    /// The axis has a label for about every so many rows.
    const ROWS_TO_A_TICK: u16 = 3;
    let most_ticks = f64::from(height / rows(ROWS_TO_A_TICK)).clamp(1.0, 6.0);
    STEPS.into_iter().find(|step| tallest / step <= most_ticks).unwrap_or(1.0)
}

/// Draws the axes of a bar chart whose tallest bar stands for some share of all rounds. Returns
/// where the outcomes stand, and the room for their bars.
pub fn draw_axes(
    room: Region,
    odds: &Odds,
    tallest: f64,
    is_chosen: impl Fn(usize) -> bool,
    page: &mut Page,
) -> (Columns, Region) {
    draw_axes_with(room, tallest, page, |under_plot, page| {
        let columns = Columns::across(*under_plot, odds);
        columns.name(&mut page.scene, under_plot, odds, is_chosen);
        columns
    })
}

/// Does the same as [`draw_axes`], but leaves it to `label_foot` to place the columns, and to take
/// the rows for their labels from the room.
pub fn draw_axes_with(
    mut room: Region,
    tallest: f64,
    page: &mut Page,
    label_foot: impl FnOnce(&mut Region, &mut Page) -> Columns,
) -> (Columns, Region) {
    let step = tick_step(tallest, room.height);
    let tick = |count: u32| {
        let share = step * f64::from(count);
        Tick::new(share / tallest, format!("{}%", rounded(100.0 * share, 0)))
    };
    let last_tick = (tallest / step) as u32;
    let mut axes = Axes { up: (0..=last_tick).map(tick).collect(), across: Vec::new() };

    let mut under_plot = room;
    under_plot.take_left(axes.side_width());
    let columns = label_foot(&mut under_plot, page);
    room.height = under_plot.height;
    // Each step takes a whole number of rows, so that the labels are evenly spaced.
    let steps = (tallest / step) as f32;
    let step_height = page.scale.resolution.text_spacing((room.height - HEADROOM) / steps);
    if step_height > 0.0 {
        room = room.take_bottom(steps * step_height + HEADROOM);
    }
    for tick in &mut axes.up {
        tick.share *= f64::from(1.0 - HEADROOM / room.height);
    }
    (columns, axes.draw(room, page))
}

/// How often one outcome comes up, as shares of all rounds.
pub struct Shares {
    pub seen: f64,
    /// The exact probability, or 0 while the odds are hidden.
    pub exact: f64,
    pub guessed: f64,
}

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
        let chart = Chart { room, columns, tallest: self.tallest() };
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

/// The place and the scale of a histogram's bars.
pub struct Chart {
    pub room: Region,
    pub columns: Columns,
    /// The share of all rounds that the tallest bar stands for.
    pub tallest: f64,
}

impl Chart {
    /// Returns how far below the top of the room a bar for this share of all rounds ends.
    fn depth(&self, share: f64) -> f32 {
        bar_of_share(self.room, share / self.tallest).y - self.room.y
    }

    /// Adds an outcome's wide bar for what was seen, and its slim bar for the exact odds.
    pub fn add_bars(&self, scene: &mut Scene, outcome: usize, shares: Shares, role: Role) {
        let mut wide = self.columns.column(outcome, self.room);
        let is_narrow = wide.width < 4.0;
        let slim_width = 1.0 + (wide.width / 14.0).floor();
        let mut slim = wide.take_right(slim_width);
        if is_narrow {
            slim = slim.inset(0.25, 0.0);
        }
        self.add_bar(scene, wide, shares.seen, Kind::Bar(bar_role(role)));
        self.add_bar(scene, slim, shares.exact, Kind::ExactBar);
    }

    fn add_bar(&self, scene: &mut Scene, column: Region, share: f64, kind: Kind) {
        if share > 0.0 {
            scene.add_within(self.room, column.shifted(0.0, self.depth(share)), kind);
        }
    }

    /// Adds a curve, given the share of all rounds that it has at each outcome and between them.
    pub fn add_curve(&self, scene: &mut Scene, stroke: Stroke, curve: impl Fn(f64) -> f64) {
        let Self { room, columns, .. } = *self;
        let point = |step: u16| {
            let across = f32::from(step) / room.width;
            let outcome = (room.at(across, 0.0).x - columns.first) / columns.spacing;
            let down = self.depth(curve(outcome.into())) / room.height;
            Plot::point(across.into(), down.into())
        };
        let points = (0..=room.width as u16).map(point).collect();
        let line = Curve { points, role: Role::Text, stroke };
        scene.add(room, Kind::Plot(Plot::of(vec![line])));
    }

    fn add_guess_mark(&self, scene: &mut Scene, outcome: usize, share: f64) {
        let room = self.room;
        let centred = room.y + self.depth(share) - ROW / 2.0;
        let y = centred.min(room.bottom() - ROW).max(room.y);
        let column = self.columns.column(outcome, room);
        scene.add(Region { y, height: ROW, ..column }, Kind::GuessMark);
    }
}
