//! One of `wording`'s tables as a ratatui table.

use ratatui::layout::{Constraint, HorizontalAlignment};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::scene::{Palette, Role};
use crate::wording::table::{self, Column};

pub fn table(columns: &[Column], palette: &Palette) -> Table<'static> {
    let row = |text: &dyn Fn(&Column) -> String| {
        Row::new(columns.iter().map(|column| {
            let side =
                if column.figures { HorizontalAlignment::Right } else { HorizontalAlignment::Left };
            Line::from(text(column)).alignment(side)
        }))
    };
    let count = columns.first().map_or(0, |column| column.cells.len());
    let rows = (0..count).map(|index| row(&|column| column.cells[index].clone()));
    Table::new(rows, columns.iter().map(|column| Constraint::Length(column.width() as u16)))
        .header(
            row(&|column| column.heading.clone()).style(palette.style(Role::Muted, Role::Ground)),
        )
        .column_spacing(table::GAP as u16)
        .style(palette.style(Role::Text, Role::Ground))
}
