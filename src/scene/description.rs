//! One picture, as a list of things.

use ratatui::layout::{Rect, Size};

use super::region::Region;
use super::thing::{Kind, Thing};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The grid of cells on which the things are placed.
    pub area: Rect,
    /// The terminal's cells that show it. They outnumber the grid's when pixels are magnified.
    pub window: Rect,
    /// Behind everything else.
    pub scenery: Vec<Thing>,
    /// From the back to the front.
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
        let scaled = |at: u16, corner: u16, grid: u16, window: u16| {
            let grid = u32::from(grid.max(1));
            let from_corner = u32::from(at.saturating_sub(corner)) * u32::from(window);
            corner + ((from_corner + grid / 2) / grid) as u16
        };
        let column = |x| scaled(x, self.area.x, self.area.width, self.window.width);
        let row = |y| scaled(y, self.area.y, self.area.height, self.window.height);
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
        if !thing.place.is_empty() {
            let list = if thing.kind.is_scenery() { &mut self.scenery } else { &mut self.things };
            list.push(thing);
        }
    }
}
