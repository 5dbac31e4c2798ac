//! The purses as lines, which are green above the start and pink below it.

use super::scale::Scale;
use crate::model::amount::Amount;
use crate::model::crowd::{Moment, Plan};
use crate::model::games::Game;
use crate::model::number::Grouped;
use crate::scene::{Curve, Kind, Plot, Point, Region, Role, Scene, Stroke, Words, width};
use crate::screens::parts::legend;
use crate::wording::crowd as words;

/// More lines than this would only hide each other. The median and the band still take in everyone.
const MOST_LINES: usize = 60;

pub struct Chart<'a> {
    pub game: Game,
    pub plan: Plan,
    /// Empty before the first crowd.
    pub moments: &'a [Moment],
    /// How much of them is on show, from 0 to 1.
    pub shown: f32,
}

impl Chart<'_> {
    pub fn scale(&self) -> Scale {
        let drawn = self
            .moments
            .iter()
            .flat_map(|moment| moment.purses.iter().take(MOST_LINES).chain(&moment.quartiles));
        Scale::new(
            self.plan.purse.to_float(),
            drawn.copied().chain(self.plan.goal.map(Amount::to_float)).fold(0.0, f64::max),
        )
    }

    fn last_round(&self) -> u64 {
        self.moments.last().map_or(self.plan.rounds, |last| last.round)
    }

    pub fn describe(&self, scene: &mut Scene, mut room: Region, line: f32) {
        let mut entries = vec![
            legend::line(Role::Gold, Stroke::Bold, words::MEDIAN),
            legend::line(Role::Green, Stroke::Plain, words::UP),
            legend::line(Role::Pink, Stroke::Plain, words::DOWN),
        ];
        entries.extend(
            (room.width > 50.0).then(|| legend::line(Role::Blue, Stroke::Fine, words::MIDDLE_HALF)),
        );
        legend::describe(scene, room.take_top(line), entries);
        let scale = self.scale();
        let inside = self.axes(scene, room, scale, line);
        let level = |purse: f64| inside.at(0.0, scale.down(purse) as f32).y;
        let track = |purse: &dyn Fn(&Moment) -> f64| {
            let point = |moment: &Moment| {
                Plot::point(
                    moment.round as f64 / self.last_round() as f64,
                    scale.down(purse(moment)),
                )
            };
            Vec::from_iter(self.moments.iter().map(point))
        };
        // Whole charts are uncovered from the left, so that none has to be painted again.
        let so_far = Region { width: self.shown * inside.width, ..inside }.inset(-0.4, -1.0);
        let band = [1, 0].map(|side| track(&|moment| moment.quartiles[side]));
        scene.add_within(so_far, inside, Kind::Plot(Plot { band, ..Plot::default() }));
        self.rules(scene, inside, scale);
        let mut below = so_far;
        let above = below.take_top(level(self.plan.purse.to_float()) - so_far.y);
        for (half, role) in [(above, Role::Green), (below, Role::Pink)] {
            let players =
                0..self.moments.first().map_or(0, |start| start.purses.len().min(MOST_LINES));
            let curves = players.map(|player| Curve {
                points: track(&|moment| moment.purses[player]),
                role,
                stroke: Stroke::Fine,
            });
            scene.add_within(half, inside, Kind::Plot(Plot::of(curves.collect())));
        }
        let median = Curve {
            points: track(&|moment| moment.median),
            role: Role::Gold,
            stroke: Stroke::Bold,
        };
        scene.add_within(so_far, inside, Kind::Plot(Plot::of(vec![median])));
        let head = Point::new(inside.at(self.shown, 0.0).x, level(self.median_at_the_front()));
        scene.add(head.square(0.8 * line), Kind::Disc(Role::Gold));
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
    fn rules(&self, scene: &mut Scene, inside: Region, scale: Scale) {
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

    /// Returns the room inside them.
    fn axes(&self, scene: &mut Scene, mut room: Region, scale: Scale, line: f32) -> Region {
        let span = |text: &str| f32::from(width(text)) * line / 2.0;
        let marks =
            Vec::from_iter(self.plan.goal.map(Amount::to_float).into_iter().chain(scale.marks()));
        let side_width =
            marks.iter().map(|&purse| span(&words::plain_number(purse))).fold(0.0, f32::max).ceil()
                + 1.0;
        let mut foot = room.take_bottom(line);
        let side = room.take_left(side_width);
        foot.take_left(side_width);
        let inside = room.inset(0.0, 0.5);
        let mut taken: Vec<f32> = Vec::new();
        for purse in marks {
            let y = (inside.at(0.0, scale.down(purse) as f32).y - line / 2.0)
                .min(side.bottom() - line)
                .max(side.y);
            if taken.iter().all(|other| (other - y).abs() >= line) {
                taken.push(y);
                scene.add(
                    Region::new(side.x, y, side_width - 1.0, line),
                    Words::new(words::plain_number(purse), Role::Text).right(),
                );
            }
        }
        scene.add(foot, Words::new(0, Role::Text).left());
        scene.add(foot, Words::new(words::across(self.game), Role::Muted));
        scene.add(foot, Words::new(Grouped(self.last_round()), Role::Text).right());
        inside
    }
}
