//! The outlines of letters, from the font Inter. Lengths are in the heights of a capital.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::LazyLock;

use tiny_skia::{LineJoin, Path, PathBuilder, Stroke, Transform};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::scene::{Point, Weight};

static FACE: LazyLock<Option<Face>> = LazyLock::new(|| Face::parse(ttf_inter::REGULAR, 0).ok());
/// In the font's own units.
const CAPITAL: f32 = 2048.0;

/// A letter's own outline, and a rim with round joins that thickens and softens it.
pub type Outlines = [Option<Path>; 2];

thread_local! {
    static OUTLINES: RefCell<HashMap<(GlyphId, Weight), Outlines>> = RefCell::default();
    static KERNING: RefCell<HashMap<(GlyphId, GlyphId), f32>> = RefCell::default();
}

/// Marks that combine with a letter would need shaping, so they are left to the terminal too.
pub fn can_draw(text: &str) -> bool {
    let stands_alone = |letter| unicode_width::UnicodeWidthChar::width(letter) == Some(1);
    text.is_ascii() || text.chars().all(|letter| stands_alone(letter) && glyph(letter).is_some())
}

fn glyph(letter: char) -> Option<GlyphId> {
    FACE.as_ref()?.glyph_index(letter)
}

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
        let (mut letters, mut width) = (Vec::<(GlyphId, f32)>::new(), 0.0);
        for id in text.chars().filter_map(glyph) {
            width += letters.last().map_or(0.0, |&(before, _)| kerning(before, id));
            letters.push((id, width + 0.3 * thickening(weight)));
            let advance = FACE.as_ref().and_then(|face| face.glyph_hor_advance(id)).unwrap_or(0);
            width += f32::from(advance) / CAPITAL + 0.6 * thickening(weight);
        }
        Self { letters, weight, width }
    }

    /// Two shapes, both to be filled. `start` is on the baseline.
    pub fn outlines(&self, start: Point, capital: f32) -> Outlines {
        let (mut paths, scale) = ([PathBuilder::new(), PathBuilder::new()], capital / CAPITAL);
        for &(id, distance) in &self.letters {
            let placing =
                Transform::from_row(scale, 0.0, 0.0, -scale, start.x + distance * capital, start.y);
            let letter = OUTLINES.with_borrow_mut(|known| {
                known.entry((id, self.weight)).or_insert_with(|| outlines(id, self.weight)).clone()
            });
            for (path, outline) in paths.iter_mut().zip(letter) {
                outline
                    .and_then(|outline| outline.transform(placing))
                    .inspect(|outline| path.push_path(outline));
            }
        }
        paths.map(PathBuilder::finish)
    }
}

fn outlines(id: GlyphId, weight: Weight) -> Outlines {
    let mut pen = OutlinePen(PathBuilder::new());
    FACE.as_ref().and_then(|face| face.outline_glyph(id, &mut pen));
    let stroke = Stroke {
        width: thickening(weight) * CAPITAL,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    let letter = pen.0.finish();
    let rim = letter.as_ref().and_then(|letter| letter.stroke(&stroke, 0.1));
    [letter, rim]
}

fn kerning(left: GlyphId, right: GlyphId) -> f32 {
    let adjustment = |table| match table {
        PositioningSubtable::Pair(PairAdjustment::Format1 { coverage, sets }) => {
            sets.get(coverage.get(left)?)?.get(right)
        }
        PositioningSubtable::Pair(PairAdjustment::Format2 { coverage, classes, matrix }) => {
            coverage.get(left).and_then(|_| matrix.get((classes.0.get(left), classes.1.get(right))))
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

struct OutlinePen(PathBuilder);

impl OutlineBuilder for OutlinePen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[test]
fn the_font_has_our_own_signs_and_european_letters_and_is_kerned() {
    assert_eq!(FACE.as_ref().unwrap().capital_height(), Some(CAPITAL as i16));
    assert_eq!(
        ["►◄", "Crème brûlée", "Приз", "熊", "❤️", "e\u{301}"].map(can_draw),
        [true, true, true, false, false, false]
    );
    let width = |text| ShapedLine::new(text, Weight::Bold).width;
    assert!(width("AV") < width("A") + width("V") - 0.01);
}
