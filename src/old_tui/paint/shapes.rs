//! Round and slanting things, with smooth edges where the look allows. All sizes are in pixels.

use super::{Area, Canvas, Role};

/// Edges fade over less than a pixel, which keeps pixels this large looking crisp.
const SHARPNESS: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn middle_of(pixels: Area) -> Self {
        Self::new(pixels.x as f32 + pixels.w as f32 / 2.0, pixels.y as f32 + pixels.h as f32 / 2.0)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn around(self, distance: f32, angle: f32) -> Self {
        Self::new(self.x + distance * angle.cos(), self.y + distance * angle.sin())
    }

    pub fn pixel(self) -> (i32, i32) {
        (self.x.floor() as i32, self.y.floor() as i32)
    }

    pub fn cell(self) -> (i32, i32) {
        (self.x.floor() as i32, (self.y / 2.0).floor() as i32)
    }

    /// The square of whole pixels of this size that is nearest to being centred here.
    pub fn square(self, size: i32) -> Area {
        let corner = |middle: f32| (middle - size as f32 / 2.0 + 0.5).floor() as i32;
        Area::new(corner(self.x), corner(self.y), size, size)
    }

    fn distance(self, (x, y): (i32, i32)) -> f32 {
        let (across, down) = (x as f32 + 0.5 - self.x, y as f32 + 0.5 - self.y);
        (across * across + down * down).sqrt()
    }
}

impl Canvas {
    /// A rectangle with round corners. With a large enough radius it is a circle or a pill.
    pub fn rounded(&mut self, pixels: Area, radius: f32, role: Role) {
        let radius = if self.look.ascii && pixels.h < 6 {
            0.0
        } else {
            radius.min(pixels.w.min(pixels.h) as f32 / 2.0)
        };
        let band = radius.ceil() as i32;
        self.rect(pixels.inset(0, band), role);
        self.rect(pixels.inset(band, 0), role);
        let (left, right) = (pixels.x as f32 + radius, pixels.right() as f32 - radius);
        let (top, bottom) = (pixels.y as f32 + radius, pixels.bottom() as f32 - radius);
        let edges =
            |from: i32, to: i32| (from..from + band).chain((to - band).max(from + band)..to);
        for (x, y) in edges(pixels.y, pixels.bottom())
            .flat_map(|y| edges(pixels.x, pixels.right()).map(move |x| (x, y)))
        {
            let centre = Point::new(
                (x as f32 + 0.5).clamp(left, right),
                (y as f32 + 0.5).clamp(top, bottom),
            );
            self.blend(x, y, role, 0.5 + SHARPNESS * (radius - 0.12 - centre.distance((x, y))));
        }
    }

    /// A shaded ball, snapped to whole pixels so that it stays crisp as it moves.
    pub fn ball(&mut self, centre: Point, size: i32, role: Role) {
        if self.look.ascii && size < 6 {
            let (x, row) = centre.cell();
            let marks = if size < 3 { "@" } else { "(O)" };
            return (x - marks.len() as i32 / 2..)
                .zip(marks.chars())
                .for_each(|(x, mark)| self.glyph(x, row, mark, role.bold()));
        }
        // Without shading, three pixels make a cross, and four a ball.
        let size = if size == 3 && !self.look.rich { 4 } else { size };
        let (square, radius) = (centre.square(size), size as f32 / 2.0);
        self.rounded(square, if size < 3 { 0.0 } else { radius }, role);
        if self.look.rich && size >= if self.look.is_night() { 3 } else { 5 } {
            let middle = Point::middle_of(square);
            let light = if size < 5 { middle } else { middle.around(-0.45 * radius, 0.9) };
            for (x, y) in square.points().filter(|&pixel| middle.distance(pixel) < radius) {
                let reach = light.distance((x, y)) / radius;
                self.tint(x, y, Role::Shine, if size < 5 { 0.4 } else { 0.7 } - 1.2 * reach);
                self.tint(x, y, Role::Shadow, 0.5 * (reach - 0.85));
            }
        }
    }

    /// A soft light that fades out to the radius.
    pub fn glow(&mut self, centre: Point, radius: f32, role: Role, strength: f32) {
        if self.look.rich {
            for (x, y) in centre.square(2 * radius.ceil() as i32).points() {
                let nearness = (1.0 - centre.distance((x, y)) / radius).max(0.0);
                self.tint(x, y, role, strength * nearness);
            }
        }
    }

    /// A straight stroke with round ends.
    pub fn stroke(&mut self, from: Point, to: Point, thickness: f32, role: Role) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let margin = thickness.ceil() as i32;
        let bounds = Area::new(
            from.x.min(to.x) as i32,
            from.y.min(to.y) as i32,
            across.abs() as i32 + 2,
            down.abs() as i32 + 2,
        );
        let length_squared = (across * across + down * down).max(f32::EPSILON);
        for (x, y) in bounds.inset(-margin, -margin).points() {
            let along = ((x as f32 + 0.5 - from.x) * across + (y as f32 + 0.5 - from.y) * down)
                / length_squared;
            let inside = thickness / 2.0 - from.towards(to, along.clamp(0.0, 1.0)).distance((x, y));
            self.blend(x, y, role, 0.5 + 2.0 * SHARPNESS * inside);
        }
    }

    /// The outermost pixels of a rectangle.
    pub fn frame(&mut self, mut pixels: Area, thickness: i32, role: Role) {
        let rows = if self.look.ascii { thickness.max(2) } else { thickness };
        for side in [
            pixels.cut_top(rows),
            pixels.cut_bottom(rows),
            pixels.cut_left(thickness),
            pixels.cut_right(thickness),
        ] {
            self.rect(side, role);
        }
    }

    /// A fleck of decoration, which never covers text, lettering or a symbol.
    pub fn speck(&mut self, at: Point, size: i32, role: Role, cover: f32) {
        if self.look.ascii {
            let (x, row) = at.cell();
            if cover >= 0.5 && self.is_bare(x, 2 * row) {
                self.glyph(x, row, '*', role.shape());
            }
            return;
        }
        for (x, y) in at.square(size).points() {
            if self.is_bare(x, y) {
                self.blend(x, y, role, cover);
            }
        }
    }
}
