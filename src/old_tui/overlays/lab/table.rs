//! The lab's table: each outcome's exact chance beside its count, scrolled to the chosen row.

use crate::model::odds::{Odds, Tally};
use crate::model::setup::Game;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::paint::{Area, Role, width};
use crate::old_tui::ui::Ui;
use crate::wording::odds as words;
use crate::wording::table::{Column, GAP, Table};

const SHORTEST_BAR: i32 = 14;

pub fn draw(ui: &mut Ui, mut area: Area, game: Game, odds: &Odds, tally: &Tally, chosen: usize) {
    let mut table = words::table(game, odds);
    table.0.push(words::seen_column(odds, tally));
    fit(&mut table, (area.w - 2).max(0) as usize);
    let (lines, rows, bars_at) = (table.lines(), table.rows(), table.width() as i32 + 3);
    let legend = if area.w - bars_at >= SHORTEST_BAR { "■ seen ─ exact" } else { "" };
    ui.text(area.cut_top(1), &format!(" {}  {legend}", lines[0]), Role::Muted);

    let shares = |row: usize| {
        (tally.count(row) as f64 / tally.rounds().max(1) as f64, odds.outcomes[row].probability)
    };
    let longest =
        (0..rows).map(shares).fold(0.0, |longest, (seen, exact)| seen.max(exact).max(longest));
    let room = area.h.max(1) as usize;
    let first = (chosen + 1).saturating_sub(room.div_ceil(2)).min(rows.saturating_sub(room));
    for row in (first..rows).take(room) {
        let mut line = area.cut_top(1);
        let (mark, pen) = match row {
            _ if row == chosen => ("►", Role::Gold.bold()),
            _ if row == first && row > 0 => ("▲", Role::Text.into()),
            _ if row + 1 == first + room && row + 1 < rows => ("▼", Role::Text.into()),
            _ => (" ", Role::Text.into()),
        };
        ui.text(line, &format!("{mark}{}", lines[row + 1]), pen);
        ui.target(line, Action::Choose(row as u8), Some(Dial::Row));
        if row == chosen {
            ui.board_cursor(line.x, line.y);
        }
        line.cut_left(bars_at);
        row_bar(ui, line, shares(row).0 / longest, shares(row).1 / longest);
    }
}

/// Makes room by dropping the prizes, and then the longest fractions, which the status line gives.
fn fit(table: &mut Table, columns: usize) {
    if table.width() > columns {
        table.0.retain(|column| column.figures);
    }
    let over = table.width().saturating_sub(columns);
    if let Some(fractions) =
        table.0.iter_mut().find(|column| column.heading == words::FRACTION).filter(|_| over > 0)
    {
        let room = Column::width(fractions).saturating_sub(over + GAP) as i32;
        fractions
            .cells
            .iter_mut()
            .filter(|cell| width(cell) > room)
            .for_each(|cell| *cell = "…".into());
    }
}

/// What was seen as a bar, over a line for the exact odds.
fn row_bar(ui: &mut Ui, row: Area, seen: f64, exact: f64) {
    if row.w < SHORTEST_BAR || row.is_empty() {
        return;
    }
    let length = |share: f64| (share * f64::from(row.w)).round() as i32;
    (0..length(exact)).for_each(|x| ui.glyph(row.x + x, row.y, '─', Role::Muted));
    (0..length(seen)).for_each(|x| ui.glyph(row.x + x, row.y, '■', Role::Green.shape()));
}
