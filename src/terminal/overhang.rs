//! Wipes the hairlines that moving pixel art would leave behind.
//!
//! In many fonts a half block is a little wider than its cell, and xterm does not clip it. When
//! the block goes, its edges stay in the cells beside it until those are written again.

use foldhash::HashMap;
use ratatui::buffer::{Buffer, Cell, CellDiffOption};
use ratatui::layout::Position;
use ratatui::style::Color;

/// Remembers the colour of each half block in the last frame.
#[derive(Default)]
pub struct Overhangs {
    blocks: Vec<Option<Color>>,
}

impl Overhangs {
    /// Marks the cells on both sides of a block to be sent again, if that block has gone or changed.
    pub fn wipe(&mut self, frame: &mut Buffer) {
        self.blocks.resize(frame.content.len(), None);
        for (index, before) in self.blocks.iter_mut().enumerate() {
            let cell = &frame.content[index];
            let block = matches!(cell.symbol(), "▄" | "▀" | "█").then_some(cell.fg);
            if before.is_some() && *before != block {
                let (x, y) = frame.pos_of(index);
                for neighbour in [x.wrapping_sub(1), x + 1] {
                    if let Some(cell) = frame.cell_mut((neighbour, y)) {
                        cell.set_diff_option(CellDiffOption::AlwaysUpdate);
                    }
                }
            }
            *before = block;
        }
    }
}

/// Keeps a wiped cell from being sent twice. To ratatui the mark that [`Overhangs::wipe`] leaves is
/// part of the cell, so the next frame reports a change when only the mark has gone.
#[derive(Default)]
pub struct WipedCells {
    last_frame: HashMap<Position, Cell>,
    this_frame: HashMap<Position, Cell>,
}

impl WipedCells {
    pub fn begin_frame(&mut self) {
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.this_frame.clear();
    }

    /// Takes a cell that ratatui reports as changed, and returns whether the terminal needs it.
    pub fn needs_sending(&mut self, position: Position, cell: &Cell) -> bool {
        if cell.diff_option != CellDiffOption::AlwaysUpdate {
            return self.last_frame.get(&position) != Some(cell);
        }
        let mut unmarked = cell.clone();
        unmarked.set_diff_option(CellDiffOption::None);
        self.this_frame.insert(position, unmarked);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_beside_a_block_that_has_gone_are_written_again() {
        let mut overhangs = Overhangs::default();
        let mut before = Buffer::with_lines(["a▄ ▄ "]);
        let mut after = Buffer::with_lines(["a  ▄ "]);
        overhangs.wipe(&mut before);
        overhangs.wipe(&mut after);
        let written: Vec<u16> = before.diff(&after).into_iter().map(|(x, ..)| x).collect();
        assert_eq!(written, [0, 1, 2]);
    }

    #[test]
    fn a_block_at_the_edge_leaves_the_next_row_alone() {
        let mut overhangs = Overhangs::default();
        let mut before = Buffer::with_lines(["a▄", "bc"]);
        let mut after = Buffer::with_lines(["a ", "bc"]);
        overhangs.wipe(&mut before);
        overhangs.wipe(&mut after);
        let rows: Vec<u16> = before.diff(&after).into_iter().map(|(_, y, _)| y).collect();
        assert_eq!(rows, [0, 0]);
    }
}
