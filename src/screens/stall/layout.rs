//! Where the stall's board and its notice board go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::signing::LETTERS;
use crate::model::games::plinko::Board;
use crate::scene::{Region, Resolution, Trim};
use crate::screens::parts::board::{BoardLayout, Style};
use crate::screens::parts::stand::{is_upright, line_for, trim_for};

const NARROWEST_NOTICES: u16 = 21;

pub struct StallLayout {
    pub stage: Rect,
    pub title: Rect,
    /// Empty where there is no ladder, or where it shares the notice board.
    pub ladder: Rect,
    pub booth: Rect,
    pub trim: Trim,
    pub pegs: BoardLayout,
    /// For the score, the top ten and whatever else there is to read from afar.
    pub notices: Rect,
    /// A board of many slots leaves no room beside it, so the notices stand over it as a turn ends.
    pub notices_cover_board: bool,
    /// The height of a line of small text.
    pub line: f32,
}

/// The parts of the notice board while initials are entered.
pub struct SigningLayout {
    pub rank: Region,
    pub heading: Rect,
    /// For each initial: its upper arrow, itself, and its lower arrow.
    pub letters: [[Rect; 3]; LETTERS as usize],
    pub done: Rect,
}

impl StallLayout {
    pub fn new(stage: Rect, board: &Board, has_ladder: bool, resolution: Resolution) -> Self {
        let title_rows = match stage.height {
            ..21 => 1,
            21..27 => 3,
            rows => (rows / 6).max(5),
        };
        let [title, below] = stage.layout(&Layout::vertical([Length(title_rows), Fill(1)]));
        let (upright, spare) =
            (is_upright(stage), stage.width.saturating_sub(BoardLayout::least_width(board) + 7));
        let (ladder_width, width) = if has_ladder && !upright && stage.width >= 110 && spare >= 60 {
            (stage.width / 4, stage.width / 5 + 1)
        } else {
            (0, (stage.width / 3).max(NARROWEST_NOTICES).min(spare))
        };
        let notices_cover_board = width < NARROWEST_NOTICES && !upright;
        let [room, notices] = match (upright, notices_cover_board) {
            (true, _) => below.layout(&Layout::vertical([Fill(3), Fill(2)]).spacing(1)),
            (false, true) => [below, below.centered_horizontally(Length(36))],
            (false, false) => below
                .layout(&Layout::horizontal([Fill(1), Length(width + ladder_width)]).spacing(1)),
        };
        let trim = trim_for(room, false);
        let most = trim.inside(room.into()).cells();
        let used = BoardLayout::used_width(board, most, resolution).min(most.width) + trim.width();
        let [ladder, booth, notices] = if upright || notices_cover_board {
            [Rect::ZERO, room.centered_horizontally(Length(used)), notices]
        } else if ladder_width == 0 {
            let [booth, notices] =
                below.layout(&Layout::horizontal([used, width]).flex(Flex::SpaceEvenly));
            [Rect::ZERO, booth, notices]
        } else {
            below.layout(&Layout::horizontal([ladder_width, used, width]).flex(Flex::SpaceEvenly))
        };
        let style = Style { triangle: false, histogram: false, has_prize_letters: false };
        let pegs = BoardLayout::new(board, trim.inside(booth.into()).cells(), style, resolution)
            .unnumbered();
        Self {
            stage,
            title,
            ladder,
            booth,
            trim,
            pegs,
            notices,
            notices_cover_board,
            line: line_for(stage, resolution),
        }
    }

    /// The room on the notice board's card.
    pub fn card(&self) -> Rect {
        self.notices.inner(Margin::new(1 + self.notices.width / 30, 1))
    }

    pub fn signing(&self) -> SigningLayout {
        let card = self.card();
        let letter_rows = (card.width / 4).min(card.height / 3).max(3);
        let rows = Layout::vertical([
            Fill(1),
            Length(1),
            Length(1),
            Length(letter_rows),
            Length(1),
            Length(3),
        ]);
        let [rank, heading, ups, letters, downs, done] = card.layout(&rows);
        let thirds = Layout::horizontal([Fill(1); LETTERS as usize]).spacing(1);
        let [ups, letters, downs] =
            [ups, letters, downs].map(|row| row.layout::<{ LETTERS as usize }>(&thirds));
        SigningLayout {
            rank: Region::from(rank).inset(1.0, 1.0),
            heading,
            letters: std::array::from_fn(|place| [ups[place], letters[place], downs[place]]),
            done: done.centered_horizontally(Length(14)),
        }
    }
}
