//! Where the counts, the chart and the controls go.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::scene::Resolution;
use crate::screens::parts::stand::{line_for, scale_of};

pub struct CrowdLayout {
    pub stage: Rect,
    pub line: f32,
    pub counts: Rect,
    pub chart: Rect,
    /// For the rounds so far and the median purse.
    pub readout: Rect,
    pub dials: Rect,
    pub button: Rect,
}

impl CrowdLayout {
    pub fn new(stage: Rect, resolution: Resolution) -> Self {
        let cells = |usual: f32| (usual * scale_of(stage)).round() as u16;
        let (count_rows, dial_rows, button_rows) = match stage.height {
            ..20 => (3, 1, 3),
            20..25 => (5, 1, 4),
            _ => (cells(6.0), cells(2.7).saturating_sub(1) | 1, cells(5.0)),
        };
        let column_width = if stage.width < 110 { 20 } else { cells(23.0) };
        let [counts, below] = stage.layout(&Layout::vertical([Length(count_rows), Fill(1)]));
        let [chart, column] = below.layout(&Layout::horizontal([Fill(1), Length(column_width)]));
        let [readout, dials, button] =
            column.layout(&Layout::vertical([Fill(1), Length(4 * dial_rows), Length(button_rows)]));
        Self { stage, line: line_for(stage, resolution), counts, chart, readout, dials, button }
    }
}
