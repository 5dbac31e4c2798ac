//! Paints the slot machine in pixels: its reels, symbols, winning lines and lever.

use super::brush::{Brush, across, downward, radial};
use super::shapes::{blob, bow, circle, line, oval, polygon, rectangle, rounded, star_corners};
use super::text;
use crate::model::games::slots::Pattern;
use crate::scene::{Attention, Ink, Level, Point, Region, Role, Slant, Words, ornament};

pub fn reel(brush: &mut Brush, place: Region) {
    // A reel is darker towards its top and its foot, like a drum.
    let stops = [(0.0, 0.3), (0.05, 0.12), (0.16, 0.0), (0.84, 0.0), (0.95, 0.12), (1.0, 0.3)];
    let stops = stops.map(|(down, shade)| (down, brush.blend(Role::Cream, Role::Star, shade)));
    let shape = rounded(place.inset(0.0, 0.3), 1.2);
    let edge = if brush.is_night() { Role::Shadow } else { Role::Line };
    brush.stroke(&shape, 0.4, brush.colour(edge));
    brush.fill(&shape, downward(place, &stops));
}

/// Returns the places of a symbol's picture and of its digit. The digit stands between the lines of a
/// row and of a diagonal, so that neither crosses it.
fn symbol_parts(place: Region) -> (Region, Region) {
    let is_tall = place.height > 1.3 * place.width;
    let size =
        if is_tall { 0.84 * place.width } else { (0.78 * place.height).min(0.68 * place.width) };
    let picture = place.at(if is_tall { 0.5 } else { 0.54 }, 0.5).square(size);
    let digit = place.at(0.13, 0.335).square((0.25 * size).max(1.8));
    (picture, digit)
}

/// Paints one cherry, two bells or three stars, since pixels are fine enough to show the count.
pub fn symbol(brush: &mut Brush, place: Region, digit: u8) {
    let (picture, _) = symbol_parts(place);
    let part = |across, down, share: f32| picture.at(across, down).square(share * picture.width);
    match digit {
        1 => cherry(brush, part(0.46, 0.64, 0.62)),
        2 => {
            for (place, tilt) in [(part(0.26, 0.42, 0.5), 12.0), (part(0.74, 0.6, 0.5), -12.0)] {
                let outline = place.inset(-0.04 * place.width, -0.06 * place.height);
                brush.turned(tilt, place.centre(), |brush| bell(brush, outline));
            }
        }
        _ => {
            for place in [part(0.5, 0.27, 0.48), part(0.25, 0.72, 0.48), part(0.75, 0.72, 0.48)] {
                star(brush, place.at(0.5, 0.54), 0.54 * place.width, 0.5);
            }
        }
    }
}

pub fn symbol_digit(brush: &mut Brush, place: Region, digit: u8) {
    let (_, badge) = symbol_parts(place);
    brush.fill(&circle(badge.centre(), badge.width / 2.0), brush.colour(Role::Shadow));
    text::sized(brush, badge, 0.55 * badge.height, &Words::on(digit, Role::Shadow));
}

fn cherry(brush: &mut Brush, fruit: Region) {
    let size = fruit.width;
    brush.sphere(fruit.centre(), 0.52 * size, Role::Cherry);
    let dimple = bow(fruit.at(0.42, 0.13), fruit.at(0.52, 0.2), fruit.at(0.64, 0.13));
    brush.stroke(&dimple, 0.04 * size, brush.dark(Role::Cherry, 0.35));
    let top = fruit.at(0.72, -0.42);
    let stalk = bow(fruit.at(0.53, 0.14), fruit.at(0.5, -0.2), top);
    brush.stroke(&stalk, 0.07 * size, brush.colour(Role::Leaf));
    let leaf = Region::new(top.x - 0.02 * size, top.y - 0.12 * size, 0.52 * size, 0.24 * size);
    let stops = [(0.0, brush.light(Role::Leaf, 0.25)), (1.0, brush.colour(Role::Leaf))];
    brush.turned(18.0, top, |brush| brush.fill(&oval(leaf), downward(leaf, &stops)));
}

fn bell(brush: &mut Brush, place: Region) {
    let shape = blob(&bell_outline(place));
    let rim = brush.dark(Role::Bell, 0.15);
    let clapper = circle(place.at(0.5, 0.88), 0.11 * place.width);
    brush.fill(&clapper, rim);
    let stops = [
        (0.0, brush.light(Role::Bell, 0.62)),
        (0.5, brush.light(Role::Bell, 0.2)),
        (1.0, brush.colour(Role::Bell)),
    ];
    brush.fill(&shape, radial(place.at(0.38, 0.32), 0.62 * place.width, &stops));
    brush.stroke(&shape, 0.035 * place.width, rim);
    let lip = bow(place.at(0.14, 0.7), place.at(0.5, 0.64), place.at(0.86, 0.7));
    brush.stroke(&lip, 0.03 * place.width, rim);
    let gleam = bow(place.at(0.4, 0.24), place.at(0.3, 0.3), place.at(0.29, 0.5));
    brush.stroke(&gleam, 0.05 * place.width, brush.faint(Role::Shine, 0.75));
}

/// Paints a bright star, with a rim that is dark enough to show on paper.
pub fn star(brush: &mut Brush, centre: Point, radius: f32, waist: f32) {
    let corners = star_corners(centre, radius, waist);
    brush.stroke(&polygon(&corners), 0.16 * radius, brush.colour(Role::Star));
    brush.fill(&polygon(&corners), brush.colour(Role::Glow));
    for edge in corners.chunks(2) {
        let facet = polygon(&[centre, edge[0], edge[1]]);
        brush.fill(&facet, brush.blend(Role::Glow, Role::Star, 0.25));
    }
}

/// Paints a passing symbol as streaks. Their colours are the same for every symbol, and only a
/// faint trace of it moves, so that a rolling reel does not flash.
pub fn blur(brush: &mut Brush, place: Region, digit: u8) {
    let lanes = [
        (0.1, Role::Bell, 0.0),
        (0.3, Role::Bell, 0.3),
        (0.4, Role::Star, 0.2),
        (0.52, Role::Cherry, 0.34),
        (0.64, Role::Star, 0.26),
        (0.74, Role::Bell, 0.26),
        (0.92, Role::Bell, 0.0),
    ];
    let stops = lanes.map(|(share, role, opacity)| (share, brush.faint(role, opacity)));
    brush.fill(&rectangle(place), across(place, &stops));
    let role = ornament::symbol_role(digit);
    let stops = [(0.0, 0.0), (0.5, 0.05), (1.0, 0.0)]
        .map(|(down, opacity)| (down, brush.faint(role, opacity)));
    brush.fill(&oval(place.inset(0.18 * place.width, 0.0)), downward(place, &stops));
    for streak in 0..3 {
        let across = 0.2 + 0.2 * f32::from(streak) + 0.06 * f32::from(digit);
        let down = 0.06 + 0.2 * f32::from((streak + digit) % 3);
        let shape = line(&[place.at(across, down), place.at(across, down + 0.45)]);
        brush.stroke(&shape, 0.014 * place.width, brush.faint(Role::Shine, 0.45));
    }
}

pub fn winner(brush: &mut Brush, place: Region, role: Role) {
    let shape = rounded(place.inset(0.6, 0.7), 1.2);
    brush.fill(&shape, brush.faint(role, 0.22));
    brush.stroke(&shape, 0.5, brush.dark(role, 0.2));
}

pub fn unlit(brush: &mut Brush, place: Region) {
    brush.fill(&rounded(place.inset(0.6, 0.7), 1.2), brush.faint(Role::Cream, 0.45));
}

/// Paints a winning line. It has a dark edge, so that any colour shows on a reel and across a
/// symbol.
pub fn link(brush: &mut Brush, place: Region, slant: Slant, role: Role) {
    let shape = line(&slant.ends(place.inset(0.9, 0.9)));
    let thickness = (place.width.max(place.height) / 65.0).clamp(0.6, 1.4);
    brush.stroke(&shape, thickness + 0.4, brush.colour(Role::Shadow));
    brush.stroke(&shape, thickness, brush.colour(role));
}

pub fn lever(brush: &mut Brush, place: Region, pulled: Level, attention: Attention) {
    let ornament::Lever { mount, pivot, knob } = ornament::lever(place, pulled.share());
    let mount = mount.inset(0.0, -0.3 * mount.height);
    let rod = pivot.square(0.26 * knob.width);
    let metal = [(0.0, brush.light(Role::Line, 0.6)), (1.0, brush.dark(Role::Line, 0.2))];
    brush.fill(&rounded(mount, 0.7), downward(mount, &metal));
    brush.stroke(&line(&[pivot, knob.centre()]), rod.width, across(rod, &metal));
    brush.sphere(pivot, 0.24 * knob.width, Role::Line);
    brush.sphere(knob.centre(), 0.56 * knob.width, attention.button_role());
}

pub fn pattern(brush: &mut Brush, place: Region, pattern: Pattern, lit: bool) {
    let grid = place.centre().square(0.8 * place.short_side());
    let role = ornament::pattern_role(pattern);
    for cell in 0..9 {
        let mut colour = brush.ink(if lit { Ink::On(role) } else { Ink::Role(role) });
        colour.set_alpha(if pattern.example().contains(&cell) { 1.0 } else { 0.2 });
        let gap = 0.03 * grid.width;
        let square = grid.part(3, 3, cell).inset(gap, gap);
        brush.fill(&rounded(square, 0.06 * grid.width), colour);
    }
}

/// Returns the outline of a bell, without its clapper.
fn bell_outline(place: Region) -> Vec<Point> {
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
    let left = HALF.iter().rev().map(|&(out, down)| place.at(0.5 - out, down));
    right.chain(left).collect()
}
