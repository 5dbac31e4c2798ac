//! The steps by which a dial moves through its values.

/// The direction in which a dial is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialTurn {
    Down,
    Up,
}

impl DialTurn {
    pub fn is_up(self) -> bool {
        self == Self::Up
    }

    /// Returns the next round figure: every number to 10, then 20, 50, 100, 200 and so on.
    pub fn round_figure(self, value: u64, max: u64) -> u64 {
        let tens = (1..=6).flat_map(|power| [2, 5, 10].map(|lead| lead * 10u64.pow(power)));
        self.next_stop((1..=10).chain(tens), value, max)
    }

    /// Returns the next power of ten, from 1 to a million.
    pub fn power_of_ten(self, value: u64, max: u64) -> u64 {
        self.next_stop((0..=6).map(|power| 10u64.pow(power)), value, max)
    }

    /// Returns the next of some rising stops in this direction, but no more than `max`. If there is
    /// none, the value stays as it is.
    fn next_stop(self, mut stops: impl Iterator<Item = u64>, value: u64, max: u64) -> u64 {
        let next = match self {
            Self::Up => stops.find(|&stop| stop > value),
            Self::Down => stops.take_while(|&stop| stop < value).last(),
        };
        next.unwrap_or(value).min(max)
    }
}
