//! Paints pegs, discs and pockets in pixels.

use std::f32::consts::TAU;

use super::brush::{Brush, downward};
use super::shapes::{circle, line, polygon, rounded, rounded_ends};
use super::text;
use crate::scene::{Level, Region, Role, Words};

pub fn peg(brush: &mut Brush, place: Region) {
    let centre = place.centre();
    let radius = 0.57 * place.short_side();
    brush.shadow(centre, radius);
    brush.sphere(centre, radius, if brush.is_night() { Role::Muted } else { Role::Line });
}

/// Paints the light of a peg that has been struck. The peg is a fifth as wide as the place.
pub fn flare(brush: &mut Brush, place: Region, role: Role, level: Level) {
    let centre = place.centre();
    let radius = place.short_side() / 2.0;
    let strength = level.share();
    brush.glow(centre, radius * (1.0 - 0.25 * strength), role, 0.85 * strength);
    let ripple = circle(centre, radius * (0.85 - 0.55 * strength));
    brush.stroke(&ripple, 0.05 * radius, brush.faint(role, 0.6 * strength));
    brush.fill(&circle(centre, 0.24 * radius), brush.faint(role, (2.0 * strength).min(1.0)));
    brush.glow(centre, 0.24 * radius, Role::Shine, strength);
}

pub fn disc(brush: &mut Brush, place: Region, role: Role) {
    let centre = place.centre();
    let radius = place.short_side() / 2.0;
    brush.shadow(centre, radius);
    brush.sphere(centre, radius, role);
}

/// Paints a dashed ring where a disc would wait.
pub fn ghost(brush: &mut Brush, place: Region) {
    const DASHES: u8 = 10;
    let radius = 0.46 * place.short_side();
    for dash in 0..DASHES {
        let ends = [0.0, 0.5].map(|along| {
            place.centre().around(radius, TAU * (f32::from(dash) + along) / f32::from(DASHES))
        });
        brush.stroke(&line(&ends), 0.12 * radius, brush.strong(Role::Gold));
    }
}

pub fn trace(brush: &mut Brush, place: Region) {
    brush.fill(&circle(place.centre(), place.short_side() / 2.0), brush.strong(Role::Gold));
}

/// Paints a tag with the number of the slot that is aimed at.
pub fn aim(brush: &mut Brush, place: Region, slot: u8) {
    let height = place.height.min(0.6 * place.height + 0.8);
    let tag = place.centre().sized(1.6 * height, 0.92 * height);
    brush.fill(&rounded(tag, height), brush.colour(Role::Gold));
    brush.rim(&rounded(tag, height), Role::Gold);
    let pointer = polygon(&[tag.at(0.36, 0.95), tag.at(0.64, 0.95), tag.at(0.5, 1.2)]);
    brush.fill(&pointer, brush.colour(Role::Gold));
    text::sized(brush, tag, 0.58 * height, &Words::on(slot, Role::Gold));
}

/// Paints the inside of a pocket, behind whatever has fallen into it.
pub fn well(brush: &mut Brush, place: Region, role: Role) {
    let place = place.inset(-0.2, 0.0);
    let darkness = if brush.is_night() { 0.6 } else { 0.16 };
    let stops = [(0.0, brush.faint(Role::Shadow, 0.0)), (0.3, brush.faint(Role::Shadow, darkness))];
    brush.fill(&rounded_ends(place, 0.0, 1.0), downward(place, &stops));
    let walls = place.inset(0.15, 0.0);
    for side in [0.0, 1.0] {
        let wall = line(&[walls.at(side, 0.04), walls.at(side, 0.7)]);
        brush.stroke(&wall, 0.28, brush.dark(edge_role(role), 0.2));
    }
}

/// Returns the colour of a pocket's walls and glow. A tile's own colour is too dull for those.
fn edge_role(role: Role) -> Role {
    if role == Role::Tile { Role::Line } else { role }
}

/// Paints the front of a pocket, with its label. A lit pocket has a rim as well as a glow.
pub fn pocket(brush: &mut Brush, place: Region, label: &Words, role: Role, lit: bool) {
    let whole = place.inset(-0.2, 0.06 * place.height.min(4.0));
    let radius = (0.2 * whole.short_side()).min(1.4);
    let outline = rounded(whole, radius);
    if lit {
        brush.aura(&outline, 1.5, edge_role(role), 0.6);
        brush.stroke(&outline, 0.6, brush.colour(Role::Text));
    }
    brush.fill(&outline, brush.dark(role, 0.32));
    let face = Region { height: 0.9 * whole.height, ..whole };
    let sheen = if role == Role::Tile { 0.1 } else { 0.3 };
    let stops = [(0.0, brush.light(role, sheen)), (0.55, brush.colour(role))];
    brush.fill(&rounded(face, radius), downward(face, &stops));
    brush.rim(&outline, role);
    let capital = (0.56 * face.height).max(1.1_f32.min(0.7 * face.height));
    text::sized(brush, face.inset(0.06 * face.width, 0.0), capital, label);
}

pub fn struck_peg(brush: &mut Brush, place: Region) {
    brush.sphere(place.centre(), 0.6 * place.short_side(), Role::Gold);
}

pub fn beam(brush: &mut Brush, place: Region, role: Role, level: Level) {
    let stops = [(0.0, brush.faint(role, 0.0)), (1.0, brush.faint(role, 0.6 * level.share()))];
    brush.fill(&rounded_ends(place, 0.0, 0.0), downward(place, &stops));
}
