//! Works out which cells of the picture have changed.

use std::fmt::Write;

use foldhash::HashMap;
use ratatui::layout::{Rect, Size};
use tiny_skia::IntRect;

use super::boxes;
use super::colours::Colours;
use super::encode::encode;
use crate::scene::Palette;
use crate::scene::cell_set::CellSet;
use crate::scene::pixels::medium::{CellSize, ImageSize};
use crate::scene::pixels::sprites::{PlacementKey, SpritePlacement};

/// The picture that a sixel terminal is showing, kept so that only its changes need be sent.
pub struct Sixel {
    cell: CellSize,
    /// The largest image that the terminal takes.
    largest: ImageSize,
    in_strips: bool,
    colours: Colours,
    /// The colour of each pixel of the picture, also where text stands over it.
    indices: Vec<u8>,
    /// The pixels that each placement of the last frame covered.
    placed: HashMap<PlacementKey, IntRect>,
    /// The cells in which the last frame showed, with no text over them.
    visible: CellSet,
}

impl Sixel {
    pub fn new(cell: CellSize, largest: ImageSize, in_strips: bool, palette: &Palette) -> Self {
        Self {
            cell,
            largest,
            in_strips,
            colours: Colours::new(palette),
            indices: Vec::new(),
            placed: HashMap::default(),
            visible: CellSet::empty(Rect::ZERO),
        }
    }

    /// Appends the codes for the cells in `windows` that have changed, or that text has uncovered.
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
            self.placed = HashMap::default();
            self.visible = CellSet::empty(area);
        }
        let mut changed = CellSet::empty(area);
        for run in self.touched(area, placements).runs() {
            self.repaint(run, placements, &mut changed);
        }
        let mut visible = CellSet::empty(area);
        for &window in windows {
            visible.insert(window);
        }
        let wanted = CellSet::from_fn(area, |at| {
            visible.contains(at) && (changed.contains(at) || !self.visible.contains(at))
        });
        let most_columns = (self.largest.width / self.cell.width) as u16;
        let most_rows = (self.largest.height / self.cell.height) as u16;
        let largest = Size::new(most_columns, most_rows);
        for cells in boxes::around(&wanted, windows, self.in_strips, largest) {
            if let Some(pixels) = self.cell.pixels(cells, area) {
                let _ = write!(codes, "\x1b[{};{}H", cells.y + 1, cells.x + 1);
                encode(&self.indices, stride, pixels, &self.colours, codes);
            }
        }
        self.visible = visible;
    }

    /// Records the new placements, and returns the cells under whatever has come, gone or moved.
    fn touched(&mut self, area: Rect, placements: &[SpritePlacement]) -> CellSet {
        let now = placements.iter().map(|placement| (placement.key(), placement.shown)).collect();
        let before = std::mem::replace(&mut self.placed, now);
        let gone = before.iter().filter(|(key, _)| !self.placed.contains_key(key));
        let come = self.placed.iter().filter(|(key, _)| !before.contains_key(key));
        let mut touched = CellSet::empty(area);
        for (_, &pixels) in gone.chain(come) {
            touched.insert(self.cells_under(pixels, area));
        }
        touched
    }

    /// Returns the cells that hold any of some pixels, which are counted from the corner of `area`.
    fn cells_under(&self, pixels: IntRect, area: Rect) -> Rect {
        let CellSize { width, height } = self.cell;
        let left = pixels.left() as u32 / width;
        let top = pixels.top() as u32 / height;
        let right = (pixels.right() as u32).div_ceil(width);
        let bottom = (pixels.bottom() as u32).div_ceil(height);
        let columns = (right - left) as u16;
        let rows = (bottom - top) as u16;
        Rect::new(area.x + left as u16, area.y + top as u16, columns, rows)
    }

    /// Paints some cells of one row afresh, and notes those that come out different.
    fn repaint(&mut self, run: Rect, placements: &[SpritePlacement], changed: &mut CellSet) {
        let area = changed.area();
        let Some(pixels) = self.cell.pixels(run, area) else { return };
        let cell_width = self.cell.width as usize;
        let stride = usize::from(area.width) * cell_width;
        let composed = compose(pixels, placements);
        let rows = composed.chunks(pixels.width() as usize);
        let mut cell_differs = vec![false; run.width.into()];
        for (y, row) in (pixels.y() as usize..).zip(rows) {
            let start = y * stride + pixels.x() as usize;
            let new_cells = row.chunks(cell_width);
            let kept_cells = self.indices[start..].chunks_mut(cell_width);
            for ((colours, indices), differs) in new_cells.zip(kept_cells).zip(&mut cell_differs) {
                for (&[red, green, blue, _], kept) in colours.iter().zip(indices) {
                    let index = self.colours.nearest([red, green, blue]);
                    *differs |= *kept != index;
                    *kept = index;
                }
            }
        }
        for (cell, differs) in run.columns().zip(cell_differs) {
            if differs {
                changed.insert(cell);
            }
        }
    }
}

/// Lays the sprites over one another, and returns the pixels of one part of the picture, row by
/// row.
fn compose(part: IntRect, placements: &[SpritePlacement]) -> Vec<[u8; 4]> {
    let mut pixels = vec![[0; 4]; (part.width() * part.height()) as usize];
    for SpritePlacement { sprite, corner, shown, .. } in placements {
        let Some(shown) = shown.intersect(&part) else { continue };
        let (source, _) = sprite.image.data().as_chunks::<4>();
        for y in shown.top()..shown.bottom() {
            let from = (y - corner.y) * sprite.image.width() as i32 + shown.x() - corner.x;
            let to = (y - part.y()) * part.width() as i32 + shown.x() - part.x();
            let row = &mut pixels[to as usize..][..shown.width() as usize];
            for (under, &over) in row.iter_mut().zip(&source[from as usize..]) {
                blend(over, under);
            }
        }
    }
    pixels
}

/// Lays one pixel over another. Their colours are already multiplied by their alpha.
fn blend(over: [u8; 4], under: &mut [u8; 4]) {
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
