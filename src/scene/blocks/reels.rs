//! Paints the slot machine in blocks: its reels, symbols, winning lines and lever.

use super::art::{Bitmap, Sheet, paint_of_mark};
use super::canvas::{Canvas, Pen};
use super::shapes::distance_from_line;
use super::text;
use crate::model::games::slots::Pattern;
use crate::scene::ornament::{self, symbol_role};
use crate::scene::{Align, Attention, Ink, Level, Paint, Point, ROW, Region, Role, Slant, Words};

pub fn reel(canvas: &mut Canvas, place: Region) {
    if canvas.palette.shade(Role::Sand) == canvas.palette.shade(Role::Inside) {
        canvas.frame(place.inset(-1.0, 0.0), Role::Tile);
    } else {
        canvas.rounded(place, Role::Sand);
    }
}

/// Returns the largest drawing of a symbol that leaves a margin round it, with its scale.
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

/// Writes a symbol's digit at its left, just above where a row's line would run. No diagonal
/// passes there.
pub fn symbol_digit(canvas: &mut Canvas, place: Region, digit: u8) {
    const LETTERED_WIDTH: f32 = 3.0;
    const LETTERED_HEIGHT: f32 = 5.0;
    let margin = if canvas.palette.is_line_art() { 2.0 } else { 1.0 };
    let art_width = largest_art(place, digit).map_or(0, |(art, scale)| art.width() * scale);
    let beside_art = (place.width - f32::from(art_width)) / 2.0 - margin;
    let is_lettered = beside_art >= LETTERED_WIDTH && place.height >= 4.0 * LETTERED_HEIGHT;
    let width = if is_lettered { LETTERED_WIDTH } else { 1.0 };
    let height = if is_lettered { LETTERED_HEIGHT } else { ROW };
    let foot = place.centre().y - height / 4.0;
    let room = Region::new(place.x + margin, foot - height, width, height);
    text::words(canvas, room, &Words::new(digit, Role::Muted).bold());
}

/// Paints a passing symbol. It differs only a little from its reel, so that a rolling reel does not
/// flash.
pub fn blur(canvas: &mut Canvas, place: Region, digit: u8) {
    let role = symbol_role(digit);
    let streak = place.part(5, 1, usize::from(digit)).centred(1.0, place.height / 2.0);
    if !canvas.palette.is_shaded() {
        canvas.mark_all(streak.cells(), '│', role);
        return;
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

/// Paints the corners of a frame round a winning cell. Whole sides would be taken for winning
/// lines.
pub fn winner(canvas: &mut Canvas, place: Region, role: Role) {
    let arm = (place.short_side() / 4.0).floor();
    let inner = place.inset(1.0, 1.0);
    canvas.shape(place, role, |at| {
        let from_side = (at.x - place.x).min(place.right() - at.x);
        let from_end = (at.y - place.y).min(place.bottom() - at.y);
        let is_on_edge = || inner.within(at.square(0.5)).is_empty();
        from_side < arm && from_end < arm && is_on_edge()
    });
}

/// Takes the light out of a symbol, and leaves its shape and its digit.
pub fn unlit(canvas: &mut Canvas, place: Region) {
    if canvas.palette.is_shaded() {
        canvas.recolour(place, |_, role| is_symbol(role).then_some(Role::Line.into()));
    }
}

/// Paints a winning line. It casts a shadow, which sets it apart from a symbol of its own colour.
pub fn link(canvas: &mut Canvas, place: Region, slant: Slant, role: Role) {
    let thickness = (place.width.max(place.height) / 40.0).floor().max(1.0);
    let level = place.centre().sized(place.width, thickness).snapped();
    let upright = place.centre().sized(thickness, place.height).snapped();
    let [from, to] = slant.ends(place);
    // With this much more, each step of a slanting line shares a side with the next.
    let reach = thickness / 2.0 + 0.21;
    let is_on_line = |at: Point| match slant {
        Slant::Level => (level.y..level.bottom()).contains(&at.y),
        Slant::Upright => (upright.x..upright.right()).contains(&at.x),
        Slant::Falling | Slant::Rising => distance_from_line(from, to, at) <= reach,
    };
    let is_in_shadow = |at: Point| match slant {
        Slant::Upright => is_on_line(Point::new(at.x - 1.0, at.y)),
        _ => is_on_line(Point::new(at.x, at.y - 1.0)),
    };
    let bounds = place.inset(-1.0, -1.0);
    canvas.recolour(bounds, |at, under| {
        (is_symbol(under) && is_in_shadow(at)).then_some(Role::Sand.into())
    });
    canvas.shape(place, role, is_on_line);
}

fn is_symbol(role: Role) -> bool {
    matches!(role, Role::Cherry | Role::Bell | Role::Star | Role::Leaf | Role::Gold | Role::Shine)
}

pub fn lever(canvas: &mut Canvas, place: Region, pulled: Level, attention: Attention) {
    let ornament::Lever { mount, pivot, knob } = ornament::lever(place, pulled.share());
    let rod = Region::spanning(pivot, knob.centre());
    let thickness = if knob.width >= 4.0 && knob.width % 2.0 == 0.0 { 2.0 } else { 1.0 };
    canvas.fill(rod.centre().sized(thickness, rod.height).snapped(), Role::Muted);
    let mut mount = mount.snapped();
    canvas.fill(mount, Role::Line);
    canvas.fill(mount.take_bottom(1.0), Role::Line.dark());
    canvas.sphere(knob, attention.button_role());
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
