//! The look of a booth, and how its place is shared between its awning, its walls and its inside.

use super::region::{AIR, Region, rows};
use super::role::Role;

/// The colours and the measurements of one booth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoothLook {
    pub paint: Role,
    pub inside: Role,
    pub trim: Trim,
}

/// The thickness of each part that surrounds the inside of a booth, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Trim {
    pub awning: u16,
    /// How far the awning reaches beyond each wall.
    pub eaves: u16,
    pub wall: u16,
    pub foot: u16,
}

impl Trim {
    /// Returns the part of the place that is painted. A slim trim has no room for [`AIR`].
    fn outline(self, mut place: Region) -> Region {
        if self.awning > 1 {
            place.take_top(AIR);
        }
        if self.foot > 0 {
            place.take_bottom(AIR);
        }
        place
    }

    pub fn awning(self, place: Region) -> Region {
        let top = self.outline(place).y;
        let bottom = place.y + rows(self.awning);
        Region::new(place.x, top, place.width, bottom - top)
    }

    /// Returns the walls and all between them, from the top of the awning down.
    pub fn body(self, place: Region) -> Region {
        self.outline(place).inset(self.eaves.into(), 0.0)
    }

    pub fn inside(self, place: Region) -> Region {
        let mut inside = place.inset((self.eaves + self.wall).into(), 0.0);
        inside.take_top(rows(self.awning));
        inside.take_bottom(rows(self.foot));
        inside
    }

    /// Returns the number of columns that the eaves and the walls take, on both sides together.
    pub fn width(self) -> u16 {
        2 * (self.eaves + self.wall)
    }
}
