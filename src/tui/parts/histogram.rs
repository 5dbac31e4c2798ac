//! What was seen as wide bars, each with a slim bar beside it for the exact odds.

use super::labels::Labels;
use crate::model::number::Grouped;
use crate::model::odds::{Odds, Tally};
use crate::scene::{Kind, Region, Role, Scene, Words, width};
use crate::wording::signs;

/// Until this many are seen, the bars are still filling up: one disc would dwarf the exact odds.
const FIRST_FEW: u64 = 10;

/// Left clear above the tallest bar.
const HEADROOM: f32 = 0.75;

pub struct Histogram<'a> {
    pub odds: &'a Odds,
    pub tally: &'a Tally,
    /// The colour of each outcome.
    pub roles: &'a [Role],
    /// The middle of the first outcome's column, and how far apart the columns are.
    pub first: f32,
    pub spacing: f32,
}

impl Histogram<'_> {
    fn middle(&self, outcome: usize) -> f32 {
        self.first + self.spacing * outcome as f32
    }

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

    pub fn bars(&self, scene: &mut Scene, room: Region) {
        let rounds = self.tally.rounds();
        let seen = |index| self.tally.count(index) as f64 / rounds.max(FIRST_FEW) as f64;
        let shares = || {
            self.odds
                .outcomes
                .iter()
                .enumerate()
                .map(|(index, outcome)| (seen(index), outcome.probability))
        };
        let tallest = shares().map(|(seen, exact)| seen.max(exact)).fold(0.0, f64::max);
        // A bar keeps its size and rises from below, so it is the same thing at any height.
        let mut raise = |column: Region, share: f64, kind| {
            let height = ((share / tallest) as f32 * (room.height - HEADROOM)).max(0.1);
            if share > 0.0 {
                scene.add_within(room, column.shifted(0.0, room.height - height), kind);
            }
        };
        let width = (self.spacing - 1.0).max(2.0);
        for (index, (seen, exact)) in shares().enumerate() {
            let mut column = Region { x: (self.middle(index) - width / 2.0).ceil(), width, ..room };
            let slim = column.take_right(1.0 + (width / 14.0).floor());
            let role = if self.roles[index] == Role::Tile { Role::Line } else { self.roles[index] };
            raise(column, seen, Kind::Bar(role));
            raise(if width < 4.0 { slim.inset(0.25, 0.0) } else { slim }, exact, Kind::ExactBar);
        }
    }

    fn counts(&self, room: Region, tally: &Tally) -> Labels {
        let counts = || (0..self.odds.outcomes.len()).map(|index| tally.count(index));
        let has_room_for_commas =
            counts().all(|count| f32::from(width(&Grouped(count).to_string())) < self.spacing);
        let text = |count: u64| {
            vec![if has_room_for_commas { Grouped(count).to_string() } else { count.to_string() }]
        };
        Labels::new(
            counts().filter(|_| tally.rounds() > 0).map(text),
            |index| self.middle(index),
            room,
        )
    }

    /// With a sample of each colour that is in use.
    pub fn legend(scene: &mut Scene, row: Region, roles: &[Role]) {
        let mut samples: Vec<Role> =
            roles.iter().map(|&role| if role == Role::Tile { Role::Line } else { role }).collect();
        samples.sort();
        samples.dedup();
        let letter = (row.height / 2.0).min(1.5);
        let [seen, exact] =
            [signs::SEEN, signs::EXACT].map(|name| (f32::from(width(name)) + 1.0) * letter);
        samples.truncate((row.width - seen - exact - 2.0).max(1.0) as usize);
        let mut row = Region::from(
            row.centred(samples.len() as f32 + seen + exact + 2.0, row.height).cells(),
        );
        for role in samples {
            scene.add(row.take_left(1.0).text_row(), Kind::Bar(role));
        }
        scene.add(row.take_left(seen), Words::new(signs::SEEN, Role::Muted).right());
        scene.add(row.take_left(2.0).take_right(1.0).text_row(), Kind::ExactBar);
        scene.add(row, Words::new(signs::EXACT, Role::Muted).right());
    }
}
