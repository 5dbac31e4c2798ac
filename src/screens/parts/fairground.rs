//! The sky, booths and lit signs, put together from their things.

use ratatui::layout::Rect;

use crate::cues::time::StageTime;

use crate::scene::{Booth, Kind, Point, Region, Scene, Words};

/// Steps a second. Each bulb changes at most three times a second, even at the fast speed.
const CHASE_RATE: f64 = 1.5;

/// Which of every two bulbs is lit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chase(usize);

impl Chase {
    /// For lights that have been running for so long.
    pub fn after(age: StageTime) -> Self {
        Self((age.0 * CHASE_RATE) as usize)
    }
}

/// A scene with nothing in it but the distance.
pub fn open_air(area: Rect) -> Scene {
    let (mut scene, sky) = (Scene::new(area), Region::from(area));
    scene.add(sky, Kind::Sky);
    scene.add(sky, Kind::Stars);
    let size = (0.24 * sky.width).min(0.55 * sky.height).round();
    if size >= 24.0 {
        let wheel = Region::new(sky.x - 1.0, sky.bottom() - 1.1 * size, size, 1.1 * size);
        let tent =
            Region::new(sky.right() - 0.9 * size, sky.bottom() - 0.7 * size, size, 0.7 * size);
        scene.add_within(sky, wheel, Kind::Wheel);
        scene.add_within(sky, tent, Kind::Tent);
    }
    scene
}

/// With bulbs up both its walls.
pub fn lit_booth(scene: &mut Scene, place: Region, booth: Booth, chase: Chase) {
    scene.add(place, Kind::Booth(booth));
    let (inside, wall) = (booth.trim.inside(place), f32::from(booth.trim.wall));
    // A bulb that is a glyph takes the inner of two columns.
    let out = wall / 2.0 - 0.01;
    let spacing = 2.0 * wall.max(2.0);
    for x in [inside.x - out, inside.right() + out].into_iter().filter(|_| wall > 1.0) {
        let count = ((inside.height - 2.0) / spacing) as usize + 1;
        let places =
            (0..count).map(|index| Point::new(x, inside.y + wall / 2.0 + spacing * index as f32));
        bulbs(scene, places, wall / 2.0, chase);
    }
}

pub fn sign(scene: &mut Scene, place: Region, words: Words, chase: Chase) {
    let face = sign_frame(scene, place, chase);
    let margin = (face.height / 10.0).floor();
    scene.add(face.inset(0.5 + margin, margin), words.gilded());
}

/// Returns the room for its words.
pub fn sign_frame(scene: &mut Scene, place: Region, chase: Chase) -> Region {
    scene.add(place, Kind::Sign);
    let rim = 2.0;
    let gaps = ((place.width - 2.0 * rim - 1.0) / (1.5 * rim)).floor().max(1.0);
    let left = (place.centre().x - 0.75 * rim * gaps).floor() + 0.5;
    for y in [place.y + rim / 2.0, place.bottom() - rim / 2.0] {
        let places =
            (0..=gaps as usize).map(|index| Point::new(left + 1.5 * rim * index as f32, y));
        bulbs(scene, places, rim / 2.0, chase);
    }
    place.inset(rim, rim)
}

fn bulbs(scene: &mut Scene, places: impl Iterator<Item = Point>, size: f32, chase: Chase) {
    for (index, at) in places.enumerate() {
        scene.add(at.square(size), Kind::Bulb { lit: (index + chase.0).is_multiple_of(2) });
    }
}
