//! Tables of text, and their layout in aligned lines.

use std::fmt::Display;
use std::iter;

use super::figures::list;
use crate::model::label::columns;

/// The number of spaces between two columns.
pub const GAP: usize = 2;

/// One column of a table: a heading and the cells below it.
#[derive(Clone, Debug)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<String>,
    /// Whether the cells are figures, which line up on the right. Words line up on the left.
    pub figures: bool,
}

impl Column {
    pub fn figures<T: Display>(heading: &str, cells: impl IntoIterator<Item = T>) -> Self {
        let cells = cells.into_iter().map(|cell| cell.to_string()).collect();
        Self { heading: heading.into(), cells, figures: true }
    }

    pub fn words<T: Display>(heading: &str, cells: impl IntoIterator<Item = T>) -> Self {
        Self { figures: false, ..Self::figures(heading, cells) }
    }

    /// Returns a bar chart with no heading. The longest bar repeats `block` `width` times.
    pub fn bars(values: &[f64], width: usize, block: &str) -> Self {
        let largest = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let bar = |value: &f64| {
            let length = (value / largest * width as f64).round() as usize;
            block.repeat(length)
        };
        Self::words("", values.iter().map(bar))
    }

    fn heading_and_cells(&self) -> impl Iterator<Item = &String> {
        iter::once(&self.heading).chain(&self.cells)
    }

    pub fn width(&self) -> usize {
        self.heading_and_cells().map(|cell| columns(cell)).max().unwrap_or(0)
    }
}

/// A table of text, held as its columns from left to right.
#[derive(Clone, Debug)]
pub struct TextTable(pub Vec<Column>);

impl TextTable {
    pub fn column_count(&self) -> usize {
        self.0.len()
    }

    pub fn rows(&self) -> usize {
        self.0.first().map_or(0, |column| column.cells.len())
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|column| column.width() + GAP).sum::<usize>().saturating_sub(GAP)
    }

    /// Adds columns on the right.
    pub fn append(&mut self, columns: impl IntoIterator<Item = Column>) {
        self.0.extend(columns);
    }

    /// Removes the columns with these headings, one at a time, until the table fits the width.
    pub fn narrow_to(&mut self, width: usize, optional_headings: &[&str]) {
        for &heading in optional_headings {
            if self.width() > width {
                self.0.retain(|column| column.heading != heading);
            }
        }
    }

    /// Returns a line of headings, and then a line for each row.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![String::new(); self.rows() + 1];
        for column in &self.0 {
            let width = column.width();
            for (line, cell) in lines.iter_mut().zip(column.heading_and_cells()) {
                let room = width - columns(cell);
                let (before, after) = if column.figures { (room, GAP) } else { (0, room + GAP) };
                line.push_str(&" ".repeat(before));
                line.push_str(cell);
                line.push_str(&" ".repeat(after));
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// Returns each row as a sentence that names its figures, for a screen reader.
    pub fn sentences(&self) -> Vec<String> {
        let Some((first, rest)) = self.0.split_first() else { return Vec::new() };
        let sentence = |(row, name): (usize, _)| {
            let figure = |column: &Column| {
                format!("{} {}", column.heading.to_lowercase(), column.cells[row])
            };
            format!("{name}: {}.", list(rest.iter().map(figure), ", "))
        };
        first.cells.iter().enumerate().map(sentence).collect()
    }
}
