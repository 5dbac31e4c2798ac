//! What was seen as wide bars, each with a slim bar for the exact odds and a mark for the guess.

use std::collections::BTreeSet;

use super::labels::Labels;
use super::legend::Entry;
use crate::model::number::Grouped;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::statistics::normal_curve;
use crate::model::odds::{Odds, Tally};
use crate::scene::{Curve, Kind, Plot, Region, Role, Scene, Stroke, Words, width};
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
        let spacing = (room.width / count).floor().clamp(2.0, WIDEST_COLUMN);
        let first = (room.centre().x - spacing * (count - 1.0) / 2.0).floor();
        Self { first: first + if spacing % 2.0 == 0.0 { 0.5 } else { 0.0 }, spacing }
    }

    pub fn middle(self, outcome: usize) -> f32 {
        self.first + self.spacing * outcome as f32
    }

    /// The part of a room that one outcome's bars take.
    pub fn column(self, outcome: usize, room: Region) -> Region {
        let width = (self.spacing - 1.0).max(2.0);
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
        let height = 2.0 * f32::from(names.rows());
        if height < room.height {
            let role = |outcome| if chosen(outcome) { Role::Gold } else { Role::Muted };
            names.describe(scene, room.take_bottom(height).y, |outcome, name| {
                Words::new(name, role(outcome)).bold()
            });
        }
    }
}

pub struct Histogram<'a> {
    pub odds: &'a Odds,
    pub tally: &'a Tally,
    pub guess: &'a Guess,
    pub theory: Theory,
    pub shows_curve: bool,
    /// The colour of each outcome.
    pub roles: &'a [Role],
    pub columns: Columns,
}

impl Histogram<'_> {
    /// The bars, with `counts` under them, which may be a moment behind.
    pub fn describe(&self, scene: &mut Scene, mut room: Region, counts: &Tally) {
        let counts = self.counts(room, counts);
        let rows = 2.0 * f32::from(counts.rows().max(1));
        if rows < room.height {
            counts.describe(scene, room.take_bottom(rows).y, |_, count| {
                Words::new(count, Role::Text)
            });
        }
        self.bars(scene, room);
    }

    /// Seen, exact and guessed, as shares of all rounds.
    fn shares(&self, outcome: usize) -> [f64; 3] {
        let seen = self.tally.count(outcome) as f64 / self.tally.rounds().max(FIRST_FEW) as f64;
        let exact = self.theory.allows(self.odds.outcomes[outcome].probability);
        [seen, exact.unwrap_or(0.0), self.guess.share(outcome)]
    }

    fn role(&self, outcome: usize) -> Role {
        if self.roles[outcome] == Role::Tile { Role::Line } else { self.roles[outcome] }
    }

    pub fn bars(&self, scene: &mut Scene, room: Region) {
        let outcomes = 0..self.odds.outcomes.len();
        let curve =
            normal_curve(self.odds).filter(|_| self.shows_curve && !self.theory.is_hidden());
        let peak = curve.as_ref().map(|curve| curve(self.odds.mean));
        let tallest = outcomes
            .clone()
            .flat_map(|outcome| self.shares(outcome))
            .chain(peak)
            .fold(f64::MIN_POSITIVE, f64::max);
        // A bar keeps its size and rises from below, so it is the same thing at any height.
        let drop = |share: f64| {
            room.height - ((share / tallest) as f32 * (room.height - HEADROOM)).max(0.1)
        };
        for outcome in outcomes.clone() {
            let ([seen, exact, _], mut column) =
                (self.shares(outcome), self.columns.column(outcome, room));
            let (is_narrow, slim) =
                (column.width < 4.0, column.take_right(1.0 + (column.width / 14.0).floor()));
            let slim = if is_narrow { slim.inset(0.25, 0.0) } else { slim };
            for (place, share, kind) in
                [(column, seen, Kind::Bar(self.role(outcome))), (slim, exact, Kind::ExactBar)]
            {
                if share > 0.0 {
                    scene.add_within(room, place.shifted(0.0, drop(share)), kind);
                }
            }
        }
        if let Some(curve) = curve {
            let point = |step: u16| {
                let across = f32::from(step) / room.width;
                let value = (room.at(across, 0.0).x - self.columns.first) / self.columns.spacing;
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
            let y = (room.y + drop(self.guess.share(outcome)) - 1.0)
                .min(room.bottom() - 2.0)
                .max(room.y);
            scene.add(
                Region { y, height: 2.0, ..self.columns.column(outcome, room) },
                Kind::GuessMark,
            );
        }
    }

    fn counts(&self, room: Region, tally: &Tally) -> Labels {
        let counts = || (0..self.odds.outcomes.len()).map(|index| tally.count(index));
        let has_room_for_commas = counts()
            .all(|count| f32::from(width(&Grouped(count).to_string())) < self.columns.spacing);
        let text = |count: u64| {
            vec![if has_room_for_commas { Grouped(count).to_string() } else { count.to_string() }]
        };
        Labels::new(
            counts().filter(|_| tally.rounds() > 0).map(text),
            |index| self.columns.middle(index),
            room,
        )
    }

    /// With a sample of each colour that is in use.
    pub fn legend(&self) -> Vec<Entry> {
        let samples = BTreeSet::from_iter((0..self.roles.len()).map(|outcome| self.role(outcome)));
        let mut entries = vec![(samples.into_iter().map(Kind::Bar).collect(), signs::SEEN)];
        entries.extend(self.theory.allows((vec![Kind::ExactBar], signs::EXACT)));
        entries
            .extend((!self.guess.is_blank()).then(|| (vec![Kind::GuessMark], prediction::GUESS)));
        entries
    }
}
