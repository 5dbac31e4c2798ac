//! The vertical axis of the crowd's chart, which has room for every purse that is drawn.

/// Beyond this many times the starting purse, an even scale would flatten most of the crowd.
const EVEN_UP_TO: f64 = 4.0;

/// The share of a squeezed axis that lies below the starting purse.
const BELOW_START: f64 = 0.5;

/// Maps the credits in a purse to a height on the chart.
#[derive(Clone, Copy)]
pub struct PurseAxis {
    start: f64,
    top: f64,
}

impl PurseAxis {
    /// Returns an axis whose top is a round figure, above `start` and no lower than `highest`.
    pub fn new(start: f64, highest: f64) -> Self {
        let highest = highest.max(1.25 * start);
        let step = 10f64.powf(highest.log10().floor()) / 2.0;
        Self { start, top: (highest / step).ceil() * step }
    }

    /// Returns whether the axis is logarithmic above the starting purse.
    pub fn is_squeezed(self) -> bool {
        self.top > EVEN_UP_TO * self.start
    }

    /// Returns how far down the chart a purse is, from 0 at the top to 1 for an empty purse.
    pub fn down(self, purse: f64) -> f64 {
        let times_start = purse / self.start;
        let height = if !self.is_squeezed() {
            purse / self.top
        } else if times_start <= 1.0 {
            BELOW_START * times_start
        } else {
            BELOW_START + (1.0 - BELOW_START) * times_start.log(self.top / self.start)
        };
        1.0 - height
    }

    /// Returns the purses that are worth a label, with the most important first.
    pub fn marks(self) -> impl Iterator<Item = f64> {
        let multiples = [0.5, 2.0, 10.0, 100.0, 1000.0].map(|times| times * self.start);
        let on_the_chart = multiples.into_iter().filter(move |&purse| purse < self.top);
        [self.start, 0.0, self.top].into_iter().chain(on_the_chart)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_purse_is_on_the_chart_and_more_is_higher() {
        for (start, highest) in [(10.0, 10.0), (10.0, 20.0), (100.0, 12_099.0), (0.5, 1e9)] {
            let axis = PurseAxis::new(start, highest);
            let places = [0.0, start / 2.0, start, highest].map(|purse| axis.down(purse));
            assert!(places.is_sorted_by(|a, b| a >= b), "{places:?}");
            assert_eq!(places[0], 1.0, "{places:?}");
            assert!(places[3] >= -1e-9, "{places:?}");
        }
    }
}
