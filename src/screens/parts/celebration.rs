//! Celebrates a win with sparks and confetti, in proportion to how large and how rare it is.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use crate::cues::Cheer;
use crate::cues::time::{StageTime, ease_out};
use crate::model::amount::Amount;
use crate::model::odds::Odds;
use crate::scene::ornament::scatter;
use crate::scene::{HUES, Kind, Level, Point, ROW, Region, Role, Scene, Words, width};
use crate::ui::layout::{Node, overlaid};

/// How long the longest celebration lasts. It is under five seconds even at the slow speed.
pub const LENGTH: StageTime = StageTime(2.2);
const SPARK_LENGTH: StageTime = StageTime(0.9);

/// The last piece of confetti is let go this long after the first.
const THROWING: StageTime = StageTime(0.8);

const FEWEST_SPARKS: u8 = 8;
/// The top pay has this many more sparks than the least.
const MORE_SPARKS: f32 = 32.0;

impl Cheer {
    /// Returns how long the celebration of this cheer lasts.
    pub fn length(self) -> StageTime {
        match self {
            Self::Nothing => StageTime::ZERO,
            Self::Sparks => SPARK_LENGTH,
            Self::Confetti | Self::Storm => LENGTH,
        }
    }
}

/// Adds one spark or one piece of confetti.
fn speck(scene: &mut Scene, at: Point, role: Role) {
    let sky = Region::from(scene.area);
    scene.add_within(sky, at.square((sky.height / 54.0).max(1.0)), Kind::Speck(role));
}

/// Draws `count` sparks that fly out from `origin` as far as `reach`, and sink as they go.
pub fn spark_ring(scene: &mut Scene, origin: Point, reach: f32, count: u8, age: StageTime) {
    let progress = age.share(StageTime::ZERO, SPARK_LENGTH);
    let mut random = scatter();
    for index in 0..count {
        let distance = reach * (0.6 + 0.4 * random()) * (0.3 + 0.7 * ease_out(progress));
        let angle = TAU * (f32::from(index) + 0.5 * random()) / f32::from(count);
        let lifetime = 0.6 + 0.4 * random();
        if progress < lifetime {
            let at = origin.around(distance, angle);
            let sunk = 0.25 * reach * progress * progress;
            speck(scene, Point { y: at.y + sunk, ..at }, Role::Gold);
        }
    }
}

/// Draws `count` pieces of confetti that sway as they fall down the whole scene.
fn confetti(scene: &mut Scene, count: usize, age: StageTime) {
    let sky = Region::from(scene.area);
    let mut random = scatter();
    for index in 0..count {
        let across = random();
        let delay = THROWING * random().into();
        let phase = TAU * random();
        let progress = age.share(delay, LENGTH - THROWING);
        if progress > 0.0 && progress < 1.0 {
            let sway = 0.015 * (phase + 9.0 * progress).sin();
            let down = progress * (0.6 + 0.4 * progress);
            speck(scene, sky.at(across + sway, down), HUES[index % HUES.len()]);
        }
    }
}

/// The show for one win, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Celebration {
    cheer: Cheer,
    /// How large the win is among the game's wins, from above 0 up to 1.
    strength: f32,
    age: StageTime,
}

impl Celebration {
    /// Returns `None` before the show, after it, and for a pay that is not cheered.
    pub fn new(cheer: Cheer, strength: f32, age: StageTime) -> Option<Self> {
        (StageTime::ZERO..cheer.length()).contains(&age).then_some(Self { cheer, strength, age })
    }

    /// Throws sparks from a point. Those of the game's top pay fly as far as `reach`.
    pub fn burst(self, origin: Point, reach: f32, scene: &mut Scene) {
        let count = FEWEST_SPARKS + (MORE_SPARKS * self.strength.powi(2)) as u8;
        spark_ring(scene, origin, reach * (0.25 + 0.75 * self.strength), count, self.age);
    }

    /// Sends a beam of light up from a pocket, with the pay rising in it.
    pub fn rise(self, pocket: Region, field: Region, pay: Amount, role: Role, scene: &mut Scene) {
        let progress = self.age.share(StageTime::ZERO, SPARK_LENGTH);
        if progress < 1.0 {
            let room_above = pocket.y - field.y;
            let height = room_above * (0.15 + 0.85 * self.strength.powi(2));
            let beam = Region { y: pocket.y - height, height, ..pocket };
            scene.add(beam, Kind::Beam { role, level: Level::new(1.0 - progress * progress) });

            let tag = Words::on(format!("+{pay}"), Role::Gold);
            let lift = (2.0 * ROW + 0.4 * height * ease_out(progress)).min(room_above - ROW);
            let centre = Point::new(pocket.centre().x, pocket.y - lift);
            let mut place = centre.square(ROW).text_cells(width(&tag.text) + 2);
            place.x = place.x.min(field.right() - place.width).max(field.x);
            scene.add(place, Kind::Highlight(Role::Gold));
            scene.add(place, tag);
        }
        self.burst(pocket.at(0.5, 0.0), 0.6 * field.height, scene);
    }
}

/// Lets confetti fall over a whole page, if a rare win is being celebrated.
pub fn under_confetti(page: Node, celebration: Option<Celebration>) -> Node {
    let Some(Celebration { cheer, age, .. }) = celebration else { return page };
    let count = match cheer {
        Cheer::Nothing | Cheer::Sparks => 0,
        Cheer::Confetti => 50,
        Cheer::Storm => 110,
    };
    overlaid(page, move |_, page| confetti(&mut page.scene, count, age))
}

/// Returns how large a pay is among those that beat the price, from 0 for none up to 1.
pub fn strength(odds: &Odds, pay: Amount) -> f32 {
    let pays = odds.outcomes.iter().map(|outcome| outcome.pays);
    let wins: BTreeSet<Amount> = pays.filter(|&win| win > odds.price).collect();
    wins.range(..=pay).count() as f32 / wins.len().max(1) as f32
}
