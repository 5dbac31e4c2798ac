//! Paints each thing once, keeps it while it is of use, and says where it goes in a frame.

use std::rc::Rc;

use foldhash::HashMap;
use ratatui::layout::Rect;
use tiny_skia::{IntRect, Pixmap};

use super::medium::{Medium, Protocol};
use super::paint::{self, Brush, Easel};
use crate::scene::{Kind, Palette, Region, Scene, Thing};

/// A sprite is spare when the latest frame does not use it. Once there are more than this many, the
/// half that have been spare for the longest are dropped.
const MOST_SPARE: usize = 200;
/// The same happens once the spare sprites take this many bytes for each pixel of the scene, which
/// is half as much memory as the backdrop takes.
const SPARE_BYTES_FOR_A_PIXEL: usize = 2;

/// A distance to the right and down, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Offset {
    pub x: i32,
    pub y: i32,
}

impl Offset {
    pub const ZERO: Self = Self { x: 0, y: 0 };
}

/// The painted image of one thing.
pub struct Sprite {
    /// No two sprites are given the same id.
    pub id: u32,
    pub image: Pixmap,
    /// The distance from the corner of its thing's place to the corner of the image.
    offset: Offset,
}

/// Where a sprite goes in one frame. Pixels are counted from the corner of the scene.
#[derive(Clone)]
pub struct SpritePlacement {
    pub sprite: Rc<Sprite>,
    /// Where the top left corner of the whole sprite is.
    pub corner: Offset,
    /// The part of the scene in which the sprite shows.
    pub shown: IntRect,
    /// One more than the greatest depth among the placements that it covers, so it changes only
    /// when those do.
    pub depth: u32,
}

/// All that tells one placement from another.
#[derive(PartialEq, Eq, Hash)]
pub struct PlacementKey {
    pub sprite_id: u32,
    corner: Offset,
    edges: [i32; 4],
    depth: u32,
}

impl SpritePlacement {
    pub fn key(&self) -> PlacementKey {
        let shown = self.shown;
        PlacementKey {
            sprite_id: self.sprite.id,
            corner: self.corner,
            edges: [shown.left(), shown.top(), shown.right(), shown.bottom()],
            depth: self.depth,
        }
    }

    /// Returns the part of this placement that lies inside a window, if any does.
    pub fn cut_to(&self, window: &IntRect) -> Option<Self> {
        let shown = self.shown.intersect(window)?;
        Some(Self { shown, ..self.clone() })
    }
}

/// The scenery as one sprite, with what it was painted from.
struct Backdrop {
    area: Rect,
    scenery: Vec<Thing>,
    sprite: Rc<Sprite>,
}

/// An entry in the cache of sprites.
struct Kept {
    /// A thing that came out blank has no sprite.
    sprite: Option<Rc<Sprite>>,
    last_frame: u64,
}

/// The cache of painted sprites for one medium and one palette.
pub struct Sprites {
    medium: Medium,
    palette: Palette,
    /// The magnification that the easel, and every sprite that is kept, was made for.
    magnification: (f32, f32),
    easel: Easel,
    backdrop: Option<Backdrop>,
    /// The sprites, by what each shows and its size in pixels.
    kept: HashMap<(Kind, [u32; 2]), Kept>,
    frame: u64,
    last_id: u32,
}

impl Sprites {
    pub fn new(medium: Medium, palette: &Palette) -> Self {
        let magnification = (1.0, 1.0);
        Self {
            medium,
            palette: palette.clone(),
            magnification,
            easel: easel_for(medium, magnification, palette),
            backdrop: None,
            kept: HashMap::default(),
            frame: 0,
            last_id: 0,
        }
    }

    /// Returns a frame's sprites from the back to the front. The first is the backdrop, which fills
    /// the scene.
    pub fn place(&mut self, scene: &Scene) -> Vec<SpritePlacement> {
        self.frame += 1;
        if scene.magnification() != self.magnification {
            self.magnification = scene.magnification();
            self.easel = easel_for(self.medium, self.magnification, &self.palette);
            self.backdrop = None;
            self.kept.clear();
        }
        let Some(whole) = self.pixels_in_scene(scene.area.into(), scene) else {
            return Vec::new();
        };
        let mut placements = Vec::new();
        if let Some(sprite) = self.backdrop(scene, whole) {
            placements.push(SpritePlacement {
                sprite,
                corner: Offset::ZERO,
                shown: whole,
                depth: 0,
            });
        }
        for thing in &scene.things {
            if let Some(placement) = self.place_thing(thing, scene, whole, &placements) {
                placements.push(placement);
            }
        }
        self.drop_spare(whole);
        placements
    }

    /// Places a thing in front of those `behind` it. Returns `None` if no part of it shows.
    fn place_thing(
        &mut self,
        thing: &Thing,
        scene: &Scene,
        whole: IntRect,
        behind: &[SpritePlacement],
    ) -> Option<SpritePlacement> {
        let place = self.pixels_in_scene(thing.place, scene)?;
        let clip = match thing.clip {
            Some(clip) => self.pixels_in_scene(clip, scene)?.intersect(&whole)?,
            None => whole,
        };
        let sprite = self.sprite(&thing.kind, [place.width(), place.height()])?;
        let corner = Offset { x: place.x() + sprite.offset.x, y: place.y() + sprite.offset.y };
        let bounds =
            IntRect::from_xywh(corner.x, corner.y, sprite.image.width(), sprite.image.height())?;
        let shown = bounds.intersect(&clip)?;
        let covered = behind.iter().filter(|other| overlap(other.shown, shown));
        let depth = covered.map(|other| other.depth + 1).max().unwrap_or(0);
        Some(SpritePlacement { sprite, corner, shown, depth })
    }

    /// Returns the pixels of a place, counted from the corner of the scene.
    fn pixels_in_scene(&self, place: Region, scene: &Scene) -> Option<IntRect> {
        let origin = Region::from(scene.area);
        self.easel.pixels(place.shifted(-origin.x, -origin.y))
    }

    /// Returns the sprite of the scenery, which is painted again only when it has changed.
    fn backdrop(&mut self, scene: &Scene, whole: IntRect) -> Option<Rc<Sprite>> {
        if let Some(kept) = &self.backdrop
            && kept.area == scene.area
            && kept.scenery == scene.scenery
        {
            return Some(Rc::clone(&kept.sprite));
        }
        // The old image is large, so it is freed before the new one is made.
        self.backdrop = None;
        let mut image = Pixmap::new(whole.width(), whole.height())?;
        paint::scenery(&mut image, &self.easel, scene);
        self.last_id += 1;
        let sprite = Rc::new(Sprite { id: self.last_id, image, offset: Offset::ZERO });
        self.backdrop = Some(Backdrop {
            area: scene.area,
            scenery: scene.scenery.clone(),
            sprite: Rc::clone(&sprite),
        });
        Some(sprite)
    }

    fn sprite(&mut self, kind: &Kind, size: [u32; 2]) -> Option<Rc<Sprite>> {
        let kept = self.kept.entry((kind.clone(), size)).or_insert_with(|| {
            self.last_id += 1;
            Kept {
                sprite: painted(&self.easel, kind, size, self.last_id).map(Rc::new),
                last_frame: 0,
            }
        });
        kept.last_frame = self.frame;
        kept.sprite.clone()
    }

    fn drop_spare(&mut self, scene: IntRect) {
        let most_bytes = SPARE_BYTES_FOR_A_PIXEL * (scene.width() * scene.height()) as usize;
        let bytes =
            |kept: &Kept| kept.sprite.as_ref().map_or(0, |sprite| sprite.image.data().len());
        let spare = || self.kept.values().filter(|kept| kept.last_frame < self.frame);
        if spare().count() > MOST_SPARE || spare().map(bytes).sum::<usize>() > most_bytes {
            let mut last_frames: Vec<u64> = spare().map(|kept| kept.last_frame).collect();
            last_frames.sort_unstable();
            let median = last_frames[last_frames.len() / 2];
            self.kept.retain(|_, kept| kept.last_frame > median);
        }
    }
}

fn easel_for(medium: Medium, magnification: (f32, f32), palette: &Palette) -> Easel {
    let has_few_colours = matches!(medium.protocol, Protocol::Sixel { .. });
    Easel::new(medium.cell, magnification, palette, has_few_colours)
}

fn overlap(a: IntRect, b: IntRect) -> bool {
    a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom()
}

/// Paints a thing with a margin for its glow and its shadow, and trims off whatever stays blank.
fn painted(easel: &Easel, kind: &Kind, [width, height]: [u32; 2], id: u32) -> Option<Sprite> {
    let short_side = (width.min(height) as f32).min(12.0 * easel.unit);
    let margin = (1.6 * easel.unit + 0.3 * short_side) as u32;
    let mut image = Pixmap::new(width + 2 * margin, height + 2 * margin)?;
    let units = |pixels: u32| pixels as f32 / easel.unit;
    let place = Region::new(units(margin), units(margin), units(width), units(height));
    paint::thing(&mut Brush::new(&mut image, easel), place, kind);
    let bounds = painted_bounds(&image)?;
    let offset = Offset { x: bounds.x() - margin as i32, y: bounds.y() - margin as i32 };
    Some(Sprite { id, image: image.clone_rect(bounds)?, offset })
}

/// Returns the smallest rectangle that holds every painted pixel, or `None` for a blank image.
fn painted_bounds(image: &Pixmap) -> Option<IntRect> {
    let mut left = usize::MAX;
    let mut top = usize::MAX;
    let mut right = 0;
    let mut bottom = 0;
    for (y, row) in image.pixels().chunks(image.width() as usize).enumerate() {
        if let Some(first) = row.iter().position(|pixel| pixel.alpha() > 0) {
            let last = row.iter().rposition(|pixel| pixel.alpha() > 0)?;
            left = left.min(first);
            top = top.min(y);
            right = right.max(last + 1);
            bottom = y + 1;
        }
    }
    IntRect::from_ltrb(left.try_into().ok()?, top as i32, right as i32, bottom as i32)
}
