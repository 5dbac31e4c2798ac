//! The slot machine: a 3x3 grid, what it wins, and the exact odds of each pay.

use std::collections::BTreeMap;

use crate::model::amount::Amount;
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
    pub pays: Amount,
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
    pub pay: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub(in crate::model) price: Amount,
    /// How often 1, 2 and 3 come up.
    pub(in crate::model) weights: [u64; 3],
    pub(in crate::model) sum_over: u8,
    pub(in crate::model) sum: Amount,
    pub(in crate::model) diagonal: Amount,
    pub(in crate::model) row: Amount,
    pub(in crate::model) column: Amount,
    pub(in crate::model) corners: Amount,
}

impl Default for Machine {
    fn default() -> Self {
        let [price, sum, diagonal, row, column, corners] = [1, 2, 2, 2, 2, 3].map(Amount::whole);
        Self { price, weights: [1; 3], sum_over: 20, sum, diagonal, row, column, corners }
    }
}

impl Machine {
    pub fn price(&self) -> Amount {
        self.price
    }

    pub fn sum_over(&self) -> u8 {
        self.sum_over
    }

    pub fn pays(&self, pattern: Pattern) -> Amount {
        match pattern {
            Pattern::Sum => self.sum,
            Pattern::FallingDiagonal | Pattern::RisingDiagonal => self.diagonal,
            Pattern::Row => self.row,
            Pattern::Column => self.column,
            Pattern::Corners => self.corners,
        }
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

    fn pay_for(&self, matched: usize) -> Amount {
        let won = Pattern::ALL.into_iter().filter(|&pattern| matched >> pattern as usize & 1 == 1);
        won.map(|pattern| self.pays(pattern)).sum()
    }

    pub fn pay(&self, grid: Grid) -> Amount {
        self.pay_for(self.matched(grid))
    }

    pub fn judge(&self, grid: Grid) -> Spin {
        let win = |pattern| Win {
            pattern,
            pays: self.pays(pattern),
            shapes: self.matches(grid, pattern).collect(),
        };
        let wins =
            Pattern::ALL.into_iter().map(win).filter(|w| !w.pays.is_zero() && !w.shapes.is_empty());
        Spin { grid, wins: wins.collect(), pay: self.pay(grid) }
    }

    pub fn weights(&self) -> [u64; 3] {
        self.weights
    }

    pub fn is_even(&self) -> bool {
        self.weights == [self.weights[0]; 3]
    }

    /// Returns its place among all the grids.
    #[inline]
    pub fn draw_grid(&self, stream: &mut Stream) -> u64 {
        if self.is_even() {
            return stream.below(GRIDS);
        }
        let [ones, twos, threes] = self.weights;
        (0..9).fold(0, |index, _| {
            let place = stream.below(ones + twos + threes);
            3 * index + u64::from(place >= ones) + u64::from(place >= ones + twos)
        })
    }

    pub fn spin(&self, stream: &mut Stream) -> Spin {
        self.judge(Grid::nth(self.draw_grid(stream)))
    }

    pub fn odds(&self) -> Odds {
        let mut by_match = [0; 1 << Pattern::ALL.len()];
        for grid in (0..GRIDS).map(Grid::nth) {
            let weight = |&symbol: &u8| u128::from(self.weights[usize::from(symbol - 1)]);
            by_match[self.matched(grid)] +=
                if self.is_even() { 1 } else { grid.0.iter().map(weight).product() };
        }
        let (mut ways, all) =
            (BTreeMap::<Amount, u128>::new(), by_match.iter().sum::<u128>().into());
        for (matched, count) in by_match.into_iter().enumerate().filter(|&(_, count)| count > 0) {
            *ways.entry(self.pay_for(matched)).or_default() += count;
        }
        let outcome = |(pay, ways): (Amount, u128)| Outcome::new(pay, pay, ways.into(), &all);
        Odds::new(self.price, ways.into_iter().map(outcome).collect())
    }
}
