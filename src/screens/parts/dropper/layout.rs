//! Where the board and its figures go.

use ratatui::layout::Rect;

use super::state::Dropper;
use crate::model::games::plinko::Board;
use crate::screens::parts::board::{BoardLayout, Style};
use crate::screens::parts::stand::{Needs, Stand};
use crate::ui::context::Context;

/// The average, what is expected, how many have landed, and the legend of the bars.
const FIGURE_ROWS: u16 = 4;

/// Leaves the classic board six columns to a slot at 80x24.
const COLUMN_WIDTH: u16 = 20;

pub struct DropperLayout {
    pub stand: Stand,
    pub board: Board,
    pub pegs: BoardLayout,
    pub figure_rows: u16,
}

impl DropperLayout {
    /// `own_dials` is how many the game adds to the dropper's.
    pub fn new(dropper: &Dropper, own_dials: u16, area: Rect, cx: &Context) -> Self {
        let (board, resolution, triangle) =
            (dropper.source.board(cx), cx.palette.resolution(), dropper.source.is_galton());
        let (is_hidden, has_guess) =
            (cx.engine.theory().is_hidden(), !cx.engine.guess(dropper.source.setup()).is_blank());
        let style =
            Style { triangle, histogram: triangle || dropper.many || is_hidden || has_guess };
        // A legend of three takes a second row.
        let figure_rows =
            u16::from(style.histogram) * (FIGURE_ROWS + u16::from(has_guess && !is_hidden));
        let needs = Needs {
            dials: own_dials + Dropper::DIALS.len() as u16,
            inside_width: BoardLayout::least_width(&board),
            beside_width: 0,
            column_width: COLUMN_WIDTH,
            fact_rows: figure_rows,
            wants_height: style.histogram,
            snug_rows: None,
        };
        let stand = Stand::new(area, resolution, &needs, |inside| {
            BoardLayout::used_width(&board, inside, resolution)
        });
        Self {
            pegs: BoardLayout::new(&board, stand.inside, style, resolution),
            stand,
            board,
            figure_rows,
        }
    }
}
