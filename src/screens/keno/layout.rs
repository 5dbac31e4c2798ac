//! Where the ticket's numbers go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::cursor::columns;
use crate::scene::Resolution;
use crate::screens::parts::stand::{Needs, Stand};

/// Two figures, a mark on each side, and room for the cursor.
const NARROWEST_NUMBER: u16 = 5;

pub struct KenoLayout {
    pub stand: Stand,
    pub pay_table: Rect,
    /// For quick pick and clear, where there is room.
    pub buttons: Rect,
    /// The place of number 1.
    first: Rect,
    columns: u16,
}

impl KenoLayout {
    pub fn new(area: Rect, resolution: Resolution, highest: u8, pay_lines: u16) -> Self {
        let (columns, rows) =
            (u16::from(columns(highest)), u16::from(highest.div_ceil(columns(highest))));
        let needs = Needs {
            dials: 3,
            inside_width: NARROWEST_NUMBER * columns,
            beside_width: 0,
            column_width: 25,
            fact_rows: pay_lines.min(area.height / 4) + 1,
            wants_height: false,
            snug_rows: Some(2 * rows),
        };
        // A number's place is about square, and never much wider than that.
        let size = |inside: Rect| {
            let height = (inside.height / rows).clamp(1, (inside.width / columns * 3 / 5).max(2));
            ((inside.width / columns).min(2 * height + 2).max(NARROWEST_NUMBER), height)
        };
        let stand = Stand::new(area, resolution, &needs, |inside| size(inside).0 * columns + 2);
        let (width, height) = size(stand.inside);
        let grid = stand.inside.centered(Length(width * columns), Length(height * rows));

        let button_rows = if stand.is_roomy() && stand.facts.height >= 19 {
            stand.cells(2.7).saturating_sub(1) | 1
        } else {
            0
        };
        let [pay_table, buttons] =
            stand.facts.layout(&Layout::vertical([Fill(1), Length(2 * button_rows)]));
        Self { stand, pay_table, buttons, first: Rect { width, height, ..grid }, columns }
    }

    pub fn number(&self, number: u8) -> Rect {
        let (index, first) = (u16::from(number) - 1, self.first);
        Rect {
            x: first.x + index % self.columns * first.width,
            y: first.y + index / self.columns * first.height,
            ..first
        }
    }
}
