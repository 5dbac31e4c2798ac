//! The slot machine: a 3x3 grid, what it wins, and the exact odds of each pay.

use std::collections::BTreeMap;

use crate::model::money::Credits;
use crate::model::odds::{Odds, Outcome};
use crate::model::random::Stream;

pub const GRIDS: u64 = 19_683;

/// Cells are numbered 0 to 8 in reading order.
pub type Cells = &'static [usize];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [u8; 9]);

impl Grid {
    /// Each index below [`GRIDS`] is a different grid.
    pub fn nth(index: u64) -> Self {
        let mut rest = index as u32;
        Self(std::array::from_fn(|_| {
            let symbol = (rest % 3) as u8 + 1;
            rest /= 3;
            symbol
        }))
    }

    pub fn sum(self) -> u8 {
        self.0.iter().sum()
    }

    fn alike(self, cells: Cells) -> bool {
        cells.iter().fold(true, |alike, &cell| alike & (self.0[cell] == self.0[cells[0]]))
    }
}

/// A line of the pay table. Each pays once, however many of its shapes match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Sum,
    FallingDiagonal,
    RisingDiagonal,
    Row,
    Column,
    Corners,
}

impl Pattern {
    pub const ALL: [Self; 6] = [
        Self::Sum,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
        Self::Row,
        Self::Column,
        Self::Corners,
    ];

    /// One shape that matches it: the middle one, where there are several.
    pub fn example(self) -> Cells {
        self.shapes()[self.shapes().len() / 2]
    }

    fn shapes(self) -> &'static [Cells] {
        match self {
            Self::Sum => &[&[0, 1, 2, 3, 4, 5, 6, 7, 8]],
            Self::FallingDiagonal => &[&[0, 4, 8]],
            Self::RisingDiagonal => &[&[6, 4, 2]],
            Self::Row => &[&[0, 1, 2], &[3, 4, 5], &[6, 7, 8]],
            Self::Column => &[&[0, 3, 6], &[1, 4, 7], &[2, 5, 8]],
            Self::Corners => &[&[0, 2, 6, 8]],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub pattern: Pattern,
    pub pays: Credits,
    /// Every shape that matched.
    pub shapes: Vec<Cells>,
}

impl Win {
    pub fn covers(&self, cell: usize) -> bool {
        self.shapes.iter().any(|shape| shape.contains(&cell))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spin {
    pub grid: Grid,
    pub wins: Vec<Win>,
    pub pay: Credits,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub(in crate::model) price: u64,
    pub(in crate::model) sum_over: u8,
    pub(in crate::model) sum: u64,
    pub(in crate::model) diagonal: u64,
    pub(in crate::model) row: u64,
    pub(in crate::model) column: u64,
    pub(in crate::model) corners: u64,
}

impl Default for Machine {
    fn default() -> Self {
        Self { price: 1, sum_over: 20, sum: 2, diagonal: 2, row: 2, column: 2, corners: 3 }
    }
}

impl Machine {
    pub fn price(&self) -> Credits {
        Credits(self.price)
    }

    pub fn sum_over(&self) -> u8 {
        self.sum_over
    }

    pub fn pays(&self, pattern: Pattern) -> Credits {
        Credits(match pattern {
            Pattern::Sum => self.sum,
            Pattern::FallingDiagonal | Pattern::RisingDiagonal => self.diagonal,
            Pattern::Row => self.row,
            Pattern::Column => self.column,
            Pattern::Corners => self.corners,
        })
    }

    #[inline]
    fn matches(&self, grid: Grid, pattern: Pattern) -> impl Iterator<Item = Cells> {
        pattern.shapes().iter().copied().filter(move |cells| match pattern {
            Pattern::Sum => grid.sum() > self.sum_over,
            _ => grid.alike(cells),
        })
    }

    /// One bit for each pattern that the grid matches.
    fn matched(&self, grid: Grid) -> usize {
        let mut bits = 0;
        for pattern in Pattern::ALL {
            bits |= usize::from(self.matches(grid, pattern).count() > 0) << pattern as usize;
        }
        bits
    }

    fn pay_for(&self, matched: usize) -> Credits {
        let won = Pattern::ALL.into_iter().filter(|&pattern| matched >> pattern as usize & 1 == 1);
        Credits(won.map(|pattern| self.pays(pattern).0).sum())
    }

    pub fn pay(&self, grid: Grid) -> Credits {
        self.pay_for(self.matched(grid))
    }

    pub fn judge(&self, grid: Grid) -> Spin {
        let win = |pattern| Win {
            pattern,
            pays: self.pays(pattern),
            shapes: self.matches(grid, pattern).collect(),
        };
        let wins =
            Pattern::ALL.into_iter().map(win).filter(|w| w.pays.0 > 0 && !w.shapes.is_empty());
        Spin { grid, wins: wins.collect(), pay: self.pay(grid) }
    }

    pub fn spin(&self, stream: &mut Stream) -> Spin {
        self.judge(Grid::nth(stream.below(GRIDS)))
    }

    pub fn odds(&self) -> Odds {
        let mut grids = [0; 1 << Pattern::ALL.len()];
        for index in 0..GRIDS {
            grids[self.matched(Grid::nth(index))] += 1;
        }
        let mut ways = BTreeMap::<u64, u64>::new();
        for (matched, count) in grids.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            *ways.entry(self.pay_for(matched).0).or_default() += count;
        }
        let outcome = |(pay, ways): (u64, u64)| Outcome::new(pay, pay, ways.into(), &GRIDS.into());
        Odds::new(self.price, ways.into_iter().map(outcome).collect())
    }
}
