//! The running average closing in on the expected value, inside its 95% funnel.

use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::model::notebook::Sample;
use crate::model::odds::Odds;
use crate::model::statistics::funnel;
use crate::tui::paint::{Area, Canvas, Point, Role, width};
use crate::wording::figures::{decimal, fitted};

/// The chart is as tall as the funnel is after this many rounds.
const FRAMED_ROUNDS: f64 = 6.0;

/// A chart this tall draws the average in pixels, which a room can see.
const BOLD_FROM_ROWS: i32 = 16;

/// What the chart spans: powers of ten across, and average pay upward.
struct Span {
    decades: f64,
    low: f64,
    high: f64,
}

pub fn draw(canvas: &mut Canvas, mut area: Area, odds: &Odds, sample: &Sample) {
    let deviation = odds.standard_deviation();
    let decades = (sample.tally.rounds() as f64).log10().ceil().max(2.0);
    // A wild game's funnel is framed later, or its line would lie flat along the foot.
    let reach = funnel(deviation, FRAMED_ROUNDS)
        .min((4.0 * funnel(deviation, 10f64.powf(decades))).max(odds.mean))
        .max(1e-3);
    let span = Span { decades, low: (odds.mean - reach).max(0.0), high: odds.mean + reach };

    let dots = canvas.look.ascii || canvas.look.console;
    canvas.text(
        area.cut_top(1),
        if dots {
            "Average (*), expected (-), 95% funnel (.)"
        } else {
            "Running average, in its 95% funnel"
        },
        Role::Muted,
    );
    let plot = axes(canvas, area, &span, odds.mean);
    if plot.is_empty() {
        return;
    }
    shade_funnel(canvas, plot.pixels(), &span, odds.mean, deviation);

    // Dotted, so that the funnel differs from the average in more than colour.
    let across =
        (0..=2 * plot.w).step_by(3).map(|step| decades * f64::from(step) / f64::from(2 * plot.w));
    let edge = |side: f64| {
        across
            .clone()
            .map(|x| (x, odds.mean + side * funnel(deviation, 10f64.powf(x))))
            .collect::<Vec<_>>()
    };
    let (upper, lower, expected) =
        (edge(1.0), edge(-1.0), [(0.0, odds.mean), (decades, odds.mean)]);
    let average: Vec<_> = sample
        .running_average(odds)
        .into_iter()
        .map(|(n, mean)| (n.log10(), mean.clamp(span.low, span.high)))
        .collect();
    let line = |points, kind, mark, role: Role| {
        Dataset::default().data(points).graph_type(kind).style(role.style()).marker(if dots {
            Marker::Custom(mark)
        } else {
            Marker::Braille
        })
    };
    let bold = plot.h >= BOLD_FROM_ROWS && !canvas.look.ascii;
    let datasets = vec![
        line(&upper, GraphType::Scatter, '.', Role::Muted),
        line(&lower, GraphType::Scatter, '.', Role::Muted),
        line(&expected, GraphType::Line, '-', Role::Text),
        line(if bold { &[] } else { &average }, GraphType::Line, '*', Role::Gold),
    ];
    let chart = Chart::new(datasets)
        .x_axis(Axis::default().bounds([0.0, decades]))
        .y_axis(Axis::default().bounds([span.low, span.high]));
    canvas.widget(plot, chart);
    if bold {
        bold_line(canvas, plot.pixels(), &span, &average);
    }
}

fn bold_line(canvas: &mut Canvas, plot: Area, span: &Span, points: &[(f64, f64)]) {
    let place = |&(x, y): &(f64, f64)| {
        let (across, down) =
            ((x / span.decades) as f32, ((span.high - y) / (span.high - span.low)) as f32);
        Point::new(
            plot.x as f32 + 0.5 + across * (plot.w - 1) as f32,
            plot.y as f32 + 0.5 + down * (plot.h - 1) as f32,
        )
    };
    let role = canvas.look.legible(Role::Gold);
    points.windows(2).for_each(|pair| canvas.stroke(place(&pair[0]), place(&pair[1]), 1.1, role));
}

/// Labels the sides, and returns the plot inside them.
fn axes(canvas: &mut Canvas, mut area: Area, span: &Span, mean: f64) -> Area {
    let mut foot = area.cut_bottom(1);
    let side = area.cut_left(width(&decimal(span.high)).max(width(&decimal(mean))) + 1);
    foot.cut_left(side.w);
    for (value, role) in [(span.high, Role::Muted), (span.low, Role::Muted), (mean, Role::Text)] {
        let row = side.row(
            ((span.high - value) / (span.high - span.low) * f64::from(4 * side.h - 1)).round()
                as i32
                / 4,
        );
        canvas.fill(row, Role::Ground);
        canvas.right(Area { w: row.w - 1, ..row }, &decimal(value), role);
    }
    for decade in 0..=span.decades as u32 {
        let label = fitted(10u64.saturating_pow(decade), 4).unwrap_or_default();
        let x =
            foot.x + (f64::from(decade) / span.decades * f64::from(foot.w - width(&label))) as i32;
        canvas.text(Area { x, ..foot }.within(foot), &label, Role::Muted);
    }
    area
}

fn shade_funnel(canvas: &mut Canvas, plot: Area, span: &Span, mean: f64, deviation: f64) {
    for x in 0..plot.w {
        let half =
            funnel(deviation, 10f64.powf(span.decades * (f64::from(x) + 0.5) / f64::from(plot.w)));
        let y = |value: f64| {
            ((span.high - value) / (span.high - span.low) * f64::from(plot.h))
                .clamp(0.0, plot.h.into())
                .round() as i32
        };
        canvas.rect(
            Area::new(plot.x + x, plot.y + y(mean + half), 1, y(mean - half) - y(mean + half))
                .cells()
                .pixels(),
            Role::Panel,
        );
    }
}
