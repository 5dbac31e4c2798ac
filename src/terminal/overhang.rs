//! Wipes the hairlines that moving pixel art would leave behind.
//!
//! In many fonts a half block is a little wider than its cell, and xterm does not clip it. When
//! the block goes, its edge stays in the next cell until that is written again.

use ratatui::buffer::{Buffer, CellDiffOption};
use ratatui::style::Color;

/// Remembers the colour of each half block in the last frame.
#[derive(Default)]
pub struct Overhangs {
    blocks: Vec<Option<Color>>,
}

impl Overhangs {
    /// Has each cell sent again whose left neighbour is no longer the half block that it was.
    pub fn wipe(&mut self, frame: &mut Buffer) {
        self.blocks.resize(frame.content.len(), None);
        let mut is_smudged = false;
        for (cell, before) in frame.content.iter_mut().zip(&mut self.blocks) {
            if is_smudged {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
            let block = (cell.symbol() == "▄").then_some(cell.fg);
            is_smudged = before.is_some() && *before != block;
            *before = block;
        }
    }
}

#[test]
fn the_cell_after_a_block_that_has_gone_is_written_again() {
    let mut overhangs = Overhangs::default();
    let mut before = Buffer::with_lines(["a▄ ▄ "]);
    let mut after = Buffer::with_lines(["a  ▄ "]);
    overhangs.wipe(&mut before);
    overhangs.wipe(&mut after);
    let written: Vec<u16> = before.diff(&after).into_iter().map(|(x, ..)| x).collect();
    assert_eq!(written, [1, 2]);
}
