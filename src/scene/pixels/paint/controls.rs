//! Cards, buttons and the marks of the focus.

use tiny_skia::Color;

use super::brush::{Brush, downward};
use super::shapes::{line, rectangle, rounded};
use super::text;
use crate::scene::{AIR, Attention, Ink, Point, ROW, Region, Role, Side, Words};

pub fn veil(brush: &mut Brush, place: Region) {
    brush.fill(&rectangle(place), brush.faint(Role::Ground, 0.7));
}

fn edge_colour(brush: &Brush) -> Color {
    brush.colour(if brush.is_night() { Role::Tile } else { Role::Line })
}

/// Returns the edge of a card or a button. Its line is centred there, so it needs less of a margin
/// than a fill.
fn outline(place: Region) -> Region {
    place.inset(0.0, 0.8 * AIR)
}

/// Paints a rounded card with a line round it.
fn plate(brush: &mut Brush, place: Region, radius: f32, edge: Color) {
    let shape = rounded(place, radius);
    let opacity = if brush.easel.is_flat { 1.0 } else { 0.9 };
    brush.fill(&shape, brush.faint(Role::Card, opacity));
    brush.stroke(&shape, 0.2, edge);
}

pub fn card(brush: &mut Brush, place: Region) {
    plate(brush, outline(place), 1.6, edge_colour(brush));
}

pub fn highlight(brush: &mut Brush, place: Region, role: Role) {
    let shape = rounded(place.inset(0.0, 0.08), 0.7);
    brush.fill(&shape, brush.colour(role));
    brush.rim(&shape, role);
}

pub fn button(brush: &mut Brush, place: Region, label: &str, attention: Attention) {
    let fill = attention.button_role();
    let whole = outline(place);
    let face = Region { height: 0.9 * whole.height, ..whole };
    let radius = face.height / 2.0;
    if attention == Attention::Focus {
        brush.stroke(&rounded(whole, radius), 0.7, brush.colour(Role::Text));
    }
    brush.fill(&rounded(whole, radius), brush.dark(fill, 0.4));
    let stops =
        [(0.0, brush.light(fill, 0.2)), (0.45, brush.colour(fill)), (1.0, brush.dark(fill, 0.1))];
    brush.fill(&rounded(face, radius), downward(face, &stops));
    let gloss_start = face.inset(0.62 * radius, 0.0).at(0.0, 0.11);
    let gloss_end = Point { x: gloss_start.x + face.width - 1.24 * radius, ..gloss_start };
    let gloss = line(&[gloss_start, gloss_end]);
    brush.stroke(&gloss, 0.045 * face.height, brush.faint(Role::Shine, 0.3));
    let words = Words::on(label.to_uppercase(), fill);
    text::sized(brush, face.inset(0.6 * radius, 0.0), 0.38 * face.height, &words);
}

pub fn pill(brush: &mut Brush, place: Region, attention: Attention) {
    let place = if place.height > 1.5 * ROW { outline(place) } else { place.inset(0.1, 0.08) };
    let radius = 1.6;
    match attention {
        Attention::Focus => {
            brush.stroke(&rounded(place, radius), 0.4, brush.colour(Role::Text));
            brush.fill(&rounded(place, radius), brush.colour(Role::Gold));
        }
        Attention::Hover => plate(brush, place, radius, brush.strong(Role::Gold)),
        Attention::None => plate(brush, place, radius, edge_colour(brush)),
    }
}

pub fn arrow(brush: &mut Brush, place: Region, side: Side, attention: Attention) {
    let ink =
        if attention == Attention::Focus { Ink::On(Role::Gold) } else { Ink::Role(Role::Gold) };
    let size = 0.48 * place.short_side().max(2.2).max(place.width / 4.0);
    let chevron = place.centre().sized(0.5 * size, size);
    let degrees = match side {
        Side::Right => 0.0,
        Side::Down => 90.0,
        Side::Left => 180.0,
        Side::Up => 270.0,
    };
    let shape = line(&[chevron.at(0.0, 0.0), chevron.at(1.0, 0.5), chevron.at(0.0, 1.0)]);
    let colour = brush.ink(ink);
    brush.turned(degrees, place.centre(), |brush| brush.stroke(&shape, 0.24 * size, colour));
}

pub fn halo(brush: &mut Brush, place: Region, attention: Attention) {
    let shape = rounded(place.inset(0.2, 0.2), 2.0);
    match attention {
        Attention::Focus => {
            brush.aura(&shape, 1.0, Role::Gold, 0.3);
            brush.stroke(&shape, 0.36, brush.strong(Role::Gold));
        }
        Attention::Hover => brush.stroke(&shape, 0.2, brush.colour(Role::Line)),
        Attention::None => {}
    }
}
