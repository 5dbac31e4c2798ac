//! The chart on which the average pay closes in on the expected value, inside its 95% funnel.

use super::findings::Findings;
use crate::model::odds::Odds;
use crate::model::odds::statistics::funnel;
use crate::scene::{Curve, Kind, Plot, Role, Stroke};
use crate::ui::components::{Axes, LegendEntry, Tick, chart, legend};
use crate::ui::layout::Node;
use crate::wording::figures::decimal;
use crate::wording::{lab, signs, totals};

/// The chart is at least about as tall as the funnel is after this many rounds.
const FRAMED_ROUNDS: f64 = 6.0;

/// What the chart covers: powers of ten across, and average pay upward.
struct Bounds {
    /// The number of powers of ten that the rounds span.
    decades: u32,
    low: f64,
    high: f64,
}

impl Bounds {
    /// Returns bounds that hold the whole of `average`, which is pairs of rounds and average pay.
    ///
    /// With no odds, the bounds give no hint of where the average is heading.
    fn new(odds: Option<&Odds>, rounds: u64, average: &[(f64, f64)]) -> Self {
        let decades = (rounds as f64).log10().ceil().max(2.0);
        let (middle, reach) = match odds {
            Some(odds) => (odds.mean, least_reach(odds, decades)),
            None => (0.5, 0.5),
        };
        let means = || average.iter().map(|&(_rounds, mean)| mean);
        let low = means().fold(middle - reach, f64::min);
        let high = means().fold(middle + reach, f64::max);
        // The bounds are widened to round figures.
        let step = 10f64.powf(((high - low) / 2.0).log10().floor()) / 2.0;
        Self {
            decades: decades as u32,
            low: (low / step).floor().max(0.0) * step,
            high: (high / step).ceil() * step,
        }
    }

    fn axes(&self, expected: Option<f64>) -> Axes {
        let pay_tick = |pay: f64| Tick::new(1.0 - self.down(pay), decimal(pay));
        let power_tick =
            |power| Tick::new(f64::from(power) / f64::from(self.decades), lab::power_of_ten(power));
        Axes {
            up: expected.into_iter().chain([self.high, self.low]).map(pay_tick).collect(),
            across: (0..=self.decades).map(power_tick).collect(),
        }
    }

    /// Returns the lines of the chart. Each edge of the funnel is made of `steps` straight pieces.
    fn plot(&self, odds: Option<&Odds>, average: &[(f64, f64)], steps: u16) -> Plot {
        let mut plot = Plot { has_axes: true, ..Plot::default() };
        if let Some(odds) = odds {
            plot.band = [1.0, -1.0].map(|side| self.funnel_edge(odds, side, steps));
            let level = [0.0, 1.0].map(|across| Plot::point(across, self.down(odds.mean)));
            plot.curves.push(Curve {
                points: level.into(),
                role: Role::Text,
                stroke: Stroke::Plain,
            });
        }
        let seen = average.iter().map(|&(rounds, mean)| {
            Plot::point(rounds.log10() / f64::from(self.decades), self.down(mean))
        });
        plot.curves.push(Curve {
            points: seen.collect(),
            role: Role::Gold,
            stroke: Stroke::Leading,
        });
        plot
    }

    /// Returns the points of the funnel's upper edge if `side` is 1, and of its lower if it is -1.
    fn funnel_edge(&self, odds: &Odds, side: f64, steps: u16) -> Vec<(u16, u16)> {
        let point = |step| {
            let across = f64::from(step) / f64::from(steps.max(1));
            let rounds = 10f64.powf(across * f64::from(self.decades));
            let reach = funnel(odds.standard_deviation(), rounds);
            Plot::point(across, self.down(odds.mean + side * reach))
        };
        (0..=steps).map(point).collect()
    }

    /// Returns how far down the chart a pay is, from 0 at the top to 1 at the foot.
    fn down(&self, pay: f64) -> f64 {
        (self.high - pay) / (self.high - self.low)
    }
}

/// Returns how far the chart must reach above and below the expected value.
fn least_reach(odds: &Odds, decades: f64) -> f64 {
    let deviation = odds.standard_deviation();
    let early_funnel = funnel(deviation, FRAMED_ROUNDS);
    // A wild game's early funnel is so wide that its average would lie flat along the foot.
    let final_funnel = funnel(deviation, 10f64.powf(decades));
    let limit = (4.0 * final_funnel).max(odds.mean);
    early_funnel.min(limit).max(0.01)
}

/// Returns the chart. It leaves out the expected value and the funnel while the odds are hidden.
pub fn average(findings: &Findings) -> Node<'static> {
    let Findings { experiment, sample, theory, .. } = findings.clone();
    let mut entries = vec![LegendEntry::line(Role::Gold, Stroke::Bold, signs::AVERAGE)];
    if !theory.is_hidden() {
        entries.push(LegendEntry::line(Role::Text, Stroke::Plain, signs::EXPECTED));
        entries.push(LegendEntry::line(Role::Blue, Stroke::Fine, lab::FUNNEL));
    }
    let across = match experiment.odds.summed {
        Some(_) => totals::TOTALS.into(),
        None => lab::rounds_axis(experiment.game()),
    };
    let odds = experiment.odds;
    chart(lab::AVERAGE_SO_FAR, &across, legend(&entries), move |room, page| {
        let average = sample.running_average(&odds);
        let odds = theory.allows(odds.as_ref());
        let bounds = Bounds::new(odds, sample.tally.rounds(), &average);
        let inside = bounds.axes(odds.map(|odds| odds.mean)).draw(room, page);
        let plot = bounds.plot(odds, &average, inside.width as u16);
        page.add(inside, Kind::Plot(plot));
    })
}
