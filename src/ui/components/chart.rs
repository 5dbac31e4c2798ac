//! The parts that go round a chart: its labelled axes, and its legend.

use super::text::{label, whole_label};
use crate::scene::{Kind, ROW, Region, Role, Stroke, Words, width};
use crate::ui::layout::{Node, Page, Span, column, first_that_fits, picture, row, slack, whole};

/// A label on an axis.
#[derive(Clone, Debug)]
pub struct Tick {
    /// How far along the axis it is, from 0 at the left or the foot to 1.
    pub share: f64,
    pub words: Words,
}

impl Tick {
    pub fn new(share: f64, text: impl ToString) -> Self {
        Self { share, words: Words::new(text, Role::Muted) }
    }
}

/// The labels along a chart's sides. Where two would touch, the one that is listed first is kept.
pub struct Axes {
    /// The labels of the vertical axis.
    pub up: Vec<Tick>,
    /// The labels of the horizontal axis.
    pub across: Vec<Tick>,
}

/// Returns a chart under its legend, with a title for each axis where there is room.
pub fn chart<'a>(
    up: &str,
    across: &str,
    legend: Node<'a>,
    draw: impl Fn(Region, &mut Page) + 'a,
) -> Node<'a> {
    let plot = picture(move |area, page| draw(area.into(), page));
    let plot = plot.with_width(Span::at_least(24)).with_height(Span::new(3, 6, u16::MAX));
    let up_title = whole_label(Words::new(up, Role::Muted).left());
    let top = row([up_title.optional(0), slack(), legend.leading()]).node();
    let across_title = label(Words::new(across, Role::Muted));
    column([whole(top).optional(1), plot.leading().grow(), across_title.optional(0)]).node()
}

impl Axes {
    /// Returns the width that the labels take at the left of the plot.
    pub fn side_width(&self) -> f32 {
        let widths = self.up.iter().map(|tick| width(&tick.words.text) + 1);
        widths.max().unwrap_or(0).into()
    }

    /// Draws the labels and the grid lines, and returns the room that is left for the plot.
    pub fn draw(&self, mut plot: Region, page: &mut Page) -> Region {
        let side_width = self.side_width();
        let mut foot = plot.take_bottom(if self.across.is_empty() { 0.0 } else { ROW });
        foot.take_left(side_width);
        let side = plot.take_left(side_width);
        let mut taken: Vec<Region> = Vec::new();
        self.draw_up(side, plot, &mut taken, page);
        self.draw_across(foot, &mut taken, page);
        plot
    }

    /// Draws the vertical axis's labels in `side`, and their grid lines across the plot.
    fn draw_up(&self, side: Region, plot: Region, taken: &mut Vec<Region>, page: &mut Page) {
        for Tick { share, words } in &self.up {
            let mut level = plot.at(0.0, 1.0 - *share as f32).y;
            if !page.scale.resolution.is_smooth() {
                // A line at the very top would run into the legend above it.
                level = level.round().max(plot.y + ROW / 2.0);
            }
            let line = Region { y: level - ROW / 2.0, height: ROW, ..plot };
            let mut place = Region { x: side.x, width: side.width - 1.0, ..line };
            place.y = place.y.min(plot.bottom() - ROW).max(plot.y);
            if !page.scale.resolution.is_smooth() {
                place = place.text_row();
            }
            if claim(taken, place) {
                page.add(place, words.clone().right());
                if *share > 0.0 {
                    page.add(line, Kind::GridLine);
                }
            }
        }
    }

    /// Draws the horizontal axis's labels in `foot`.
    fn draw_across(&self, foot: Region, taken: &mut Vec<Region>, page: &mut Page) {
        for Tick { share, words } in &self.across {
            let width = f32::from(width(&words.text));
            let middle = foot.at(*share as f32, 0.0).x;
            let x = (middle - width / 2.0).round().min(foot.right() - width).max(foot.x);
            let place = Region { x, width, ..foot };
            if claim(taken, place) {
                page.add(place, words.clone());
            }
        }
    }
}

/// Takes a place for a label, unless it would touch one that has been taken.
fn claim(taken: &mut Vec<Region>, place: Region) -> bool {
    let is_free = taken.iter().all(|other| other.inset(-1.0, 0.0).within(place).is_empty());
    if is_free {
        taken.push(place);
    }
    is_free
}

/// A sample of one of a chart's marks, with its name.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    /// The marks to show. Bars that come in several colours have a sample of each.
    pub samples: Vec<Kind>,
    pub name: &'static str,
}

impl LegendEntry {
    pub fn line(role: Role, stroke: Stroke, name: &'static str) -> Self {
        Self { samples: vec![Kind::Key { role, stroke }], name }
    }

    fn node<'a>(&self, most_samples: usize) -> Node<'a> {
        let sample = |kind: &Kind| {
            let columns = if matches!(kind, Kind::Bar(_) | Kind::ExactBar) { 1 } else { 2 };
            let kind = kind.clone();
            let sample = picture(move |area, page| page.add(area, kind.clone()));
            sample.with_width(Span::exactly(columns)).with_height(Span::exactly(1))
        };
        let samples = row(self.samples.iter().take(most_samples).map(sample)).gap(0).node();
        let name = whole_label(Words::new(self.name, Role::Muted).left());
        row([samples, name]).gap(1).packed().node()
    }
}

/// Returns a legend for a chart's marks, in one row if possible and otherwise in several.
pub fn legend<'a>(entries: &[LegendEntry]) -> Node<'a> {
    let line = |entries: &[LegendEntry], most_samples| {
        row(entries.iter().map(|entry| entry.node(most_samples))).gap(2).node()
    };
    first_that_fits([
        line(entries, usize::MAX),
        line(entries, 2),
        column(entries.chunks(2).map(|pair| line(pair, 1))).node(),
        column(entries.iter().map(|entry| entry.node(1))).node(),
    ])
}
