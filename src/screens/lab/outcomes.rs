//! The lab's table, scrolled to the chosen row.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::text::Span;
use ratatui::widgets::{HighlightSpacing, StatefulWidget, TableState, Widget};

use super::layout::LabLayout;
use crate::scene::{Palette, Role};
use crate::ui::widgets::table::table;

pub fn render(
    layout: &LabLayout,
    chosen: usize,
    marked: RangeInclusive<usize>,
    palette: &Palette,
    buffer: &mut Buffer,
) {
    let outcomes = table(&layout.rows.0, palette)
        .highlight_symbol("►")
        .highlight_spacing(HighlightSpacing::Always);
    let mut state = TableState::new().with_offset(layout.first_row).with_selected(chosen);
    StatefulWidget::render(outcomes, layout.table, buffer, &mut state);
    let last = layout.outcome_rows().last().map_or(0, |(last, _)| last);
    for (outcome, row) in layout.outcome_rows() {
        let sign = match outcome {
            _ if outcome == chosen => "",
            _ if marked.contains(&outcome) => "•",
            _ if outcome == layout.first_row && outcome > 0 => "▲",
            _ if outcome == last && last + 1 < layout.odds.outcomes.len() => "▼",
            _ => "",
        };
        Span::raw(sign).render(row, buffer);
        if marked.contains(&outcome) {
            buffer.set_style(row, palette.style(Role::Gold, Role::Ground).bold());
        }
    }
}
