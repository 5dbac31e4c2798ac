//! The running average closing in on the expected value, inside its 95% funnel.

use crate::model::odds::Odds;
use crate::model::odds::prediction::Theory;
use crate::model::odds::sample::Sample;
use crate::model::odds::statistics::funnel;
use crate::scene::{Curve, Kind, Plot, Region, Role, Scene, Stroke, Words, width};
use crate::screens::parts::legend;
use crate::wording::figures::decimal;
use crate::wording::{lab, signs};

/// The chart is at least about as tall as the funnel is after this many rounds.
const FRAMED_ROUNDS: f64 = 6.0;

/// Powers of ten across, and average pay upward.
struct Axes {
    decades: u32,
    low: f64,
    high: f64,
}

impl Axes {
    /// They take in all of the average. With no odds, they give no hint of where it is heading.
    fn new(odds: Option<&Odds>, rounds: u64, average: &[(f64, f64)]) -> Self {
        let decades = (rounds as f64).log10().ceil().max(2.0);
        let framing = |odds: &Odds| {
            let deviation = odds.standard_deviation();
            // A wild game's funnel is framed later, or its line would lie flat along the foot.
            let late = (4.0 * funnel(deviation, 10f64.powf(decades))).max(odds.mean);
            (odds.mean, funnel(deviation, FRAMED_ROUNDS).min(late).max(0.01))
        };
        let (middle, reach) = odds.map_or((0.5, 0.5), framing);
        let means = || average.iter().map(|point| point.1);
        let (low, high) =
            (means().fold(middle - reach, f64::min), means().fold(middle + reach, f64::max));
        let step = 10f64.powf(((high - low) / 2.0).log10().floor()) / 2.0;
        Self {
            decades: decades as u32,
            low: (low / step).floor().max(0.0) * step,
            high: (high / step).ceil() * step,
        }
    }

    fn down(&self, pay: f64) -> f64 {
        (self.high - pay) / (self.high - self.low)
    }
}

pub fn describe(scene: &mut Scene, mut room: Region, odds: &Odds, sample: &Sample, theory: Theory) {
    let average = sample.running_average(odds);
    let axes = Axes::new(theory.allows(odds), sample.tally.rounds(), &average);
    let mut entries = vec![legend::line(Role::Gold, Stroke::Bold, signs::AVERAGE)];
    entries.extend(
        theory
            .allows([
                legend::line(Role::Text, Stroke::Plain, signs::EXPECTED),
                legend::line(Role::Blue, Stroke::Fine, lab::FUNNEL),
            ])
            .into_iter()
            .flatten(),
    );
    legend::describe(scene, room.take_top(2.0), entries);
    let inside = label_axes(scene, room, &axes, theory.allows(odds.mean));
    let steps = inside.width as u16;
    let edge = |side: f64| {
        let point = |step| {
            let across = f64::from(step) / f64::from(steps.max(1));
            let reach =
                funnel(odds.standard_deviation(), 10f64.powf(across * f64::from(axes.decades)));
            Plot::point(across, axes.down(odds.mean + side * reach))
        };
        (0..=steps).map(point).collect()
    };
    let expected = [0.0, 1.0].map(|across| Plot::point(across, axes.down(odds.mean))).into();
    let seen = average.iter().map(|&(rounds, mean)| {
        Plot::point(rounds.log10() / f64::from(axes.decades), axes.down(mean))
    });
    let mut curves = Vec::from_iter(theory.allows(Curve {
        points: expected,
        role: Role::Text,
        stroke: Stroke::Plain,
    }));
    curves.push(Curve { points: seen.collect(), role: Role::Gold, stroke: Stroke::Leading });
    let band = theory.allows([edge(1.0), edge(-1.0)]).unwrap_or_default();
    scene.add(inside, Kind::Plot(Plot { band, curves, has_axes: true }));
}

/// Returns the room inside them.
fn label_axes(scene: &mut Scene, mut room: Region, axes: &Axes, expected: Option<f64>) -> Region {
    let mut foot = room.take_bottom(2.0);
    let widths = [axes.high, axes.low].into_iter().chain(expected).map(|pay| width(&decimal(pay)));
    let side_width = f32::from(widths.max().unwrap_or(0)) + 1.0;
    let side = room.take_left(side_width);
    foot.take_left(side_width);
    let row = |pay| {
        let y = (side.y + axes.down(pay) as f32 * side.height - 1.0)
            .min(side.bottom() - 2.0)
            .max(side.y);
        Region::new(side.x, y, side_width - 1.0, 2.0)
    };
    for end in [axes.high, axes.low]
        .into_iter()
        .filter(|&end| expected.is_none_or(|expected| (row(end).y - row(expected).y).abs() >= 2.0))
    {
        scene.add(row(end), Words::new(decimal(end), Role::Muted).right());
    }
    if let Some(expected) = expected {
        scene.add(row(expected), Words::new(decimal(expected), Role::Text).right());
    }
    for power in 0..=axes.decades {
        let label = lab::power_of_ten(power);
        let width = f32::from(width(&label));
        let x = (foot.x + power as f32 / axes.decades as f32 * (foot.width - width)).round();
        scene.add(Region { x, width, ..foot }, Words::new(label, Role::Muted));
    }
    room
}
