//! Places in a picture.
//!
//! The unit is the width of a cell, which is also the side of one square dot of a block picture.

use ratatui::layout::{Position, Rect};

/// The height of a row of cells.
pub const ROW: f32 = 2.0;

/// A card, a booth or a button leaves this much clear above and below itself, inside its own rows.
/// So stacked things are evenly spaced with no empty row between them.
pub const AIR: f32 = ROW / 2.0;

/// Returns the height of some rows of cells.
pub fn rows(count: u16) -> f32 {
    ROW * f32::from(count)
}

/// A position in a picture. `x` runs to the right, and `y` runs down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Returns the point that is `share` of the way from this one to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    /// Returns the point at a distance from this one. The angle is in radians, clockwise from the
    /// right.
    pub fn around(self, distance: f32, angle: f32) -> Self {
        Self::new(self.x + distance * angle.cos(), self.y + distance * angle.sin())
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// Returns the cell that this point lies in.
    pub fn cell(self) -> Position {
        Position::new(self.x as u16, (self.y / ROW) as u16)
    }

    /// Returns the region of this size that is centred here.
    pub fn sized(self, width: f32, height: f32) -> Region {
        Region::new(self.x - width / 2.0, self.y - height / 2.0, width, height)
    }

    pub fn square(self, size: f32) -> Region {
        self.sized(size, size)
    }
}

/// A rectangle in a picture. Unlike a [`Rect`], it need not keep to whole cells.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl From<Rect> for Region {
    fn from(cells: Rect) -> Self {
        Self::new(cells.x.into(), rows(cells.y), cells.width.into(), rows(cells.height))
    }
}

impl Region {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    /// Returns the region that has these points at opposite corners.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Returns the point that is these shares of the way across and down.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + across * self.width, self.y + down * self.height)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn short_side(self) -> f32 {
        self.width.min(self.height)
    }

    pub fn is_empty(self) -> bool {
        self.short_side() <= 0.0
    }

    /// Moves each edge inwards, or outwards for a negative distance.
    pub fn inset(self, across: f32, down: f32) -> Self {
        let width = self.width - 2.0 * across;
        let height = self.height - 2.0 * down;
        Self::new(self.x + across, self.y + down, width, height)
    }

    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    /// Returns the part of this region that lies inside another. It may be empty.
    pub fn within(self, other: Self) -> Self {
        let left = self.x.max(other.x);
        let top = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(left, top, right - left, bottom - top)
    }

    /// Returns the middle of this region, no larger than the size given.
    pub fn centred(self, width: f32, height: f32) -> Self {
        self.centre().sized(width.min(self.width), height.min(self.height))
    }

    /// Divides this region into a grid of equal parts, and returns one, counted in reading order.
    pub fn part(self, columns: usize, rows: usize, index: usize) -> Self {
        let width = self.width / columns as f32;
        let height = self.height / rows as f32;
        let column = (index % columns) as f32;
        let row = (index / columns) as f32;
        Self::new(self.x + column * width, self.y + row * height, width, height)
    }

    /// Cuts a band off the top and returns it. This region keeps the rest.
    pub fn take_top(&mut self, height: f32) -> Self {
        let band = Self { height: height.min(self.height).max(0.0), ..*self };
        *self = Self { y: band.bottom(), height: self.height - band.height, ..band };
        band
    }

    pub fn take_bottom(&mut self, height: f32) -> Self {
        let top = self.take_top(self.height - height);
        std::mem::replace(self, top)
    }

    pub fn take_left(&mut self, width: f32) -> Self {
        let band = Self { width: width.min(self.width).max(0.0), ..*self };
        *self = Self { x: band.right(), width: self.width - band.width, ..band };
        band
    }

    pub fn take_right(&mut self, width: f32) -> Self {
        let left = self.take_left(self.width - width);
        std::mem::replace(self, left)
    }

    /// Returns the nearest whole cells. A row that is only half covered is left out.
    pub fn cells(self) -> Rect {
        let left = self.x.round() as u16;
        let right = self.right().round() as u16;
        let top = (self.y / ROW).round() as u16;
        let bottom = round_half_down(self.bottom() / ROW) as u16;
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// Returns the nearest region of whole dots. Its size does not depend on its position, so a
    /// moving shape keeps its form.
    pub fn snapped(self) -> Self {
        Self::new(self.x.round(), self.y.round(), self.width.round(), self.height.round())
    }

    /// Returns the part of its place that a card or a button paints, which leaves out the [`AIR`].
    pub fn without_air(self) -> Self {
        self.inset(0.0, AIR)
    }

    /// Returns the row of cells in which centred text stands. Of two middle rows, it is the upper.
    pub fn text_row(self) -> Self {
        let top = ROW * round_half_down((self.centre().y - ROW / 2.0) / ROW);
        Self { y: top, height: ROW, ..self }
    }

    /// Returns the cells that centred text of this width takes.
    pub fn text_cells(self, columns: u16) -> Self {
        let width = f32::from(columns);
        let x = round_half_down(self.centre().x - width / 2.0);
        Self { x, width, ..self.text_row() }
    }
}

fn round_half_down(value: f32) -> f32 {
    (value - 0.5).ceil()
}
