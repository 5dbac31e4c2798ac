//! The slot machine.

use super::art::{Bitmap, Sheet, paint_of_mark};
use super::canvas::{Canvas, Pen};
use super::shapes::distance_from_line;
use super::text;
use crate::model::games::slots::Pattern;
use crate::scene::ornament::{self, symbol_role};
use crate::scene::{Align, Attention, Ink, Level, Paint, ROW, Region, Role, Slant, Words};

pub fn reel(canvas: &mut Canvas, place: Region) {
    if canvas.palette.shade(Role::Sand) == canvas.palette.shade(Role::Inside) {
        canvas.frame(place.inset(-1.0, 0.0), Role::Tile);
    } else {
        canvas.rounded(place, Role::Sand);
    }
}

/// Returns the largest drawing of a symbol that leaves air round it, with its scale.
fn largest_art(place: Region, digit: u8) -> Option<(&'static Bitmap, u16)> {
    let scaled = |art: &'static Bitmap| {
        let across = (place.width - 1.0) as u16 / art.width();
        let down = (place.height - 1.0) as u16 / art.height();
        (art, across.min(down))
    };
    let finer = [Sheet::MediumSymbols, Sheet::LargeSymbols]
        .into_iter()
        .filter_map(|sheet| sheet.numbered(digit));
    let fitting = finer.map(scaled).filter(|&(_, scale)| scale > 0);
    let largest = fitting.max_by_key(|(art, scale)| art.height() * scale);
    largest.or(Sheet::SmallSymbols.numbered(digit).map(|art| (art, 1)))
}

pub fn symbol(canvas: &mut Canvas, place: Region, digit: u8) {
    let role = symbol_role(digit);
    if canvas.palette.is_ascii() {
        if let Some(art) = Sheet::TypedSymbols.numbered(digit) {
            canvas.type_picture(place.centre(), art, role);
        }
    } else if let Some((art, scale)) = largest_art(place, digit) {
        let is_flat = canvas.palette.is_line_art();
        canvas.stamp(place, art, scale, |mark| {
            if is_flat { role.into() } else { paint_of_mark(mark, role) }
        });
    }
}

/// Writes a symbol's digit at its left, between where a row's line and a diagonal would run.
pub fn symbol_digit(canvas: &mut Canvas, place: Region, digit: u8) {
    let margin = if canvas.palette.is_line_art() { 2.0 } else { 1.0 };
    let at = place.at(0.0, 0.25);
    let row = Region::new(at.x + margin, at.y - ROW / 2.0, 1.0, ROW);
    text::words(canvas, row, &Words::new(digit, Role::Muted).bold());
}

/// A passing symbol is only a little lighter than its reel, so that a rolling reel does not flash.
pub fn blur(canvas: &mut Canvas, place: Region, digit: u8) {
    let role = symbol_role(digit);
    let streak = place.part(5, 1, usize::from(digit)).centred(1.0, place.height / 2.0);
    if !canvas.palette.is_shaded() {
        return streak.cells().positions().for_each(|at| canvas.mark(at, '│', role));
    }
    let Some((art, scale)) = largest_art(place, digit) else { return };
    if canvas.palette.is_smooth() {
        let strength = if canvas.palette.is_night() { 0.26 } else { 0.07 };
        canvas.stamp_tint(place, art, scale, role, strength);
    } else {
        let ghost: Paint =
            if canvas.palette.is_night() { Role::Tile.into() } else { Role::Card.into() };
        canvas.stamp(place, art, scale, |_| ghost);
    }
}

/// Only the corners of the frame are drawn, since whole sides would be taken for winning lines.
pub fn winner(canvas: &mut Canvas, place: Region, role: Role) {
    let arm = (place.short_side() / 4.0).floor();
    let inner = place.inset(1.0, 1.0);
    canvas.shape(place, role, |at| {
        let from_side = (at.x - place.x).min(place.right() - at.x);
        let from_end = (at.y - place.y).min(place.bottom() - at.y);
        from_side < arm && from_end < arm && inner.within(at.square(0.5)).is_empty()
    });
}

/// Takes the light out of a symbol, and leaves its shape and its digit.
pub fn unlit(canvas: &mut Canvas, place: Region) {
    let is_symbol = |role| {
        matches!(
            role,
            Role::Cherry | Role::Bell | Role::Star | Role::Leaf | Role::Gold | Role::Shine
        )
    };
    if canvas.palette.is_shaded() {
        canvas.recolour(place, |_, role| is_symbol(role).then_some(Role::Line.into()));
    }
}

pub fn link(canvas: &mut Canvas, place: Region, slant: Slant, role: Role) {
    let thickness = (place.width.max(place.height) / 40.0).floor().max(1.0);
    match slant {
        Slant::Level => canvas.fill(place.centre().sized(place.width, thickness).snapped(), role),
        Slant::Upright => {
            canvas.fill(place.centre().sized(thickness, place.height).snapped(), role)
        }
        Slant::Falling | Slant::Rising => {
            let [from, to] = slant.ends(place);
            // With this much more, each step of a slanting line shares a side with the next.
            let reach = thickness / 2.0 + 0.21;
            canvas.shape(place, role, |at| distance_from_line(from, to, at) <= reach);
        }
    }
}

pub fn lever(canvas: &mut Canvas, place: Region, pulled: Level, attention: Attention) {
    let ornament::Lever { mount, pivot, knob } = ornament::lever(place, pulled.share());
    let rod = Region::spanning(pivot, knob.centre());
    let thickness = if knob.width >= 4.0 && knob.width % 2.0 == 0.0 { 2.0 } else { 1.0 };
    canvas.fill(rod.centre().sized(thickness, rod.height).snapped(), Role::Muted);
    canvas.fill(mount.snapped(), Role::Line);
    canvas.fill({ mount.snapped() }.take_bottom(1.0), Role::Line.dark());
    canvas.sphere(knob, if attention == Attention::None { Role::Red } else { Role::Gold });
}

pub fn pattern(canvas: &mut Canvas, place: Region, pattern: Pattern, lit: bool) {
    let role = ornament::pattern_role(pattern);
    let glyph = match pattern {
        Pattern::Sum => "+",
        Pattern::FallingDiagonal => "╲",
        Pattern::RisingDiagonal => "╱",
        Pattern::Row => "─",
        Pattern::Column => "│",
        Pattern::Corners => "#",
    };
    let ink = if lit { Ink::On(role) } else { Ink::Role(role) };
    canvas.write(place, glyph, Align::Left, Pen::bold(ink));
}
