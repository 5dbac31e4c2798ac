//! Round and slanting shapes, and boxes of lines.

use ratatui::layout::{Position, Rect};
use ratatui::symbols::border;

use super::canvas::Canvas;
use crate::scene::{Point, Region, Role};

/// The nearest region of whole dots with the same size, so that a moving shape keeps its form.
pub fn snapped(region: Region) -> Region {
    let halves = |length: f32| (2.0 * length).round() / 2.0;
    Region::new(halves(region.x), region.y.round(), halves(region.width), region.height.round())
}

impl Canvas {
    /// With a large enough radius it is a circle or a pill.
    pub fn rounded(&mut self, region: Region, radius: f32, role: Role) {
        let region = snapped(region);
        let radius = radius.min(region.short_side() / 2.0);
        for row in 0..region.height as u16 {
            let from_edge = (f32::from(row) + 0.5).min(region.height - f32::from(row) - 0.5);
            let rise = (radius - from_edge).max(0.0);
            let inset = radius - (radius * radius - rise * rise).sqrt();
            let line = Region { y: region.y + f32::from(row), height: 1.0, ..region };
            self.fill(line.inset((2.0 * inset).round() / 2.0, 0.0), role);
        }
    }

    /// A circle that is lit from the upper left.
    pub fn sphere(&mut self, region: Region, role: Role) {
        let region = snapped(region);
        self.rounded(region, f32::MAX, role);
        let (light, radius) = (region.at(0.35, 0.28), region.short_side() / 2.0);
        let reach = |at: Point| light.distance(at) / radius;
        self.tint_only(region, role, Role::Shine, |at| 0.65 - 1.2 * reach(at));
        self.tint_only(region, role, Role::Shadow, |at| 0.45 * (reach(at) - 0.85));
    }

    /// Tints what has been painted in one role.
    pub fn tint_only(
        &mut self,
        bounds: Region,
        painted: Role,
        role: Role,
        share: impl Fn(Point) -> f32,
    ) {
        self.tint(bounds, role, |at, under| if under == painted { share(at) } else { 0.0 });
    }

    /// A soft light on the background, which fades out to the edge of the region.
    pub fn glow(&mut self, region: Region, role: Role, strength: f32) {
        if self.palette.is_smooth() {
            let (centre, radius) = (region.centre(), region.short_side() / 2.0);
            // By half cells, which leaves a cell's two colours free for what stands in the light.
            let nearness =
                |at: Point| 1.0 - centre.distance(Point::new(at.x.floor() + 0.5, at.y)) / radius;
            self.tint_only(region, Role::Inside, role, |at| strength * nearness(at));
        }
    }

    /// A straight stroke with round ends.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, role: Role) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let length_squared = (across * across + down * down).max(f32::EPSILON);
        self.shape(Region::spanning(from, to).inset(-thickness, -thickness), role, |at| {
            let along = ((at.x - from.x) * across + (at.y - from.y) * down) / length_squared;
            from.towards(to, along.clamp(0.0, 1.0)).distance(at) <= thickness / 2.0
        });
    }

    pub fn polygon(&mut self, bounds: Region, corners: &[Point], role: Role) {
        self.shape(bounds, role, |at| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crosses = |(a, b): &(&Point, &Point)| {
                (a.y > at.y) != (b.y > at.y)
                    && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
            };
            sides.filter(crosses).count() % 2 == 1
        });
    }

    /// A box of lines in the outermost cells.
    pub fn outline(&mut self, cells: Rect, set: border::Set, role: Role) {
        if cells.width < 2 || cells.height < 2 {
            return;
        }
        let (left, right, top, bottom) = (cells.x, cells.right() - 1, cells.y, cells.bottom() - 1);
        let mut put = |x, y, symbol: &str| {
            self.mark(Position::new(x, y), symbol.chars().next().unwrap_or(' '), role);
        };
        for x in left..right {
            put(x, top, set.horizontal_top);
            put(x, bottom, set.horizontal_bottom);
        }
        for y in top..bottom {
            put(left, y, set.vertical_left);
            put(right, y, set.vertical_right);
        }
        put(left, top, set.top_left);
        put(right, top, set.top_right);
        put(left, bottom, set.bottom_left);
        put(right, bottom, set.bottom_right);
    }
}
