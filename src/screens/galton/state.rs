//! The state of the Galton board, and its messages.

use crate::model::games::chance::Chance;
use crate::model::games::galton::Galton;
use crate::screens::parts::dropper::{self, Aids, Dropper, Source};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// The Galton board's screen, which is a dropper whose board can be rebuilt.
pub struct GaltonScreen {
    pub(super) board: Galton,
    pub(super) aids: Aids,
    pub(super) dropper: Dropper,
}

/// What the player can do on the Galton board's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Dropper(dropper::Message),
    /// Adds or removes a row of pegs.
    Rows(DialTurn),
    AskRows,
    SetRows(u64),
    /// Raises or lowers the chance that a disc bounces to the right.
    Right(DialTurn),
    AskRight,
    SetRight(Chance),
    /// Shows or hides Pascal's triangle.
    Pascal,
    /// Shows or hides the normal curve.
    Curve,
}

pub(super) const DROP: Message = Message::Dropper(dropper::Message::Drop);

impl GaltonScreen {
    pub fn new(board: Galton) -> Self {
        Self {
            board,
            aids: Aids { pascal: true, curve: false },
            dropper: Dropper::new(Source::Galton(board)),
        }
    }

    pub(super) fn rebuild(&mut self, board: Galton, cx: &mut Context) {
        self.board = board;
        self.dropper.change_board(Source::Galton(board), cx);
    }

    /// Rebuilds the board with this many rows of pegs, unless that is out of range.
    pub(super) fn set_rows(&mut self, rows: u64, cx: &mut Context) {
        let board = self.board.with_rows(rows).unwrap_or(self.board);
        self.rebuild(board, cx);
    }
}
