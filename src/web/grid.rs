//! Chooses the grid of cells that fills a browser's window.

use ratatui::layout::Size;

/// The grids that a wide window may get, from the fullest to the least.
const WIDE: [Size; 3] = [Size::new(120, 30), Size::new(80, 24), Size::new(60, 20)];
/// The grid for a window that is taller than it is wide.
const UPRIGHT: Size = Size::new(60, 44);
/// A fuller grid is used only if its cells are at least this wide, in CSS pixels.
const NARROWEST_READABLE: f64 = 7.5;
/// The painters take cells from 2 to 100 of the screen's pixels wide.
const NARROWEST_CELL: u32 = 2;
const WIDEST_CELL: u32 = 100;
/// A window with room for more cells than this gets a margin.
const MOST_COLUMNS: u32 = 400;
const MOST_ROWS: u32 = 200;

/// A number of cells, each of which is a whole number of the screen's own pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub cells: Size,
    pub cell_width: u32,
}

impl Grid {
    /// Returns the grid for a window of this size in CSS pixels. `ratio` is the number of the
    /// screen's pixels in one of those.
    pub fn filling(width: f64, height: f64, ratio: f64) -> Self {
        let width = (width * ratio) as u32;
        let height = (height * ratio) as u32;
        let cell_width_for =
            |grid: Size| (width / u32::from(grid.width)).min(height / (2 * u32::from(grid.height)));
        let cell_width = if height > width {
            cell_width_for(UPRIGHT)
        } else {
            let widths = WIDE.map(cell_width_for);
            let is_readable =
                |cell_width: &u32| f64::from(*cell_width) >= NARROWEST_READABLE * ratio;
            let [.., least] = widths;
            widths.into_iter().find(is_readable).unwrap_or(least)
        };
        let cell_width = cell_width.clamp(NARROWEST_CELL, WIDEST_CELL);
        let columns = (width / cell_width).clamp(1, MOST_COLUMNS) as u16;
        let rows = (height / (2 * cell_width)).clamp(1, MOST_ROWS) as u16;
        Self { cells: Size::new(columns, rows), cell_width }
    }

    pub fn cell_height(self) -> u32 {
        2 * self.cell_width
    }

    /// Returns the width and the height of the whole grid, in the screen's pixels.
    pub fn pixels(self) -> (u32, u32) {
        (
            u32::from(self.cells.width) * self.cell_width,
            u32::from(self.cells.height) * self.cell_height(),
        )
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::tests::strategies::seeded;

    #[test]
    fn a_projector_gets_large_cells_and_a_phone_gets_few() {
        let cells = |width, height, ratio| Grid::filling(width, height, ratio).cells;
        assert_eq!(cells(1920.0, 1080.0, 1.0), Size::new(120, 33));
        assert_eq!(cells(1366.0, 768.0, 1.0), Size::new(124, 34));
        assert_eq!(cells(390.0, 844.0, 3.0), Size::new(61, 66));
        assert_eq!(cells(844.0, 390.0, 3.0), Size::new(105, 24));
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn any_real_window_is_filled_with_a_grid_that_can_be_played_on(
            width in 320.0..2600.0,
            height in 320.0..1500.0,
            ratio in 1.0..3.0,
        ) {
            let grid = Grid::filling(width, height, ratio);
            prop_assert!(grid.cells.width >= 60);
            prop_assert!(grid.cells.height >= 20);
            let (across, down) = grid.pixels();
            let spare_across = width * ratio - f64::from(across);
            let spare_down = height * ratio - f64::from(down);
            prop_assert!((0.0..f64::from(grid.cell_width)).contains(&spare_across));
            prop_assert!((0.0..f64::from(grid.cell_height())).contains(&spare_down));
        }
    }
}
