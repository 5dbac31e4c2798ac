//! The purses as lines, which are green above the start and pink below it.

use super::scale::PurseAxis;
use crate::model::amount::Amount;
use crate::model::crowd::{CrowdPlan, Moment};
use crate::model::games::Game;
use crate::model::number::Grouped;
use crate::scene::ROW;
use crate::scene::{Curve, Kind, Plot, Point, Region, Role, Scene, Stroke};
use crate::ui::components::{Axes, LegendEntry, Tick, chart, legend};
use crate::ui::layout::{Node, Page};
use crate::wording::crowd as words;
use crate::wording::{lab, signs};

/// More lines than this would only hide each other. The median and the band still take in everyone.
const MOST_LINES: usize = 60;

pub struct Chart<'a> {
    pub game: Game,
    pub plan: CrowdPlan,
    /// Empty before the first crowd.
    pub moments: &'a [Moment],
    /// How much of them is on show, from 0 to 1.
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
        let across = lab::rounds_axis(self.game);
        chart(signs::CREDITS, &across, legend(&entries), move |room, page| self.draw(room, page))
    }

    pub fn scale(&self) -> PurseAxis {
        let drawn = self
            .moments
            .iter()
            .flat_map(|moment| moment.purses.iter().take(MOST_LINES).chain(&moment.quartiles));
        PurseAxis::new(
            self.plan.purse.to_float(),
            drawn.copied().chain(self.plan.goal.map(Amount::to_float)).fold(0.0, f64::max),
        )
    }

    fn last_round(&self) -> u64 {
        self.moments.last().map_or(self.plan.rounds, |last| last.round)
    }

    fn axes(&self, scale: PurseAxis) -> Axes {
        let purses = self.plan.goal.map(Amount::to_float).into_iter().chain(scale.marks());
        let purse_tick = |purse| Tick::new(1.0 - scale.down(purse), words::plain_number(purse));
        let last = self.last_round();
        let round_tick = |round: u64| Tick::new(round as f64 / last as f64, Grouped(round));
        Axes {
            up: purses.map(purse_tick).collect(),
            across: [0, last, last / 2, last / 4, last - last / 4].map(round_tick).into(),
        }
    }

    /// Returns the points of one line, given how to read its purse at each moment.
    fn track(&self, scale: PurseAxis, purse: impl Fn(&Moment) -> f64) -> Vec<(u16, u16)> {
        let point = |moment: &Moment| {
            Plot::point(moment.round as f64 / self.last_round() as f64, scale.down(purse(moment)))
        };
        self.moments.iter().map(point).collect()
    }

    fn draw(&self, room: Region, page: &mut Page) {
        let scale = self.scale();
        let inside = self.axes(scale).draw(room, page);
        let level = |purse: f64| inside.at(0.0, scale.down(purse) as f32).y;
        let scene = &mut page.scene;

        // Whole charts are uncovered from the left, so that none has to be painted again.
        let so_far = Region { width: self.shown * inside.width, ..inside }.inset(-0.4, -1.0);
        let band = [1, 0].map(|side| self.track(scale, |moment| moment.quartiles[side]));
        scene.add_within(so_far, inside, Kind::Plot(Plot { band, ..Plot::default() }));
        self.rules(scene, inside, scale);

        let mut below = so_far;
        let above = below.take_top(level(self.plan.purse.to_float()) - so_far.y);
        let players = self.moments.first().map_or(0, |start| start.purses.len().min(MOST_LINES));
        for (half, role) in [(above, Role::Green), (below, Role::Pink)] {
            let curves = (0..players).map(|player| {
                let points = self.track(scale, |moment| moment.purses[player]);
                Curve { points, role, stroke: Stroke::Fine }
            });
            scene.add_within(half, inside, Kind::Plot(Plot::of(curves.collect())));
        }

        let points = self.track(scale, |moment| moment.median);
        let median = Curve { points, role: Role::Gold, stroke: Stroke::Bold };
        scene.add_within(so_far, inside, Kind::Plot(Plot::of(vec![median])));
        let head = Point::new(
            inside.at(self.shown, 0.0).x,
            level(self.median_at_the_front()).min(inside.bottom() - 0.1),
        );
        scene.add(head.square(0.8 * ROW), Kind::Disc(Role::Gold));
    }

    fn median_at_the_front(&self) -> f64 {
        let round = f64::from(self.shown) * self.last_round() as f64;
        let between = |pair: &[Moment]| {
            let share = (round - pair[0].round as f64) / (pair[1].round - pair[0].round) as f64;
            (share <= 1.0).then(|| pair[0].median + share * (pair[1].median - pair[0].median))
        };
        self.moments.windows(2).find_map(between).unwrap_or(self.plan.purse.to_float())
    }

    /// Level lines at the start and at the goal.
    fn rules(&self, scene: &mut Scene, inside: Region, scale: PurseAxis) {
        let rule = |purse: Amount| Curve {
            points: [0.0, 1.0]
                .map(|across| Plot::point(across, scale.down(purse.to_float())))
                .into(),
            role: Role::Line,
            stroke: Stroke::Fine,
        };
        let curves = [self.plan.purse].into_iter().chain(self.plan.goal).map(rule).collect();
        scene.add(inside, Kind::Plot(Plot { has_axes: true, ..Plot::of(curves) }));
    }
}
