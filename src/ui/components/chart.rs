//! What goes round a chart: its labelled axes, and its legend.

use ratatui::layout::Rect;

use super::text::label;
use crate::scene::{Kind, ROW, Region, Role, Stroke, Words, width};
use crate::ui::layout::{Node, Page, Span, column, first_that_fits, picture, row};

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

/// The labels of a chart. Where two would touch, the one that is listed first is kept.
pub struct Axes {
    pub up_title: String,
    pub up: Vec<Tick>,
    pub across_title: String,
    pub across: Vec<Tick>,
    /// Rows to leave under the plot for labels of the chart's own.
    pub foot_rows: u16,
}

impl Axes {
    /// Puts the axes round a plot, which is drawn in the region that they leave.
    pub fn around<'a>(self, plot: impl Fn(Region, &mut Page) + 'a) -> Node<'a> {
        const LOWEST_PLOT: u16 = 2;
        const NARROWEST_PLOT: u16 = 10;
        let up_title = label(Words::new(&self.up_title, Role::Muted).left());
        let across_title = label(Words::new(&self.across_title, Role::Muted));
        let width = Span::at_least(self.side_width() + NARROWEST_PLOT);
        let height = Span::new(
            LOWEST_PLOT + self.label_rows(),
            3 * LOWEST_PLOT + self.label_rows(),
            u16::MAX,
        );
        let chart = picture(move |area, page| {
            let inside = self.draw(area, page);
            plot(inside, page);
        });
        column([
            up_title.optional(0),
            chart.with_width(width).with_height(height).leading().grow(),
            across_title.optional(1),
        ])
        .node()
    }

    fn side_width(&self) -> u16 {
        self.up.iter().map(|tick| width(&tick.words.text) + 1).max().unwrap_or(0)
    }

    fn label_rows(&self) -> u16 {
        self.foot_rows + u16::from(!self.across.is_empty())
    }

    fn draw(&self, area: Rect, page: &mut Page) -> Region {
        let mut plot = Region::from(area);
        let mut foot = plot.take_bottom(ROW * f32::from(self.label_rows()));
        let side = plot.take_left(self.side_width().into());
        foot.take_left(side.width);
        let mut taken: Vec<Region> = Vec::new();
        let mut claim = |place: Region| {
            let is_free = taken.iter().all(|other| other.inset(-1.0, 0.0).within(place).is_empty());
            taken.extend(is_free.then_some(place));
            is_free
        };
        for Tick { share, words } in &self.up {
            let level = plot.at(0.0, 1.0 - *share as f32).y;
            let y = (level - ROW / 2.0).min(plot.bottom() - ROW).max(plot.y);
            let mut place = Region::new(side.x, y, side.width - 1.0, ROW);
            if !page.scale.resolution.is_smooth() {
                place = place.text_row();
            }
            if claim(place) {
                page.add(place, words.clone().right());
                if *share > 0.0 {
                    let line = Region::new(plot.x, level - ROW / 2.0, plot.width, ROW);
                    page.add(
                        if page.scale.resolution.is_smooth() {
                            line
                        } else {
                            Region { y: place.y, ..line }
                        },
                        Kind::GridLine,
                    );
                }
            }
        }
        for Tick { share, words } in &self.across {
            let width = f32::from(width(&words.text));
            let middle = foot.at(*share as f32, 0.0).x;
            let x = (middle - width / 2.0).round().min(foot.right() - width).max(foot.x);
            let place = Region::new(x, foot.y, width, ROW);
            if claim(place) {
                page.add(place, words.clone());
            }
        }
        plot
    }
}

/// A sample of one of a chart's marks, with its name.
#[derive(Clone, Debug)]
pub struct LegendEntry {
    /// Bars that come in several colours have a sample of each.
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
        let name = label(Words::new(self.name, Role::Muted).left());
        row([samples, name.with_width(Span::exactly(width(self.name)))]).gap(1).packed().node()
    }
}

/// Says what a chart's marks stand for: in one row if possible, and otherwise in several.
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
