//! The outlines of letters, from the font Inter. Lengths are in the heights of a capital.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use tiny_skia::{LineJoin, Path, PathBuilder, Stroke, Transform};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::scene::{Point, Weight};

static FACE: LazyLock<Option<Face>> = LazyLock::new(|| Face::parse(ttf_inter::REGULAR, 0).ok());
/// The height of a capital, in the font's own units.
const CAPITAL: f32 = 2048.0;

/// A letter's own outline, and a rim with round joins that thickens and softens it.
pub type Outlines = [Option<Path>; 2];

thread_local! {
    static OUTLINES: RefCell<HashMap<(GlyphId, Weight), Outlines>> = RefCell::default();
    static KERNING: RefCell<HashMap<(GlyphId, GlyphId), f32>> = RefCell::default();
}

/// Returns whether the font can draw all of some text. Marks that combine with a letter would need
/// shaping, so they are left to the terminal too.
pub fn can_draw(text: &str) -> bool {
    let stands_alone = |letter| unicode_width::UnicodeWidthChar::width(letter) == Some(1);
    text.is_ascii() || text.chars().all(|letter| stands_alone(letter) && glyph(letter).is_some())
}

fn glyph(letter: char) -> Option<GlyphId> {
    FACE.as_ref()?.glyph_index(letter)
}

/// Returns the width of the rim that gives a letter its weight. The font itself has only one.
fn thickening(weight: Weight) -> f32 {
    match weight {
        Weight::Plain => 0.035,
        Weight::Bold => 0.085,
        Weight::Gilded => 0.13,
    }
}

/// One line of text, with each letter's distance from its start.
pub struct ShapedLine {
    letters: Vec<(GlyphId, f32)>,
    weight: Weight,
    pub width: f32,
}

impl ShapedLine {
    pub fn new(text: &str, weight: Weight) -> Self {
        let mut letters = Vec::new();
        let mut width = 0.0;
        for id in text.chars().filter_map(glyph) {
            if let Some(&(before, _)) = letters.last() {
                width += kerning(before, id);
            }
            letters.push((id, width + 0.3 * thickening(weight)));
            let advance = FACE.as_ref().and_then(|face| face.glyph_hor_advance(id)).unwrap_or(0);
            width += f32::from(advance) / CAPITAL + 0.6 * thickening(weight);
        }
        Self { letters, weight, width }
    }

    /// Returns the line as two shapes, both to be filled. `start` is on the baseline.
    pub fn outlines(&self, start: Point, capital: f32) -> Outlines {
        let mut paths = [PathBuilder::new(), PathBuilder::new()];
        let scale = capital / CAPITAL;
        for &(id, distance) in &self.letters {
            let placing =
                Transform::from_row(scale, 0.0, 0.0, -scale, start.x + distance * capital, start.y);
            let letter = OUTLINES.with_borrow_mut(|known| {
                known.entry((id, self.weight)).or_insert_with(|| outlines(id, self.weight)).clone()
            });
            for (path, outline) in paths.iter_mut().zip(letter) {
                if let Some(placed) = outline.and_then(|outline| outline.transform(placing)) {
                    path.push_path(&placed);
                }
            }
        }
        paths.map(PathBuilder::finish)
    }
}

fn outlines(id: GlyphId, weight: Weight) -> Outlines {
    let mut pen = OutlinePen { path: PathBuilder::new() };
    if let Some(face) = FACE.as_ref() {
        face.outline_glyph(id, &mut pen);
    }
    let stroke = Stroke {
        width: thickening(weight) * CAPITAL,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let letter = pen.path.finish();
    let rim = letter.as_ref().and_then(|letter| letter.stroke(&stroke, 0.1));
    [letter, rim]
}

/// Returns how much the font changes the gap between two letters.
fn kerning(left: GlyphId, right: GlyphId) -> f32 {
    let adjustment = |table| match table {
        PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
            sets.get(coverage.get(left)?)?.get(right)
        }
        PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
            // The table applies only to the letters that it covers.
            coverage.get(left)?;
            let (left_classes, right_classes) = classes;
            matrix.get((left_classes.get(left), right_classes.get(right)))
        }
        _ => None,
    };
    let look_up = || {
        let lookups = FACE.as_ref()?.tables().gpos?.lookups.into_iter();
        let (first, _) =
            lookups.flat_map(|lookup| lookup.subtables.into_iter()).find_map(adjustment)?;
        Some(f32::from(first.x_advance) / CAPITAL)
    };
    KERNING.with_borrow_mut(|known| {
        *known.entry((left, right)).or_insert_with(|| look_up().unwrap_or(0.0))
    })
}

/// Collects the outline of a letter from the font as a path.
struct OutlinePen {
    path: PathBuilder,
}

impl OutlineBuilder for OutlinePen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_is_as_tall_as_the_font_says() {
        assert_eq!(FACE.as_ref().unwrap().capital_height(), Some(CAPITAL as i16));
    }

    #[test]
    fn the_font_has_our_own_signs_and_european_letters() {
        for text in ["►◄", "Crème brûlée", "Приз"] {
            assert!(can_draw(text), "{text}");
        }
    }

    #[test]
    fn wide_letters_emoji_and_combining_marks_are_left_to_the_terminal() {
        for text in ["熊", "\u{2764}\u{fe0f}", "e\u{301}"] {
            assert!(!can_draw(text), "{text}");
        }
    }

    #[test]
    fn letters_are_kerned() {
        let width = |text| ShapedLine::new(text, Weight::Bold).width;
        assert!(width("AV") < width("A") + width("V") - 0.01);
    }
}
