//! The outlines of the decoration and the symbols, for the painters to fill.

use std::f32::consts::{PI, TAU};

use super::region::{Point, ROW, Region};
use super::resolution::Resolution;
use super::role::{HUES, Role};
use crate::model::games::slots::Pattern;
use crate::model::random::{Purpose, Seed, Stream};

/// Returns a source of numbers from 0 to 1. They are the same at every frame, and come from a
/// stream that no game uses.
pub fn scatter() -> impl FnMut() -> f32 {
    const STEPS: u64 = 1 << 16;
    let mut stream = Stream::new(Seed(0), Purpose::Decoration);
    move || stream.below(STEPS) as f32 / STEPS as f32
}

/// Returns the position of each star in the sky, with its brightness from 0 to 1.
pub fn stars(sky: Region) -> impl Iterator<Item = (Point, f32)> {
    const AREA_PER_STAR: f32 = 110.0;
    let mut random = scatter();
    let count = (sky.width * sky.height / AREA_PER_STAR) as usize;
    (0..count).map(move |_| {
        let across = random();
        let down = 0.7 * random();
        let brightness = random();
        (sky.at(across, down), brightness)
    })
}

/// Returns the `y` at which a string of bunting hangs, at this `x`.
pub fn string(place: Region, x: f32) -> f32 {
    place.y + 0.4 * place.height * (PI * (x - place.x) / place.width).sin()
}

/// Returns the colour of the reel symbol that stands for a digit.
pub fn symbol_role(digit: u8) -> Role {
    match digit {
        1 => Role::Cherry,
        2 => Role::Bell,
        _ => Role::Star,
    }
}

/// The slot machine's lever, as the places of its parts.
pub struct Lever {
    pub mount: Region,
    pub pivot: Point,
    pub knob: Region,
}

/// Lays out the lever. `pulled` runs from 0, at rest, to 1.
pub fn lever(place: Region, pulled: f32) -> Lever {
    let size = (0.8 * place.width).round();
    let pivot = Point::new(place.right() - size / 2.0, place.centre().y);
    let reach = (place.height - size) / 2.0;
    let mount = Region::new(place.x, pivot.y - size / 2.0, pivot.x + size / 4.0 - place.x, size);
    let knob = Point::new(pivot.x, pivot.y - reach * (1.0 - 1.7 * pulled)).square(size);
    Lever { mount, pivot, knob }
}

/// A fairground wheel, as the places of its parts.
pub struct FerrisWheel {
    pub hub: Point,
    pub radius: f32,
    pub feet: [Point; 2],
    /// Where each car hangs from, with the colour of its light.
    pub cars: Vec<(Point, Role)>,
}

pub fn wheel(place: Region) -> FerrisWheel {
    const CARS: u8 = 12;
    let hub = place.at(0.5, 0.45);
    let radius = 0.41 * place.short_side();
    let pins = (0..CARS).map(|car| hub.around(radius, TAU * f32::from(car) / f32::from(CARS)));
    let cars = pins.zip(HUES.into_iter().cycle()).collect();
    FerrisWheel { hub, radius, feet: [place.at(0.3, 1.0), place.at(0.7, 1.0)], cars }
}

/// A big top, as outlines to fill.
pub struct Tent {
    pub pole: [Point; 2],
    pub pennant: [Point; 3],
    pub stripes: Vec<Vec<Point>>,
}

pub fn tent(mut place: Region) -> Tent {
    const STRIPES: u8 = 7;
    const STEPS: u8 = 12;
    let top = place.take_top(0.16 * place.height);
    // A seam curves down the roof from the peak, and then drops to the ground. `out` is how far
    // from the middle it meets the edge of the roof, as a share of the width.
    let seam = |out: f32| {
        let downs = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        let roof = downs.map(move |down| place.at(0.5 + out * down.powf(1.6), 0.6 * down));
        roof.chain([place.at(0.5 + 0.92 * out, 1.0)])
    };
    let stripe = |index: u8| {
        let left = f32::from(index) / f32::from(STRIPES) - 0.5;
        let right = f32::from(index + 1) / f32::from(STRIPES) - 0.5;
        seam(left).chain(seam(right).rev()).collect()
    };
    Tent {
        pole: [top.at(0.5, 0.0), place.at(0.5, 0.02)],
        pennant: [top.at(0.5, 0.0), top.at(0.62, 0.3), top.at(0.5, 0.6)],
        stripes: (0..STRIPES).map(stripe).collect(),
    }
}

/// One flag of a string of bunting.
pub struct Flag {
    /// The middle of its upper edge, which is on the string.
    pub top: Point,
    pub width: f32,
    pub role: Role,
}

/// Returns the flags along a string of bunting. None is less wide than `narrowest`.
pub fn flags(place: Region, narrowest: f32) -> impl Iterator<Item = Flag> {
    let width = (0.23 * place.height).max(narrowest);
    let count = (place.width / (1.3 * width)) as usize;
    (0..count).zip(HUES.into_iter().cycle()).map(move |(index, role)| {
        let x = place.part(count, 1, index).centre().x;
        Flag { top: Point::new(x, string(place, x)), width, role }
    })
}

/// Returns the stripes of an awning. There is an odd number, so both ends have the booth's paint.
pub fn stripes(awning: Region) -> Vec<Region> {
    let count = (awning.width / awning.height.max(4.0)) as usize | 1;
    (0..count).map(|index| awning.part(count, 1, index)).collect()
}

/// Returns the thickness of a sign's frame.
pub fn sign_rim(sign: Region, resolution: Resolution) -> f32 {
    match (resolution, sign.height) {
        (Resolution::Pixels, 12.0..) => 1.7,
        (Resolution::Dots, 24.0..) => ROW,
        _ => 1.0,
    }
}

/// Returns the colour that a win has on the reels and in the pay table.
pub fn pattern_role(pattern: Pattern) -> Role {
    match pattern {
        Pattern::Sum => Role::Gold,
        Pattern::FallingDiagonal => Role::Green,
        Pattern::RisingDiagonal => Role::Blue,
        Pattern::Row => Role::Pink,
        Pattern::Column => Role::Violet,
        Pattern::Corners => Role::Orange,
    }
}
