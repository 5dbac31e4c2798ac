//! kitty's graphics protocol: each sprite is sent once, and after that only moved.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::rc::{Rc, Weak};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foldhash::HashMap;
use ratatui::layout::Rect;
use tiny_skia::Pixmap;

use super::medium::CellSize;
use super::sprites::{PlacementKey, Sprite, SpritePlacement};

/// The code that takes every image off the screen, and frees those that were on it.
pub const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// This many bytes make 4,096 letters of base64, which is the most that one command may carry.
const CHUNK_BYTES: usize = 3072;
/// How many ids are set aside for the images of each size. No scene has nearly so many.
const IDS_FOR_EACH_SIZE: u32 = 10_000;

/// The images that a kitty terminal holds, and where it is showing them.
pub struct Kitty {
    cell: CellSize,
    area: Rect,
    /// The images that the terminal holds, by the id of their sprite.
    uploaded: BTreeMap<u32, Image>,
    /// The ids by which the terminal knows those images.
    image_ids: BTreeSet<u32>,
    /// The number that the terminal knows each placement by.
    placed: HashMap<PlacementKey, u32>,
    last_number: u32,
}

/// A sprite that the terminal holds. Once it is dropped here, it is freed there.
struct Image {
    id: u32,
    sprite: Weak<Sprite>,
}

/// A placement that is still on the screen from the last frame, and can be moved or deleted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct StalePlacement {
    image_id: u32,
    number: u32,
}

// Writing to a string cannot fail, so the results of `write!` are dropped.
impl Kitty {
    pub fn new(cell: CellSize) -> Self {
        Self {
            cell,
            area: Rect::ZERO,
            uploaded: BTreeMap::new(),
            image_ids: BTreeSet::new(),
            placed: HashMap::default(),
            last_number: 0,
        }
    }

    /// Appends the codes that change the last frame's placements into these.
    pub fn show(
        &mut self,
        area: Rect,
        visible: &[Rect],
        placements: &[SpritePlacement],
        codes: &mut String,
    ) {
        // An image would cover text, so each is cut to the parts of the picture that have none.
        let windows: Vec<_> =
            visible.iter().filter_map(|&cells| self.cell.pixels(cells, area)).collect();
        let pieces = placements
            .iter()
            .flat_map(|whole| windows.iter().filter_map(|window| whole.cut_to(window)));

        let has_moved = self.area != area;
        self.area = area;
        let mut before = std::mem::take(&mut self.placed);
        let mut changed = Vec::new();
        for piece in pieces {
            if !has_moved && let Some((key, number)) = before.remove_entry(&piece.key()) {
                self.placed.insert(key, number);
            } else {
                changed.push(piece);
            }
        }

        let mut stale: Vec<StalePlacement> = before
            .into_iter()
            .filter_map(|(key, number)| {
                let image = self.uploaded.get(&key.sprite_id)?;
                Some(StalePlacement { image_id: image.id, number })
            })
            .collect();
        stale.sort_unstable();
        for piece in changed {
            if !self.placed.contains_key(&piece.key()) {
                self.place(&piece, &mut stale, codes);
            }
        }
        for StalePlacement { image_id, number } in stale {
            let _ = write!(codes, "\x1b_Ga=d,d=i,i={image_id},p={number},q=2\x1b\\");
        }
        if self.uploaded.values().any(|image| image.sprite.strong_count() == 0) {
            self.free_unplaced(codes);
        }
    }

    /// Frees every image that is not on the screen. kitty 0.26 does that when it is asked to free
    /// any one image, so none of them can be relied on afterwards.
    fn free_unplaced(&mut self, codes: &mut String) {
        let is_placed = |id: u32| self.placed.keys().any(|key| key.sprite_id == id);
        for (&sprite_id, image) in &self.uploaded {
            if !is_placed(sprite_id) {
                free(image.id, codes);
                self.image_ids.remove(&image.id);
            }
        }
        self.uploaded.retain(|&id, _| is_placed(id));
    }

    /// Puts a piece on the screen, by moving a stale placement of its sprite if there is one.
    fn place(
        &mut self,
        piece: &SpritePlacement,
        stale: &mut Vec<StalePlacement>,
        codes: &mut String,
    ) {
        let id = match self.uploaded.get(&piece.sprite.id) {
            Some(image) => image.id,
            None => self.send(&piece.sprite, codes),
        };
        let number = match stale.iter().position(|old| old.image_id == id) {
            Some(index) => stale.remove(index).number,
            None => {
                self.last_number += 1;
                self.last_number
            }
        };
        self.placed.insert(piece.key(), number);
        self.write_placement(piece, id, number, codes);
    }

    /// Sends a sprite, and returns the id that it was given.
    ///
    /// Konsole frees an image only when its id is used again. So a sprite takes the lowest free id
    /// among those for its size, and a large image is soon replaced by the next large one.
    fn send(&mut self, sprite: &Rc<Sprite>, codes: &mut String) -> u32 {
        let size_class = sprite.image.data().len().ilog2();
        let mut id = size_class * IDS_FOR_EACH_SIZE;
        while !self.image_ids.insert(id) {
            id += 1;
        }
        self.uploaded.insert(sprite.id, Image { id, sprite: Rc::downgrade(sprite) });
        upload(id, &sprite.image, codes);
        id
    }

    /// Moves the cursor to the cell where a piece starts, and shows the piece from there.
    fn write_placement(&self, piece: &SpritePlacement, id: u32, number: u32, codes: &mut String) {
        let SpritePlacement { sprite, corner, shown, depth } = piece;
        let x = shown.x() as u32;
        let y = shown.y() as u32;
        let row = u32::from(self.area.y) + y / self.cell.height + 1;
        let column = u32::from(self.area.x) + x / self.cell.width + 1;
        let _ = write!(codes, "\x1b[{row};{column}H");

        let x_in_cell = x % self.cell.width;
        let y_in_cell = y % self.cell.height;
        let _ = write!(codes, "\x1b_Ga=p,i={id},p={number},X={x_in_cell},Y={y_in_cell},z={depth}");

        let width = shown.width();
        let height = shown.height();
        let is_cropped = width != sprite.image.width() || height != sprite.image.height();
        if is_cropped {
            let left = shown.x() - corner.x;
            let top = shown.y() - corner.y;
            let _ = write!(codes, ",x={left},y={top},w={width},h={height}");
        }
        codes.push_str(",C=1,q=2\x1b\\");
    }

    pub fn remove_all(self, codes: &mut String) {
        for id in self.image_ids {
            free(id, codes);
        }
    }
}

fn free(id: u32, codes: &mut String) {
    let _ = write!(codes, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
}

/// Returns an image's pixels, compressed. A small image is worth compressing well, and a large one
/// must be compressed quickly.
fn compressed(image: &Pixmap) -> Vec<u8> {
    const LARGE_BYTES: usize = 64 * 1024;
    const QUICK_LEVEL: u8 = 1;
    const GOOD_LEVEL: u8 = 4;
    // kitty wants colours that are not multiplied by their alpha. An opaque image, such as the
    // large backdrop, is the same either way and needs no copy.
    let rgba = if image.pixels().iter().all(|pixel| pixel.is_opaque()) {
        Cow::Borrowed(image.data())
    } else {
        Cow::Owned(image.clone().take_demultiplied())
    };
    let level = if rgba.len() < LARGE_BYTES { GOOD_LEVEL } else { QUICK_LEVEL };
    miniz_oxide::deflate::compress_to_vec_zlib(&rgba, level)
}

fn upload(id: u32, image: &Pixmap, codes: &mut String) {
    let packed = compressed(image);
    let chunks = packed.len().div_ceil(CHUNK_BYTES);
    for (index, chunk) in packed.chunks(CHUNK_BYTES).enumerate() {
        codes.push_str("\x1b_G");
        if index == 0 {
            let _ = write!(codes, "a=t,f=32,o=z,i={id},s={},v={},", image.width(), image.height());
        }
        let has_more = index + 1 < chunks;
        let _ = write!(codes, "q=2,m={};", u8::from(has_more));
        STANDARD.encode_string(chunk, codes);
        codes.push_str("\x1b\\");
    }
}
