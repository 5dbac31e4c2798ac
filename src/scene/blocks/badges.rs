//! Special pegs, and the sockets that they go in. Each is real text in one row.

use super::canvas::{Canvas, Pen};
use crate::scene::{Align, Emblem, Ink, Region, Role, width};

/// As many cells as the text needs, in the middle of the place.
fn label(canvas: &mut Canvas, place: Region, text: &str, fill: Option<Role>, ink: Ink) {
    let columns = f32::from(width(text));
    let row = Region {
        x: (place.centre().x - columns / 2.0 + 0.01).round(),
        width: columns,
        ..place.text_row()
    };
    fill.into_iter().for_each(|fill| canvas.band(row, fill));
    canvas.write(row, text, Align::Left, Pen::bold(ink));
}

/// Between two marks, where it has the room.
fn framed(place: Region, emblem: &Emblem, [left, right]: [char; 2]) -> String {
    if place.width < 4.0 {
        format!("{:^2}", emblem.text())
    } else {
        format!("{left}{:^2}{right}", emblem.text())
    }
}

pub fn badge(canvas: &mut Canvas, place: Region, emblem: &Emblem, role: Role) {
    let marks = if canvas.palette.is_line_art() { ['(', ')'] } else { [' ', ' '] };
    if place.height >= 4.0 && !canvas.palette.is_line_art() {
        // Half a row above and below makes it round.
        let row = place.text_row();
        canvas.rounded(
            Region { x: (row.centre().x - 1.99).round(), width: 4.0, ..row }.inset(-0.5, -1.0),
            2.0,
            role,
        );
        return label(canvas, place, emblem.text(), None, Ink::On(role));
    }
    label(canvas, place, &framed(place, emblem, marks), Some(role), Ink::On(role));
}

pub fn hazard(canvas: &mut Canvas, place: Region, emblem: &Emblem) {
    let fill = (!canvas.palette.is_line_art()).then_some(Role::Card);
    label(canvas, place, &framed(place, emblem, ['!', '!']), fill, Ink::Role(Role::Pink));
}

pub fn socket(canvas: &mut Canvas, place: Region) {
    let fill = (!canvas.palette.is_line_art()).then_some(Role::Inside);
    label(canvas, place, "( )", fill, Ink::Role(Role::Gold));
}
