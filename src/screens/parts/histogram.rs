//! What was seen as wide bars, each with a slim bar for the exact odds and a mark for the guess.

use std::collections::BTreeSet;

use super::labels::Labels;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::statistics::normal_curve;
use crate::model::odds::{Odds, Tally};
use crate::scene::{Curve, Kind, Plot, Region, Role, Scene, Stroke, Words, width};
use crate::scene::{ROW, rows};
use crate::ui::components::{Axes, LegendEntry, Tick};
use crate::ui::layout::Page;
use crate::wording::{prediction, signs};

/// Until this many are seen, the bars are still filling up: one disc would dwarf the exact odds.
const FIRST_FEW: u64 = 10;
/// Left clear above the tallest bar.
const HEADROOM: f32 = 0.75;
const WIDEST_COLUMN: f32 = 24.0;

/// Where the outcomes stand, from left to right.
#[derive(Clone, Copy)]
pub struct Columns {
    /// The middle of the first.
    pub first: f32,
    pub spacing: f32,
}

impl Columns {
    pub fn across(room: Region, odds: &Odds) -> Self {
        let count = odds.outcomes.len() as f32;
        let share = (room.width / count).min(WIDEST_COLUMN);
        let spacing = if share < 1.0 { share } else { share.floor() };
        let first = (room.centre().x - spacing * (count - 1.0) / 2.0).floor();
        Self { first: first + if spacing % 2.0 == 0.0 { 0.5 } else { 0.0 }, spacing }
    }

    pub fn middle(self, outcome: usize) -> f32 {
        self.first + self.spacing * outcome as f32
    }

    /// The part of a room that one outcome's bars take.
    pub fn column(self, outcome: usize, room: Region) -> Region {
        let width = (self.spacing - 1.0).max(self.spacing.min(2.0));
        Region { x: (self.middle(outcome) - width / 2.0).ceil(), width, ..room }
    }

    pub fn names(self, odds: &Odds, room: Region) -> Labels {
        Labels::new(
            odds.outcomes.iter().map(|outcome| vec![outcome.value.bare()]),
            |outcome| self.middle(outcome),
            room,
        )
    }

    /// Takes the foot of the room for the outcomes' names.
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
            names.describe(scene, room.take_bottom(height).y, |outcome, name| {
                Words::new(name, role(outcome)).bold()
            });
        }
    }
}

/// Returns the place of a bar that is some share as tall as the tallest. A bar keeps its size and
/// rises from below its column, so it is the same thing at any height.
pub fn bar_of_share(column: Region, share: f64) -> Region {
    let height = (share as f32 * (column.height - HEADROOM)).max(0.1);
    column.shifted(0.0, column.height - height)
}

/// A pocket that pays nothing is too dark to be a bar.
fn bar_role(pocket: Role) -> Role {
    if pocket == Role::Tile { Role::Line } else { pocket }
}

/// Draws the axes of a bar chart whose tallest bar stands for some share of all rounds. Returns
/// where the outcomes stand, and the room for their bars.
pub fn draw_axes(
    mut room: Region,
    odds: &Odds,
    tallest: f64,
    is_chosen: impl Fn(usize) -> bool,
    page: &mut Page,
) -> (Columns, Region) {
    const STEPS: [f64; 6] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
    /// The axis has a label for about every so many rows.
    const ROWS_TO_A_TICK: u16 = 3;
    let most_ticks = f64::from(room.height / rows(ROWS_TO_A_TICK)).clamp(1.0, 6.0);
    let step = STEPS.into_iter().find(|step| tallest / step <= most_ticks).unwrap_or(1.0);
    let tick = |count: u32| {
        let share = step * f64::from(count);
        Tick::new(share / tallest, format!("{:.0}%", 100.0 * share))
    };
    let mut axes =
        Axes { up: (0..=(tallest / step) as u32).map(tick).collect(), across: Vec::new() };

    let mut under_plot = room;
    under_plot.take_left(axes.side_width());
    let columns = Columns::across(under_plot, odds);
    columns.name(&mut page.scene, &mut under_plot, odds, is_chosen);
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

pub struct Histogram<'a> {
    pub odds: &'a Odds,
    pub tally: &'a Tally,
    pub guess: &'a Guess,
    pub theory: Theory,
    pub shows_curve: bool,
    /// The colour of each outcome.
    pub roles: &'a [Role],
}

impl Histogram<'_> {
    /// Draws the bars with `counts` under them, which may be a moment behind.
    pub fn describe(&self, scene: &mut Scene, mut room: Region, columns: Columns, counts: &Tally) {
        /// The smallest lettering takes this many columns for a figure, and rows for a line.
        const LETTERED_WIDTH: f32 = 4.0;
        const LETTERED_ROWS: u16 = 3;
        let outcomes = 0..self.odds.outcomes.len();
        let highest = outcomes.clone().map(|outcome| counts.count(outcome)).max().unwrap_or(0);
        let figures = highest.to_string().len();
        if LETTERED_WIDTH * (figures as f32) < columns.spacing
            && room.height >= 3.0 * rows(LETTERED_ROWS)
        {
            let band = room.take_bottom(rows(LETTERED_ROWS));
            for outcome in outcomes {
                let count = Words::new(counts.count(outcome), Role::Text).sized_for(figures);
                scene.add(columns.column(outcome, band), count);
            }
        } else {
            let labels = self.counts(room, columns, counts);
            let height = rows(labels.rows().max(1));
            if height < room.height {
                let top = room.take_bottom(height).y;
                labels.describe(scene, top, |_, count| Words::new(count, Role::Text));
            }
        }
        self.bars(scene, room, columns);
    }

    /// Seen, exact and guessed, as shares of all rounds.
    fn shares(&self, outcome: usize) -> [f64; 3] {
        let seen = self.tally.count(outcome) as f64 / self.tally.rounds().max(FIRST_FEW) as f64;
        let exact = self.theory.allows(self.odds.outcomes[outcome].probability);
        [seen, exact.unwrap_or(0.0), self.guess.share(outcome)]
    }

    /// Returns the share of all rounds that the tallest bar or mark stands for.
    pub fn tallest(&self) -> f64 {
        let peak = self.curve().map(|curve| curve(self.odds.mean));
        let shares = (0..self.odds.outcomes.len()).flat_map(|outcome| self.shares(outcome));
        shares.chain(peak).fold(f64::MIN_POSITIVE, f64::max)
    }

    fn curve(&self) -> Option<impl Fn(f64) -> f64> {
        if self.shows_curve && !self.theory.is_hidden() { normal_curve(self.odds) } else { None }
    }

    pub fn bars(&self, scene: &mut Scene, room: Region, columns: Columns) {
        let outcomes = 0..self.odds.outcomes.len();
        let tallest = self.tallest();

        let drop = |share: f64| bar_of_share(room, share / tallest).y - room.y;
        for outcome in outcomes.clone() {
            let ([seen, exact, _], mut column) =
                (self.shares(outcome), columns.column(outcome, room));
            let (is_narrow, slim) =
                (column.width < 4.0, column.take_right(1.0 + (column.width / 14.0).floor()));
            let slim = if is_narrow { slim.inset(0.25, 0.0) } else { slim };
            for (place, share, kind) in [
                (column, seen, Kind::Bar(bar_role(self.roles[outcome]))),
                (slim, exact, Kind::ExactBar),
            ] {
                if share > 0.0 {
                    scene.add_within(room, place.shifted(0.0, drop(share)), kind);
                }
            }
        }
        if let Some(curve) = self.curve() {
            let point = |step: u16| {
                let across = f32::from(step) / room.width;
                let value = (room.at(across, 0.0).x - columns.first) / columns.spacing;
                Plot::point(across.into(), (drop(curve(value.into())) / room.height).into())
            };
            let points = (0..=room.width as u16).map(point).collect();
            scene.add(
                room,
                Kind::Plot(Plot::of(vec![Curve {
                    points,
                    role: Role::Text,
                    stroke: Stroke::Plain,
                }])),
            );
        }
        for outcome in outcomes.filter(|_| !self.guess.is_blank()) {
            let y = (room.y + drop(self.guess.share(outcome)) - ROW / 2.0)
                .min(room.bottom() - ROW)
                .max(room.y);
            scene.add(Region { y, height: ROW, ..columns.column(outcome, room) }, Kind::GuessMark);
        }
    }

    fn counts(&self, room: Region, columns: Columns, tally: &Tally) -> Labels {
        let counts = || (0..self.odds.outcomes.len()).map(|index| tally.count(index));
        let has_room_for_commas =
            counts().all(|count| f32::from(width(&Grouped(count).to_string())) < columns.spacing);
        let text = |count: u64| {
            vec![if has_room_for_commas { Grouped(count).to_string() } else { count.to_string() }]
        };
        Labels::new(
            counts().filter(|_| tally.rounds() > 0).map(text),
            |index| columns.middle(index),
            room,
        )
    }

    /// The entry for what was seen has a sample of each colour that is in use.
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
