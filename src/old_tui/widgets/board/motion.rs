//! Where a disc is, as a pure function of its path and its age.

use super::Geometry;
use crate::model::games::plinko::Path;
use crate::old_tui::paint::Point;

/// Seconds from letting go to the first peg.
const RELEASE: f64 = 0.2;
/// The first hop takes this much longer than the average, and the last this much less.
const QUICKENING: f64 = 0.25;
/// How hard a disc kicks up off a peg.
const KICK: f32 = 0.85;

/// The timing of a fall through some number of bounces.
#[derive(Clone, Copy, Debug)]
pub struct Fall(pub u8);

impl Fall {
    fn average_hop(self) -> f64 {
        (2.3 / f64::from(self.0)).clamp(0.13, 0.45)
    }

    /// The age at which the disc has made this many hops.
    pub fn beat(self, hops: u8) -> f64 {
        let hops = f64::from(hops);
        RELEASE
            + self.average_hop() * hops * (1.0 + QUICKENING - QUICKENING * hops / f64::from(self.0))
    }

    pub fn length(self) -> f64 {
        self.beat(self.0)
    }

    /// The hops made at this age, with their fraction: the inverse of [`Self::beat`].
    pub fn hops(self, age: f64) -> f64 {
        if age >= self.length() {
            return self.0.into();
        }
        let (bounces, lead) = (f64::from(self.0), 1.0 + QUICKENING);
        let even_hops = (age - RELEASE).max(0.0) / self.average_hop();
        (lead - (lead * lead - 4.0 * QUICKENING * even_hops / bounces).sqrt()) * bounces
            / (2.0 * QUICKENING)
    }

    pub fn place(self, geometry: &Geometry, path: Path, age: f64) -> Point {
        let stop = |row: u8| {
            if row < self.0 {
                geometry.strike(row, path.position(row))
            } else {
                geometry.sunk(path.position(row))
            }
        };
        if age < RELEASE {
            return geometry
                .start(path.position(0))
                .towards(stop(0), (age.max(0.0) / RELEASE).powi(2) as f32);
        }
        let hops = self.hops(age);
        let (from, to, share) = (stop(hops as u8), stop(hops as u8 + 1), hops.fract() as f32);
        let lift = 4.0 * KICK * geometry.pitch as f32 * share * (1.0 - share);
        Point::new(
            from.towards(to, share).x,
            from.towards(to, share * share).y - lift * (1.0 - share),
        )
    }
}
