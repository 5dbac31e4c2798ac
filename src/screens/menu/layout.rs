//! Where the sign, the booths and the smaller signs go.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Margin, Rect};

use crate::model::games::Game;
use crate::scene::{Region, Trim};
use crate::screens::parts::stand::{is_upright, scale_of};

/// A booth's front has room for a lettered name from this many rows.
const LETTERED_FROM: u16 = 15;

pub struct MenuLayout {
    pub stage: Rect,
    pub title: Rect,
    pub tagline: Rect,
    pub booths: Vec<BoothLayout>,
    pub signs: Rect,
}

pub struct BoothLayout {
    pub game: Game,
    /// With a cell all round for the mark of the focus.
    pub whole: Rect,
    pub trim: Trim,
    pub name: Region,
    pub invitation: Region,
}

impl MenuLayout {
    pub fn new(stage: Rect) -> Self {
        let cells = |usual: f32| (usual * scale_of(stage)).round() as u16;
        let (title_rows, sign_rows) = match stage.height {
            ..20 => (4, 1),
            20..26 => (6, 1),
            _ => (cells(7.0), cells(2.7).saturating_sub(1) | 1),
        };
        let tagline_rows = (scale_of(stage) + 0.2) as u16;
        let spare = stage.height - title_rows - tagline_rows - sign_rows;
        let (upright, count) = (is_upright(stage), Game::ARCADE.len() as u16);
        let booth_rows = if upright { spare } else { spare.min(stage.width / 6 + 2) };
        let rows =
            Layout::vertical([title_rows, tagline_rows, booth_rows, sign_rows]).flex(Flex::Center);
        let [title, tagline, booths, signs] = stage.layout(&rows);

        let widest =
            if upright { 4 * booth_rows / count } else { count * (booth_rows * 9 / 4).max(20) };
        let booths = booths.centered_horizontally(Length(widest.min(stage.width / count * count)));
        let (across, down) = if upright { (1, count) } else { (count, 1) };
        let place = |index| Region::from(booths).part(across.into(), down.into(), index).cells();
        Self {
            stage,
            title: title
                .centered_horizontally(Length(cells(58.0).min(stage.width * 3 / 4).max(52))),
            tagline,
            booths: Game::ARCADE
                .iter()
                .enumerate()
                .map(|(index, &game)| BoothLayout::new(game, place(index)))
                .collect(),
            signs: signs.centered_horizontally(Length(booths.width.max(58) - 2)),
        }
    }
}

impl BoothLayout {
    fn new(game: Game, whole: Rect) -> Self {
        let (rows, size) = (whole.height, whole.height.div_ceil(20));
        let name_rows = if rows >= LETTERED_FROM && whole.width >= 28 {
            rows / 4 + u16::from(rows == LETTERED_FROM)
        } else {
            1 + u16::from(rows >= 13)
        };
        let invitation_rows = if rows < 12 { 0 } else { size };
        let trim = Trim {
            awning: (rows / 8).max(1) + u16::from((12..16).contains(&rows)),
            eaves: u16::from(whole.width > 24),
            wall: size,
            foot: name_rows + invitation_rows,
        };
        let mut front = trim
            .body(whole.inner(Margin::new(1, 1)).into())
            .take_bottom(2.0 * f32::from(trim.foot));
        let invitation = front.take_bottom(2.0 * f32::from(invitation_rows));
        Self { game, whole, trim, name: front, invitation }
    }

    pub fn booth(&self) -> Region {
        self.whole.inner(Margin::new(1, 1)).into()
    }

    /// The row whose ends have arrows while the booth has the focus.
    pub fn pointer(&self) -> Region {
        self.name.text_row().inset(1.0, 0.0)
    }
}
