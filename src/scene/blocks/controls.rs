//! Paints cards, buttons and the marks of the focus in block characters. Lengths are in square
//! dots: a cell is one dot wide and two ([`ROW`]) tall.

use ratatui::symbols::border;

use super::canvas::{Canvas, Pen};
use super::text;
use crate::scene::{Align, Attention, Ink, ROW, Region, Role, Side, Words};

/// Returns whether a card has the colour of the sky behind it, and so needs a line round it.
fn needs_outline(canvas: &Canvas) -> bool {
    canvas.palette.shade(Role::Card) == canvas.palette.shade(Role::Sky)
}

pub fn card(canvas: &mut Canvas, place: Region) {
    if needs_outline(canvas) {
        canvas.outline(place.cells(), border::ROUNDED, Role::Line);
    } else {
        canvas.rounded(place.without_air(), Role::Card);
    }
}

pub fn dialog(canvas: &mut Canvas, place: Region) {
    canvas.fill(place, Role::Ground);
    canvas.outline(place.cells(), border::ROUNDED, Role::Gold);
}

/// Paints a screen's main button. A darker edge, one dot tall, shows below its face.
pub fn button(canvas: &mut Canvas, place: Region, label: &str, attention: Attention) {
    let fill = attention.button_role();
    let mut face = place.without_air();
    canvas.rounded(face, fill.dark());
    face.take_bottom(1.0);
    canvas.rounded(face, fill);
    // This squares off the face's lower corners, where it meets the dark edge.
    let last_row = Region { y: face.bottom() - 1.0, height: 1.0, ..face };
    canvas.fill(last_row, fill);
    let words = Words::on(label.to_uppercase(), fill);
    let room = face.inset(2.0, 1.0);
    // A label that does not fit in large letters is written as text in the middle row.
    let room = if text::can_letter(canvas, room, &words) {
        room
    } else {
        place.text_row().inset(2.0, 0.0)
    };
    text::nameplate(canvas, room, &words);
    if attention == Attention::Focus {
        canvas.brackets(place.inset(1.0, 0.0));
    }
}

/// Paints the background of a small button or a dial. It is rounded only if taller than a row.
pub fn pill(canvas: &mut Canvas, place: Region, attention: Attention) {
    let fill = match attention {
        Attention::None => Role::Card,
        Attention::Hover => Role::Tile,
        Attention::Focus => Role::Gold,
    };
    if place.height <= ROW {
        canvas.band(place, fill);
    } else if attention == Attention::None {
        card(canvas, place);
    } else {
        canvas.rounded(place.without_air(), fill);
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

/// Paints a frame in the outermost dots of the place, if it has the focus or is under the mouse.
pub fn halo(canvas: &mut Canvas, place: Region, attention: Attention) {
    match attention {
        Attention::Focus => canvas.frame(place, Role::Gold),
        Attention::Hover => canvas.frame(place, Role::Line),
        Attention::None => {}
    }
}
