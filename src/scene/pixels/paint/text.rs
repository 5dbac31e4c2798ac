//! Words, as large as their place allows.

use super::brush::{Brush, downward};
use super::font::{self, Outlines, ShapedLine};
use crate::scene::{Align, Point, Region, Role, Weight, Words, width, wrap};

/// A place that is measured in columns may be overrun by this much, rather than shrink its words.
const OVERRUN: f32 = 0.5;
/// From one line to the next, in capitals.
const LEADING: f32 = 1.6;

/// The height of a capital. A low place keeps room for tails, and a tall one holds a figure or a name.
fn capital_for(height: f32) -> f32 {
    height * (0.4 + 0.04 * height).clamp(0.56, 0.74)
}

pub fn words(brush: &mut Brush, place: Region, words: &Words) {
    // The terminal shows what the font cannot.
    if font::can_draw(&words.text) {
        let margin =
            if words.weight == Weight::Gilded { 0.035 * place.width } else { -OVERRUN / 2.0 };
        let (lines, capital) = fitted(place.inset(margin, 0.0), words);
        write(brush, place, &lines, capital, words);
    }
}

/// One line in the middle of a place, with capitals of a given height if they fit.
pub fn sized(brush: &mut Brush, place: Region, capital: f32, words: &Words) {
    let line = ShapedLine::new(&words.text, words.weight);
    let capital = capital.min(place.width / line.width.max(least_width(words)));
    write(brush, place, &[line], capital, words);
}

fn least_width(words: &Words) -> f32 {
    0.92 * f32::from(words.figures)
}

/// Wraps by word before it shrinks.
fn fitted(place: Region, words: &Words) -> (Vec<ShapedLine>, f32) {
    let lay_out = |texts: Vec<String>| {
        let lines: Vec<ShapedLine> =
            texts.iter().map(|text| ShapedLine::new(text, words.weight)).collect();
        let widest = lines.iter().map(|line| line.width).fold(least_width(words), f32::max);
        let tallest = if lines.len() == 1 {
            capital_for(place.height)
        } else {
            place.height / lines.len() as f32 / LEADING
        };
        (lines, tallest.min(place.width / widest))
    };
    let longest_word = words.text.split(' ').map(width).max().unwrap_or(0);
    let rows = (place.height / 2.0).clamp(1.0, 4.0) as u16;
    let wrapped =
        (2..=rows).map(|rows| wrap(&words.text, (width(&words.text) / rows + 2).max(longest_word)));
    let larger = |best: (Vec<ShapedLine>, f32), other: (Vec<ShapedLine>, f32)| {
        if other.1 > 1.2 * best.1 { other } else { best }
    };
    wrapped.map(lay_out).fold(lay_out(vec![words.text.clone()]), larger)
}

fn write(brush: &mut Brush, place: Region, lines: &[ShapedLine], capital: f32, words: &Words) {
    let top = place.centre().y - capital * (1.0 + LEADING * (lines.len() - 1) as f32) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let x = match words.align {
            Align::Left => place.x,
            Align::Centre => place.centre().x - line.width * capital / 2.0,
            Align::Right => place.right() - line.width * capital,
        };
        // On a whole pixel, which keeps small letters crisp.
        let baseline = ((top + capital * (1.0 + LEADING * index as f32)) * brush.easel.unit)
            .round()
            / brush.easel.unit;
        let outlines = |drop: f32| line.outlines(Point::new(x, baseline + drop), capital);
        if words.weight == Weight::Gilded {
            gild(
                brush,
                [outlines(0.075 * capital), outlines(0.0)],
                Region::new(x, baseline - capital, 1.0, capital),
            );
        } else {
            outlines(0.0).iter().for_each(|shape| brush.fill(shape, brush.ink(words.ink)));
        }
    }
}

/// Letters that are lit from above, and stand out from their own dark sides.
fn gild(brush: &mut Brush, [sides, faces]: [Outlines; 2], height: Region) {
    let dark = brush.dark(Role::Orange, 0.48);
    sides.iter().for_each(|shape| brush.fill(shape, dark));
    if brush.strong(Role::Gold) != brush.colour(Role::Gold) {
        brush.stroke(&faces[1], 0.06 * height.height, dark);
    }
    let stops = [
        (0.0, brush.light(Role::Gold, 0.6)),
        (0.5, brush.colour(Role::Gold)),
        (1.0, brush.colour(Role::Orange)),
    ];
    faces.iter().for_each(|shape| brush.fill(shape, downward(height, &stops)));
}
