//! The sky and what stands against it, the booths, and their lights.

use std::f32::consts::{PI, TAU};

use super::canvas::Canvas;
use crate::scene::ornament::{self, Flag};
use crate::scene::{Booth, Region, Role};

pub fn sky(canvas: &mut Canvas, place: Region) {
    canvas
        .fill_graded(place, [Role::Sky, Role::Horizon], |y| ((y - place.y) / place.height).powi(2));
    if canvas.palette.is_shaded() && canvas.palette.is_night() {
        for (at, _) in ornament::stars(place) {
            canvas.mark(at.cell(), '·', Role::Line);
        }
    }
}

pub fn wheel(canvas: &mut Canvas, place: Region) {
    const CARS: u8 = 8;
    if !canvas.palette.is_shaded() {
        return;
    }
    let (hub, radius) = (place.at(0.5, 0.45), 0.4 * place.width);
    canvas.shape(place, Role::Far, |at| (hub.distance(at) - radius).abs() < 0.45);
    for car in 0..CARS {
        let end = hub.around(radius, TAU * (f32::from(car) + 0.5) / f32::from(CARS));
        canvas.stroke(hub, end, 0.8, Role::Far);
        canvas.rounded(end.square(0.12 * place.width), 1.0, Role::Far);
    }
    for foot in [0.3, 0.7] {
        canvas.stroke(hub, place.at(foot, 1.0), 1.1, Role::Far);
    }
}

pub fn tent(canvas: &mut Canvas, place: Region) {
    if canvas.palette.is_shaded() {
        canvas.polygon(place, &ornament::tent(place), Role::Far);
    }
}

pub fn bunting(canvas: &mut Canvas, place: Region) {
    let string = |x: f32| ornament::string(place, x);
    canvas.shape(place, Role::Tile, |at| at.y.floor() == string(at.x).floor());
    for Flag { top, size, role } in ornament::flags(place) {
        let (middle, top) = ((2.0 * top.x).round() / 2.0, top.y.floor() + 1.0);
        let (size, rows) = (size.round(), size.round().max(3.0));
        let bounds = Region::new(middle - size / 2.0, top, size, rows);
        canvas.shape(bounds, role, |at| {
            (at.x - middle).abs() < size / 2.0 * (1.0 - (at.y - top - 0.5) / rows)
        });
    }
}

pub fn booth(canvas: &mut Canvas, place: Region, Booth { paint, inside, trim }: Booth) {
    let (body, awning) = (trim.body(place), trim.awning(place));
    canvas.rounded(body, if trim.foot > 0 { 1.5 } else { 0.0 }, paint);
    let floor = trim.inside(place).bottom();
    let back = Region { y: place.y, height: floor - place.y, ..trim.inside(place) };
    canvas.fill(back, inside);
    if canvas.palette.is_smooth() {
        let shadow = Region { height: awning.height, ..body };
        canvas.tint(shadow, Role::Shadow, |_, _| 0.35);
    }
    for (stripe, is_painted) in ornament::stripes(awning) {
        // It is rounded at the foot alone.
        let role = if is_painted { paint } else { pale(canvas) };
        let dip = if trim.awning > 1 { (stripe.width / 2.0).min(0.6 * awning.height) } else { 0.0 };
        canvas.shape(stripe, role, |at| {
            let across = (at.x - stripe.x) / stripe.width;
            at.y < stripe.bottom() - dip * (1.0 - (PI * across).sin().powf(0.6))
        });
    }
    if trim.awning > 1 {
        canvas.tint(Region { height: 1.0, ..awning }, Role::Shadow, |_, _| 0.18);
    }
}

/// The light stripes of an awning, which must still show against a light sky.
fn pale(canvas: &Canvas) -> Role {
    let is_lost = canvas.palette.shade(Role::Cream) == canvas.palette.shade(Role::Sky);
    if is_lost { Role::Glow } else { Role::Cream }
}

pub fn sign(canvas: &mut Canvas, place: Region) {
    canvas.rounded(place, 2.0, Role::Red);
    canvas.fill(ornament::sign_face(place), Role::Card);
}

pub fn bulb(canvas: &mut Canvas, place: Region, lit: bool) {
    let is_pale_paint = !canvas.palette.is_shaded() && !canvas.palette.is_night();
    let role = match (is_pale_paint, lit) {
        (true, _) => Role::Shadow,
        (false, true) => Role::Shine,
        (false, false) => Role::Glow,
    };
    if place.height < 2.0 {
        canvas.mark(place.centre().cell(), if lit { '●' } else { '•' }, role);
    } else {
        canvas.rounded(place, f32::MAX, role);
        canvas.tint_only(place, role, Role::Orange, |_| if lit { 0.0 } else { 0.5 });
    }
}

/// It never covers text, lettering or a symbol.
pub fn speck(canvas: &mut Canvas, place: Region, role: Role) {
    let at = place.centre();
    if canvas.is_bare(at.cell()) && at.x >= 0.0 && at.y >= 0.0 {
        if canvas.palette.is_ascii() {
            canvas.mark(at.cell(), '*', role);
        } else {
            canvas.fill(Region::new(at.x.floor(), at.y.floor(), 1.0, 1.0), role);
        }
    }
}
