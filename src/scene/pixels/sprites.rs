//! Paints each thing once, keeps it while it is of use, and says where it goes in a frame.

use std::collections::HashMap;
use std::rc::Rc;

use ratatui::layout::Rect;
use tiny_skia::{IntRect, Pixmap};

use super::medium::{Medium, Protocol};
use super::paint::{self, Brush, Easel};
use crate::scene::{Kind, Palette, Region, Scene, Thing};

/// Beyond either of these, the sprites that have not been seen for the longest are dropped.
const MOST_SPARE: usize = 200;
const MOST_SPARE_BYTES: usize = 8 << 20;

pub struct Sprite {
    /// Never used twice.
    pub id: u32,
    pub image: Pixmap,
    /// From the corner of its thing's place to the corner of the image.
    offset: (i32, i32),
}

/// Pixels are counted from the corner of the scene.
#[derive(Clone)]
pub struct SpritePlacement {
    pub sprite: Rc<Sprite>,
    /// Where the corner of the whole sprite is, and the part of it that shows.
    pub corner: (i32, i32),
    pub shown: IntRect,
    /// More than that of everything that it covers. It changes only when those do.
    pub depth: u32,
}

/// All that tells one placement from another.
pub type PlacementKey = (u32, (i32, i32), [i32; 4], u32);

impl SpritePlacement {
    pub fn key(&self) -> PlacementKey {
        let Self { sprite, corner, shown, depth } = self;
        (sprite.id, *corner, [shown.left(), shown.top(), shown.right(), shown.bottom()], *depth)
    }
}

struct Kept {
    /// `None` if it came out blank.
    sprite: Option<Rc<Sprite>>,
    last_frame: u64,
}

pub struct Sprites {
    medium: Medium,
    palette: Palette,
    /// What the easel, and every sprite that is kept, was made for.
    magnification: (f32, f32),
    easel: Easel,
    backdrop: Option<(Rect, Vec<Thing>, Rc<Sprite>)>,
    /// By what each shows, and its size in pixels.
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
            kept: HashMap::new(),
            frame: 0,
            last_id: 0,
        }
    }

    /// From the back to the front. The first is the backdrop, which fills the scene.
    pub fn place(&mut self, scene: &Scene) -> Vec<SpritePlacement> {
        self.frame += 1;
        if scene.magnification() != self.magnification {
            self.magnification = scene.magnification();
            self.easel = easel_for(self.medium, self.magnification, &self.palette);
            self.backdrop = None;
            self.kept.clear();
        }
        let origin = Region::from(scene.area);
        let Some(whole) = self.easel.pixels(origin.shifted(-origin.x, -origin.y)) else {
            return Vec::new();
        };
        let backdrop = self.backdrop(scene, whole).map(|sprite| SpritePlacement {
            sprite,
            corner: (0, 0),
            shown: whole,
            depth: 0,
        });
        let mut placements = Vec::from_iter(backdrop);
        for Thing { place, clip, kind } in &scene.things {
            let placed = || {
                let place = self.easel.pixels(place.shifted(-origin.x, -origin.y))?;
                let clip = clip.map_or(Some(whole), |clip| {
                    self.easel.pixels(clip.shifted(-origin.x, -origin.y))
                })?;
                Some((place, clip.intersect(&whole)?))
            };
            let Some((place, clip)) = placed() else { continue };
            let Some(sprite) = self.sprite(kind, [place.width(), place.height()]) else { continue };
            let corner = (place.x() + sprite.offset.0, place.y() + sprite.offset.1);
            let bounds =
                IntRect::from_xywh(corner.0, corner.1, sprite.image.width(), sprite.image.height());
            if let Some(shown) = bounds.and_then(|bounds| bounds.intersect(&clip)) {
                let covered = placements.iter().filter(|other| overlap(other.shown, shown));
                let depth = covered.map(|other| other.depth + 1).max().unwrap_or(0);
                placements.push(SpritePlacement { sprite, corner, shown, depth });
            }
        }
        self.drop_spare();
        placements
    }

    fn backdrop(&mut self, scene: &Scene, whole: IntRect) -> Option<Rc<Sprite>> {
        self.backdrop
            .take_if(|(area, scenery, _)| (*area, &*scenery) != (scene.area, &scene.scenery));
        if self.backdrop.is_none() {
            let mut image = Pixmap::new(whole.width(), whole.height())?;
            paint::scenery(&mut image, &self.easel, scene);
            self.last_id += 1;
            let sprite = Rc::new(Sprite { id: self.last_id, image, offset: (0, 0) });
            self.backdrop = Some((scene.area, scene.scenery.clone(), sprite));
        }
        self.backdrop.as_ref().map(|(.., sprite)| sprite.clone())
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

    fn drop_spare(&mut self) {
        let bytes =
            |kept: &Kept| kept.sprite.as_ref().map_or(0, |sprite| sprite.image.data().len());
        let spare = || self.kept.values().filter(|kept| kept.last_frame < self.frame);
        if spare().count() > MOST_SPARE || spare().map(bytes).sum::<usize>() > MOST_SPARE_BYTES {
            let mut ages: Vec<u64> = spare().map(|kept| kept.last_frame).collect();
            ages.sort_unstable();
            self.kept.retain(|_, kept| kept.last_frame > ages[ages.len() / 2]);
        }
    }
}

fn easel_for(medium: Medium, magnification: (f32, f32), palette: &Palette) -> Easel {
    Easel::new(medium.cell, magnification, palette, medium.protocol != Protocol::Kitty)
}

fn overlap(a: IntRect, b: IntRect) -> bool {
    a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom()
}

/// With a margin for its glow and its shadow, which is then trimmed to what was painted.
fn painted(easel: &Easel, kind: &Kind, [width, height]: [u32; 2], id: u32) -> Option<Sprite> {
    let margin =
        (1.6 * easel.unit + 0.3 * (width.min(height) as f32).min(12.0 * easel.unit)) as u32;
    let mut image = Pixmap::new(width + 2 * margin, height + 2 * margin)?;
    let [x, width, height] = [margin, width, height].map(|pixels| pixels as f32 / easel.unit);
    paint::thing(&mut Brush::new(&mut image, easel), Region::new(x, x, width, height), kind);
    let bounds = painted_bounds(&image)?;
    let offset = (bounds.x() - margin as i32, bounds.y() - margin as i32);
    Some(Sprite { id, image: image.clone_rect(bounds)?, offset })
}

fn painted_bounds(image: &Pixmap) -> Option<IntRect> {
    let [mut left, mut top, mut right, mut bottom] = [usize::MAX, usize::MAX, 0, 0];
    for (y, row) in image.pixels().chunks(image.width() as usize).enumerate() {
        if let Some(first) = row.iter().position(|pixel| pixel.alpha() > 0) {
            let last = row.iter().rposition(|pixel| pixel.alpha() > 0)?;
            [left, top, right, bottom] = [left.min(first), top.min(y), right.max(last + 1), y + 1];
        }
    }
    IntRect::from_ltrb(left.try_into().ok()?, top as i32, right as i32, bottom as i32)
}
