//! Where the board and its figures go.

use ratatui::layout::Rect;

use super::state::Dropper;
use crate::model::games::plinko::Board;
use crate::tui::context::Context;
use crate::tui::parts::board::{BoardLayout, Style};
use crate::tui::parts::stand::{Needs, Stand};

/// The average, what is expected, how many have landed, and the legend of the bars.
pub(super) const FIGURE_ROWS: u16 = 4;

/// Leaves the classic board six columns to a slot at 80x24.
const COLUMN_WIDTH: u16 = 20;

pub struct DropperLayout {
    pub stand: Stand,
    pub board: Board,
    pub pegs: BoardLayout,
}

impl DropperLayout {
    /// `own_dials` is how many the game adds to the dropper's.
    pub fn new(dropper: &Dropper, own_dials: u16, area: Rect, cx: &Context) -> Self {
        let (board, grain, triangle) =
            (dropper.source.board(cx), cx.palette.grain(), dropper.source.is_galton());
        let style = Style { triangle, histogram: triangle || dropper.many };
        let needs = Needs {
            dials: own_dials + Dropper::DIALS.len() as u16,
            inside_width: BoardLayout::least_width(&board),
            beside_width: 0,
            column_width: COLUMN_WIDTH,
            fact_rows: if style.histogram { FIGURE_ROWS } else { 0 },
            wants_height: style.histogram,
            snug_rows: None,
        };
        let stand = Stand::new(area, grain, &needs, |inside| {
            BoardLayout::used_width(&board, inside, grain)
        });
        Self { pegs: BoardLayout::new(&board, stand.inside, style, grain), stand, board }
    }
}
