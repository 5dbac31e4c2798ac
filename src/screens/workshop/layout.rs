//! Where the form, the figures and the picture of the game go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::scene::Resolution;
use crate::screens::parts::stand::{line_for, scale_of};

/// The most fields on a page, which the smallest window has rows for.
pub const PAGE_ROWS: usize = 13;
pub const FORM_WIDTH: u16 = 37;
/// Which rules, which game and which page.
const HEAD_ROWS: u16 = 3;

pub struct WorkshopLayout {
    pub head: Rect,
    pub fields: Rect,
    /// All of those below.
    pub picture: Rect,
    pub figures: Rect,
    /// Whether the figures stand in a column beside the booth, each on a card.
    pub has_cards: bool,
    pub booth: Rect,

    /// For the stall, in place of those two: its prizes, and its money.
    pub forecast: [Rect; 2],
    pub save: Rect,
    pub button: Rect,
    pub line: f32,
}

impl WorkshopLayout {
    pub fn new(stage: Rect, resolution: Resolution) -> Self {
        let cells = |usual: f32| (usual * scale_of(stage)).round() as u16;
        let [form, picture] = stage.layout(&Layout::horizontal([Length(FORM_WIDTH), Fill(1)]));
        let gap = u16::from(form.height > HEAD_ROWS + PAGE_ROWS as u16 + 1);
        let [_, head, _, fields] =
            form.layout(&Layout::vertical([Length(gap), Length(HEAD_ROWS), Length(gap), Fill(1)]));
        let has_cards = picture.width >= 70 && picture.height >= 25;
        let [figures, booth, save, button] = if has_cards {
            let [booth, column] =
                picture.layout(&Layout::horizontal([Fill(1), Length(cells(24.0))]).spacing(1));
            let [figures, save, button] = column.layout(&Layout::vertical([
                Fill(1),
                Length(cells(2.7).saturating_sub(1) | 1),
                Length(cells(5.0)),
            ]));
            [figures, booth, save, button]
        } else {
            // In a narrow picture, each figure stands under its name.
            let is_wide = picture.width >= 32;
            let [figures, booth, foot] = picture.layout(&Layout::vertical([
                Length(if is_wide { 5 } else { 8 }),
                Fill(1),
                Length(3),
            ]));
            let [save, button] =
                foot.layout(&Layout::horizontal([Length(12 * u16::from(is_wide)), Fill(1)]));
            [figures, booth, save, button]
        };
        let forecast = if has_cards {
            [booth, Rect { height: figures.height.min(cells(9.0)), ..figures }]
        } else {
            figures.union(booth).layout(&Layout::vertical([Fill(1), Length(6)]))
        };
        Self {
            forecast,
            head,
            fields,
            picture,
            figures,
            has_cards,
            booth: if booth.height < 9 { Rect::ZERO } else { booth },
            save,
            button,
            line: line_for(stage, resolution),
        }
    }
}
