//! The one surface that everything is drawn on: square pixels, with real text over them.
//!
//! Whatever falls outside is dropped, so no drawing can panic.

use super::palette::Rgb;
use super::{Area, Look, Pen, Role};

/// Blends move in steps, so that a fading glow does not rewrite its cells at every frame.
const BLEND_STEPS: f32 = 12.0;

/// A rich look shows the colour; a flat one, the role that covers most of the pixel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pixel {
    pub rgb: Rgb,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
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
pub(super) struct Glyph {
    pub symbol: Symbol,
    pub pen: Pen,
}

pub struct Canvas {
    pub look: Look,
    /// In cells.
    pub area: Area,
    /// In pixels: where pixels may be drawn for now.
    clip: Area,
    pub(super) pixels: Vec<Pixel>,
    pub(super) glyphs: Vec<Option<Glyph>>,
    pub(super) clusters: Vec<String>,
}

impl Canvas {
    pub fn new(look: Look) -> Self {
        let area = Area::default();
        Self {
            look,
            area,
            clip: area,
            pixels: Vec::new(),
            glyphs: Vec::new(),
            clusters: Vec::new(),
        }
    }

    pub fn clear(&mut self, columns: i32, rows: i32) {
        self.area = Area::new(0, 0, columns, rows);
        self.clip = self.area.pixels();
        let (cells, ground) = ((columns * rows) as usize, self.pixel(Role::Ground));
        self.pixels.clear();
        self.pixels.resize(2 * cells, ground);
        self.glyphs.clear();
        self.glyphs.resize(cells, None);
        self.clusters.clear();
    }

    /// Draws only inside these pixels.
    pub fn clipped(&mut self, clip: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.set_clip(clip.within(self.clip));
        draw(self);
        self.set_clip(outer);
    }

    /// Returns the clip that it replaces.
    pub fn set_clip(&mut self, clip: Area) -> Area {
        std::mem::replace(&mut self.clip, clip.within(self.area.pixels()))
    }

    fn pixel(&self, role: Role) -> Pixel {
        Pixel { rgb: self.look.rgb(role), role }
    }

    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        (y * self.area.w + x) as usize
    }

    pub(super) fn put(&mut self, x: i32, row: i32, glyph: Glyph) {
        if self.clip.contains(x, 2 * row) && self.clip.contains(x, 2 * row + 1) {
            let at = self.index(x, row);
            self.glyphs[at] = Some(glyph);
        }
    }

    pub fn has_text(&self, x: i32, row: i32) -> bool {
        self.area.contains(x, row) && self.glyphs[self.index(x, row)].is_some()
    }

    /// Whether a pixel shows only a background.
    pub fn is_bare(&self, x: i32, y: i32) -> bool {
        use Role::{Cabinet, Cream, Dim, Glow, Ground, Panel, Tile};
        self.clip.contains(x, y)
            && !self.has_text(x, y / 2)
            && matches!(
                self.pixels[self.index(x, y)].role,
                Ground | Panel | Tile | Cabinet | Cream | Dim | Glow
            )
    }

    /// Fills cells.
    pub fn fill(&mut self, cells: Area, role: Role) {
        self.rect(cells.pixels(), role);
    }

    /// Fills pixels, and wipes any text on them.
    pub fn rect(&mut self, pixels: Area, role: Role) {
        let (pixels, pixel) = (pixels.within(self.clip), self.pixel(role));
        if pixels.is_empty() {
            return;
        }
        for y in pixels.y..pixels.bottom() {
            let (start, cell, width) =
                (self.index(pixels.x, y), self.index(pixels.x, y / 2), pixels.w as usize);
            self.pixels[start..start + width].fill(pixel);
            self.glyphs[cell..cell + width].fill(None);
        }
    }

    /// Covers a share of one pixel. From a half up, the pixel takes the role, and text gives way.
    pub fn blend(&mut self, x: i32, y: i32, role: Role, cover: f32) {
        self.tint(x, y, role, cover);
        if cover >= 0.5 && self.clip.contains(x, y) {
            let (at, cell) = (self.index(x, y), self.index(x, y / 2));
            self.pixels[at].role = role;
            self.glyphs[cell] = None;
        }
    }

    /// Shades one pixel, in a rich look only.
    pub fn tint(&mut self, x: i32, y: i32, role: Role, amount: f32) {
        let steps = (amount.min(1.0) * BLEND_STEPS + 0.5) as i32;
        if self.look.rich && steps > 0 && self.clip.contains(x, y) {
            let (at, target) = (self.index(x, y), self.look.rgb(role));
            for (channel, target) in self.pixels[at].rgb.iter_mut().zip(target) {
                let from = i32::from(*channel);
                *channel = (from + (i32::from(target) - from) * steps / BLEND_STEPS as i32) as u8;
            }
        }
    }

    /// Pushes these cells into the background.
    pub fn fade(&mut self, cells: Area) {
        self.tint_rect(cells.pixels(), Role::Ground, 0.7);
        for (x, row) in cells.within(self.area).points() {
            let at = self.index(x, row);
            self.glyphs[at].iter_mut().for_each(|glyph| glyph.pen.faded = true);
        }
    }

    pub fn tint_rect(&mut self, pixels: Area, role: Role, amount: f32) {
        if self.look.rich {
            pixels.points().for_each(|(x, y)| self.tint(x, y, role, amount));
        }
    }
}
