//! Round and slanting shapes, and boxes of lines.

use ratatui::layout::{Position, Rect};
use ratatui::symbols::border;

use super::art::{Sheet, paint_of_mark};
use super::canvas::{Canvas, is_background};
use crate::scene::{Paint, Point, Region, Role};

/// Returns whether a point lies in the oval that fills a region.
pub fn is_in_oval(region: Region, at: Point) -> bool {
    let across = (at.x - region.centre().x) / region.width;
    let down = (at.y - region.centre().y) / region.height;
    across * across + down * down <= 0.25
}

/// Returns how far a point is from the straight line between two others.
pub fn distance_from_line(from: Point, to: Point, at: Point) -> f32 {
    let across = to.x - from.x;
    let down = to.y - from.y;
    let length_squared = (across * across + down * down).max(f32::EPSILON);
    let along = ((at.x - from.x) * across + (at.y - from.y) * down) / length_squared;
    from.towards(to, along.clamp(0.0, 1.0)).distance(at)
}

/// Returns how strongly a soft light falls on each dot. It lights only the background, and fades out
/// to the edge of the region.
pub fn glow_strength(region: Region, at_centre: f32) -> impl Fn(Point, Role) -> f32 {
    let radius = region.short_side() / 2.0;
    move |at, under| {
        let nearness = 1.0 - region.centre().distance(at) / radius;
        if is_background(under) { at_centre * nearness } else { 0.0 }
    }
}

impl Canvas {
    /// Fills a rectangle, apart from one dot at each corner. A low one keeps its corners, since
    /// it would look like a spindle without them.
    pub fn rounded(&mut self, region: Region, paint: impl Into<Paint>) {
        let region = region.snapped();
        let paint = paint.into();
        let corner = if region.height > 4.0 { 1.0 } else { 0.0 };
        self.fill(region.inset(0.0, corner), paint);
        self.fill(region.inset(corner, 0.0), paint);
    }

    /// Paints a frame one dot thick just inside a region, with its corners left out.
    pub fn frame(&mut self, region: Region, paint: impl Into<Paint>) {
        let region = region.snapped();
        let paint = paint.into();
        let mut level = region.inset(1.0, 0.0);
        let mut upright = region.inset(0.0, 1.0);
        for side in [
            level.take_top(1.0),
            level.take_bottom(1.0),
            upright.take_left(1.0),
            upright.take_right(1.0),
        ] {
            self.fill(side, paint);
        }
    }

    pub fn oval(&mut self, region: Region, paint: impl Into<Paint>) {
        let region = region.snapped();
        self.shape(region, paint, |at| is_in_oval(region, at));
    }

    /// Paints a ball that is lit from the upper left.
    pub fn sphere(&mut self, region: Region, role: Role) {
        let region = region.snapped();
        if let Some(art) = Sheet::Discs.numbered(region.width as u8) {
            return self.stamp(region, art, 1, |mark| paint_of_mark(mark, role));
        }
        let shadow = (region.width / 12.0).ceil();
        let lit = region.shifted(-shadow / 2.0, -shadow);
        self.oval(region, role.dark());
        self.shape(region, role, |at| is_in_oval(region, at) && is_in_oval(lit, at));
        let highlight = region.at(0.3, 0.24);
        self.oval(highlight.sized(0.3 * region.width, 0.2 * region.height), role.light());
        self.fill(highlight.square(shadow).snapped(), Role::Shine);
    }

    /// Throws a soft light on the background, which fades out to the edge of the region.
    pub fn glow(&mut self, region: Region, role: Role, strength: f32) {
        self.tint(region, role, glow_strength(region, strength));
    }

    /// Paints a straight stroke with round ends.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, paint: impl Into<Paint>) {
        let bounds = Region::spanning(from, to).inset(-thickness, -thickness);
        self.shape(bounds, paint, |at| distance_from_line(from, to, at) <= thickness / 2.0);
    }

    /// Fills a polygon. A dot is inside if a line from it to the right crosses an odd number of
    /// sides.
    pub fn polygon(&mut self, bounds: Region, corners: &[Point], paint: impl Into<Paint>) {
        self.shape(bounds, paint, |at| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crosses = |(a, b): &(&Point, &Point)| {
                (a.y > at.y) != (b.y > at.y)
                    && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
            };
            sides.filter(crosses).count() % 2 == 1
        });
    }

    /// Draws a box of lines in the outermost cells.
    pub fn outline(&mut self, cells: Rect, set: border::Set, role: Role) {
        if cells.width < 2 || cells.height < 2 {
            return;
        }
        let left = cells.x;
        let right = cells.right() - 1;
        let top = cells.y;
        let bottom = cells.bottom() - 1;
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
