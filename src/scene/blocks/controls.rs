//! Cards, buttons and the marks of the focus.

use ratatui::symbols::border;

use super::canvas::{Canvas, Pen};
use super::text;
use crate::scene::{Align, Attention, Ink, Region, Role, Side, Words};

/// Only a smooth night sky sets a card off well enough for a faint line.
fn edge(canvas: &Canvas) -> Role {
    let palette = &canvas.palette;
    if palette.is_smooth() && palette.is_night() { Role::Tile } else { Role::Line }
}

pub fn card(canvas: &mut Canvas, place: Region) {
    canvas.fill(place.cells(), Role::Card);
    canvas.outline(place.cells(), border::ROUNDED, edge(canvas));
}

pub fn highlight(canvas: &mut Canvas, place: Region, role: Role) {
    canvas.band(place, role);
}

pub fn button(canvas: &mut Canvas, place: Region, label: &str, attention: Attention) {
    let fill = if attention == Attention::None { Role::Red } else { Role::Gold };
    let radius = 0.27 * place.height;
    canvas.rounded(place, radius, fill);
    let mut face = place;
    let lip = face.take_bottom((place.height / 9.0).round().max(1.0));
    canvas.tint_only(lip, fill, Role::Shadow, |_| 0.35);
    let margin = (face.height / 7.0).floor().max(1.0);
    text::words(
        canvas,
        face.inset(if place.width < 22.0 { 2.0 } else { 3.0 }, margin),
        &Words::on(label.to_uppercase(), fill),
    );
    if attention == Attention::Focus {
        canvas.brackets(place.inset(1.0, 0.0));
    }
}

pub fn pill(canvas: &mut Canvas, place: Region, attention: Attention) {
    let is_tall = place.height > 2.0;
    match attention {
        Attention::Focus => canvas.rounded(place, if is_tall { 1.5 } else { 0.0 }, Role::Gold),
        Attention::None | Attention::Hover if is_tall => {
            let cells = place.inset(0.0, -1.0).cells();
            canvas.fill(cells, Role::Card);
            let line = if attention == Attention::Hover { Role::Gold } else { edge(canvas) };
            canvas.outline(cells, border::ROUNDED, line);
        }
        Attention::None => canvas.band(place, Role::Card),
        Attention::Hover => canvas.band(place, Role::Tile),
    }
    if attention == Attention::Focus {
        canvas.brackets(place);
    }
}

pub fn arrow(canvas: &mut Canvas, place: Region, side: Side) {
    let glyph = match side {
        Side::Left => "◄",
        Side::Right => "►",
        Side::Up => "▲",
        Side::Down => "▼",
    };
    canvas.write(place, glyph, Align::Centre, Pen::bold(Ink::Role(Role::Gold)));
}

pub fn halo(canvas: &mut Canvas, place: Region, attention: Attention) {
    let (set, role) = match attention {
        Attention::Focus => (border::DOUBLE, Role::Gold),
        Attention::Hover => (border::ROUNDED, Role::Line),
        Attention::None => return,
    };
    canvas.outline(place.cells(), set, role);
}
