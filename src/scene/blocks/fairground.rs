//! The sky and what stands against it, the booths, and their lights.

use super::canvas::{Canvas, Dot};
use crate::scene::ornament::{self, FerrisWheel, Flag, Tent};
use crate::scene::{BoothLook, Paint, Point, ROW, Region, Resolution, Role, Skyline};

pub fn sky(canvas: &mut Canvas, place: Region) {
    for row in place.cells().rows().map(Region::from) {
        let mut shade = canvas.palette.shade(Role::Sky);
        if canvas.palette.is_smooth() {
            let depth = (row.y - place.y) / place.height;
            shade = canvas.palette.blend(shade, Role::Horizon, depth * depth);
        }
        canvas.set_dots(row, Dot { shade, role: Role::Sky }, |_| true);
    }
}

pub fn stars(canvas: &mut Canvas, place: Region) {
    if canvas.palette.is_shaded() && canvas.palette.is_night() {
        for (at, brightness) in ornament::stars(place) {
            let paint = if brightness > 0.6 { Role::Muted.into() } else { Role::Line.dark() };
            canvas.mark(at.cell(), '·', paint);
        }
    }
}

pub fn wheel(canvas: &mut Canvas, place: Region) {
    if !canvas.palette.is_shaded() {
        return;
    }
    let FerrisWheel { hub, radius, feet, cars } = ornament::wheel(place);
    canvas.shape(place, Role::Far, |at| (hub.distance(at) - radius).abs() < 0.55);
    for foot in feet {
        canvas.stroke(hub, foot, 1.5, Role::Far);
    }
    for (pin, light) in cars {
        canvas.stroke(hub, pin, 0.9, Role::Far);
        canvas.rounded(pin.sized(4.0, 3.0).shifted(0.0, 2.0), Role::Far);
        if canvas.palette.is_night() {
            canvas.fill(pin.square(1.0).snapped(), light.dark());
        }
    }
}

pub fn skyline(canvas: &mut Canvas, place: Region, skyline: Skyline) {
    for column in skyline.columns(place) {
        canvas.fill(column, Role::Far);
    }
}

pub fn tent(canvas: &mut Canvas, place: Region) {
    if !canvas.palette.is_shaded() {
        return;
    }
    let Tent { pole: [top, foot], pennant, stripes } = ornament::tent(place);
    canvas.stroke(top, foot, 1.0, Role::Far);
    canvas.polygon(place, &pennant, Role::Red.dark());
    for (index, stripe) in stripes.iter().enumerate() {
        let role = if index.is_multiple_of(2) { Role::Far } else { Role::Sand };
        canvas.polygon(place, stripe, role);
    }
}

pub fn bunting(canvas: &mut Canvas, place: Region) {
    canvas.shape(place, Role::Tile, |at| at.y.floor() == ornament::string(place, at.x).floor());
    for Flag { top, width, role } in ornament::flags(place, 3.0) {
        // A flag narrows by a dot on each side after every two rows, and ends in a single dot.
        let widest_reach = (width / 2.0).floor() as u8;
        let reaches = (1..=widest_reach).rev().flat_map(|reach| [reach; 2]).chain([0]);
        let mut row = Point::new(top.x.floor() + 0.5, top.y.floor() + 1.5);
        for reach in reaches {
            canvas.fill(row.sized(f32::from(2 * reach + 1), 1.0), role);
            row.y += 1.0;
        }
    }
}

pub fn booth(canvas: &mut Canvas, place: Region, BoothLook { paint, trim, .. }: BoothLook) {
    let mut body = trim.body(place);
    let inside = trim.inside(place);
    canvas.fill(body, paint);
    let back = Region::new(inside.x, body.y, inside.width, inside.bottom() - body.y);
    canvas.fill(back, Role::Inside);
    if body.bottom() - inside.bottom() > ROW {
        canvas.fill(body.take_bottom(1.0), paint.dark());
    }
    awning(canvas, trim.awning(place), paint);
}

fn awning(canvas: &mut Canvas, place: Region, paint: Role) {
    for (index, stripe) in ornament::stripes(place).into_iter().enumerate() {
        let role = if index.is_multiple_of(2) { paint } else { pale(canvas) };
        let left = stripe.x.round();
        let mut cloth = Region::new(left, stripe.y, stripe.right().round() - left, stripe.height);
        let scallop = cloth.take_bottom(1.0).inset(1.0, 0.0);
        canvas.fill(scallop, role);
        if cloth.height > ROW {
            canvas.fill(cloth.take_top(1.0), role.dark());
        }
        canvas.fill(cloth, role);
    }
}

/// Returns the colour of an awning's light stripes, which must still show against a light sky.
fn pale(canvas: &Canvas) -> Role {
    if canvas.palette.is_day() { Role::Glow } else { Role::Cream }
}

pub fn sign(canvas: &mut Canvas, place: Region) {
    let rim = ornament::sign_rim(place, Resolution::Dots);
    let board = place.without_air();
    canvas.rounded(board, Role::Red);
    canvas.fill(board.inset(rim, rim), Role::Ground);
}

/// Paints a bulb. One that fills a cell is a round glyph, and any other is a square of dots.
pub fn bulb(canvas: &mut Canvas, place: Region, lit: bool) {
    let is_on_pale_paint = !canvas.palette.is_shaded() && !canvas.palette.is_night();
    let paint: Paint = match (is_on_pale_paint, lit) {
        (true, true) => Role::Shine.into(),
        (true, false) => Role::Shadow.into(),
        (false, true) => Role::Glow.light(),
        (false, false) => Role::Orange.into(),
    };
    if canvas.palette.is_night() {
        // The glow is red, since yellow on a blue sky would mix to grey. It is the same whether or
        // not the bulb is lit, so that a step of the lights sends only one cell for each bulb.
        canvas.glow(place.centre().square(5.0 * place.width), Role::Red, 0.3);
    }
    if place.height > place.width {
        canvas.mark(place.centre().cell(), if lit { '●' } else { '•' }, paint);
    } else {
        canvas.fill(place.snapped(), paint);
    }
}

/// Paints a fleck of confetti, unless it would cover text, lettering or a symbol.
pub fn speck(canvas: &mut Canvas, place: Region, role: Role) {
    let at = place.centre();
    if !canvas.is_bare(at.cell()) || at.x < 0.0 || at.y < 0.0 {
        return;
    }
    if canvas.palette.is_ascii() {
        canvas.mark(at.cell(), '*', role);
    } else {
        canvas.fill(Region::new(at.x.floor(), at.y.floor(), 1.0, 1.0), role);
    }
}
