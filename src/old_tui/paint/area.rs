//! A rectangle of cells or of pixels. It is signed, so that a tight layout cannot underflow.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    /// Whether these cells look taller than they are wide.
    pub fn is_portrait(self) -> bool {
        self.pixels().h > self.w
    }

    /// The same place in pixels, of which a cell holds two, one above the other.
    pub fn pixels(self) -> Self {
        Self { y: 2 * self.y, h: 2 * self.h, ..self }
    }

    /// The cells that lie wholly inside these pixels.
    pub fn cells(self) -> Self {
        let y = (self.y + 1).div_euclid(2);
        Self::new(self.x, y, self.w, self.bottom().div_euclid(2) - y)
    }

    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)
    }

    pub fn shifted(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, ..self }
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The middle of this, no larger than the size given.
    pub fn centred(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Empty if there is no such row.
    pub fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.w, 1).within(self)
    }

    /// One of a grid of equal parts, counted in reading order, with the grid in the middle.
    pub fn tile(self, columns: i32, rows: i32, index: i32) -> Self {
        let (w, h) = (self.w / columns, self.h / rows);
        let grid = self.centred(w * columns, h * rows);
        Self::new(grid.x + index % columns * w, grid.y + index / columns * h, w, h)
    }

    pub fn cut_top(&mut self, rows: i32) -> Self {
        let cut = Self { h: rows.min(self.h).max(0), ..*self };
        *self = Self { y: cut.bottom(), h: self.h - cut.h, ..cut };
        cut
    }

    pub fn cut_bottom(&mut self, rows: i32) -> Self {
        let top = self.cut_top(self.h - rows);
        std::mem::replace(self, top)
    }

    pub fn cut_left(&mut self, columns: i32) -> Self {
        let cut = Self { w: columns.min(self.w).max(0), ..*self };
        *self = Self { x: cut.right(), w: self.w - cut.w, ..cut };
        cut
    }

    pub fn cut_right(&mut self, columns: i32) -> Self {
        let left = self.cut_left(self.w - columns);
        std::mem::replace(self, left)
    }

    /// Every (x, y) inside.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}
