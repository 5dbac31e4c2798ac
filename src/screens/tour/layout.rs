//! Where the board, the figures and the pegs on offer go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::model::tour::{Board, Place};
use crate::scene::{Region, Resolution, Trim};
use crate::screens::parts::board::{BoardLayout, Style};
use crate::screens::parts::stand::{line_for, scale_of, trim_for};

pub struct TourLayout {
    pub stage: Rect,
    pub booth: Rect,
    pub trim: Trim,
    pub inside: Rect,
    pub pegs: BoardLayout,
    pub sign: Rect,
    /// Empty where the stop and the chance share the card of `figures`.
    pub chance: Rect,
    pub figures: Rect,
    /// For the pegs on offer, or else for what is on the board.
    pub side: Rect,
    pub button: Rect,
    pub line: f32,
}

impl TourLayout {
    pub fn new(stage: Rect, board: &Board, resolution: Resolution) -> Self {
        let cells = |usual: f32| (usual * scale_of(stage)).round() as u16;
        let (none, frame) = (Rect::ZERO, board.frame());
        let [room, sign, figures, chance, side, button] = if stage.width >= 112
            && stage.height >= 25
        {
            let [left, room, right] = stage.layout(
                &Layout::horizontal([Length(cells(23.0)), Fill(1), Length(cells(28.0))]).spacing(1),
            );
            let [sign, figures, chance] =
                left.layout(&Layout::vertical([Length(cells(6.0)), Fill(1), Length(cells(9.0))]));
            let [side, button] = right.layout(&Layout::vertical([Fill(1), Length(cells(5.0))]));
            [room, sign, figures, chance, side, button]
        } else {
            let [room, column] = stage.layout(&Layout::horizontal([
                Fill(1),
                Length(if stage.width < 70 { 26 } else { 31 }),
            ]));
            let rows = [
                Length(if stage.height < 26 { 5 } else { 6 }),
                Fill(1),
                Length(if stage.height < 21 { 3 } else { 4 }),
            ];
            let [figures, side, button] = column.layout(&Layout::vertical(rows));
            [room, none, figures, none, side, button]
        };
        let trim = Trim {
            wall: if room.width < 40 { 1 } else { trim_for(room, true).wall },
            ..trim_for(room, true)
        };
        let most = trim.inside(room.into()).cells();
        let booth = room.centered_horizontally(Length(
            BoardLayout::used_width(&frame, most, resolution).min(most.width) + trim.width(),
        ));
        let inside = trim.inside(booth.into()).cells();
        let pegs = BoardLayout::new(
            &frame,
            inside,
            Style { triangle: false, histogram: false, has_prize_letters: false },
            resolution,
        );
        Self {
            stage,
            booth,
            trim,
            inside,
            pegs,
            sign,
            chance,
            figures,
            side,
            button,
            line: line_for(stage, resolution),
        }
    }

    /// Of a special peg, which is much larger than a plain one.
    pub fn badge(&self, place: Place) -> Region {
        let size = (0.6 * self.pegs.slot_width).min(1.25 * self.pegs.pitch).max(3.0);
        self.pegs.peg_at(place.row, place.position).square(size)
    }

    /// The cells that a click on a peg lands in. No two pegs share one.
    pub fn cells_of(&self, place: Place) -> Rect {
        self.badge(place)
            .centre()
            .sized((self.pegs.slot_width / 2.0).floor().max(3.0), 2.0)
            .text_row()
            .cells()
    }

    pub fn offer(&self, offer: usize) -> Rect {
        let height = (self.side.height / 3).min((3.5 * self.line) as u16);
        Rect { y: self.side.y + offer as u16 * height, height, ..self.side }
    }
}
