//! What block pictures are painted on: four dots to a cell, with glyphs over them.
//!
//! A dot is half a unit wide and one tall. Whatever falls outside is dropped, so that no painting
//! can panic.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::scene::colour::{Rgb, mix};
use crate::scene::{Ink, Palette, Point, Region, Role};

/// Tints move in steps, so that a fading glow does not rewrite its cells at every frame.
const TINT_STEPS: f32 = 16.0;

/// A shaded palette shows the colour, and a flat one the role.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dot {
    pub rgb: Rgb,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// Some of a user's text, kept in `clusters`.
    Cluster {
        index: u16,
        wide: bool,
    },
    /// The second column of a wide cluster.
    Tail,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    /// Text gives up its colour rather than be hard to read.
    Text {
        ink: Ink,
        bold: bool,
        underlined: bool,
    },
    Shape(Role),
}

impl Pen {
    pub fn bold(ink: Ink) -> Self {
        Self::Text { ink, bold: true, underlined: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: Symbol,
    pub pen: Pen,
}

#[derive(Clone)]
pub struct Canvas {
    pub palette: Palette,
    pub area: Rect,
    clip: Region,
    /// Cell by cell, each in reading order.
    pub dots: Vec<[Dot; 4]>,
    pub glyphs: Vec<Option<Glyph>>,
    pub clusters: Vec<String>,
}

impl Canvas {
    pub fn new(area: Rect, palette: Palette) -> Self {
        let ground = Dot { rgb: palette.rgb(Role::Ground), role: Role::Ground };
        let cells = area.area() as usize;
        let (dots, glyphs) = (vec![[ground; 4]; cells], vec![None; cells]);
        Self { palette, area, clip: area.into(), dots, glyphs, clusters: Vec::new() }
    }

    pub fn clip_to(&mut self, clip: Option<Region>) {
        let whole = Region::from(self.area);
        self.clip = clip.map_or(whole, |clip| clip.within(whole));
    }

    /// The part of a region that can be painted.
    pub fn visible(&self, region: Region) -> Region {
        region.within(self.clip)
    }

    /// The columns and rows of dots whose middles lie in a region.
    fn span(&self, region: Region) -> (Range<usize>, Range<usize>) {
        let region = self.visible(region);
        let edge = |at: f32| (at + 0.49) as usize;
        (edge(2.0 * region.x)..edge(2.0 * region.right()), edge(region.y)..edge(region.bottom()))
    }

    fn index(&self, column: usize, row: usize) -> usize {
        let Rect { x, y, width, .. } = self.area;
        (row - usize::from(y)) * usize::from(width) + column - usize::from(x)
    }

    /// Paints the dots of a region for which `covers` holds, and wipes any glyph on them.
    pub fn shape(&mut self, bounds: Region, role: Role, covers: impl Fn(Point) -> bool) {
        let (dot, (columns, rows)) = (Dot { rgb: self.palette.rgb(role), role }, self.span(bounds));
        for y in rows {
            for x in columns.clone().filter(|&x| covers(middle_of(x, y))) {
                let cell = self.index(x / 2, y / 2);
                self.dots[cell][y % 2 * 2 + x % 2] = dot;
                self.glyphs[cell] = None;
            }
        }
    }

    pub fn fill(&mut self, region: impl Into<Region>, role: Role) {
        self.shape(region.into(), role, |_| true);
    }

    /// Fills whole rows of cells, each some share of the way from one colour to another.
    pub fn fill_graded(
        &mut self,
        region: Region,
        [role, towards]: [Role; 2],
        share: impl Fn(f32) -> f32,
    ) {
        for row in self.visible(region).cells().rows() {
            let share =
                if self.palette.is_shaded() { share(Region::from(row).centre().y) } else { 0.0 };
            let rgb = mix(
                self.palette.rgb(role),
                self.palette.rgb(towards),
                (share.min(1.0) * TINT_STEPS).round() / TINT_STEPS,
            );
            let first = self.index(row.x.into(), row.y.into());
            let cells = first..first + usize::from(row.width);
            self.dots[cells.clone()].fill([Dot { rgb, role }; 4]);
            self.glyphs[cells].fill(None);
        }
    }

    /// Moves each dot some share of the way to a colour, if the palette is shaded.
    pub fn tint(&mut self, bounds: Region, role: Role, share: impl Fn(Point, Role) -> f32) {
        if !self.palette.is_shaded() {
            return;
        }
        let (target, (columns, rows)) = (self.palette.rgb(role), self.span(bounds));
        for y in rows {
            for x in columns.clone() {
                let cell = self.index(x / 2, y / 2);
                let dot = &mut self.dots[cell][y % 2 * 2 + x % 2];
                let steps = (share(middle_of(x, y), dot.role).min(1.0) * TINT_STEPS + 0.5) as u8;
                if steps > 0 {
                    dot.rgb = mix(dot.rgb, target, f32::from(steps) / TINT_STEPS);
                }
            }
        }
    }

    fn cell_index(&self, at: Position) -> Option<usize> {
        let (x, y) = (f32::from(at.x) + 0.5, 2.0 * f32::from(at.y) + 1.0);
        let inside = (self.clip.x..self.clip.right()).contains(&x)
            && (self.clip.y..self.clip.bottom()).contains(&y);
        inside.then(|| self.index(at.x.into(), at.y.into()))
    }

    pub fn put(&mut self, at: Position, symbol: Symbol, pen: Pen) {
        if let Some(cell) = self.cell_index(at) {
            self.glyphs[cell] = Some(Glyph { symbol, pen });
        }
    }

    /// A glyph that is used as a shape.
    pub fn mark(&mut self, at: Position, glyph: char, role: Role) {
        self.put(at, Symbol::Char(glyph), Pen::Shape(role));
    }

    pub fn glyph_at(&self, at: Position) -> Option<Glyph> {
        self.glyphs[self.cell_index(at)?]
    }

    /// Whether a cell shows nothing but a plain background.
    pub fn is_bare(&self, at: Position) -> bool {
        use Role::{Cream, Far, Glow, Ground, Horizon, Inside, Sky};
        let is_background =
            |dot: &Dot| matches!(dot.role, Ground | Sky | Horizon | Far | Inside | Cream | Glow);
        self.cell_index(at).is_some_and(|cell| {
            self.glyphs[cell].is_none() && self.dots[cell].iter().all(is_background)
        })
    }
}

fn middle_of(x: usize, y: usize) -> Point {
    Point::new(x as f32 / 2.0 + 0.25, y as f32 + 0.5)
}
