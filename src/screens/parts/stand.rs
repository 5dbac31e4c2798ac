//! The composition that every game shares: a booth, with a sign, readouts and controls beside it.
//!
//! What a window has no room for gets an empty area.

use crate::screens::parts::miniatures::paint_of;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::fairground::{self, Chase};
use crate::model::games::Game;
use crate::scene::Resolution;
use crate::scene::{Booth, Kind, Region, Role, Scene, Trim, Words};
use crate::ui::view::{Places, Shape};
use crate::wording::signs;

/// The stage of a 120x30 window, which all the sizes here are for.
const USUAL_WIDTH: f32 = 120.0;
const USUAL_HEIGHT: f32 = 27.0;
const COLUMN_WIDTH: f32 = 23.0;
const SIGN_ROWS: f32 = 6.0;
const BUTTON_ROWS: f32 = 5.0;

const NARROWEST_WITH_TWO_COLUMNS: u16 = 110;
const SHORTEST_WITH_TWO_COLUMNS: u16 = 25;
const NARROWEST_WITH_A_COLUMN: u16 = 78;
/// A stage this tall, and taller than it is wide, has the columns below the booth.
const SHORTEST_UPRIGHT: u16 = 41;
const ROWS_BELOW_UPRIGHT: u16 = 19;

/// What one game needs of the composition.
pub struct Needs {
    pub dials: u16,
    /// Inside the booth, and to its right, at the least.
    pub inside_width: u16,
    pub beside_width: u16,
    /// Where there is only one column: its width, and the rows for facts at its top.
    pub column_width: u16,
    pub fact_rows: u16,
    /// Whether a low booth should give up most of its trim.
    pub wants_height: bool,
    /// A booth of just these rows gives up its awning too.
    pub snug_rows: Option<u16>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stand {
    stage: Rect,
    /// How much larger than usual things are.
    scale: f32,
    line: f32,
    booth: Rect,
    trim: Trim,
    pub inside: Rect,
    pub beside: Rect,
    sign: Rect,
    pub facts: Rect,
    pub result: Rect,
    /// The one card that both of those are on, where they share a column.
    shared_card: Rect,
    dials: (Rect, Shape),
    button: Rect,
}

pub fn scale_of(stage: Rect) -> f32 {
    (f32::from(stage.width) / USUAL_WIDTH).min(f32::from(stage.height) / USUAL_HEIGHT).max(1.0)
}

/// The height of a line of small text.
pub fn line_for(stage: Rect, resolution: Resolution) -> f32 {
    let line = 2.0 * scale_of(stage);
    resolution.text_spacing(line).max(((line + 0.4) / 2.0).floor() * 2.0)
}

pub fn is_upright(stage: Rect) -> bool {
    stage.height >= SHORTEST_UPRIGHT && 2 * stage.height > stage.width
}

pub fn trim_for(area: Rect, wants_height: bool) -> Trim {
    match area.height {
        rows if rows < 19 || (rows < 25 && wants_height) => {
            Trim { awning: 1, eaves: 0, wall: 2, foot: 0 }
        }
        ..25 => Trim { awning: 2, eaves: 0, wall: 2, foot: 1 },
        _ if area.width < 66 => Trim { awning: 2, eaves: 0, wall: 2, foot: 1 },
        rows if rows < 36 || area.width < 80 => Trim { awning: 2, eaves: 1, wall: 2, foot: 1 },
        rows if rows < 54 || area.width < 110 => Trim { awning: 3, eaves: 1, wall: 2, foot: 1 },
        _ => Trim { awning: 5, eaves: 2, wall: 4, foot: 2 },
    }
}

impl Stand {
    /// `used_width` says how much the game would use of an inside of some size.
    pub fn new(
        stage: Rect,
        resolution: Resolution,
        needs: &Needs,
        used_width: impl Fn(Rect) -> u16,
    ) -> Self {
        let mut stand = Self::bare(stage, resolution);
        let spare = stage.width.saturating_sub(needs.inside_width + needs.beside_width + 4);
        let (column, gap) = (stand.cells(COLUMN_WIDTH), stand.cells(1.0));
        let fit = |stand: &mut Self, room: Rect| stand.fit_booth(room, needs, &used_width);

        if is_upright(stage) {
            let rows = (stage.height * 3 / 8).max(ROWS_BELOW_UPRIGHT);
            let [above, below] =
                stage.layout(&Layout::vertical([Fill(1), Length(rows)]).spacing(1));
            let [left, right] =
                below.layout(&Layout::horizontal([Fill(1); 2]).spacing(2).horizontal_margin(2));
            fit(&mut stand, above);
            stand.fill_columns(left, right, needs);
        } else if stage.width >= NARROWEST_WITH_TWO_COLUMNS
            && stage.height >= SHORTEST_WITH_TWO_COLUMNS
            && spare >= 2 * column + 4 * gap + 2
        {
            let middle = stage.inner(Margin::new(column + 2 * gap, 0));
            let taken = fit(&mut stand, middle);
            let gap = gap + ((middle.width - taken.width) / 4).min(3 * gap);
            let left = Rect { x: taken.x - gap - column, width: column, ..stage };
            stand.fill_columns(left, Rect { x: taken.right() + gap, ..left }, needs);
        } else if stage.width >= NARROWEST_WITH_A_COLUMN && spare > needs.column_width {
            let width = (stage.width / 4).clamp(needs.column_width, 32).min(spare - 1);
            let used = fit(&mut stand, Rect { width: stage.width - width - 1, ..stage });
            let both = Layout::horizontal([used.width, width]).spacing(1).flex(Flex::Center);
            let [booth, column] = stage.layout(&both);
            fit(&mut stand, booth);
            stand.fill_one_column(column, needs);
        } else {
            let [above, strip] = stage.layout(&Layout::vertical([Fill(1), Length(1)]));
            fit(&mut stand, above);
            stand.dials = (strip, Shape::PillStrip);
        }
        stand
    }

    fn bare(stage: Rect, resolution: Resolution) -> Self {
        let none = Rect::ZERO;
        Self {
            stage,
            scale: scale_of(stage),
            line: line_for(stage, resolution),
            booth: none,
            trim: trim_for(stage, false),
            inside: none,
            beside: none,
            sign: none,
            facts: none,
            result: none,
            shared_card: none,
            dials: (none, Shape::Pills),
            button: none,
        }
    }

    /// So many cells at the usual size, at this one.
    pub fn cells(&self, usual: f32) -> u16 {
        (usual * self.scale).round() as u16
    }

    /// The height of a line of small text.
    pub fn line(&self) -> f32 {
        self.line
    }

    /// Returns what the booth and all beside it take of the room.
    fn fit_booth(&mut self, room: Rect, needs: &Needs, used_width: impl Fn(Rect) -> u16) -> Rect {
        self.trim = trim_for(room, needs.wants_height);
        if needs.snug_rows == Some(room.height) {
            self.trim = Trim { awning: 0, foot: 0, ..self.trim };
        }
        let beside = self.cells(needs.beside_width.into());
        let most = self.trim.inside(Rect { width: room.width - beside, ..room }.into()).cells();
        let width = used_width(most).min(most.width) + self.trim.width();
        let taken = room.centered_horizontally(Length(width + beside));
        self.booth = Rect { width, ..taken };
        self.inside = self.trim.inside(self.booth.into()).cells();
        let wall = self.booth.right() - self.trim.eaves;
        self.beside = Rect { x: wall, width: taken.right() - wall, ..self.inside };
        taken
    }

    fn fill_columns(&mut self, left: Rect, right: Rect, needs: &Needs) {
        let top = self.cells(1.0) * u16::from(left.height > 26);
        let left_rows = [Length(top), Length(self.cells(SIGN_ROWS)), Length(top), Fill(1)];
        [_, self.sign, _, self.facts] = left.layout(&Layout::vertical(left_rows));

        let dial_rows = if right.height < 25 { 1 } else { self.cells(2.7).saturating_sub(1) | 1 };
        let dials = Length(dial_rows * needs.dials);
        let right_rows = [Length(top), Fill(1), dials, Length(self.cells(BUTTON_ROWS))];
        [_, self.result, self.dials.0, self.button] = right.layout(&Layout::vertical(right_rows));
    }

    fn fill_one_column(&mut self, column: Rect, needs: &Needs) {
        let (dial_rows, button_rows) = match column.height {
            ..20 => (1, 3),
            20..27 => (1, 4),
            27..32 => (1, 5),
            _ => (3, 5),
        };
        let rows =
            Layout::vertical([Fill(1), Length(dial_rows * needs.dials), Length(button_rows)]);
        [self.shared_card, self.dials.0, self.button] = column.layout(&rows);
        let inside = self.shared_card.inner(Margin::new(1, 1));
        [self.facts, self.result] =
            inside.layout(&Layout::vertical([Length(needs.fact_rows), Fill(1)]));
    }

    /// Whether facts and the result have a column each.
    pub fn is_roomy(&self) -> bool {
        !self.sign.is_empty()
    }

    /// What the dials leave of their strip, where that stands for both columns.
    pub fn strip(&self) -> Option<Rect> {
        (self.dials.1 == Shape::PillStrip).then_some(self.dials.0)
    }

    pub fn places<M>(&self, main: M, dials: impl IntoIterator<Item = M>) -> Places<M> {
        Places::default().controls(self.button, Shape::Large, [main]).controls(
            self.dials.0,
            self.dials.1,
            dials,
        )
    }

    /// The sky, the empty booth and the sign.
    pub fn scene(&self, game: Game, inside: Role, chase: Chase) -> Scene {
        let mut scene = fairground::open_air(self.stage);
        let booth = Booth { paint: paint_of(game), inside, trim: self.trim };
        fairground::lit_booth(&mut scene, self.booth.into(), booth, chase);
        if self.is_roomy() {
            fairground::sign(
                &mut scene,
                self.sign.into(),
                Words::new(signs::name(game), Role::Gold),
                chase,
            );
        }
        scene.add(self.shared_card, Kind::Card);
        scene
    }

    /// Puts a card under a part of `facts` or `result`, if it has none, and returns the room on it.
    pub fn card(&self, scene: &mut Scene, place: impl Into<Region>) -> Region {
        let place = place.into();
        if !self.is_roomy() {
            return place;
        }
        scene.add(place, Kind::Card);
        place.inset(self.line() / 2.0, 2.0)
    }

    /// The top of `facts`, for a card that holds something of this height.
    pub fn facts_for(&self, height: f32) -> Region {
        Region::from(self.facts).take_top(height + if self.is_roomy() { 4.0 } else { 0.0 })
    }
}
