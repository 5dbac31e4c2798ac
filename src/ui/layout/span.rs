//! The range of lengths that a component can have in one direction.

/// A range of lengths, in columns or in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// With less than this, something would be lost and nothing would show that it was.
    pub smallest: u16,
    /// The length at which nothing is cut and nothing is stretched.
    pub natural: u16,
    pub largest: u16,
}

impl Span {
    pub const ANY: Self = Self::at_least(0);

    /// Returns a span, with each length raised if necessary so that the three are in order.
    pub fn new(smallest: u16, natural: u16, largest: u16) -> Self {
        let natural = natural.max(smallest);
        Self { smallest, natural, largest: largest.max(natural) }
    }

    pub const fn exactly(length: u16) -> Self {
        Self { smallest: length, natural: length, largest: length }
    }

    pub const fn at_least(length: u16) -> Self {
        Self { smallest: length, natural: length, largest: u16::MAX }
    }

    /// Returns a span that shrinks from its natural length, but never grows beyond it.
    pub fn up_to(smallest: u16, natural: u16) -> Self {
        Self::new(smallest.min(natural), natural, natural)
    }

    /// Returns the span of two things, one after the other.
    pub fn followed_by(self, other: Self) -> Self {
        self.combined(other, u16::saturating_add)
    }

    /// Returns the span of two things that lie alongside each other.
    pub fn alongside(self, other: Self) -> Self {
        self.combined(other, u16::max)
    }

    pub fn plus(self, length: u16) -> Self {
        self.followed_by(Self::exactly(length))
    }

    fn combined(self, other: Self, combine: fn(u16, u16) -> u16) -> Self {
        Self {
            smallest: combine(self.smallest, other.smallest),
            natural: combine(self.natural, other.natural),
            largest: combine(self.largest, other.largest),
        }
    }
}
