//! How purses are placed up the chart, so that all of them are on it.

/// Beyond this many times the starting purse, an even scale would flatten most of the crowd.
const EVEN_UP_TO: f64 = 4.0;

#[derive(Clone, Copy)]
pub struct PurseAxis {
    start: f64,
    top: f64,
}

impl PurseAxis {
    pub fn new(start: f64, highest: f64) -> Self {
        let highest = highest.max(1.25 * start);
        let step = 10f64.powf(highest.log10().floor()) / 2.0;
        Self { start, top: (highest / step).ceil() * step }
    }

    pub fn is_squeezed(self) -> bool {
        self.top > EVEN_UP_TO * self.start
    }

    /// From 0 at the top to 1 for an empty purse. Squeezed, it is even up to the start, and then logarithmic.
    pub fn down(self, purse: f64) -> f64 {
        const BELOW_START: f64 = 0.5;
        1.0 - match purse / self.start {
            _ if !self.is_squeezed() => purse / self.top,
            share @ ..=1.0 => BELOW_START * share,
            times => BELOW_START + (1.0 - BELOW_START) * times.log(self.top / self.start),
        }
    }

    /// The purses that are worth a label, the most telling first.
    pub fn marks(self) -> impl Iterator<Item = f64> {
        let multiples = [0.5, 2.0, 10.0, 100.0, 1000.0].map(|times| times * self.start);
        [self.start, 0.0, self.top]
            .into_iter()
            .chain(multiples.into_iter().filter(move |&purse| purse < self.top))
    }
}

#[test]
fn every_purse_is_on_the_chart_and_more_is_higher() {
    for (start, highest) in [(10.0, 10.0), (10.0, 20.0), (100.0, 12_099.0), (0.5, 1e9)] {
        let scale = PurseAxis::new(start, highest);
        let places = [0.0, start / 2.0, start, highest].map(|purse| scale.down(purse));
        assert!(
            places.is_sorted_by(|a, b| a >= b) && places[0] == 1.0 && places[3] >= -1e-9,
            "{places:?}"
        );
    }
}
