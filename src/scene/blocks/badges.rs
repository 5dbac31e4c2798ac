//! Special pegs, and the sockets that they go in. Each is real text in one row.

use super::canvas::{Canvas, Pen};
use crate::scene::{Align, Emblem, Ink, ROW, Region, Role, width};

/// The columns of a badge with a mark or a space on each side.
const FULL_WIDTH: u16 = 4;

fn label(canvas: &mut Canvas, place: Region, text: &str, fill: Option<Role>, ink: Ink) {
    let row = place.text_cells(width(text));
    if let Some(fill) = fill {
        canvas.band(row, fill);
    }
    canvas.write(row, text, Align::Left, Pen::bold(ink));
}

/// Returns the emblem between two marks, where it has the room.
fn framed(place: Region, emblem: &Emblem, [left, right]: [char; 2]) -> String {
    if place.width < FULL_WIDTH.into() {
        format!("{:^2}", emblem.text())
    } else {
        format!("{left}{:^2}{right}", emblem.text())
    }
}

/// Returns the dots round a badge that has the room to be more than one row tall.
fn body(canvas: &Canvas, place: Region) -> Option<Region> {
    let is_tall = place.height >= 1.5 * ROW && place.width >= FULL_WIDTH.into();
    let reach = if place.height >= 3.0 * ROW { 2.0 } else { 1.0 };
    let body = place.text_cells(FULL_WIDTH).inset(1.0 - reach, -reach);
    (is_tall && !canvas.palette.is_line_art()).then_some(body)
}

pub fn badge(canvas: &mut Canvas, place: Region, emblem: &Emblem, role: Role) {
    if let Some(body) = body(canvas, place) {
        canvas.oval(body, role);
        return label(canvas, place, emblem.text(), None, Ink::On(role));
    }
    let marks = if canvas.palette.is_line_art() { ['(', ')'] } else { [' ', ' '] };
    label(canvas, place, &framed(place, emblem, marks), Some(role), Ink::On(role));
}

/// Paints a hazard. It is square and dull, where the player's own pegs are round and bright.
pub fn hazard(canvas: &mut Canvas, place: Region, emblem: &Emblem) {
    if let Some(body) = body(canvas, place) {
        canvas.fill(body, Role::Tile);
    }
    let fill = if canvas.palette.is_line_art() { None } else { Some(Role::Tile) };
    label(canvas, place, &framed(place, emblem, ['!', '!']), fill, Ink::Role(Role::Pink));
}

pub fn socket(canvas: &mut Canvas, place: Region) {
    if let Some(ring) = body(canvas, place)
        && ring.height > 2.0 * ROW
    {
        canvas.fill(ring, Role::Inside);
        return canvas.frame(ring, Role::Gold);
    }
    let fill = if canvas.palette.is_line_art() { None } else { Some(Role::Inside) };
    label(canvas, place, "( )", fill, Ink::Role(Role::Gold));
}
