//! Paints Keno's numbers and balls in blocks.

use super::canvas::{Canvas, Pen};
use super::text;
use crate::scene::numbers::{cursor_row, figures_row, is_whole_row};
use crate::scene::{Align, Attention, Ink, Mark, ROW, Region, Role, Words, width};

/// A place must be this wide and this tall to hold two lettered figures with a mark round them.
const LETTERED_WIDTH: f32 = 10.0;
const LETTERED_HEIGHT: f32 = 10.0;
/// A ball this large has a white face with lettered figures.
const LETTERED_BALL: f32 = 16.0;

fn is_lettered(place: Region) -> bool {
    place.width >= LETTERED_WIDTH && place.height >= LETTERED_HEIGHT
}

/// Returns the dots that a number's mark covers. They are centred on its figures.
fn mark_area(place: Region) -> Region {
    if is_lettered(place) {
        let odd = |most: f32| ((most - 1.0) / 2.0).floor() * 2.0 + 1.0;
        return place.centre().sized(odd(place.width - 1.0), odd(place.height - 1.0)).snapped();
    }
    let columns = ((place.width as u16 - 1) / 2 * 2).max(4);
    let reach =
        if place.height > ROW { ((place.height - 2.0 * ROW) / 2.0).floor().max(1.0) } else { 0.0 };
    place.text_cells(columns).inset(0.0, -reach)
}

/// Paints a number on the ticket. A pick is a square, a drawn number is a ball, and a hit is a
/// burst.
pub fn number(canvas: &mut Canvas, place: Region, number: u8, mark: Mark, attention: Attention) {
    let area = mark_area(place);
    let fill = if mark == Mark::Picked { Role::Red } else { mark.role() };
    match mark {
        Mark::Plain if attention == Attention::Hover => canvas.rounded(area, Role::Tile),
        Mark::Plain => {}
        _ if area.height <= ROW => flat_mark(canvas, area, mark, fill),
        Mark::Picked => raised_block(canvas, area, fill),
        // Four dots cannot be round, so there a drawn number is a low bar.
        Mark::Drawn if area.height <= 2.0 * ROW => canvas.fill(area.text_row(), fill),
        Mark::Drawn => canvas.oval(area, fill),
        Mark::Hit if area.height <= 2.0 * ROW => {
            raised_block(canvas, area, fill);
            flat_mark(canvas, area.text_row(), mark, fill);
        }
        Mark::Hit => burst(canvas, area, fill),
    }
    let words =
        if mark == Mark::Plain { Words::new(number, Role::Muted) } else { Words::on(number, fill) };
    if is_lettered(place) && number < 100 {
        text::words(canvas, area.inset(1.0, 2.0), &words.sized_for(2));
    } else {
        let row = if is_lettered(place) {
            area.text_cells(3)
        } else {
            figures_row(place, number).inset(1.0, 0.0)
        };
        text::words(canvas, row, &words.right());
    }
}

/// Paints a block with a dark lower edge.
fn raised_block(canvas: &mut Canvas, mut area: Region, fill: Role) {
    canvas.fill(area, fill);
    canvas.fill(area.take_bottom(1.0), fill.dark());
}

/// Paints a mark that is only one row tall, whose ends must tell it from the others.
fn flat_mark(canvas: &mut Canvas, row: Region, mark: Mark, fill: Role) {
    let [left, right] = match mark {
        Mark::Drawn => ["▐", "▌"],
        Mark::Hit => ["*", "*"],
        Mark::Plain | Mark::Picked => [" ", " "],
    };
    canvas.fill(if mark == Mark::Drawn { row.inset(1.0, 0.0) } else { row }, fill);
    let pen = if mark == Mark::Drawn { Pen::Shape(fill.into()) } else { Pen::bold(Ink::On(fill)) };
    canvas.write(row, left, Align::Left, pen);
    canvas.write(row, right, Align::Right, pen);
}

/// Paints a block with a spike at each corner and in the middle of each side.
fn burst(canvas: &mut Canvas, area: Region, fill: Role) {
    canvas.fill(area.inset(0.0, 1.0), fill);
    let spike = if area.width % 2.0 == 0.0 { 2.0 } else { 3.0 };
    canvas.fill(area.centred(spike, area.height), fill);
    canvas.fill(area.centre().sized(area.width + 2.0, spike).snapped(), fill);
    let mut wide = area.inset(-1.0, 0.0);
    for mut side in [wide.take_left(1.0), wide.take_right(1.0)] {
        canvas.fill(side.take_top(1.0), Role::Orange);
        canvas.fill(side.take_bottom(1.0), Role::Orange);
    }
}

/// Paints a frame round the number where its rows have room for one, and otherwise arrows beside
/// it.
pub fn cursor(canvas: &mut Canvas, place: Region) {
    if place.height > ROW && !canvas.palette.is_line_art() {
        let area = if is_whole_row(place) {
            // The frame of a row is as tall as the frame of one number would be.
            let number_width = place.width.min(LETTERED_WIDTH.max(place.height));
            let one_number = mark_area(Region { width: number_width, ..place });
            Region { x: place.x + 1.0, width: place.width - 2.0, ..one_number }
        } else {
            mark_area(place)
        };
        return canvas.frame(area.inset(-1.0, -1.0), Role::Text);
    }
    let mut row = cursor_row(place);
    for (arrow, cell) in [("►", row.take_left(1.0)), ("◄", row.take_right(1.0))] {
        canvas.band(cell, Role::Text);
        canvas.write(cell, arrow, Align::Left, Pen::bold(Ink::On(Role::Text)));
    }
}

pub fn ball(canvas: &mut Canvas, place: Region, number: u8, role: Role) {
    let size = (place.short_side() / 2.0).floor() * 2.0;
    let words = Words::on(number, role);
    if size < 3.0 * ROW {
        text::words(canvas, place.text_row(), &Words::new(number, role).bold());
    } else if size < LETTERED_BALL {
        // The ball is centred on a row of text, so that its figures are in its middle.
        let figures = place.text_cells(2);
        let outside = figures.centre().square(size);
        canvas.sphere(outside, role);
        let figures = figures.text_cells(width(&words.text).max(2));
        canvas.fill(figures, role);
        text::words(canvas, figures, &words);
    } else {
        let outside = place.centre().square(size - 1.0).snapped();
        canvas.sphere(outside, role);
        let rim = (size / 8.0).floor();
        let face = outside.inset(rim, rim);
        canvas.oval(face, Role::Shine);
        let room = face.centred(0.76 * face.width, 0.6 * face.height);
        text::words(canvas, room, &Words::on(number, Role::Shine).sized_for(2));
    }
}
