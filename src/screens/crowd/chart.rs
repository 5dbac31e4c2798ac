//! The crowd's chart draws each purse as a line, green above the starting purse and pink below it.

use super::scale::PurseAxis;
use crate::model::amount::Amount;
use crate::model::crowd::{CrowdPlan, Moment};
use crate::model::games::Game;
use crate::model::number::Grouped;
use crate::scene::{Curve, Kind, Plot, Point, ROW, Region, Role, Scene, Stroke};
use crate::ui::components::{Axes, LegendEntry, Tick, chart, legend};
use crate::ui::layout::{Node, Page};
use crate::wording::{crowd as words, signs};

/// The chart of the players' purses against the rounds that they have played.
pub struct Chart<'a> {
    pub game: Game,
    pub plan: CrowdPlan,
    /// The state of the crowd through its play. It is empty until a crowd has played.
    pub moments: &'a [Moment],
    /// The share of the moments that has been uncovered, from 0 to 1.
    pub shown: f32,
}

impl<'a> Chart<'a> {
    pub fn node(self) -> Node<'a> {
        let entries = [
            LegendEntry::line(Role::Gold, Stroke::Bold, words::MEDIAN),
            LegendEntry::line(Role::Green, Stroke::Plain, words::UP),
            LegendEntry::line(Role::Pink, Stroke::Plain, words::DOWN),
            LegendEntry::line(Role::Blue, Stroke::Fine, words::MIDDLE_HALF),
        ];
        let across = words::rounds_axis(self.game, self.plan);
        chart(signs::CREDITS, &across, legend(&entries), move |room, page| self.draw(room, page))
    }

    /// Returns a vertical axis that is tall enough for the goal and for all that is drawn.
    pub fn purse_axis(&self) -> PurseAxis {
        let drawn =
            self.moments.iter().flat_map(|moment| moment.purses.iter().chain(&moment.quartiles));
        let goal = self.plan.goal.map(Amount::to_float);
        let highest = drawn.copied().chain(goal).fold(0.0, f64::max);
        PurseAxis::new(self.plan.purse.to_float(), highest)
    }

    fn last_round(&self) -> u64 {
        self.moments.last().map_or(self.plan.rounds, |last| last.round)
    }

    fn axes(&self, axis: PurseAxis) -> Axes {
        let purses = self.plan.goal.map(Amount::to_float).into_iter().chain(axis.marks());
        let purse_tick = |purse| Tick::new(1.0 - axis.down(purse), words::plain_number(purse));
        let last = self.last_round();
        let round_tick = |round: u64| Tick::new(round as f64 / last as f64, Grouped(round));
        Axes {
            up: purses.map(purse_tick).collect(),
            across: [0, last, last / 2, last / 4, last - last / 4].map(round_tick).into(),
        }
    }

    /// Returns the points of one line, given how to read its purse at each moment.
    fn line_points(&self, axis: PurseAxis, purse: impl Fn(&Moment) -> f64) -> Vec<(u16, u16)> {
        let point = |moment: &Moment| {
            let across = moment.round as f64 / self.last_round() as f64;
            Plot::point(across, axis.down(purse(moment)))
        };
        self.moments.iter().map(point).collect()
    }

    fn draw(&self, room: Region, page: &mut Page) {
        let axis = self.purse_axis();
        let inside = self.axes(axis).draw(room, page);
        let level = |purse: f64| inside.at(0.0, axis.down(purse) as f32).y;
        let scene = &mut page.scene;

        // Whole charts are uncovered from the left, so that none has to be painted again.
        let uncovered = Region { width: self.shown * inside.width, ..inside }.inset(-0.4, -1.0);
        let band =
            [1, 0].map(|quartile| self.line_points(axis, |moment| moment.quartiles[quartile]));
        scene.add_within(uncovered, inside, Kind::Plot(Plot { band, ..Plot::default() }));
        self.draw_start_and_goal(scene, inside, axis);

        let mut below = uncovered;
        let above = below.take_top(level(self.plan.purse.to_float()) - uncovered.y);
        let players = self.moments.first().map_or(0, |start| start.purses.len());
        for (half, role) in [(above, Role::Green), (below, Role::Pink)] {
            let curves = (0..players).map(|player| {
                let points = self.line_points(axis, |moment| moment.purses[player]);
                Curve { points, role, stroke: Stroke::Fine }
            });
            scene.add_within(half, inside, Kind::Plot(Plot::of(curves.collect())));
        }

        let points = self.line_points(axis, |moment| moment.median);
        let median = Curve { points, role: Role::Gold, stroke: Stroke::Bold };
        scene.add_within(uncovered, inside, Kind::Plot(Plot::of(vec![median])));
        let head_x = inside.at(self.shown, 0.0).x;
        let head_y = level(self.latest_median()).min(inside.bottom() - 0.1);
        scene.add(Point::new(head_x, head_y).square(0.8 * ROW), Kind::Disc(Role::Gold));
    }

    /// Returns the median at the edge of the uncovered part, which may lie between two moments.
    fn latest_median(&self) -> f64 {
        let round = f64::from(self.shown) * self.last_round() as f64;
        for (before, after) in self.moments.iter().zip(self.moments.iter().skip(1)) {
            let share = (round - before.round as f64) / (after.round - before.round) as f64;
            if share <= 1.0 {
                return before.median + share * (after.median - before.median);
            }
        }
        self.plan.purse.to_float()
    }

    /// Draws the axes, and a level line at the starting purse and at the goal.
    fn draw_start_and_goal(&self, scene: &mut Scene, inside: Region, axis: PurseAxis) {
        let level_line = |purse: Amount| {
            let down = axis.down(purse.to_float());
            let points = vec![Plot::point(0.0, down), Plot::point(1.0, down)];
            Curve { points, role: Role::Line, stroke: Stroke::Fine }
        };
        let mut curves = vec![level_line(self.plan.purse)];
        if let Some(goal) = self.plan.goal {
            curves.push(level_line(goal));
        }
        scene.add(inside, Kind::Plot(Plot { has_axes: true, ..Plot::of(curves) }));
    }
}
