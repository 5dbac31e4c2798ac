//! When a disc strikes each peg, and where it is between, as pure functions of its path and age.

use std::f32::consts::PI;

use super::layout::BoardLayout;
use crate::model::games::plinko::Path;
use crate::scene::Point;
use crate::tui::time::StageTime;
use crate::tui::timeline::Cue;

/// From letting go to the first peg.
const RELEASE: StageTime = StageTime(0.2);

/// The first hop takes this much longer than the middle one, and the last would take this much less.
const QUICKENING: f64 = 0.22;

/// The last two hops are drawn out by this much, wherever they lead.
const SUSPENSE: f64 = 1.4;

/// How hard a disc kicks up off a peg, in rows.
const KICK: f32 = 0.85;

/// The timing of a fall through some number of bounces.
#[derive(Clone, Copy, Debug)]
pub struct Fall(pub u8);

impl Fall {
    /// How long a disc rattles in its pocket.
    pub const RATTLE: StageTime = StageTime(0.6);

    /// How long so many hops take, in units of the middle one.
    fn weight(self, hops: u8) -> f64 {
        let weight = |hop: u8| {
            let pace = 1.0 + QUICKENING * (1.0 - 2.0 * f64::from(hop) / f64::from(self.0));
            if hop + 2 >= self.0 { pace * SUSPENSE } else { pace }
        };
        (0..hops).map(weight).sum()
    }

    /// The age at which the disc has made this many hops.
    pub fn beat(self, hops: u8) -> StageTime {
        let average_hop = (2.3 / f64::from(self.0)).clamp(0.13, 0.45);
        RELEASE
            + StageTime(average_hop * f64::from(self.0) * self.weight(hops) / self.weight(self.0))
    }

    pub fn length(self) -> StageTime {
        self.beat(self.0)
    }

    pub fn cues(self) -> Vec<(StageTime, Cue)> {
        (0..self.0)
            .map(|row| (self.beat(row), Cue::Peg(row)))
            .chain([(self.length(), Cue::Over)])
            .collect()
    }

    pub fn place(self, layout: &BoardLayout, path: Path, age: StageTime) -> Point {
        let Some(row) = (0..=self.0).take_while(|&row| self.beat(row) <= age).last() else {
            let dropped = age.share(StageTime::ZERO, RELEASE).powi(2);
            return layout.start(path.position(0)).towards(layout.stop(path, 0), dropped);
        };
        if row == self.0 {
            return rattled(layout, layout.stop(path, row), age.share(self.length(), Self::RATTLE));
        }
        hop(layout, path, row, age.share(self.beat(row), self.beat(row + 1) - self.beat(row)))
    }
}

/// A share of the way along the arc from the peg in this row to the next stop.
pub fn hop(layout: &BoardLayout, path: Path, row: u8, share: f32) -> Point {
    let (from, to) = (layout.stop(path, row), layout.stop(path, row + 1));
    let lift = 4.0 * KICK * layout.pitch * share * (1.0 - share).powi(2);
    Point::new(from.towards(to, share).x, from.towards(to, share * share).y - lift)
}

/// Two small bounces, from side to side.
fn rattled(layout: &BoardLayout, rest: Point, share: f32) -> Point {
    let (swing, left) = ((2.0 * PI * share.powf(1.2)).sin(), (1.0 - share).powi(2));
    let room = (layout.slot_width - 1.0 - layout.disc).clamp(0.0, layout.disc) / 2.0;
    Point::new(rest.x + room * swing * left, rest.y - 0.5 * layout.disc * swing.abs() * left)
}
