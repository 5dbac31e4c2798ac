//! How a dial moves through its values.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialTurn {
    Down,
    Up,
}

impl DialTurn {
    pub fn is_up(self) -> bool {
        self == Self::Up
    }

    /// The next round figure: every number to 10, then 20, 50, 100, 200 and so on.
    pub fn round_figure(self, value: u64, max: u64) -> u64 {
        let tens = (1..=6).flat_map(|power| [2, 5, 10].map(|lead| lead * 10u64.pow(power)));
        self.through((1..=10).chain(tens), value, max)
    }

    pub fn power_of_ten(self, value: u64, max: u64) -> u64 {
        self.through((0..=6).map(|power| 10u64.pow(power)), value, max)
    }

    fn through(self, mut rungs: impl Iterator<Item = u64>, value: u64, max: u64) -> u64 {
        let next = match self {
            Self::Up => rungs.find(|&rung| rung > value),
            Self::Down => rungs.take_while(|&rung| rung < value).last(),
        };
        next.unwrap_or(value).min(max)
    }
}
