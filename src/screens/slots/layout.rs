//! Where the reels and the lever go.

use ratatui::layout::Rect;

use crate::model::games::slots::{Machine, Pattern};
use crate::scene::Region;
use crate::scene::Resolution;
use crate::screens::parts::stand::{Needs, Stand};

/// What the machine has paid, and what it pays back.
const FIGURE_ROWS: u16 = 2;

/// The window is at most this many times as wide as it is tall.
const WIDEST: f32 = 1.5;

pub struct SlotsLayout {
    pub stand: Stand,
    /// All three reels.
    pub window: Region,
    pub lever: Region,
    /// The lines of the pay table.
    pub patterns: Vec<Pattern>,
    /// Whether a third row of figures says that no real machine pays so much.
    pub is_unreal: bool,
    pub figure_rows: u16,
    gap: f32,
}

impl SlotsLayout {
    pub fn new(area: Rect, resolution: Resolution, machine: &Machine, is_unreal: bool) -> Self {
        let figure_rows = FIGURE_ROWS + u16::from(is_unreal);
        let patterns: Vec<Pattern> =
            Pattern::ALL.into_iter().filter(|&pattern| !machine.pays(pattern).is_zero()).collect();
        let needs = Needs {
            dials: 1,
            inside_width: 40,
            beside_width: 4,
            column_width: 23,
            fact_rows: patterns.len() as u16 + figure_rows,
            wants_height: false,
            snug_rows: None,
        };
        let stand = Stand::new(area, resolution, &needs, |inside| {
            inside.width.min((2.0 * WIDEST * f32::from(inside.height)) as u16)
        });
        let (inside, gap) = (Region::from(stand.inside), f32::from(stand.cells(1.0)));
        let reel_width = ((inside.width - 4.0 * gap) / 3.0).floor();
        let cell_height =
            ((inside.height / 6.0).floor() * 2.0).min((reel_width * 0.6).floor() * 2.0);
        let window = Region::from(
            inside
                .centred(3.0 * reel_width + 2.0 * gap, 3.0 * cell_height)
                .shifted(0.01, 0.5)
                .cells(),
        );
        let window = Region { height: 3.0 * cell_height, ..window };
        let beside = Region::from(stand.beside);
        Self {
            stand,
            window,
            lever: beside.centred(beside.width, 0.7 * window.height),
            patterns,
            is_unreal,
            figure_rows,
            gap,
        }
    }

    pub fn reel(&self, column: usize) -> Region {
        self.window.inset(-self.gap / 2.0, 0.0).part(3, 1, column).inset(self.gap / 2.0, 0.0)
    }

    /// One of the nine, in reading order.
    pub fn cell(&self, index: usize) -> Region {
        self.reel(index % 3).part(1, 3, index / 3)
    }
}
