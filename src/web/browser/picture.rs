//! Draws a pixel picture's sprites on a canvas. Only the part that has changed is drawn again.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::rc::{Rc, Weak};

use tiny_skia::IntRect;
use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::dom::{self, JsResult};
use crate::scene::Palette;
use crate::scene::pixels::sprites::{Sprite, SpritePlacement, Sprites};
use crate::scene::pixels::{Medium, Picture};
use crate::web::grid::Grid;

/// The canvas that lies under the text.
pub struct PictureCanvas {
    canvas: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
    cell_width: u32,
    showing: Option<Showing>,
}

/// The picture that is on the canvas, and the sprites that have been painted for it.
struct Showing {
    medium: Medium,
    palette: Palette,
    sprites: Sprites,
    /// The corner of the scene on the canvas, in pixels.
    origin: (f64, f64),
    placements: Vec<SpritePlacement>,
    /// Each sprite as the browser can draw it, by its id, for as long as the sprite is kept.
    images: HashMap<u32, (Weak<Sprite>, HtmlCanvasElement)>,
}

impl PictureCanvas {
    pub fn new(canvas: HtmlCanvasElement) -> JsResult<Self> {
        Ok(Self { pen: dom::pen_of(&canvas)?, canvas, cell_width: 1, showing: None })
    }

    /// Gives the canvas a new size, which also clears it.
    pub fn resize(&mut self, grid: Grid) {
        let (width, height) = grid.pixels();
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.cell_width = grid.cell_width;
        self.showing = None;
    }

    /// Brings the canvas up to date. With no picture, the text covers it all.
    pub fn show(&mut self, picture: Option<&Picture>) -> JsResult {
        let Some(Picture { scene, palette, medium, .. }) = picture else {
            self.showing = None;
            return Ok(());
        };
        self.showing.take_if(|showing| showing.medium != *medium || showing.palette != *palette);
        let showing = self.showing.get_or_insert_with(|| Showing::new(*medium, palette));

        let cell_width = f64::from(self.cell_width);
        let corner = scene.window.as_position();
        let origin = (f64::from(corner.x) * cell_width, f64::from(corner.y) * 2.0 * cell_width);
        if origin != showing.origin {
            showing.origin = origin;
            showing.placements.clear();
        }
        let placements = showing.sprites.place(scene);
        let before = std::mem::replace(&mut showing.placements, placements);
        if let Some(changed) = changed_area(&before, &showing.placements) {
            showing.redraw(changed, &self.pen)?;
        }
        drop(before);
        showing.free_unused_images();
        Ok(())
    }
}

impl Showing {
    fn new(medium: Medium, palette: &Palette) -> Self {
        Self {
            medium,
            palette: palette.clone(),
            sprites: Sprites::new(medium, palette),
            origin: (0.0, 0.0),
            placements: Vec::new(),
            images: HashMap::new(),
        }
    }

    /// Draws all that falls within an area, starting with the backdrop, which hides the old frame.
    fn redraw(&mut self, area: IntRect, pen: &CanvasRenderingContext2d) -> JsResult {
        let (origin_x, origin_y) = self.origin;
        for placement in &self.placements {
            let Some(part) = placement.shown.intersect(&area) else { continue };
            let sprite = &placement.sprite;
            let (_, image) = match self.images.entry(sprite.id) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert((Rc::downgrade(sprite), image_of(sprite)?)),
            };
            let corner = placement.corner;
            let width = f64::from(part.width());
            let height = f64::from(part.height());
            pen.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                image,
                f64::from(part.x() - corner.x),
                f64::from(part.y() - corner.y),
                width,
                height,
                origin_x + f64::from(part.x()),
                origin_y + f64::from(part.y()),
                width,
                height,
            )?;
        }
        Ok(())
    }

    fn free_unused_images(&mut self) {
        self.images.retain(|_, (sprite, image)| {
            let is_kept = sprite.strong_count() > 0;
            if !is_kept {
                // This frees its pixels now, and not whenever the browser collects its garbage.
                image.set_width(0);
            }
            is_kept
        });
    }
}

/// Returns the smallest box round every sprite that has come, gone or moved.
fn changed_area(before: &[SpritePlacement], after: &[SpritePlacement]) -> Option<IntRect> {
    let keys = |placements: &[SpritePlacement]| -> HashSet<_> {
        placements.iter().map(SpritePlacement::key).collect()
    };
    let old_keys = keys(before);
    let new_keys = keys(after);
    let gone = before.iter().filter(|placement| !new_keys.contains(&placement.key()));
    let come = after.iter().filter(|placement| !old_keys.contains(&placement.key()));
    gone.chain(come).map(|placement| placement.shown).reduce(box_round)
}

fn box_round(first: IntRect, second: IntRect) -> IntRect {
    let left = first.left().min(second.left());
    let top = first.top().min(second.top());
    let right = first.right().max(second.right());
    let bottom = first.bottom().max(second.bottom());
    IntRect::from_ltrb(left, top, right, bottom).unwrap_or(first)
}

/// Copies a sprite to a canvas of its own.
fn image_of(sprite: &Sprite) -> JsResult<HtmlCanvasElement> {
    let mut bytes = sprite.image.data().to_vec();
    // The painter multiplies each colour by its opacity, and the browser wants them apart.
    for (bytes, pixel) in bytes.chunks_exact_mut(4).zip(sprite.image.pixels()) {
        if !pixel.is_opaque() && pixel.alpha() > 0 {
            let colour = pixel.demultiply();
            bytes.copy_from_slice(&[colour.red(), colour.green(), colour.blue(), colour.alpha()]);
        }
    }
    let data = ImageData::new_with_u8_clamped_array(Clamped(&bytes), sprite.image.width())?;
    let image: HtmlCanvasElement = dom::create("canvas")?;
    image.set_width(sprite.image.width());
    image.set_height(sprite.image.height());
    dom::pen_of(&image)?.put_image_data(&data, 0.0, 0.0)?;
    Ok(image)
}
