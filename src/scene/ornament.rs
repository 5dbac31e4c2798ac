//! The outlines of the decoration and the symbols, for the painters to fill.

use std::f32::consts::{PI, TAU};

use super::region::{Point, Region};
use super::role::{HUES, Role};
use crate::model::random::{Purpose, Seed, Stream};

/// The same numbers from 0 to 1 at every frame, from a stream that no game uses.
pub fn scatter() -> impl FnMut() -> f32 {
    const STEPS: u64 = 1 << 16;
    let mut stream = Stream::new(Seed(0), Purpose::Decoration);
    move || stream.below(STEPS) as f32 / STEPS as f32
}

/// Each with its brightness, from 0 to 1.
pub fn stars(sky: Region) -> impl Iterator<Item = (Point, f32)> {
    let (mut random, count) = (scatter(), (sky.width * sky.height / 110.0) as usize);
    (0..count).map(move |_| (sky.at(random(), 0.7 * random()), random()))
}

/// The outline of a big top.
pub fn tent(place: Region) -> Vec<Point> {
    const STEPS: u8 = 8;
    let roof = |step: u8| {
        let out = f32::from(step) / f32::from(STEPS);
        (0.5 * out, 0.6 * out.powf(0.6))
    };
    let half: Vec<_> = (0..=STEPS).map(roof).chain([(0.44, 0.62), (0.46, 1.0)]).collect();
    let right = half.iter().map(|&(out, down)| place.at(0.5 + out, down));
    right.chain(half.iter().rev().map(|&(out, down)| place.at(0.5 - out, down))).collect()
}

/// How far down a string of bunting hangs.
pub fn string(place: Region, x: f32) -> f32 {
    place.y + 0.4 * place.height * (PI * (x - place.x) / place.width).sin()
}

pub struct Flag {
    pub top: Point,
    pub size: f32,
    pub role: Role,
}

pub fn flags(place: Region) -> impl Iterator<Item = Flag> {
    let size = (0.42 * place.height).max(3.0);
    let count = (place.width / (1.35 * size)) as usize;
    (0..count).map(move |index| {
        let x = place.part(count, 1, index).centre().x;
        Flag { top: Point::new(x, string(place, x)), size, role: HUES[index % HUES.len()] }
    })
}

/// The stripes of an awning in whole columns, each with whether it has the booth's paint.
pub fn stripes(awning: Region) -> impl Iterator<Item = (Region, bool)> {
    let count = (awning.width / (awning.height + 0.5).max(4.0)) as usize | 1;
    let edge = move |index: usize| (awning.x + awning.width * index as f32 / count as f32).round();
    (0..count).map(move |index| {
        (Region { x: edge(index), width: edge(index + 1) - edge(index), ..awning }, index % 2 == 0)
    })
}

/// The thickness of a sign's frame.
pub fn sign_rim(sign: Region) -> f32 {
    if sign.height >= 30.0 { 4.0 } else { 2.0 }
}

/// What a sign's frame leaves for its words.
pub fn sign_face(sign: Region) -> Region {
    let rim = sign_rim(sign);
    sign.inset(if sign.width < 40.0 { 1.0 } else { rim }, rim)
}

/// The corners of a five-pointed star. `waist` is the share of the radius at which its arms meet.
pub fn star(centre: Point, radius: f32, waist: f32) -> Vec<Point> {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { waist * radius };
        centre.around(reach, TAU * (f32::from(index) / 10.0 - 0.25))
    };
    (0..10).map(corner).collect()
}

/// The outline of a bell, without its clapper.
pub fn bell(place: Region) -> Vec<Point> {
    const HALF: [(f32, f32); 9] = [
        (0.06, 0.0),
        (0.08, 0.09),
        (0.19, 0.14),
        (0.27, 0.24),
        (0.31, 0.38),
        (0.33, 0.58),
        (0.39, 0.7),
        (0.5, 0.78),
        (0.5, 0.85),
    ];
    let right = HALF.iter().map(|&(out, down)| place.at(0.5 + out, down));
    right.chain(HALF.iter().rev().map(|&(out, down)| place.at(0.5 - out, down))).collect()
}

pub fn symbol_role(digit: u8) -> Role {
    match digit {
        1 => Role::Cherry,
        2 => Role::Bell,
        _ => Role::Star,
    }
}

/// The places of a symbol's digit and of its square picture, side by side.
pub fn symbol_parts(cell: Region) -> (Region, Region) {
    let size = (0.8 * cell.height).min(0.645 * cell.width).max(8.0_f32.min(cell.short_side()));
    let numeral_width = if cell.width < size + 3.0 { 0.0 } else { (0.26 * size).max(3.0) };
    let mut both = cell.centred(numeral_width + size, size);
    let numeral = both.take_left(numeral_width);
    (numeral.centred(numeral_width, (0.42 * size).max(5.0)), both.take_right(size))
}

/// Where the one cherry, the two bells or the three stars are in their picture.
pub fn symbol_places(picture: Region, digit: u8) -> Vec<Region> {
    let size = picture.width;
    let place = |across, down, share: f32| picture.at(across, down).square(share * size);
    match digit {
        1 => vec![place(0.46, 0.64, 0.62)],
        2 => vec![place(0.26, 0.42, 0.5), place(0.74, 0.6, 0.5)],
        _ => vec![place(0.5, 0.27, 0.48), place(0.25, 0.72, 0.48), place(0.75, 0.72, 0.48)],
    }
}

pub fn link_thickness(place: Region) -> f32 {
    (place.width.max(place.height) / 26.0).clamp(1.6, 3.0)
}

pub struct Lever {
    pub mount: Region,
    pub pivot: Point,
    pub knob: Region,
}

/// `pulled` runs from 0 to 1.
pub fn lever(place: Region, pulled: f32) -> Lever {
    let size = (0.8 * place.width).round();
    let pivot = Point::new(place.right() - size / 2.0, place.centre().y);
    let reach = (place.height - size) / 2.0;
    let mount = Region::new(place.x, pivot.y - size / 2.0, pivot.x + size / 4.0 - place.x, size);
    let knob = Point::new(pivot.x, pivot.y - reach * (1.0 - 1.7 * pulled)).square(size);
    Lever { mount, pivot, knob }
}
