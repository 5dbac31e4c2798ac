//! One disc in the picture: its path, its trail, the pegs that it lights, and itself.

use super::{Fall, Geometry, peg};
use crate::model::games::plinko::Path;
use crate::old_tui::clock::progress;
use crate::old_tui::paint::{Canvas, Point, Role};

/// Pixels between the dots of a marked path.
const DOT_GAP: f32 = 2.0;
const PEG_GLOW: f64 = 0.4;
/// Seconds between the blobs of a trail.
const TRAIL_GAP: f64 = 0.028;

#[derive(Clone, Copy, Debug)]
pub struct Disc {
    pub path: Path,
    /// Stage seconds since it was let go. It may have landed long ago.
    pub age: f64,
    pub role: Role,
    /// Dropped by itself: it lights its slot, and has the longer trail.
    pub single: bool,
    /// Its path stays faintly marked.
    pub marked: bool,
}

impl Disc {
    fn fall(&self) -> Fall {
        Fall(self.path.bounces())
    }

    /// Negative while it is in the air.
    pub fn since_landing(&self) -> f64 {
        self.age - self.fall().length()
    }

    fn place(&self, geometry: &Geometry, age: f64) -> Point {
        self.fall().place(geometry, self.path, age)
    }

    /// What it leaves behind.
    pub(super) fn draw_traces(&self, canvas: &mut Canvas, geometry: &Geometry) {
        canvas.clipped(geometry.field.pixels(), |canvas| {
            if self.marked {
                self.mark_path(canvas, geometry);
            }
            let blobs = if geometry.disc_size < 3 {
                0
            } else if self.single {
                6
            } else {
                1
            };
            for blob in (1..=blobs).filter(|_| self.since_landing() < 0.0) {
                let fade = 1.0 - blob as f32 / (blobs + 1) as f32;
                let at = self.place(
                    geometry,
                    self.age - TRAIL_GAP * f64::from(blob) * if self.single { 1.0 } else { 1.6 },
                );
                canvas.glow(
                    Point::middle_of(at.square(self.size(geometry))),
                    0.6 + self.size(geometry) as f32 * 0.5 * fade,
                    self.role,
                    0.5 * fade,
                );
            }
        });
    }

    /// A ring in each row on a small board, and a dotted line along the arcs on a large one.
    fn mark_path(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let (fall, pen) = (self.fall(), canvas.look.legible(self.role).shape());
        let mut mark = |at: Point, glyph| {
            let (x, row) = at.cell();
            if !canvas.has_text(x, row) {
                canvas.glyph(x, row, glyph, pen);
            }
        };
        if geometry.pitch < 3 {
            let rows =
                (0..=self.path.bounces()).take_while(|&row| fall.beat(row) <= self.age + 1e-9);
            return rows.for_each(|row| mark(geometry.peg(row, self.path.position(row)), '○'));
        }
        let steps = i32::from(self.path.bounces()) * geometry.slot_width;
        let ages = (0..steps).map(|step| fall.length() * f64::from(step) / f64::from(steps));
        let mut last = self.place(geometry, 0.0);
        for at in ages.take_while(|&age| age < self.age).map(|age| self.place(geometry, age)) {
            if (at.x - last.x).hypot(at.y - last.y) >= DOT_GAP {
                mark(at, '•');
                last = at;
            }
        }
    }

    /// The pegs that it has just struck.
    pub(super) fn draw_light(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let fall = self.fall();
        let last = (fall.hops(self.age) as u8).min(self.path.bounces() - 1);
        for row in last.saturating_sub(if self.single { 2 } else { 0 })..=last {
            let (since, at) =
                (self.age - fall.beat(row), geometry.peg(row + 1, self.path.position(row)));
            if !(0.0..PEG_GLOW).contains(&since) {
                continue;
            }
            if self.single && geometry.peg_size > 0 {
                canvas.glow(
                    at,
                    geometry.disc_size as f32 * 0.9,
                    self.role,
                    0.8 * (1.0 - progress(since, 0.0, PEG_GLOW)),
                );
            }
            if geometry.disc_size > 2 && (self.single || !canvas.look.outlined()) {
                peg(
                    canvas,
                    at,
                    geometry.peg_size,
                    geometry.pitch,
                    if self.single || !canvas.look.is_night() { self.role } else { Role::Text },
                );
            }
        }
    }

    /// A marked disc stays in view, resting in its slot.
    pub(super) fn draw(&self, canvas: &mut Canvas, geometry: &Geometry) {
        if self.since_landing() < 0.0 || (self.marked && geometry.disc_size > 3) {
            let role =
                if self.role == Role::Gold { canvas.look.legible(self.role) } else { self.role };
            let (at, size) = (self.place(geometry, self.age), self.size(geometry));
            if canvas.look.is_mono() && !canvas.look.ascii && size > 3 {
                // A rim keeps discs of one colour apart.
                canvas.rounded(at.square(size + 2), size as f32, Role::Panel);
            }
            ball(canvas, at, size, role);
        }
    }

    /// On a large board the discs of a shower are smaller, so that more of them can be told apart.
    fn size(&self, geometry: &Geometry) -> i32 {
        if self.single || geometry.disc_size < 6 {
            geometry.disc_size
        } else {
            geometry.disc_size * 3 / 4
        }
    }
}

/// Two pixels cannot be round, but a glyph can.
pub(super) fn ball(canvas: &mut Canvas, at: Point, size: i32, role: Role) {
    let (x, row) = at.cell();
    if size == 2 { canvas.glyph(x, row, '●', role.shape()) } else { canvas.ball(at, size, role) }
}

/// A hollow disc, where a click would aim.
pub(super) fn ghost(canvas: &mut Canvas, at: Point, size: i32) {
    if size < 5 || canvas.look.ascii {
        let (x, row) = at.cell();
        return canvas.glyph(x, row, '▼', Role::Gold.bold());
    }
    canvas.rounded(at.square(size), size as f32, Role::Gold);
    canvas.rounded(at.square(size).inset(1, 1), size as f32, Role::Panel);
}
