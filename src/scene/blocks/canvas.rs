//! What block pictures are painted on: two square dots to a cell, with glyphs over them.
//!
//! A cell has two colours, so half blocks can show any picture exactly. Whatever falls outside the
//! canvas is dropped, so that no painting can panic.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use crate::scene::palette::Shade;
use crate::scene::{Ink, Paint, Palette, Point, Region, Role};

/// Tints move in steps, so that a fading glow does not rewrite its cells at every frame.
const TINT_STEPS: f32 = 16.0;

/// Half of a cell. It remembers its role, so that light can fall on some things and not on others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dot {
    pub shade: Shade,
    pub role: Role,
}

/// The character that a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Char(char),
    /// A grapheme that is wide or has several characters. It is kept in [`Canvas::clusters`].
    Cluster {
        index: u16,
        wide: bool,
    },
    /// The second column of a wide cluster.
    Tail,
}

/// How a glyph is coloured.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pen {
    /// The pen for text, which gives up its colour rather than be hard to read.
    Text { ink: Ink, bold: bool, underlined: bool },
    /// The pen for a glyph that is part of a picture.
    Shape(Paint),
}

impl Pen {
    pub fn bold(ink: Ink) -> Self {
        Self::Text { ink, bold: true, underlined: false }
    }
}

/// A character that stands over the dots of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: Symbol,
    pub pen: Pen,
}

/// One cell of the canvas. A glyph hides the difference between its dots.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tile {
    /// The upper dot and the lower dot.
    pub dots: [Dot; 2],
    pub glyph: Option<Glyph>,
}

/// A block picture while it is being painted.
#[derive(Clone)]
pub struct Canvas {
    pub palette: Palette,
    pub area: Rect,
    /// Only what lies inside this region is painted.
    clip: Region,
    /// The cells of the area, in reading order.
    pub tiles: Vec<Tile>,
    /// The text of each [`Symbol::Cluster`].
    pub clusters: Vec<String>,
}

impl Canvas {
    pub fn new(area: Rect, palette: Palette) -> Self {
        let ground = Dot { shade: palette.shade(Role::Ground), role: Role::Ground };
        let tiles = vec![Tile { dots: [ground; 2], glyph: None }; area.area() as usize];
        Self { palette, area, clip: area.into(), tiles, clusters: Vec::new() }
    }

    /// Limits the painting that follows to a region, or with `None` lifts the limit.
    pub fn clip_to(&mut self, clip: Option<Region>) {
        let whole = Region::from(self.area);
        self.clip = clip.map_or(whole, |clip| clip.within(whole));
    }

    /// Returns the part of a region that can be painted.
    pub fn visible(&self, region: Region) -> Region {
        region.within(self.clip)
    }

    /// Returns the columns and the rows of the dots whose middles lie in a region.
    fn span(&self, region: Region) -> (Range<usize>, Range<usize>) {
        let region = self.visible(region);
        let edge = |at: f32| at.round() as usize;
        (edge(region.x)..edge(region.right()), edge(region.y)..edge(region.bottom()))
    }

    fn index(&self, column: usize, row: usize) -> usize {
        let Rect { x, y, width, .. } = self.area;
        (row - usize::from(y)) * usize::from(width) + column - usize::from(x)
    }

    /// Calls `change` with the middle of each dot of a region, the dot, and the glyph over it.
    fn each_dot(
        &mut self,
        bounds: Region,
        mut change: impl FnMut(Point, &mut Dot, &mut Option<Glyph>),
    ) {
        let (columns, rows) = self.span(bounds);
        for y in rows {
            for x in columns.clone() {
                let index = self.index(x, y / 2);
                let Tile { dots, glyph } = &mut self.tiles[index];
                change(Point::new(x as f32 + 0.5, y as f32 + 0.5), &mut dots[y % 2], glyph);
            }
        }
    }

    pub fn dot(&self, paint: impl Into<Paint>) -> Dot {
        let paint = paint.into();
        Dot { shade: self.palette.shade(paint), role: paint.role }
    }

    /// Sets the dots of a region for which `covers` holds, and wipes any glyph on them.
    pub fn set_dots(&mut self, bounds: Region, new: Dot, covers: impl Fn(Point) -> bool) {
        self.each_dot(bounds, |at, dot, glyph| {
            if covers(at) {
                *dot = new;
                *glyph = None;
            }
        });
    }

    /// Paints the dots within `bounds` for which `covers` holds.
    pub fn shape(
        &mut self,
        bounds: Region,
        paint: impl Into<Paint>,
        covers: impl Fn(Point) -> bool,
    ) {
        self.set_dots(bounds, self.dot(paint), covers);
    }

    pub fn fill(&mut self, region: impl Into<Region>, paint: impl Into<Paint>) {
        self.shape(region.into(), paint, |_| true);
    }

    /// Gives new paint to the dots for which `paint` returns some, and leaves the glyphs alone.
    pub fn recolour(&mut self, bounds: Region, paint: impl Fn(Point, Role) -> Option<Paint>) {
        let palette = self.palette.clone();
        self.each_dot(bounds, |at, dot, _| {
            if let Some(paint) = paint(at, dot.role) {
                dot.shade = palette.shade(paint);
            }
        });
    }

    /// Moves each dot some share of the way to a colour. Only true colour can show that.
    pub fn tint(&mut self, bounds: Region, role: Role, share: impl Fn(Point, Role) -> f32) {
        if !self.palette.is_smooth() {
            return;
        }
        let palette = self.palette.clone();
        self.each_dot(bounds, |at, dot, _| {
            let steps = (share(at, dot.role).min(1.0) * TINT_STEPS).round();
            if steps > 0.0 {
                dot.shade = palette.blend(dot.shade, role, steps / TINT_STEPS);
            }
        });
    }

    /// Returns the index of a cell's tile, or `None` if the cell is clipped.
    fn cell_index(&self, at: Position) -> Option<usize> {
        let middle = Region::from(Rect::new(at.x, at.y, 1, 1)).centre();
        let is_inside = (self.clip.x..self.clip.right()).contains(&middle.x)
            && (self.clip.y..self.clip.bottom()).contains(&middle.y);
        is_inside.then(|| self.index(at.x.into(), at.y.into()))
    }

    pub fn put(&mut self, at: Position, symbol: Symbol, pen: Pen) {
        if let Some(index) = self.cell_index(at) {
            self.tiles[index].glyph = Some(Glyph { symbol, pen });
        }
    }

    /// Puts a glyph that is used as a shape.
    pub fn mark(&mut self, at: Position, glyph: char, paint: impl Into<Paint>) {
        self.put(at, Symbol::Char(glyph), Pen::Shape(paint.into()));
    }

    /// Puts the same shape glyph in each of some cells.
    pub fn mark_all(&mut self, cells: Rect, glyph: char, role: Role) {
        for at in cells.positions() {
            self.mark(at, glyph, role);
        }
    }

    pub fn glyph_at(&self, at: Position) -> Option<Glyph> {
        self.tiles[self.cell_index(at)?].glyph
    }

    /// Returns whether a cell shows nothing but a plain background.
    pub fn is_bare(&self, at: Position) -> bool {
        self.cell_index(at).is_some_and(|index| {
            let Tile { dots, glyph } = self.tiles[index];
            glyph.is_none() && dots.iter().all(|dot| is_background(dot.role))
        })
    }
}

/// Returns whether a role is one that light and confetti may fall on.
pub fn is_background(role: Role) -> bool {
    matches!(role, Role::Ground | Role::Sky | Role::Far | Role::Inside | Role::Sand)
}
