//! The slot machine: a 3x3 grid, what it wins, and the exact odds of each pay.

use std::array;
use std::collections::BTreeMap;

use crate::model::amount::Amount;
use crate::model::odds::{Odds, Outcome};
use crate::model::random::Stream;

/// The number of different grids, with three symbols for each of nine cells.
pub const GRIDS: u64 = 19_683;

/// Some cells of the grid, which are numbered 0 to 8 in reading order.
pub type Cells = &'static [usize];

/// The symbol in each cell, from 1 to 3, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid(pub [u8; 9]);

impl Grid {
    /// Returns the grid with this index. Each index below [`GRIDS`] gives a different grid.
    pub fn nth(index: u64) -> Self {
        let mut rest = index as u32;
        Self(array::from_fn(|_| {
            let symbol = (rest % 3) as u8 + 1;
            rest /= 3;
            symbol
        }))
    }

    pub fn sum(self) -> u8 {
        self.0.iter().sum()
    }

    /// Returns whether these cells all show the same symbol.
    fn alike(self, cells: Cells) -> bool {
        // Unlike `all`, this has no branch that the processor could guess wrongly.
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

    /// Returns one shape that matches the pattern. Where there are several, it is the middle one.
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

/// A line of the pay table that a spin has won.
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

/// The result of one spin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spin {
    pub grid: Grid,
    pub wins: Vec<Win>,
    pub pay: Amount,
}

/// The rules of the slot machine: its price, its reels and what each pattern pays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine {
    pub(in crate::model) price: Amount,
    /// How often the symbols 1, 2 and 3 come up, relative to each other.
    pub(in crate::model) weights: [u64; 3],
    /// A grid wins the pay for its sum if its symbols add up to more than this.
    pub(in crate::model) sum_over: u8,
    pub(in crate::model) sum: Amount,
    pub(in crate::model) diagonal: Amount,
    pub(in crate::model) row: Amount,
    pub(in crate::model) column: Amount,
    pub(in crate::model) corners: Amount,
}

impl Default for Machine {
    fn default() -> Self {
        Self {
            price: Amount::whole(1),
            weights: [1; 3],
            sum_over: 20,
            sum: Amount::whole(2),
            diagonal: Amount::whole(2),
            row: Amount::whole(2),
            column: Amount::whole(2),
            corners: Amount::whole(3),
        }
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

    /// Returns the shapes of a pattern that the grid matches.
    #[inline]
    fn matches(&self, grid: Grid, pattern: Pattern) -> impl Iterator<Item = Cells> {
        pattern.shapes().iter().copied().filter(move |cells| match pattern {
            Pattern::Sum => grid.sum() > self.sum_over,
            _ => grid.alike(cells),
        })
    }

    /// Returns a set of bits, with one for each pattern that the grid matches.
    fn matched(&self, grid: Grid) -> usize {
        let mut bits = 0;
        for pattern in Pattern::ALL {
            let is_matched = self.matches(grid, pattern).count() > 0;
            bits |= usize::from(is_matched) << pattern as usize;
        }
        bits
    }

    /// Returns the total pay for a set of patterns from [`Self::matched`].
    fn pay_for(&self, matched: usize) -> Amount {
        let won =
            Pattern::ALL.into_iter().filter(|&pattern| (matched >> pattern as usize) & 1 == 1);
        won.map(|pattern| self.pays(pattern)).sum()
    }

    pub fn pay(&self, grid: Grid) -> Amount {
        self.pay_for(self.matched(grid))
    }

    /// Works out what a grid wins.
    pub fn judge(&self, grid: Grid) -> Spin {
        let win = |pattern| Win {
            pattern,
            pays: self.pays(pattern),
            shapes: self.matches(grid, pattern).collect(),
        };
        let wins = Pattern::ALL
            .into_iter()
            .map(win)
            .filter(|win| !win.pays.is_zero() && !win.shapes.is_empty());
        Spin { grid, wins: wins.collect(), pay: self.pay(grid) }
    }

    pub fn weights(&self) -> [u64; 3] {
        self.weights
    }

    /// Returns whether all three symbols are equally likely.
    pub fn is_even(&self) -> bool {
        self.weights == [self.weights[0]; 3]
    }

    /// Draws a grid, and returns its index for [`Grid::nth`].
    #[inline]
    pub fn draw_grid(&self, stream: &mut Stream) -> u64 {
        if self.is_even() {
            return stream.below(GRIDS);
        }
        let [ones, twos, threes] = self.weights;
        (0..9).fold(0, |index, _| {
            let drawn = stream.below(ones + twos + threes);
            let digit = u64::from(drawn >= ones) + u64::from(drawn >= ones + twos);
            3 * index + digit
        })
    }

    pub fn spin(&self, stream: &mut Stream) -> Spin {
        self.judge(Grid::nth(self.draw_grid(stream)))
    }

    /// Returns the odds of each pay, by counting every grid.
    pub fn odds(&self) -> Odds {
        let mut ways_by_match = [0; 1 << Pattern::ALL.len()];
        for grid in (0..GRIDS).map(Grid::nth) {
            ways_by_match[self.matched(grid)] += self.ways_to_draw(grid);
        }
        let all_ways = ways_by_match.iter().sum::<u128>().into();
        let mut ways_by_pay = BTreeMap::<Amount, u128>::new();
        for (matched, ways) in ways_by_match.into_iter().enumerate() {
            if ways > 0 {
                *ways_by_pay.entry(self.pay_for(matched)).or_default() += ways;
            }
        }
        let outcome = |(pay, ways): (Amount, u128)| Outcome::new(pay, pay, ways.into(), &all_ways);
        Odds::new(self.price, ways_by_pay.into_iter().map(outcome).collect())
    }

    /// Returns the number of equally likely ways in which the reels can show this grid.
    fn ways_to_draw(&self, grid: Grid) -> u128 {
        if self.is_even() {
            return 1;
        }
        grid.0.iter().map(|&symbol| u128::from(self.weights[usize::from(symbol - 1)])).product()
    }
}
