//! A set of terminal cells.

use ratatui::layout::{Position, Rect};

/// Some of the cells of an area.
pub struct CellSet {
    area: Rect,
    /// Whether each cell of the area is in the set, in reading order.
    members: Vec<bool>,
}

impl CellSet {
    pub fn empty(area: Rect) -> Self {
        Self { area, members: vec![false; area.area() as usize] }
    }

    pub fn from_fn(area: Rect, is_member: impl Fn(Position) -> bool) -> Self {
        Self { area, members: area.positions().map(is_member).collect() }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    fn index(&self, at: Position) -> usize {
        let row = usize::from(at.y - self.area.y);
        let column = usize::from(at.x - self.area.x);
        row * usize::from(self.area.width) + column
    }

    pub fn contains(&self, at: Position) -> bool {
        self.members[self.index(at)]
    }

    pub fn insert(&mut self, cells: Rect) {
        for row in cells.intersection(self.area).rows().filter(|row| !row.is_empty()) {
            let first = self.index(row.as_position());
            self.members[first..][..row.width.into()].fill(true);
        }
    }

    /// Returns each unbroken stretch of members within a row, in reading order.
    pub fn runs(&self) -> Vec<Rect> {
        let mut runs = Vec::new();
        let rows = self.members.chunks(self.area.width.max(1).into());
        for (y, row) in (self.area.y..).zip(rows) {
            let mut x = self.area.x;
            for stretch in row.chunk_by(|a, b| a == b) {
                let length = stretch.len() as u16;
                let is_member = stretch[0];
                if is_member {
                    runs.push(Rect::new(x, y, length, 1));
                }
                x += length;
            }
        }
        runs
    }
}
