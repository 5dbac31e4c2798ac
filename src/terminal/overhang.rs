//! Wipes the hairlines that moving pixel art would leave behind.
//!
//! In many fonts a half block is a little wider than its cell, and xterm does not clip it. When
//! the block goes, its edges stay in the cells beside it until those are written again.

use ratatui::buffer::{Buffer, CellDiffOption};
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
                for neighbour in [index.wrapping_sub(1), index + 1] {
                    if let Some(cell) = frame.content.get_mut(neighbour) {
                        cell.set_diff_option(CellDiffOption::AlwaysUpdate);
                    }
                }
            }
            *before = block;
        }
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
}
