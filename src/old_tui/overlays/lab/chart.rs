//! The running average closing in on the expected value, inside its 95% funnel.

use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::model::odds::Odds;
use crate::model::odds::sample::Sample;
use crate::model::odds::statistics::funnel;
use crate::old_tui::paint::{Area, Canvas, Role, width};
use crate::wording::figures::{decimal, fitted};

/// The chart is about as tall as the funnel is after this many rounds.
const FRAMED_ROUNDS: f64 = 6.0;
/// A chart this tall is drawn in pixels, which a room can see.
const BOLD_FROM_ROWS: i32 = 22;

/// Points are powers of ten across, and average pay upward.
struct Plot {
    decades: f64,
    low: f64,
    high: f64,
    expected: f64,
    deviation: f64,
    average: Vec<(f64, f64)>,
}

pub fn draw(canvas: &mut Canvas, mut area: Area, odds: &Odds, sample: &Sample) {
    let plot = Plot::new(odds, sample);
    let coarse = canvas.look.ascii || canvas.look.console;
    let title = if coarse {
        "Average (*), expected (-), 95% funnel (.)"
    } else {
        "Running average, in its 95% funnel"
    };
    canvas.text(area.cut_top(1), title, Role::Muted);
    let inside = plot.axes(canvas, area);
    if inside.h >= BOLD_FROM_ROWS && !canvas.look.outlined() && !coarse {
        plot.in_pixels(canvas, inside.pixels());
    } else if !inside.is_empty() {
        plot.in_dots(canvas, inside, coarse);
    }
}

impl Plot {
    fn new(odds: &Odds, sample: &Sample) -> Self {
        let (expected, deviation) = (odds.mean, odds.standard_deviation());
        let decades = (sample.tally.rounds() as f64).log10().ceil().max(2.0);
        // A wild game's funnel is framed later, or its line would lie flat along the foot.
        let late = (4.0 * funnel(deviation, 10f64.powf(decades))).max(expected);
        let reach = funnel(deviation, FRAMED_ROUNDS).min(late).max(0.01);
        let round = 10f64.powf(reach.log10().floor()) / 2.0;
        let (low, high) = (
            ((expected - reach) / round).floor().max(0.0) * round,
            ((expected + reach) / round).ceil() * round,
        );
        let average = sample
            .running_average(odds)
            .into_iter()
            .map(|(rounds, mean)| (rounds.log10(), mean.clamp(low, high)));
        Self { decades, low, high, expected, deviation, average: average.collect() }
    }

    /// Which of so many steps from the top a value is at.
    fn down(&self, value: f64, steps: i32) -> i32 {
        (((self.high - value) / (self.high - self.low)).clamp(0.0, 1.0) * f64::from(steps - 1))
            .round() as i32
    }

    /// One edge of the funnel: `side` is 1 or -1.
    fn edge(&self, across: f64, side: f64) -> f64 {
        self.expected + side * funnel(self.deviation, 10f64.powf(across))
    }

    /// Labels the sides, and returns the cells inside them.
    fn axes(&self, canvas: &mut Canvas, mut area: Area) -> Area {
        let mut foot = area.cut_bottom(1);
        let side =
            area.cut_left(width(&decimal(self.high)).max(width(&decimal(self.expected))) + 1);
        foot.cut_left(side.w);
        for (value, role) in
            [(self.high, Role::Muted), (self.low, Role::Muted), (self.expected, Role::Text)]
        {
            let row = side.row(self.down(value, 4 * side.h) / 4);
            canvas.fill(row, Role::Ground);
            canvas.right(Area { w: row.w - 1, ..row }, &decimal(value), role);
        }
        for decade in 0..=self.decades as u32 {
            let label = fitted(10u64.saturating_pow(decade), if decade == 3 { 3 } else { 4 })
                .unwrap_or_default();
            let x = foot.x
                + (f64::from(decade) / self.decades * f64::from(foot.w - width(&label))) as i32;
            canvas.text(Area { x, ..foot }.within(foot), &label, Role::Muted);
        }
        area
    }

    fn in_dots(&self, canvas: &mut Canvas, cells: Area, coarse: bool) {
        // Sparse, so that the funnel differs from the average in more than colour.
        let across = (0..=cells.w).map(|step| self.decades * f64::from(step) / f64::from(cells.w));
        let edges: Vec<_> =
            across.flat_map(|x| [1.0, -1.0].map(|side| (x, self.edge(x, side)))).collect();
        let expected = [(0.0, self.expected), (self.decades, self.expected)];
        let line = |points, kind, mark, role: Role| {
            let marker = if coarse { Marker::Custom(mark) } else { Marker::Braille };
            Dataset::default().data(points).graph_type(kind).style(role.style()).marker(marker)
        };
        // Moved by less than a dot, so that an average which has closed in lies on the expected line.
        let steps = if coarse { cells.h } else { 4 * cells.h };
        let step = (self.high - self.low) / f64::from(steps - 1).max(1.0);
        let shift = self.expected - self.high + f64::from(self.down(self.expected, steps)) * step;
        let average: Vec<_> = self
            .average
            .iter()
            .map(|&(x, y)| (x, y.clamp(self.low + shift, self.high + shift)))
            .collect();
        let chart = Chart::new(vec![
            line(&edges, GraphType::Scatter, '.', Role::Blue),
            line(&expected, GraphType::Line, '-', Role::Text),
            line(&average, GraphType::Line, '*', Role::Gold),
        ]);
        let (across, upward) = (
            Axis::default().bounds([0.0, self.decades]),
            Axis::default().bounds([self.low + shift, self.high + shift]),
        );
        canvas.widget(cells, chart.x_axis(across).y_axis(upward));
    }

    fn in_pixels(&self, canvas: &mut Canvas, pixels: Area) {
        let mut column = |x: i32, from: f64, to: f64, role| {
            let (top, foot) =
                (self.down(from.max(to), pixels.h), self.down(from.min(to), pixels.h));
            canvas.rect(Area::new(pixels.x + x, pixels.y + top, 1, foot - top + 1), role);
        };
        let across = |x: i32| self.decades * f64::from(x) / f64::from(pixels.w - 1);
        for x in 0..pixels.w {
            column(x, self.edge(across(x), 1.0), self.edge(across(x), -1.0), Role::Tile);
            column(x, self.expected, self.expected, Role::Line);
            if let Some(here) = self.average_at(across(x)) {
                column(x, self.average_at(across(x - 1)).unwrap_or(here), here, Role::Gold);
            }
        }
    }

    /// `None` before the first round noted and after the last.
    fn average_at(&self, across: f64) -> Option<f64> {
        let next = self.average.partition_point(|point| point.0 < across);
        let (after, before) = (self.average.get(next)?, self.average.get(next.wrapping_sub(1)));
        let Some(before) = before else { return (after.0 == across).then_some(after.1) };
        Some(before.1 + (after.1 - before.1) * (across - before.0) / (after.0 - before.0))
    }
}
