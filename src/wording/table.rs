//! Tables of text, and their layout in aligned lines.

use std::fmt::Display;

use crate::model::label::columns;

pub const GAP: usize = 2;

#[derive(Clone, Debug)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<String>,
    /// Figures line up on the right, words on the left.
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

    /// Bars of `block`, the longest of them `width` long.
    pub fn bars(values: &[f64], width: usize, block: &str) -> Self {
        let most = values.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        Self::words(
            "",
            values.iter().map(|value| block.repeat((value / most * width as f64).round() as usize)),
        )
    }

    pub fn width(&self) -> usize {
        self.cells.iter().chain([&self.heading]).map(|cell| columns(cell)).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug)]
pub struct TextTable(pub Vec<Column>);

impl TextTable {
    pub fn rows(&self) -> usize {
        self.0.first().map_or(0, |column| column.cells.len())
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|column| column.width() + GAP).sum::<usize>().saturating_sub(GAP)
    }

    /// The headings, then the rows.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![String::new(); self.rows() + 1];
        for column in &self.0 {
            let width = column.width();
            for (line, cell) in
                lines.iter_mut().zip([&column.heading].into_iter().chain(&column.cells))
            {
                let room = width - columns(cell);
                let (before, after) = if column.figures { (room, GAP) } else { (0, room + GAP) };
                line.extend([&" ".repeat(before), cell, &" ".repeat(after)].map(String::as_str));
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// Each row as a sentence that names its figures, for a screen reader.
    pub fn sentences(&self) -> Vec<String> {
        let Some((first, rest)) = self.0.split_first() else { return Vec::new() };
        let sentence = |(row, name): (usize, _)| {
            let figure = |column: &Column| {
                format!("{} {}", column.heading.to_lowercase(), column.cells[row])
            };
            format!("{name}: {}.", super::figures::list(rest.iter().map(figure), ", "))
        };
        first.cells.iter().enumerate().map(sentence).collect()
    }
}
