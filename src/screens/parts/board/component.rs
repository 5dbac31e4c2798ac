//! Makes a board into a component of a screen's tree.

use ratatui::layout::Rect;

use super::layout::{BoardLayout, BoardStyle};
use crate::model::games::plinko::Board;
use crate::ui::layout::{Component, Node, Page, Room, Span};

/// Returns a node that takes the size of a board, and calls `draw` with the board's geometry.
pub fn board_of_pegs<'a>(
    board: Board,
    style: BoardStyle,
    draw: impl Fn(&Board, BoardLayout, &mut Page) + 'a,
) -> Node<'a> {
    Pegs { board, style, draw: Box::new(draw) }.into()
}

/// A function that draws a board once its geometry is known.
type DrawBoard<'a> = Box<dyn Fn(&Board, BoardLayout, &mut Page) + 'a>;

/// The component that claims the room for a board.
struct Pegs<'a> {
    board: Board,
    style: BoardStyle,
    draw: DrawBoard<'a>,
}

impl Component for Pegs<'_> {
    fn width(&self, room: Room) -> Span {
        let inside = Rect::new(0, 0, room.width, room.height);
        let least = BoardLayout::least_width(&self.board);
        let used = BoardLayout::used_width(&self.board, inside, room.scale.resolution);
        Span::up_to(least, used.min(room.width).max(least))
    }

    /// Returns the heights that the board can take. At its natural height, each row of pegs has a
    /// row of cells.
    fn height(&self, _room: Room) -> Span {
        /// The slots' numbers, the waiting disc and the pockets need this many rows.
        const FEWEST_OTHER_ROWS: u16 = 4;
        /// Braille has this many dots down a cell.
        const MOST_PEGS_IN_A_ROW: u16 = 4;
        let bounces = u16::from(self.board.bounces());
        let other_rows = if self.style.histogram { 7 } else { 5 };
        let smallest = bounces.div_ceil(MOST_PEGS_IN_A_ROW) + FEWEST_OTHER_ROWS;
        Span::new(smallest, bounces + other_rows, u16::MAX)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let layout = BoardLayout::new(&self.board, area, self.style, page.scale.resolution);
        (self.draw)(&self.board, layout, page);
    }
}
