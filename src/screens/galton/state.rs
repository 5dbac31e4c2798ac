//! The state of the Galton board, and its messages.

use crate::model::games::chance::Chance;
use crate::model::games::galton;
use crate::screens::parts::dropper::{self, Aids, Dropper, Source};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

pub struct GaltonScreen {
    pub(super) board: galton::Galton,
    pub(super) aids: Aids,
    pub(super) dropper: Dropper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Dropper(dropper::Message),
    Rows(DialTurn),
    AskRows,
    SetRows(u64),
    Right(DialTurn),
    AskRight,
    SetRight(Chance),
    Pascal,
    Curve,
}

pub(super) const DROP: Message = Message::Dropper(dropper::Message::Drop);

impl GaltonScreen {
    pub fn new(board: galton::Galton) -> Self {
        Self {
            board,
            aids: Aids { pascal: true, curve: false },
            dropper: Dropper::new(Source::Galton(board)),
        }
    }

    pub(super) fn rebuild(&mut self, board: galton::Galton, cx: &mut Context) {
        self.board = board;
        self.dropper.change_board(Source::Galton(board), cx);
    }

    pub(super) fn set_rows(&mut self, rows: u64, cx: &mut Context) {
        self.rebuild(self.board.with_rows(rows).unwrap_or(self.board), cx);
    }
}
