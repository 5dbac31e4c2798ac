//! Sparks and confetti, in proportion to how rare a win is.

use std::f32::consts::TAU;

use crate::cues::Cheer;
use crate::cues::time::{StageTime, ease_out};
use crate::scene::ornament::scatter;
use crate::scene::{HUES, Kind, Point, Region, Role, Scene};

/// Under five seconds even at the slow speed.
pub const LENGTH: StageTime = StageTime(2.2);
const SPARK_LENGTH: StageTime = StageTime(0.6);

/// The last piece of confetti is let go this long after the first.
const THROWING: StageTime = StageTime(0.8);

impl Cheer {
    pub fn length(self) -> StageTime {
        match self {
            Self::Nothing => StageTime::ZERO,
            Self::Sparks => SPARK_LENGTH,
            Self::Confetti | Self::Storm => LENGTH,
        }
    }

    /// Sparks fly from `origin`, and confetti falls over the whole scene.
    pub fn describe(self, scene: &mut Scene, origin: Point, age: StageTime) {
        if !(StageTime::ZERO..self.length()).contains(&age) {
            return;
        }
        sparks(scene, origin, 0.5 * f32::from(scene.area.height), age);
        match self {
            Self::Confetti => confetti(scene, 50, age),
            Self::Storm => confetti(scene, 110, age),
            Self::Nothing | Self::Sparks => {}
        }
    }
}

fn speck(scene: &mut Scene, at: Point, role: Role) {
    let sky = Region::from(scene.area);
    scene.add_within(sky, at.square((sky.height / 54.0).max(1.0)), Kind::Speck(role));
}

pub fn sparks(scene: &mut Scene, origin: Point, reach: f32, age: StageTime) {
    const COUNT: u8 = 14;
    let (share, mut random) = (age.share(StageTime::ZERO, SPARK_LENGTH), scatter());
    for index in 0..COUNT {
        let distance = reach * (0.6 + 0.4 * random()) * (0.3 + 0.7 * ease_out(share));
        let at =
            origin.around(distance, TAU * (f32::from(index) + 0.5 * random()) / f32::from(COUNT));
        let lasts = 0.6 + 0.4 * random();
        if share < lasts {
            speck(scene, Point { y: at.y + 0.25 * reach * share * share, ..at }, Role::Gold);
        }
    }
}

fn confetti(scene: &mut Scene, count: usize, age: StageTime) {
    let (sky, mut random) = (Region::from(scene.area), scatter());
    for index in 0..count {
        let (across, delay, sway) = (random(), THROWING * random().into(), TAU * random());
        let fall = age.share(delay, LENGTH - THROWING);
        if fall > 0.0 && fall < 1.0 {
            let at = sky.at(across + 0.015 * (sway + 9.0 * fall).sin(), fall * (0.6 + 0.4 * fall));
            speck(scene, at, HUES[index % HUES.len()]);
        }
    }
}
