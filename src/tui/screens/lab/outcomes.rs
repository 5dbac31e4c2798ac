//! The lab's table: each outcome's exact chance beside its count, scrolled to the chosen row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{HighlightSpacing, StatefulWidget, TableState, Widget};

use super::layout::LabLayout;
use crate::model::setup::Game;
use crate::scene::{Palette, Role, width};
use crate::tui::widgets::dialog::line;
use crate::tui::widgets::table::table;
use crate::wording::table::{GAP, Table};
use crate::wording::{lab, odds};

const SHORTEST_BAR: u16 = 14;

pub fn render(
    layout: &LabLayout,
    game: Game,
    chosen: usize,
    palette: &Palette,
    buffer: &mut Buffer,
) {
    let (area, count) = (layout.table, layout.odds.outcomes.len());
    if area.is_empty() {
        return;
    }
    let mut figures = odds::table(game, &layout.odds);
    figures.0.push(odds::seen_column(&layout.odds, &layout.sample.tally));
    fit(&mut figures, usize::from(area.width - 2));
    let outcomes = table(&figures.0, palette)
        .highlight_symbol("►")
        .highlight_spacing(HighlightSpacing::Always)
        .row_highlight_style(palette.style(Role::Gold, Role::Ground).bold());
    StatefulWidget::render(
        outcomes,
        area,
        buffer,
        &mut TableState::new().with_offset(layout.first_row).with_selected(chosen),
    );

    let (first, last) = (layout.outcome_rows().next(), layout.outcome_rows().last());
    let more = [("▲", first.filter(|row| row.0 > 0)), ("▼", last.filter(|row| row.0 + 1 < count))];
    for (arrow, (_, row)) in more
        .into_iter()
        .filter_map(|(arrow, row)| Some((arrow, row.filter(|row| row.0 != chosen)?)))
    {
        Span::raw(arrow).render(row, buffer);
    }
    let left = figures.width() as u16 + 3;
    if area.width >= left + SHORTEST_BAR {
        bars(layout, Rect { x: area.x + left, width: area.width - left, ..area }, palette, buffer);
    }
}

/// Makes room by dropping the prizes, and then the longest fractions, which the status line gives.
fn fit(table: &mut Table, columns: usize) {
    if table.width() > columns {
        table.0.retain(|column| column.figures);
    }
    let over = table.width().saturating_sub(columns);
    if let Some(fractions) =
        table.0.iter_mut().find(|column| column.heading == odds::FRACTION).filter(|_| over > 0)
    {
        let room = fractions.width().saturating_sub(over + GAP) as u16;
        fractions
            .cells
            .iter_mut()
            .filter(|cell| width(cell) > room)
            .for_each(|cell| *cell = "…".into());
    }
}

/// What was seen as a bar, over a line for the exact odds.
fn bars(layout: &LabLayout, area: Rect, palette: &Palette, buffer: &mut Buffer) {
    let (outcomes, tally) = (&layout.odds.outcomes, &layout.sample.tally);
    let seen = |index| tally.count(index) as f64 / tally.rounds().max(1) as f64;
    let longest = outcomes
        .iter()
        .enumerate()
        .map(|(index, outcome)| seen(index).max(outcome.probability))
        .fold(0.0, f64::max);
    let bar = |glyph: &str, share: f64| {
        glyph.repeat((share / longest * f64::from(area.width)).round() as usize)
    };
    line(format!("■ {} ─ {}", lab::SEEN, lab::EXACT), Role::Muted, palette).render(area, buffer);
    for (index, row) in layout.outcome_rows() {
        let row = row.intersection(area);
        Span::styled(
            bar("─", outcomes[index].probability),
            palette.style(Role::Muted, Role::Ground),
        )
        .render(row, buffer);
        Span::styled(bar("■", seen(index)), palette.style(Role::Green, Role::Ground))
            .render(row, buffer);
    }
}
