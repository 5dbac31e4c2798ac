//! Draws the bars, curves and marks of a histogram to one scale.

use super::columns::Columns;
use crate::scene::{Curve, Kind, Plot, ROW, Region, Role, Scene, Stroke};

/// This much height is left clear above the tallest bar.
pub const HEADROOM: f32 = 0.75;

/// Returns the place of a bar that is some share as tall as the tallest. A bar keeps its size and
/// rises from below its column, so it is the same thing at any height.
pub fn bar_of_share(column: Region, share: f64) -> Region {
    let height = (share as f32 * (column.height - HEADROOM)).max(0.1);
    column.shifted(0.0, column.height - height)
}

/// Returns the colour of a pocket's bar. That of a pocket that pays nothing would be too dark.
pub fn bar_role(pocket: Role) -> Role {
    if pocket == Role::Tile { Role::Line } else { pocket }
}

/// How often one outcome comes up, as shares of all rounds.
pub struct Shares {
    pub seen: f64,
    /// The exact probability, or 0 while the odds are hidden.
    pub exact: f64,
    pub guessed: f64,
}

/// The place and the scale of a histogram's bars.
pub struct BarChart {
    pub room: Region,
    pub columns: Columns,
    /// The share of all rounds that the tallest bar stands for.
    pub tallest: f64,
}

impl BarChart {
    /// Returns how far below the top of the room a bar for this share of all rounds ends.
    fn depth(&self, share: f64) -> f32 {
        bar_of_share(self.room, share / self.tallest).y - self.room.y
    }

    /// Adds an outcome's wide bar for what was seen, and its slim bar for the exact odds.
    pub fn add_bars(&self, scene: &mut Scene, outcome: usize, shares: Shares, role: Role) {
        let mut wide = self.columns.column(outcome, self.room);
        let is_narrow = wide.width < 4.0;
        let slim_width = 1.0 + (wide.width / 14.0).floor();
        let mut slim = wide.take_right(slim_width);
        if is_narrow {
            slim = slim.inset(0.25, 0.0);
        }
        self.add_bar(scene, wide, shares.seen, Kind::Bar(bar_role(role)));
        self.add_bar(scene, slim, shares.exact, Kind::ExactBar);
    }

    fn add_bar(&self, scene: &mut Scene, column: Region, share: f64, kind: Kind) {
        if share > 0.0 {
            scene.add_within(self.room, column.shifted(0.0, self.depth(share)), kind);
        }
    }

    /// Adds a curve, given the share of all rounds that it has at each outcome and between them.
    pub fn add_curve(&self, scene: &mut Scene, stroke: Stroke, curve: impl Fn(f64) -> f64) {
        let Self { room, columns, .. } = *self;
        let point = |step: u16| {
            let across = f32::from(step) / room.width;
            let outcome = (room.at(across, 0.0).x - columns.first) / columns.spacing;
            let down = self.depth(curve(outcome.into())) / room.height;
            Plot::point(across.into(), down.into())
        };
        let points = (0..=room.width as u16).map(point).collect();
        let line = Curve { points, role: Role::Text, stroke };
        scene.add(room, Kind::Plot(Plot::of(vec![line])));
    }

    pub(super) fn add_guess_mark(&self, scene: &mut Scene, outcome: usize, share: f64) {
        let room = self.room;
        let centred = room.y + self.depth(share) - ROW / 2.0;
        let y = centred.min(room.bottom() - ROW).max(room.y);
        let column = self.columns.column(outcome, room);
        scene.add(Region { y, height: ROW, ..column }, Kind::GuessMark);
    }
}
