//! Keno's numbers and balls.

use super::canvas::{Canvas, Pen};
use super::text;
use crate::scene::numbers::figures_row;
use crate::scene::numbers::{cursor_row, is_large_number};
use crate::scene::{Align, Attention, Ink, Mark, Region, Role, Words};

/// Picked, drawn and hit differ in their characters, as well as in shape and colour.
pub fn bracketed(number: u8, mark: Mark) -> String {
    let [open, close] = match mark {
        Mark::Plain => [' ', ' '],
        Mark::Picked => ['[', ']'],
        Mark::Drawn => ['(', ')'],
        Mark::Hit => ['*', '*'],
    };
    format!("{open}{number:>2}{close}")
}

pub fn number(canvas: &mut Canvas, place: Region, number: u8, mark: Mark, attention: Attention) {
    let fill =
        if mark == Mark::Plain && attention == Attention::Hover { Role::Glow } else { mark.role() };
    if is_large_number(place) {
        shape(
            canvas,
            place.inset(0.5, 0.0).centred(place.width, place.height - 1.0).shifted(0.0, -0.5),
            mark,
            fill,
        );
        let room = place.centred(0.62 * place.width, 0.56 * place.height).shifted(0.0, -0.5);
        return text::words(canvas, room, &Words::on(number, fill).sized_for(2));
    }
    let row = figures_row(place, number);
    match (place.height, mark) {
        (6.0.., Mark::Plain | Mark::Picked) => shape(canvas, row.inset(-0.5, -1.0), mark, fill),
        (6.0.., Mark::Drawn) => canvas.rounded(row.inset(-0.5, -1.0), f32::MAX, fill),
        (6.0.., Mark::Hit) => shape(canvas, row.inset(-1.0, -2.0), mark, fill),
        (_, Mark::Plain) if attention == Attention::None => {}
        (_, Mark::Plain | Mark::Picked | Mark::Drawn | Mark::Hit) => canvas.fill(row, fill),
    }
    let fill = if mark == Mark::Hit && canvas.palette.is_night() { Role::Gold } else { fill };
    if mark == Mark::Hit {
        canvas.fill(row, fill);
    }
    let pen = Pen::Text { ink: Ink::On(fill), bold: mark != Mark::Plain, underlined: false };
    canvas.write(row, &bracketed(number, mark), Align::Left, pen);
}

/// A pick is a square, a drawn number a ball, and a hit a diamond.
fn shape(canvas: &mut Canvas, place: Region, mark: Mark, fill: Role) {
    match mark {
        Mark::Plain => canvas.rounded(place, place.height / 4.0, fill),
        Mark::Picked => canvas.fill(place, fill),
        Mark::Drawn => {
            canvas.rounded(place.centre().square(place.short_side().ceil()), f32::MAX, fill)
        }
        Mark::Hit => {
            let centre = place.centre();
            canvas.shape(place.inset(-0.5, 0.0), fill, |at| {
                (at.x - centre.x).abs() / place.width + (at.y - centre.y).abs() / place.height < 0.6
            });
            canvas.tint_only(place.inset(-0.5, 0.0), fill, Role::Glow, |_| 0.3);
        }
    }
}

pub fn cursor(canvas: &mut Canvas, place: Region) {
    let row = cursor_row(place);
    let pen = Pen::bold(Ink::On(Role::Text));
    for (arrow, align, x) in [("►", Align::Left, row.x), ("◄", Align::Right, row.right() - 1.0)]
    {
        let fill = if canvas.palette.is_line_art() { Role::Text } else { Role::Shadow };
        canvas.band(Region { x, width: 1.0, ..row }, fill);
        canvas.write(row, arrow, align, pen);
    }
}

pub fn ball(canvas: &mut Canvas, place: Region, number: u8, role: Role) {
    let size = place.short_side().round();
    if size < 6.0 {
        return text::words(canvas, place, &Words::new(number, role).bold());
    }
    let outside = place.centre().square(size);
    canvas.sphere(outside, role);
    if size < 12.0 {
        return text::words(canvas, outside.text_row(), &Words::on(number, role));
    }
    let face = outside.inset((size / 7.0).round(), (size / 7.0).round());
    canvas.rounded(face, f32::MAX, Role::Shine);
    let room = face.centred(0.76 * face.width, 0.68 * face.height);
    text::words(canvas, room, &Words::on(number, Role::Shine).sized_for(2));
}
