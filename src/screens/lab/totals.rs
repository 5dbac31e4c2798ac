//! The histogram of totals, which groups them along a number line so that any number can be read.

use std::ops::RangeInclusive;

use super::findings::Findings;
use crate::model::odds::bins::{Bin, Bins, round_numbers};
use crate::model::odds::statistics::normal_curve;
use crate::scene::{ROW, Region, Role, Stroke, Words, width};
use crate::screens::parts::histogram::{
    BarChart, Columns, FIRST_FEW, Histogram, Shares, draw_axes_with,
};
use crate::ui::components::{LegendEntry, chart, legend};
use crate::ui::layout::{Node, Page};
use crate::wording::odds::RELATIVE_FREQUENCY;
use crate::wording::{lab, totals};

/// A bar for what was seen, a bar for the exact odds and a gap take at least this many columns.
const NARROWEST_BIN: f32 = 3.0;
/// The labels of the vertical axis take at most this many columns.
const SIDE_WIDTH: f32 = 5.0;
const MOST_BINS: usize = 50;

/// Returns the histogram. A bar is gold if any of its totals is marked.
pub fn histogram(findings: &Findings, marked: RangeInclusive<usize>) -> Node<'static> {
    let Findings { experiment, sample, guess, theory } = findings.clone();
    let mut entries = Histogram::legend(&[Role::Gold, Role::Green], theory, &guess);
    if !theory.is_hidden() {
        entries.push(LegendEntry::line(Role::Text, Stroke::Fine, lab::NORMAL_CURVE));
    }
    chart(RELATIVE_FREQUENCY, totals::TOTAL, legend(&entries), move |room, page| {
        let odds = experiment.odds.as_ref();
        let most = ((room.width - SIDE_WIDTH) / NARROWEST_BIN) as usize;
        let bins = Bins::new(odds, &sample.tally, theory, most.min(MOST_BINS));
        let trials = sample.tally.rounds().max(FIRST_FEW) as f64;
        let shares = |bin: &Bin| Shares {
            seen: bin.count as f64 / trials,
            exact: theory.allows(bin.probability).unwrap_or(0.0),
            guessed: 0.0,
        };
        let curve = theory.allows(odds).and_then(normal_curve);
        let peak = curve.as_ref().map(|curve| (curve(odds.mean) * bins.width()).min(1.0));
        let heights = bins.bins.iter().map(shares).map(|shares| shares.seen.max(shares.exact));
        let tallest = heights.chain(peak).fold(f64::MIN_POSITIVE, f64::max);

        let (columns, room) =
            draw_axes_with(room, tallest, page, |room, page| label_foot(&bins, room, page));
        let chart = BarChart { room, columns, tallest };
        for (index, bin) in bins.bins.iter().enumerate() {
            let is_marked = bin.places.as_ref().is_some_and(|places| {
                places.start() <= marked.end() && marked.start() <= places.end()
            });
            let role = if is_marked { Role::Gold } else { Role::Green };
            chart.add_bars(&mut page.scene, index, shares(bin), role);
        }
        if let Some(curve) = curve {
            let share = |bin| (curve(bins.middle(bin)) * bins.width()).min(tallest);
            chart.add_curve(&mut page.scene, Stroke::Fine, share);
        }
    })
}

/// Places the bins, and labels as many round totals as fit along the foot of the room.
fn label_foot(bins: &Bins, room: &mut Region, page: &mut Page) -> Columns {
    let count = bins.bins.len();
    let columns = Columns::spread(*room, count);
    let foot = room.take_bottom(ROW);
    let widest = f32::from(width(&bins.start(count - 1).to_string()));
    let is_roomy = |every: &u128| *every as f32 * columns.spacing >= widest + 2.0;
    let every = round_numbers().find(is_roomy).unwrap_or(u128::MAX);
    // A bar of several totals is labelled at its left edge, where the first of them stands.
    let shift = if bins.are_grouped() { columns.spacing / 2.0 } else { 0.0 };
    for bin in (0..count).filter(|&bin| (bins.skipped + bin as u128).is_multiple_of(every)) {
        let text = bins.start(bin).to_string();
        let width = f32::from(width(&text));
        let x = (columns.middle(bin) - shift - width / 2.0).round().max(foot.x - 1.0);
        if x + width <= foot.right() {
            page.add(Region { x, width, ..foot }, Words::new(text, Role::Muted).bold());
        }
    }
    columns
}
