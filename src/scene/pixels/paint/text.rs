//! Paints words in pixels, as large as their place allows.

use super::brush::{Brush, downward};
use super::font::{self, Outlines, ShapedLine};
use crate::scene::{Align, Point, Region, Role, Weight, Words, width, wrap};

/// A place that is measured in columns may be overrun by this much, rather than shrink its words.
const OVERRUN: f32 = 0.5;
/// The distance from one line to the next, in the heights of a capital.
const LEADING: f32 = 1.6;
/// Words take more lines only if that makes their letters this many times as tall.
const GAIN_WORTH_WRAPPING: f32 = 1.2;

/// Lines of text, and the height of the capitals that they are to be painted with.
struct Paragraph {
    lines: Vec<ShapedLine>,
    capital: f32,
}

/// Returns the height of a capital in a place of this height. A low place keeps room for
/// descenders, and a tall one is taken to hold a figure or a name.
fn capital_for(height: f32) -> f32 {
    height * (0.4 + 0.04 * height).clamp(0.56, 0.74)
}

pub fn words(brush: &mut Brush, place: Region, words: &Words) {
    // The terminal shows what the font cannot.
    if font::can_draw(&words.text) {
        let margin =
            if words.weight == Weight::Gilded { 0.035 * place.width } else { -OVERRUN / 2.0 };
        let Paragraph { lines, capital } = fitted(place.inset(margin, 0.0), words);
        write(brush, place, &lines, capital, words);
    }
}

/// Paints one line in the middle of a place, with capitals of the given height if they fit.
pub fn sized(brush: &mut Brush, place: Region, capital: f32, words: &Words) {
    let line = ShapedLine::new(&words.text, words.weight);
    let capital = capital.min(place.width / line.width.max(least_width(words)));
    write(brush, place, &[line], capital, words);
}

/// Returns the width of the figures that the words are sized for, in the heights of a capital.
fn least_width(words: &Words) -> f32 {
    0.92 * f32::from(words.figures)
}

/// Fits words into a place. It wraps them where that lets them be clearly larger.
fn fitted(place: Region, words: &Words) -> Paragraph {
    let longest_word = words.text.split(' ').map(width).max().unwrap_or(0);
    let most_rows = (place.height / 2.0).clamp(1.0, 4.0) as u16;
    let mut best = lay_out(place, std::slice::from_ref(&words.text), words);
    for rows in 2..=most_rows {
        let columns = (width(&words.text) / rows + 2).max(longest_word);
        let wrapped = lay_out(place, &wrap(&words.text, columns), words);
        if wrapped.capital > GAIN_WORTH_WRAPPING * best.capital {
            best = wrapped;
        }
    }
    best
}

/// Shapes some lines, and finds the largest size at which they fit a place.
fn lay_out(place: Region, texts: &[String], words: &Words) -> Paragraph {
    let lines: Vec<ShapedLine> =
        texts.iter().map(|text| ShapedLine::new(text, words.weight)).collect();
    let widest = lines.iter().map(|line| line.width).fold(least_width(words), f32::max);
    let tallest = if lines.len() == 1 {
        capital_for(place.height)
    } else {
        place.height / lines.len() as f32 / LEADING
    };
    Paragraph { lines, capital: tallest.min(place.width / widest) }
}

fn write(brush: &mut Brush, place: Region, lines: &[ShapedLine], capital: f32, words: &Words) {
    let top = place.centre().y - capital * (1.0 + LEADING * (lines.len() - 1) as f32) / 2.0;
    for (index, line) in lines.iter().enumerate() {
        let x = match words.align {
            Align::Left => place.x,
            Align::Centre => place.centre().x - line.width * capital / 2.0,
            Align::Right => place.right() - line.width * capital,
        };
        // The baseline is moved onto a whole pixel, which keeps small letters crisp.
        let exact_baseline = top + capital * (1.0 + LEADING * index as f32);
        let baseline = (exact_baseline * brush.easel.unit).round() / brush.easel.unit;
        let faces = line.outlines(Point::new(x, baseline), capital);
        if words.weight == Weight::Gilded {
            let sides = line.outlines(Point::new(x, baseline + 0.075 * capital), capital);
            let capitals = Region::new(x, baseline - capital, 1.0, capital);
            gild(brush, &sides, &faces, capitals);
        } else {
            for shape in &faces {
                brush.fill(shape, brush.ink(words.ink));
            }
        }
    }
}

/// Paints golden letters that are lit from above, and stand out from their own dark sides.
/// `capitals` reaches from the top of a capital down to the baseline.
fn gild(brush: &mut Brush, sides: &Outlines, faces: &Outlines, capitals: Region) {
    let dark = brush.dark(Role::Orange, 0.48);
    for shape in sides {
        brush.fill(shape, dark);
    }
    let needs_dark_edge = brush.strong(Role::Gold) != brush.colour(Role::Gold);
    if needs_dark_edge {
        let [_, rim] = faces;
        brush.stroke(rim, 0.06 * capitals.height, dark);
    }
    let stops = [
        (0.0, brush.light(Role::Gold, 0.6)),
        (0.5, brush.colour(Role::Gold)),
        (1.0, brush.colour(Role::Orange)),
    ];
    for shape in faces {
        brush.fill(shape, downward(capitals, &stops));
    }
}
