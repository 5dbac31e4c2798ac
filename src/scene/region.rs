//! Places in a picture. The unit is the width of a cell, so a row is two units tall.

use ratatui::layout::{Position, Rect};

/// How finely the output can place things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grain {
    Cells,
    HalfCells,
    Pixels,
}

impl Grain {
    /// The largest spacing down the picture, up to `most`, that comes out even.
    pub fn even_spacing(self, most: f32) -> f32 {
        let step = match self {
            Self::Pixels => return most.max(0.5),
            Self::Cells if most >= 2.0 => 2.0,
            Self::Cells | Self::HalfCells if most >= 1.0 => 1.0,
            Self::Cells | Self::HalfCells => 0.5,
        };
        ((most / step).floor() * step).max(step)
    }

    /// The same for things that hold text, which must keep to rows unless it is drawn in pixels.
    pub fn text_spacing(self, most: f32) -> f32 {
        if self == Self::Pixels { most } else { (most / 2.0).floor() * 2.0 }
    }

    /// How many times as many small things it can show at once, and keep them apart.
    pub fn fineness(self) -> f64 {
        if self == Self::Pixels { 1.6 } else { 1.0 }
    }

    /// How much of a pocket of this height is left open, for a disc to be seen lying in.
    pub fn open_part(self, height: f32) -> f32 {
        if self == Self::Pixels && height > 2.0 { 0.3 * height } else { 0.0 }
    }

    /// The widest slot up to `columns`. In cells a wide one is even, so that pegs can stand halfway.
    pub fn halvable(self, columns: u16) -> u16 {
        if self == Self::Cells && columns > 5 { columns / 2 * 2 } else { columns }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self::new(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)
    }

    pub fn around(self, distance: f32, angle: f32) -> Self {
        Self::new(self.x + distance * angle.cos(), self.y + distance * angle.sin())
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub fn cell(self) -> Position {
        Position::new(self.x as u16, (self.y / 2.0) as u16)
    }

    /// The region of this size that is centred here.
    pub fn sized(self, width: f32, height: f32) -> Region {
        Region::new(self.x - width / 2.0, self.y - height / 2.0, width, height)
    }

    pub fn square(self, size: f32) -> Region {
        self.sized(size, size)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl From<Rect> for Region {
    fn from(cells: Rect) -> Self {
        let (top, height) = (2.0 * f32::from(cells.y), 2.0 * f32::from(cells.height));
        Self::new(cells.x.into(), top, cells.width.into(), height)
    }
}

impl Region {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    /// The smallest region with both points on its edge.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point that is these shares of the way across and down.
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

    pub fn inset(self, across: f32, down: f32) -> Self {
        let (width, height) = (self.width - 2.0 * across, self.height - 2.0 * down);
        Self::new(self.x + across, self.y + down, width, height)
    }

    pub fn shifted(self, across: f32, down: f32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The middle of this, no larger than the size given.
    pub fn centred(self, width: f32, height: f32) -> Self {
        self.centre().sized(width.min(self.width), height.min(self.height))
    }

    /// One of a grid of equal parts, counted in reading order.
    pub fn part(self, columns: usize, rows: usize, index: usize) -> Self {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Self::new(self.x + column * width, self.y + row * height, width, height)
    }

    /// Returns a band from the top, and keeps the rest.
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

    /// The nearest whole cells. A row that is half covered is left out.
    pub fn cells(self) -> Rect {
        let (left, right) = (self.x.round() as u16, self.right().round() as u16);
        let top = (self.y / 2.0 + 0.51) as u16;
        let bottom = (self.bottom() / 2.0 + 0.49) as u16;
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    }

    /// The row of cells in which centred text stands.
    pub fn text_row(self) -> Self {
        let top = ((self.centre().y - 0.01) / 2.0).floor() * 2.0;
        Self { y: top, height: 2.0, ..self }
    }
}
