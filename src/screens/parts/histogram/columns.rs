//! Places a histogram's outcomes across its room, and names them.

use crate::model::odds::Odds;
use crate::scene::{Region, Role, Scene, Words, rows};
use crate::screens::parts::labels::Labels;

const WIDEST_COLUMN: f32 = 24.0;

/// Where the outcomes stand, from left to right.
#[derive(Clone, Copy)]
pub struct Columns {
    /// The x coordinate of the middle of the first column.
    pub first: f32,
    /// The distance from the middle of one column to the middle of the next.
    pub spacing: f32,
}

impl Columns {
    /// Spreads the outcomes evenly across a room.
    pub fn across(room: Region, odds: &Odds) -> Self {
        Self::spread(room, odds.outcomes.len())
    }

    /// Spreads so many columns evenly across a room.
    pub fn spread(room: Region, count: usize) -> Self {
        let count = count as f32;
        let share = (room.width / count).min(WIDEST_COLUMN);
        let spacing = if share < 1.0 { share } else { share.floor() };
        let first = (room.centre().x - spacing * (count - 1.0) / 2.0).floor();
        // An even spacing leaves the bars an odd width, so they are centred on a cell.
        let offset = if spacing % 2.0 == 0.0 { 0.5 } else { 0.0 };
        Self { first: first + offset, spacing }
    }

    /// Returns the x coordinate of the middle of an outcome's column.
    pub fn middle(self, outcome: usize) -> f32 {
        self.first + self.spacing * outcome as f32
    }

    /// Returns the part of a room that one outcome's bars take.
    pub fn column(self, outcome: usize, room: Region) -> Region {
        let width = (self.spacing - 1.0).max(self.spacing.min(2.0));
        Region { x: (self.middle(outcome) - width / 2.0).ceil(), width, ..room }
    }

    /// Returns the outcomes' names, each placed under its column.
    pub fn names(self, odds: &Odds, room: Region) -> Labels {
        let texts = odds.outcomes.iter().map(|outcome| vec![outcome.value.without_commas()]);
        Labels::new(texts, |outcome| self.middle(outcome), room)
    }

    /// Draws the outcomes' names at the foot of `room`, if they fit, and takes their rows from it.
    pub fn name(
        self,
        scene: &mut Scene,
        room: &mut Region,
        odds: &Odds,
        chosen: impl Fn(usize) -> bool,
    ) {
        let names = self.names(odds, *room);
        let height = rows(names.rows());
        if height < room.height {
            let role = |outcome| if chosen(outcome) { Role::Gold } else { Role::Muted };
            let top = room.take_bottom(height).y;
            names.describe(scene, top, |outcome, name| Words::new(name, role(outcome)).bold());
        }
    }
}
