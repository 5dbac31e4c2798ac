//! The sky and what stands against it, the booths, and their lights.

use std::f32::consts::TAU;

use super::brush::{Brush, across, downward, radial};
use super::shapes::{circle, line, polygon, rectangle, rounded, rounded_ends};
use crate::scene::ornament::{self, FerrisWheel, Flag, Tent};
use crate::scene::{BoothLook, Point, Region, Resolution, Role, Skyline};

pub fn sky(brush: &mut Brush, place: Region) {
    let stops = [0.0, 0.35, 0.7, 1.0]
        .map(|down| (down, brush.blend(Role::Sky, Role::Horizon, down * down)));
    brush.fill(&rectangle(place), downward(place, &stops));
}

pub fn stars(brush: &mut Brush, place: Region) {
    if !brush.is_night() {
        return;
    }
    for (at, brightness) in ornament::stars(place) {
        if brightness > 0.9 {
            sparkle(brush, at);
        }
        let star = circle(at, 0.06 + 0.08 * brightness);
        brush.fill(&star, brush.faint(Role::Text, 0.3 + 0.6 * brightness));
    }
}

/// Paints the four rays of a bright star.
fn sparkle(brush: &mut Brush, centre: Point) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.6 } else { 0.13 };
        centre.around(reach, TAU * f32::from(index) / 8.0)
    };
    let corners: Vec<Point> = (0..8).map(corner).collect();
    brush.fill(&polygon(&corners), brush.colour(Role::Muted));
}

pub fn wheel(brush: &mut Brush, place: Region) {
    let FerrisWheel { hub, radius, feet: [left, right], cars } = ornament::wheel(place);
    let far = brush.colour(Role::Far);
    brush.stroke(&circle(hub, radius), 0.035 * radius, far);
    brush.stroke(&circle(hub, 0.62 * radius), 0.018 * radius, far);
    brush.stroke(&line(&[left, hub, right]), 0.06 * radius, far);
    brush.fill(&circle(hub, 0.1 * radius), far);
    for (pin, light) in cars {
        let cabin = pin.sized(0.2 * radius, 0.17 * radius).shifted(0.0, 0.12 * radius);
        brush.stroke(&line(&[hub, pin]), 0.018 * radius, far);
        brush.fill(&rounded_ends(cabin, 0.03 * radius, 0.08 * radius), far);
        if brush.is_night() {
            brush.fill(&circle(pin, 0.022 * radius), brush.faint(light, 0.75));
        }
    }
}

/// Paints the columns as one shape, so that no seams show between them.
pub fn skyline(brush: &mut Brush, place: Region, skyline: Skyline) {
    let mut corners = Vec::new();
    for column in skyline.columns(place) {
        corners.extend([column.at(0.0, 0.0), column.at(1.0, 0.0)]);
    }
    corners.extend([place.at(1.0, 1.0), place.at(0.0, 1.0)]);
    brush.fill(&polygon(&corners), brush.colour(Role::Far));
}

pub fn tent(brush: &mut Brush, place: Region) {
    let Tent { pole, pennant, stripes } = ornament::tent(place);
    let far = brush.colour(Role::Far);
    let paler = brush.blend(Role::Far, Role::Sky, 0.5);
    brush.stroke(&line(&pole), 0.2, far);
    brush.fill(&polygon(&pennant), far);
    for (index, stripe) in stripes.iter().enumerate() {
        brush.fill(&polygon(stripe), if index.is_multiple_of(2) { far } else { paler });
    }
}

pub fn bunting(brush: &mut Brush, place: Region) {
    let on_string = |x: f32| Point::new(x, ornament::string(place, x));
    let string: Vec<Point> =
        (0..=32).map(|step| on_string(place.at(step as f32 / 32.0, 0.0).x)).collect();
    brush.stroke(&line(&string), 0.18, brush.colour(Role::Line));
    for Flag { top, width: size, role: hue } in ornament::flags(place, 2.2) {
        let middle = top.x;
        let left = on_string(middle - size / 2.0);
        let right = on_string(middle + size / 2.0);
        let tip = Point::new(middle - 0.6 * (right.y - left.y), on_string(middle).y + 1.25 * size);
        brush.fill(&polygon(&[left, right, tip]), brush.colour(hue));
        brush.fill(&polygon(&[on_string(middle), right, tip]), brush.dark(hue, 0.1));
    }
}

pub fn booth(brush: &mut Brush, place: Region, BoothLook { paint, inside, trim }: BoothLook) {
    let easel = brush.easel;
    let mut body = easel.part(place, |place| trim.body(place));
    let awning = easel.part(place, |place| trim.awning(place));
    let room = easel.part(place, |place| trim.inside(place));
    body.take_top(0.3);
    let radius = if trim.foot > 0 { 1.4 } else { 0.0 };
    let walls = rounded_ends(body, 0.0, radius);
    if !easel.is_flat {
        brush.aura(&walls, 1.6, Role::Shadow, 0.3);
    }
    let stops =
        [(0.0, brush.dark(paint, 0.2)), (0.2, brush.colour(paint)), (1.0, brush.colour(paint))];
    brush.fill(&walls, downward(body, &stops));
    let back = Region { y: body.y, height: room.bottom() - body.y, ..room };
    let wall = rounded_ends(back, 0.0, 0.5 * radius);
    brush.stroke(&wall, 0.5, brush.dark(paint, 0.32));
    if inside == Role::Inside && brush.is_night() && !easel.is_flat {
        let stops = [
            (0.0, brush.blend(inside, Role::Tile, 0.55)),
            (0.6, brush.colour(inside)),
            (1.0, brush.dark(inside, 0.3)),
        ];
        brush.fill(&wall, radial(back.at(0.5, 0.42), 0.72 * back.width.max(back.height), &stops));
    } else {
        brush.fill(&wall, brush.colour(inside));
    }
    self::awning(brush, awning, body, paint);
}

/// Paints the scalloped stripes of an awning, and the shadow that they cast on the booth's body.
fn awning(brush: &mut Brush, place: Region, body: Region, paint: Role) {
    let stripes = ornament::stripes(place);
    let scallop_radius = |stripe: Region| (0.5 * stripe.width).min(0.45 * place.height);
    for &stripe in &stripes {
        let shadow = stripe.shifted(0.0, 0.14 * place.height).within(body);
        let shape = rounded_ends(shadow, 0.0, scallop_radius(stripe));
        brush.fill(&shape, brush.faint(Role::Shadow, 0.3));
    }
    let mut paint_stripe = |stripe: Region, role: Role, overlap: f32| {
        let stops = [
            (0.0, brush.dark(role, 0.32)),
            (0.45, brush.colour(role)),
            (0.62, brush.light(role, 0.12)),
            (1.0, brush.dark(role, 0.1)),
        ];
        let shape = rounded_ends(stripe.inset(-overlap, 0.0), 0.0, scallop_radius(stripe));
        brush.fill(&shape, downward(place, &stops));
    };
    // The cream stripes go on first and are a little wider, so that no background shows at the seams.
    for &stripe in stripes.iter().skip(1).step_by(2) {
        paint_stripe(stripe, Role::Cream, 0.08);
    }
    for &stripe in stripes.iter().step_by(2) {
        paint_stripe(stripe, paint, 0.0);
    }
}

pub fn sign(brush: &mut Brush, place: Region) {
    let rim = ornament::sign_rim(place, Resolution::Pixels);
    let board = brush.easel.part(place, Region::without_air);
    let face = board.inset(rim, rim);
    let frame = rounded(board, 1.1 * rim);
    if brush.is_night() && !brush.easel.is_flat {
        brush.aura(&frame, 1.6, Role::Red, 0.28);
    }
    let stops = [
        (0.0, brush.light(Role::Red, 0.12)),
        (0.5, brush.colour(Role::Red)),
        (1.0, brush.dark(Role::Red, 0.1)),
    ];
    brush.fill(&frame, downward(place, &stops));
    brush.stroke(&rounded(face, 0.5 * rim), 0.4, brush.dark(Role::Red, 0.32));
    brush.fill(&rounded(face, 0.5 * rim), brush.colour(Role::Card));
}

pub fn bulb(brush: &mut Brush, place: Region, lit: bool) {
    let centre = place.centre();
    let radius = 0.42 * place.width;
    brush.fill(&circle(centre, 1.25 * radius), brush.faint(Role::Shadow, 0.25));
    if lit {
        brush.glow(centre, 3.4 * radius, Role::Glow, 0.8);
        brush.fill(&circle(centre, radius), brush.light(Role::Glow, 0.75));
    } else {
        brush.fill(&circle(centre, 0.85 * radius), brush.blend(Role::Glow, Role::Star, 0.5));
    }
}

pub fn speck(brush: &mut Brush, place: Region, role: Role) {
    let fleck = place.centre().sized(1.1 * place.width, 0.6 * place.width);
    let fill = across(fleck, &[(0.0, brush.light(role, 0.25)), (1.0, brush.colour(role))]);
    // Each colour lies at an angle of its own, so that confetti looks tumbled.
    let degrees = 47.0 * f32::from(role as u8);
    brush.turned(degrees, place.centre(), |brush| brush.fill(&rounded(fleck, 0.15), fill));
}
