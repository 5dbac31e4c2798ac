//! Works out which cells of the picture have changed.

use std::collections::HashMap;
use std::fmt::Write;

use ratatui::layout::Rect;
use tiny_skia::IntRect;

use super::boxes;
use super::colours::Colours;
use super::encode::encode;
use crate::scene::Palette;
use crate::scene::cover::CellSet;
use crate::scene::pixels::medium::CellSize;
use crate::scene::pixels::sprites::{PlacementKey, SpritePlacement};

pub struct Sixel {
    cell: CellSize,
    largest: u32,
    in_strips: bool,
    colours: Colours,
    /// The colour of each pixel of the picture, also where text stands over it.
    indices: Vec<u8>,
    placed: HashMap<PlacementKey, IntRect>,
    visible: CellSet,
}

impl Sixel {
    pub fn new(cell: CellSize, largest: u32, in_strips: bool, palette: &Palette) -> Self {
        let (colours, visible) = (Colours::new(palette), CellSet::empty(Rect::ZERO));
        Self {
            cell,
            largest,
            in_strips,
            colours,
            indices: Vec::new(),
            placed: HashMap::new(),
            visible,
        }
    }

    pub fn show(
        &mut self,
        area: Rect,
        windows: &[Rect],
        placements: &[SpritePlacement],
        codes: &mut String,
    ) {
        let stride = usize::from(area.width) * self.cell.width as usize;
        if self.visible.area() != area {
            self.indices = vec![0; stride * usize::from(area.height) * self.cell.height as usize];
            (self.placed, self.visible) = (HashMap::new(), CellSet::empty(area));
        }
        let mut changed = CellSet::empty(area);
        for run in self.touched(area, placements).runs() {
            self.repaint(run, placements, &mut changed);
        }
        let mut visible = CellSet::empty(area);
        windows.iter().for_each(|&window| visible.insert(window));
        let wanted = CellSet::from_fn(area, |at| {
            visible.contains(at) && (changed.contains(at) || !self.visible.contains(at))
        });
        let largest =
            ((self.largest / self.cell.width) as u16, (self.largest / self.cell.height) as u16);
        for cells in boxes::around(&wanted, windows, self.in_strips, largest) {
            if let Some(pixels) = self.cell.pixels(cells, area) {
                let _ = write!(codes, "\x1b[{};{}H", cells.y + 1, cells.x + 1);
                encode(&self.indices, stride, pixels, &self.colours, codes);
            }
        }
        self.visible = visible;
    }

    /// The cells under whatever has come, gone or moved.
    fn touched(&mut self, area: Rect, placements: &[SpritePlacement]) -> CellSet {
        let now = placements.iter().map(|placement| (placement.key(), placement.shown)).collect();
        let (before, mut touched) =
            (std::mem::replace(&mut self.placed, now), CellSet::empty(area));
        let gone = before.iter().filter(|(key, _)| !self.placed.contains_key(key));
        let come = self.placed.iter().filter(|(key, _)| !before.contains_key(key));
        for (_, pixels) in gone.chain(come) {
            let CellSize { width, height } = self.cell;
            let (left, top) = (pixels.left() as u32 / width, pixels.top() as u32 / height);
            let (right, bottom) = (
                (pixels.right() as u32).div_ceil(width),
                (pixels.bottom() as u32).div_ceil(height),
            );
            touched.insert(Rect::new(
                area.x + left as u16,
                area.y + top as u16,
                (right - left) as u16,
                (bottom - top) as u16,
            ));
        }
        touched
    }

    /// Paints some cells of one row afresh, and notes those that come out different.
    fn repaint(&mut self, run: Rect, placements: &[SpritePlacement], changed: &mut CellSet) {
        let (area, cell_width) = (changed.area(), self.cell.width as usize);
        let Some(pixels) = self.cell.pixels(run, area) else { return };
        let (stride, mut differs) =
            (usize::from(area.width) * cell_width, vec![false; run.width.into()]);
        for (y, row) in
            (pixels.y() as usize..).zip(compose(pixels, placements).chunks(pixels.width() as usize))
        {
            let kept = self.indices[y * stride + pixels.x() as usize..].chunks_mut(cell_width);
            for ((colours, kept), differs) in row.chunks(cell_width).zip(kept).zip(&mut differs) {
                for (&[red, green, blue, _], kept) in colours.iter().zip(kept) {
                    let index = self.colours.nearest([red, green, blue]);
                    *differs |= std::mem::replace(kept, index) != index;
                }
            }
        }
        run.columns()
            .zip(differs)
            .filter(|&(_, differs)| differs)
            .for_each(|(cell, _)| changed.insert(cell));
    }
}

/// The pixels of one part of the picture, row by row.
fn compose(part: IntRect, placements: &[SpritePlacement]) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; (part.width() * part.height()) as usize];
    for SpritePlacement { sprite, corner, shown, .. } in placements {
        let Some(shown) = shown.intersect(&part) else { continue };
        let (source, _) = sprite.image.data().as_chunks::<4>();
        for y in shown.top()..shown.bottom() {
            let from = (y - corner.1) * sprite.image.width() as i32 + shown.x() - corner.0;
            let to = (y - part.y()) * part.width() as i32 + shown.x() - part.x();
            let row = &mut pixels[to as usize..][..shown.width() as usize];
            row.iter_mut()
                .zip(&source[from as usize..])
                .for_each(|(under, &over)| lay(over, under));
        }
    }
    pixels
}

/// The colours are already multiplied by their alpha.
fn lay(over: [u8; 4], under: &mut [u8; 4]) {
    match over[3] {
        0 => {}
        255 => *under = over,
        alpha => {
            let through =
                |level: u8| ((u16::from(level) * u16::from(255 - alpha) + 127) / 255) as u8;
            *under = std::array::from_fn(|channel| {
                over[channel].saturating_add(through(under[channel]))
            });
        }
    }
}
