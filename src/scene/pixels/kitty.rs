//! kitty's graphics protocol: each sprite is sent once, and after that only moved.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::rc::{Rc, Weak};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Rect;

use super::medium::CellSize;
use super::sprites::{PlacementKey, Sprite, SpritePlacement};

/// Takes every image off the screen, and frees those that were on it.
pub const REMOVE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// 4,096 letters of base64, which is the most that one command may carry.
const CHUNK: usize = 3072;

pub struct Kitty {
    cell: CellSize,
    area: Rect,
    /// What the terminal holds, by id. When the last use of a sprite ends here, it is freed there.
    uploaded: BTreeMap<u32, Weak<Sprite>>,
    /// The number that the terminal knows each placement by.
    placed: HashMap<PlacementKey, u32>,
    last_number: u32,
}

// Writing to a string cannot fail, so the results of `write!` are dropped.
impl Kitty {
    pub fn new(cell: CellSize) -> Self {
        Self {
            cell,
            area: Rect::ZERO,
            uploaded: BTreeMap::new(),
            placed: HashMap::new(),
            last_number: 0,
        }
    }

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
        let pieces = placements.iter().flat_map(|whole| {
            windows.iter().filter_map(|window| {
                Some(SpritePlacement { shown: whole.shown.intersect(window)?, ..whole.clone() })
            })
        });
        let has_moved = std::mem::replace(&mut self.area, area) != area;
        let (mut before, mut changed) = (std::mem::take(&mut self.placed), Vec::new());
        for piece in pieces {
            match (!has_moved).then(|| before.remove_entry(&piece.key())).flatten() {
                Some((key, number)) => drop(self.placed.insert(key, number)),
                None => changed.push(piece),
            }
        }
        let mut unused: Vec<(u32, u32)> =
            before.into_iter().map(|(key, number)| (key.0, number)).collect();
        unused.sort_unstable();
        for piece in changed {
            if !self.placed.contains_key(&piece.key()) {
                self.place(&piece, &mut unused, codes);
            }
        }
        for (id, number) in unused {
            let _ = write!(codes, "\x1b_Ga=d,d=i,i={id},p={number},q=2\x1b\\");
        }
        if self.uploaded.values().any(|sprite| sprite.strong_count() == 0) {
            self.free_unplaced(codes);
        }
    }

    /// Asked to free one image, kitty 0.26 frees all that are not on the screen. So all of them go.
    fn free_unplaced(&mut self, codes: &mut String) {
        let is_placed = |id: &u32| self.placed.keys().any(|key| key.0 == *id);
        self.uploaded.keys().filter(|id| !is_placed(id)).for_each(|&id| free(id, codes));
        self.uploaded.retain(|id, _| is_placed(id));
    }

    /// Moves one of the sprite's `unused` placements, if it has one.
    fn place(&mut self, piece: &SpritePlacement, unused: &mut Vec<(u32, u32)>, codes: &mut String) {
        let SpritePlacement { sprite, corner, shown, depth } = piece;
        if self.uploaded.insert(sprite.id, Rc::downgrade(sprite)).is_none() {
            upload(sprite, codes);
        }
        let number = match unused.iter().position(|&(id, _)| id == sprite.id) {
            Some(index) => unused.remove(index).1,
            None => {
                self.last_number += 1;
                self.last_number
            }
        };
        self.placed.insert(piece.key(), number);
        let (x, y, CellSize { width, height }) = (shown.x() as u32, shown.y() as u32, self.cell);
        let (row, column) =
            (u32::from(self.area.y) + y / height + 1, u32::from(self.area.x) + x / width + 1);
        let _ = write!(
            codes,
            "\x1b[{row};{column}H\x1b_Ga=p,i={},p={number},X={},Y={},z={depth}",
            sprite.id,
            x % width,
            y % height
        );
        if (shown.width(), shown.height()) != (sprite.image.width(), sprite.image.height()) {
            let _ = write!(
                codes,
                ",x={},y={},w={},h={}",
                shown.x() - corner.0,
                shown.y() - corner.1,
                shown.width(),
                shown.height()
            );
        }
        codes.push_str(",C=1,q=2\x1b\\");
    }

    pub fn remove_all(self, codes: &mut String) {
        self.uploaded.into_keys().for_each(|id| free(id, codes));
    }
}

fn free(id: u32, codes: &mut String) {
    let _ = write!(codes, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\");
}

fn upload(Sprite { id, image, .. }: &Sprite, codes: &mut String) {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&image.clone().take_demultiplied(), 1);
    let chunks = packed.len().div_ceil(CHUNK);
    for (index, chunk) in packed.chunks(CHUNK).enumerate() {
        codes.push_str("\x1b_G");
        if index == 0 {
            let _ = write!(codes, "a=t,f=32,o=z,i={id},s={},v={},", image.width(), image.height());
        }
        let _ = write!(codes, "q=2,m={};", u8::from(index + 1 < chunks));
        STANDARD.encode_string(chunk, codes);
        codes.push_str("\x1b\\");
    }
}
