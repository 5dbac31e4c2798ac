//! Each game's colour, and its small picture, which moves once as the fair opens.

use std::f32::consts::PI;

use crate::cues::time::{RealTime, ease_out};
use crate::model::games::Game;
use crate::scene::Resolution;
use crate::scene::{Kind, Point, Region, Role, Scene, Words};

/// By this age, nothing moves.
pub const AT_REST: RealTime = RealTime(3.5);

pub fn paint_of(game: Game) -> Role {
    match game {
        Game::Plinko | Game::Galton => Role::Red,
        Game::Slots => Role::Purple,
        Game::Keno => Role::Teal,
    }
}

pub fn describe(
    scene: &mut Scene,
    inside: Region,
    game: Game,
    age: RealTime,
    resolution: Resolution,
) {
    match game {
        Game::Plinko | Game::Galton => board(scene, inside, age, resolution),
        Game::Slots => reels(scene, inside, age),
        Game::Keno => balls(scene, inside, age),
    }
}

fn board(scene: &mut Scene, inside: Region, age: RealTime, resolution: Resolution) {
    const POCKETS: [Role; 5] = [Role::Blue, Role::Green, Role::Gold, Role::Green, Role::Blue];
    let slot = resolution.text_spacing((inside.width - 1.0) / 5.0).max(2.0);
    let mut field = inside;
    let pockets = field.take_bottom(2.0 * (inside.height / 14.0).round().max(1.0));
    let across =
        |position: f32| (inside.centre().x - 0.01).floor() + 0.5 + (position - 4.0) * slot / 2.0;
    for (index, role) in (0..).zip(POCKETS) {
        let place = Region {
            x: across(2.0 * index as f32) - (slot - 1.0) / 2.0,
            width: slot - 1.0,
            ..pockets
        };
        scene.add(place, Kind::Pocket { label: Words::on("", role), role, lit: false });
    }

    let pitch = (field.height / 10.0).floor().max(1.0) * 2.0;
    let rows = (field.height / pitch) as u8;
    let at = |row: f32, position: f32| {
        Point::new(across(position), field.y + (pitch / 4.0).floor() * 2.0 + 1.0 + row * pitch)
    };
    for (row, position) in (0..rows).flat_map(|row| (0..9).map(move |position| (row, position))) {
        if (rows - row + position).is_multiple_of(2) {
            scene.add(
                at(row.into(), position.into()).square(slot / 6.0 + 0.2),
                Kind::Peg { crowded: false },
            );
        }
    }
    // It hops from side to side, and comes to rest over the middle.
    let left = (f32::from(rows) - 2.0).max(0.0)
        * (1.0 - ease_out(age.share(RealTime(0.2), RealTime(2.5))));
    let disc = at(f32::from(rows) - 2.4 - left, 4.0 + (left * PI / 2.0).sin());
    scene.add_within(field, disc.square((0.6 * slot).max(3.0)), Kind::Disc(Role::Gold));
}

fn reels(scene: &mut Scene, inside: Region, age: RealTime) {
    const NARROWEST_REEL: f32 = 9.0;
    let digits: &[u8] = match (inside.width - 1.0) / NARROWEST_REEL {
        ..2.0 => &[3],
        ..3.0 => &[1, 3],
        _ => &[1, 2, 3],
    };
    let width = ((inside.width - 1.0) / digits.len() as f32).floor();
    let height = (1.6 * width).min(inside.height - 1.0).max(10.0);
    let window = Region::from(inside.centred(digits.len() as f32 * width, height).cells());
    for (index, &digit) in digits.iter().enumerate() {
        let reel = window.part(digits.len(), 1, index).inset(0.5, 0.0);
        scene.add(reel, Kind::Reel);
        let offset = 6.0
            * (1.0 - ease_out(age.share(RealTime::ZERO, RealTime(1.6 + 0.5 * f64::from(digit)))));
        for passing in [offset.floor(), offset.floor() + 1.0] {
            let symbol = (passing as u8 + digit - 1) % 3 + 1;
            let kind = if offset > 0.5 { Kind::Blur(symbol) } else { Kind::Symbol(symbol) };
            scene.add_within(reel, reel.shifted(0.0, (passing - offset) * reel.height), kind);
        }
    }
}

fn balls(scene: &mut Scene, inside: Region, age: RealTime) {
    let large = (0.46 * inside.width).max(8.0).min(inside.height - 1.0).round();
    let small = ((inside.width - large) / 2.0).min(0.65 * large).floor().max(6.0);
    let floor = inside.centre().y + large / 2.0;
    let balls = [
        (7, Role::Violet, -1.0, small),
        (63, Role::Green, 1.0, small),
        (21, Role::Gold, 0.0, large),
    ];
    for (order, (number, role, side, size)) in (0..).zip(balls) {
        let left = 1.0 - age.share(RealTime(0.3 * f64::from(order)), RealTime(1.6));
        let height = inside.height * left * left * (2.5 * PI * (1.0 - left)).cos().abs();
        let centre = Point::new(
            inside.centre().x + side * (large + small - 1.0).min(inside.width - small) / 2.0,
            floor - size / 2.0 - height,
        );
        scene.add_within(inside, centre.square(size), Kind::Ball { number, role });
    }
}
