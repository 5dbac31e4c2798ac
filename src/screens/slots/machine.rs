//! Draws the three reels, with the lines of a win across them.

use ratatui::layout::Rect;

use super::reels::{self, Reel};
use crate::cues::spin::stops;
use crate::cues::time::{StageTime, ease_out};
use crate::model::games::slots::{Grid, Pattern, Spin, Win};
use crate::scene::ornament::pattern_role;
use crate::scene::{Kind, Level, ROW, Region, Role, Slant};
use crate::screens::parts::celebration::Celebration;
use crate::screens::parts::rounds::ShownRound;
use crate::store::settings::Speed;
use crate::ui::context::Context;
use crate::ui::layout::{Component, Page, Room, Span};

/// The fewest columns that the machine fits into.
const NARROWEST: u16 = 31;
/// The fewest rows that the machine fits into.
const LOWEST: u16 = 12;

/// The machine is at most this many times as wide as it is tall.
const WIDEST: f32 = 1.5;

/// How long a winning line takes to run through its cells.
const SWEEP: StageTime = StageTime(0.25);

/// How long a reel glows after it stops.
const STOP_GLOW: StageTime = StageTime(0.45);

/// The component that fills the booth of the slot machine.
pub struct MachineView<'a> {
    pub spin: Option<&'a ShownRound<Spin>>,
    /// The grid that the reels roll away from.
    pub before: Grid,
    pub celebration: Option<Celebration>,
    pub cx: &'a Context,
}

/// The window in which the three reels stand.
#[derive(Clone, Copy)]
struct Window {
    whole: Region,
    /// The space between two reels.
    gap: f32,
}

impl Window {
    fn new(inside: Rect) -> Self {
        let gap = inside.width.div_ceil(70);
        let reel_width = inside.width.saturating_sub(4 * gap) / 3;
        let cell_rows = (inside.height / 3).min(reel_width * 3 / 5);
        let width = 3 * reel_width + 2 * gap;
        let height = 3 * cell_rows;
        let x = inside.x + (inside.width - width) / 2;
        let y = inside.y + (inside.height - height) / 2;
        Self { whole: Rect::new(x, y, width, height).into(), gap: gap.into() }
    }

    fn reel(self, column: usize) -> Region {
        // With half a gap added at each end, every reel has an equal third.
        let half_gap = self.gap / 2.0;
        let third = self.whole.inset(-half_gap, 0.0).part(3, 1, column);
        third.inset(half_gap, 0.0)
    }

    /// Returns one of the nine cells, which are counted in reading order.
    fn cell(self, index: usize) -> Region {
        self.reel(index % 3).part(1, 3, index / 3)
    }

    /// Returns the place of a line that runs from edge to edge of three cells.
    fn line_through(self, cells: &[usize], slant: Slant) -> Region {
        let middle = self.cell(cells[1]).centre();
        match slant {
            Slant::Level => middle.sized(self.whole.width, ROW),
            Slant::Upright => middle.sized(ROW, self.whole.height),
            Slant::Falling | Slant::Rising => self.whole,
        }
    }
}

impl MachineView<'_> {
    fn reel(&self, column: usize) -> Reel {
        let Some(ShownRound { paid, timeline, is_quick, .. }) = self.spin else {
            return Reel::still(self.before, column);
        };
        let age = self.cx.now() - timeline.start();
        Reel::rolling(self.before, paid.round.grid, column, *is_quick, age)
    }

    /// Makes a reel glow as it stops, and the last most of all. The glow is the same whatever is
    /// won.
    fn add_stop_glow(&self, window: Window, column: usize, page: &mut Page) {
        let Some(spin) = self.spin else { return };
        let since = self.cx.now() - spin.timeline.start() - stops(spin.is_quick)[column];
        // In a quick spin, the glow would add to the flashing of the rolling reels.
        let is_quick = spin.is_quick || self.cx.speed() == Speed::Fast;
        if !self.cx.is_calm() && !is_quick && (StageTime::ZERO..STOP_GLOW).contains(&since) {
            let brightest = if column == 2 { 0.7 } else { 0.3 };
            let level = Level::new(brightest * (1.0 - since.share(StageTime::ZERO, STOP_GLOW)));
            page.add(window.reel(column), Kind::Beam { role: Role::Violet, level });
        }
    }

    fn add_symbols(&self, window: Window, column: usize, page: &mut Page) {
        let reel = self.reel(column);
        let top = window.cell(column);
        let clip = window.reel(column).inset(0.0, 0.5);
        for (digit, row) in reel.in_view() {
            let place = top.shifted(0.0, row * top.height);
            if reel.is_blurred() {
                page.scene.add_within(clip, place, Kind::Blur(digit));
            } else {
                page.scene.add_within(clip, place, Kind::Symbol(digit));
                page.scene.add_within(clip, place, Kind::SymbolDigit(digit));
            }
        }
    }

    /// Dims the cells that have no part in any win. Dimming for each win in turn would flash.
    fn dim_losing_cells(&self, window: Window, page: &mut Page) {
        let Some(spin) = self.spin else { return };
        for cell in 0..9 {
            if !spin.paid.round.wins.iter().any(|win| win.covers(cell)) {
                page.add(window.cell(cell), Kind::Unlit);
            }
        }
    }

    /// Returns how far the line of the latest win has swept through its cells, from 0 to 1.
    fn sweep_progress(&self) -> f32 {
        if let Some(spin) = self.spin
            && let Some(began) = reels::latest_win_began(spin)
            && !spin.timeline.is_over()
            && !self.cx.is_calm()
        {
            ease_out(self.cx.now().share(began, SWEEP))
        } else {
            1.0
        }
    }

    /// Adds the winning lines. They lie over the symbols, so that nothing breaks them.
    fn add_lines(&self, window: Window, wins: &[Win], page: &mut Page) {
        let swept = self.sweep_progress();
        for win in wins {
            let Some(slant) = slant_of(win.pattern) else { continue };
            for cells in &win.shapes {
                let line = window.line_through(cells, slant);
                let mut shown = line.inset(-ROW, -ROW);
                match slant {
                    Slant::Upright => shown.height *= swept,
                    Slant::Level | Slant::Falling | Slant::Rising => shown.width *= swept,
                }
                page.scene.add_within(shown, line, Kind::Link(slant, pattern_role(win.pattern)));
            }
        }
    }
}

/// Returns how the cells of a pattern are joined, if they are in a line.
fn slant_of(pattern: Pattern) -> Option<Slant> {
    match pattern {
        Pattern::Row => Some(Slant::Level),
        Pattern::Column => Some(Slant::Upright),
        Pattern::FallingDiagonal => Some(Slant::Falling),
        Pattern::RisingDiagonal => Some(Slant::Rising),
        Pattern::Sum | Pattern::Corners => None,
    }
}

/// Returns the colour of the frame round a cell. Only a pattern that has no line needs one.
fn frame_role(wins: &[Win], cell: usize) -> Option<Role> {
    let framed = wins.iter().rfind(|win| win.covers(cell) && slant_of(win.pattern).is_none());
    framed.map(|win| pattern_role(win.pattern))
}

impl Component for MachineView<'_> {
    fn width(&self, room: Room) -> Span {
        let widest = (WIDEST * ROW * f32::from(room.height)) as u16;
        let inside = Rect::new(0, 0, room.width.min(widest).max(NARROWEST), room.height);
        let window = Window::new(inside);
        Span::up_to(NARROWEST, (window.whole.width + 2.0 * window.gap) as u16)
    }

    fn height(&self, _room: Room) -> Span {
        Span::new(LOWEST, LOWEST + 3, u16::MAX)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let window = Window::new(area);
        let wins = self.spin.map(reels::wins_on_grid).unwrap_or_default();
        for column in 0..3 {
            page.add(window.reel(column), Kind::Reel);
        }
        for cell in 0..9 {
            if let Some(role) = frame_role(wins, cell) {
                page.add(window.cell(cell), Kind::Winner(role));
            }
        }
        for column in 0..3 {
            self.add_stop_glow(window, column, page);
            self.add_symbols(window, column, page);
        }
        if !wins.is_empty() {
            self.dim_losing_cells(window, page);
        }
        self.add_lines(window, wins, page);
        if let Some(celebration) = self.celebration {
            celebration.burst(window.whole.centre(), 0.8 * window.whole.height, &mut page.scene);
        }
    }
}
