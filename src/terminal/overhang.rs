//! Wipes the hairlines that moving pixel art would leave behind.
//!
//! In many fonts a half block is a little wider than its cell, and xterm does not clip it. When
//! the block goes, its edge stays in the next cell until that is written again.

use ratatui::buffer::{Buffer, CellDiffOption};

/// Remembers which cells of the last frame held a half block.
#[derive(Default)]
pub struct Overhangs {
    had_block: Vec<bool>,
}

impl Overhangs {
    /// Has each cell sent again whose left neighbour is no longer a half block.
    pub fn wipe(&mut self, frame: &mut Buffer) {
        self.had_block.resize(frame.content.len(), false);
        let mut is_smudged = false;
        for (cell, had_block) in frame.content.iter_mut().zip(&mut self.had_block) {
            if is_smudged {
                cell.set_diff_option(CellDiffOption::AlwaysUpdate);
            }
            let has_block = cell.symbol() == "▄";
            is_smudged = *had_block && !has_block;
            *had_block = has_block;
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
