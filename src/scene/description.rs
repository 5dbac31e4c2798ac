//! One picture, as a list of things.

use ratatui::layout::{Rect, Size};

use super::region::Region;
use super::thing::{Kind, Thing};

/// Everything in one frame's picture, with its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The grid of cells on which the things are placed.
    pub area: Rect,
    /// The terminal's cells that show it. They outnumber the grid's when pixels are magnified.
    pub window: Rect,
    /// The things that stand behind everything else, and seldom change.
    pub scenery: Vec<Thing>,
    /// The other things, from the back to the front.
    pub things: Vec<Thing>,
}

impl Scene {
    pub fn new(area: Rect) -> Self {
        Self::magnified(area, area.as_size())
    }

    /// Returns an empty scene in which a smaller grid is stretched to fill the window.
    pub fn magnified(window: Rect, grid: Size) -> Self {
        let area = Rect::from((window.as_position(), grid));
        Self { area, window, scenery: Vec::new(), things: Vec::new() }
    }

    /// Returns how many of the terminal's cells one cell of the grid spans, across and down.
    pub fn magnification(&self) -> (f32, f32) {
        let across = f32::from(self.window.width) / f32::from(self.area.width.max(1));
        let down = f32::from(self.window.height) / f32::from(self.area.height.max(1));
        (across, down)
    }

    /// Returns where a place of the grid is in the terminal's window.
    pub fn in_window(&self, place: Region) -> Region {
        let (across, down) = self.magnification();
        let corner = Region::from(self.area);
        Region::new(
            corner.x + (place.x - corner.x) * across,
            corner.y + (place.y - corner.y) * down,
            place.width * across,
            place.height * down,
        )
    }

    /// Returns the terminal's cells that show some cells of the grid. Neighbours never share one.
    pub fn cells_in_window(&self, cells: Rect) -> Rect {
        let column = |x| magnify(x, self.area.x, self.area.width, self.window.width);
        let row = |y| magnify(y, self.area.y, self.area.height, self.window.height);
        let left = column(cells.x);
        let top = row(cells.y);
        Rect::new(left, top, column(cells.right()) - left, row(cells.bottom()) - top)
    }

    pub fn add(&mut self, place: impl Into<Region>, kind: impl Into<Kind>) {
        self.push(Thing { place: place.into(), clip: None, kind: kind.into() });
    }

    /// Adds a thing of which only the part inside `clip` shows.
    pub fn add_within(&mut self, clip: Region, place: Region, kind: impl Into<Kind>) {
        if !place.within(clip).is_empty() {
            self.push(Thing { place, clip: Some(clip), kind: kind.into() });
        }
    }

    fn push(&mut self, thing: Thing) {
        if thing.place.is_empty() {
            return;
        }
        if thing.kind.is_scenery() {
            self.scenery.push(thing);
        } else {
            self.things.push(thing);
        }
    }
}

/// Converts a column or a row of the grid to the nearest one of the window. Both begin at `start`.
fn magnify(at: u16, start: u16, grid_length: u16, window_length: u16) -> u16 {
    let grid_length = u32::from(grid_length.max(1));
    let scaled = u32::from(at.saturating_sub(start)) * u32::from(window_length);
    let rounded = (scaled + grid_length / 2) / grid_length;
    start + rounded as u16
}
