//! The slot machine.

use super::art::Sheet;
use super::canvas::{Canvas, Pen};
use super::shapes::snapped;
use super::text;
use crate::model::games::slots::Pattern;
use crate::scene::ornament;
use crate::scene::{Align, Attention, Ink, Level, Point, Region, Role, Slant, Words};

/// The sizes of symbol that are drawn dot by dot, and from which they are worked out.
const MEDIUM: f32 = 11.5;
const LARGE: f32 = 16.0;

pub fn reel(canvas: &mut Canvas, place: Region) {
    canvas.rounded(place, 1.5, Role::Cream);
    if canvas.palette.shade(Role::Cream) == canvas.palette.shade(Role::Inside) {
        canvas.outline(place.cells(), ratatui::symbols::border::ROUNDED, Role::Line);
    }
    // Darker towards the top and the foot, as on a drum.
    let depth = (place.height / 14.0).max(2.0);
    for (band, edge) in [(place.y, place.y), (place.bottom() - depth, place.bottom())] {
        let band = Region { y: band, height: depth, ..place };
        canvas.tint_only(band, Role::Cream, Role::Star, |at| {
            0.28 * (1.0 - (at.y - edge).abs() / depth)
        });
    }
}

pub fn symbol(canvas: &mut Canvas, place: Region, digit: u8) {
    let (numeral, picture) = ornament::symbol_parts(snapped(place));
    let ink = if canvas.palette.is_line_art() { Role::Text } else { Role::Shadow };
    text::words(canvas, numeral, &Words::new(digit, ink).bold());
    let role = ornament::symbol_role(digit);
    if canvas.palette.is_ascii() || picture.width < 7.0 {
        if let Some(art) = Sheet::TypedSymbols.get((b'0' + digit).into()) {
            canvas.type_picture(picture.centre(), art, role);
        }
    } else if picture.width < LARGE {
        drawn_by_dot(canvas, picture, digit, role);
    } else {
        worked_out(canvas, picture, digit, role);
    }
}

fn drawn_by_dot(canvas: &mut Canvas, picture: Region, digit: u8, role: Role) {
    let name = ['c', 'b', 's'][usize::from(digit - 1)];
    let name = if picture.width < MEDIUM { name } else { name.to_ascii_uppercase() };
    let Some(art) = Sheet::Symbols.get(name) else { return };
    let (width, height) = (art.width() as f32 / 2.0, art.height() as f32);
    let apart = width / 2.0 + 0.25;
    let offsets: &[(f32, f32)] = match digit {
        1 => &[(0.0, 0.0)],
        2 => &[(-apart, -1.0), (apart, 1.0)],
        _ => &[(0.0, -height / 2.0), (-apart, height / 2.0), (apart, height / 2.0)],
    };
    for &(across, down) in offsets {
        let place = snapped(picture.centre().sized(width, height).shifted(across, down));
        let mark = |at: Point| art.mark((2.0 * (at.x - place.x)) as i32, (at.y - place.y) as i32);
        canvas.shape(place, Role::Leaf, |at| mark(at) == Some(b'g'));
        canvas.shape(place, role, |at| matches!(mark(at), Some(b'#' | b'o')));
        canvas.tint(place, Role::Shine, |at, _| if mark(at) == Some(b'o') { 0.55 } else { 0.0 });
        if digit == 3 {
            gild_star(canvas, place);
        }
    }
}

fn worked_out(canvas: &mut Canvas, picture: Region, digit: u8, role: Role) {
    for place in ornament::symbol_places(picture, digit) {
        match digit {
            1 => {
                let (stalk, size) = (picture.at(0.6, 0.1), picture.width);
                canvas.stroke(place.at(0.5, 0.1), stalk, size / 16.0, Role::Leaf);
                canvas.rounded(
                    picture.at(0.73, 0.15).sized(0.3 * size, 0.15 * size),
                    f32::MAX,
                    Role::Leaf,
                );
                canvas.sphere(place, role);
            }
            2 => {
                canvas.rounded(place.at(0.5, 0.88).square(0.26 * place.width), f32::MAX, role);
                canvas.polygon(place, &ornament::bell(place), role);
                let light = place.at(0.38, 0.32);
                canvas.tint_only(place, role, Role::Shine, |at| {
                    0.55 - 2.0 * light.distance(at) / place.width
                });
            }
            _ => {
                canvas.polygon(
                    place,
                    &ornament::star(place.at(0.5, 0.54), 0.56 * place.width, 0.48),
                    role,
                );
                gild_star(canvas, place);
            }
        }
    }
}

/// Bright in the middle, while its points stay dark enough to show against the reel.
fn gild_star(canvas: &mut Canvas, place: Region) {
    let middle = place.at(0.5, 0.5);
    canvas.tint_only(place, Role::Star, Role::Glow, |at| {
        0.5 - 1.3 * middle.distance(at) / place.width
    });
}

/// Its streaks are the same for every symbol, and only a thin line moves, so that a rolling reel
/// does not flash.
pub fn blur(canvas: &mut Canvas, place: Region, digit: u8) {
    let lanes = place.inset(place.width / 5.0, 0.0);
    for (index, role) in [Role::Cherry, Role::Bell, Role::Star].into_iter().enumerate() {
        let lane = lanes.part(3, 1, index);
        canvas.tint_only(lane, Role::Cream, role, |at| {
            0.3 - 0.4 * (at.x.floor() + 0.5 - lane.centre().x).abs() / lane.width
        });
    }
    let line = lanes.part(3, 1, usize::from(digit - 1)).centred(1.0, place.height / 2.0);
    line.cells().positions().for_each(|at| canvas.mark(at, '│', ornament::symbol_role(digit)));
}

pub fn winner(canvas: &mut Canvas, place: Region) {
    if place.height >= 12.0 {
        canvas.rounded(place, 2.0, Role::Gold);
    }
    let rim = f32::from(place.height >= 12.0);
    canvas.rounded(place.inset(rim / 2.0, rim), 1.0, Role::Glow);
}

pub fn link(canvas: &mut Canvas, place: Region, slant: Slant) {
    let [from, to] = slant.ends(snapped(place));
    canvas.stroke(from, to, ornament::link_thickness(place).round(), Role::Payline);
}

pub fn lever(canvas: &mut Canvas, place: Region, pulled: Level, attention: Attention) {
    let ornament::Lever { mount, pivot, knob } = ornament::lever(place, pulled.share());
    canvas.rounded(mount, 1.0, Role::Line);
    canvas.stroke(pivot, knob.centre(), (place.width / 5.0).max(1.0), Role::Muted);
    canvas.sphere(knob, if attention == Attention::None { Role::Red } else { Role::Gold });
}

pub fn pattern(canvas: &mut Canvas, place: Region, pattern: Pattern, lit: bool) {
    let ink = if lit { Ink::On(Role::Gold) } else { Ink::Role(Role::Text) };
    let size = (place.short_side() / 3.0).floor();
    if size < 2.0 || canvas.palette.is_line_art() {
        let glyph = match pattern {
            Pattern::Sum => "+",
            Pattern::FallingDiagonal => "╲",
            Pattern::RisingDiagonal => "╱",
            Pattern::Row => "─",
            Pattern::Column => "│",
            Pattern::Corners => "#",
        };
        return canvas.write(place, glyph, Align::Centre, Pen::bold(ink));
    }
    let grid = snapped(place.centre().square(3.0 * size));
    for &cell in pattern.example() {
        canvas.fill(grid.part(3, 3, cell), if lit { Role::Shadow } else { Role::Text });
    }
}
