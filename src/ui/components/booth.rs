//! A fairground booth, with a striped awning and bulbs up its walls.

use ratatui::layout::Rect;

use super::sign::Chase;
use crate::scene::{self, Kind, Point, ROW, Region, Role, Trim};
use crate::ui::layout::{Component, Node, Page, Room, Span, nothing};

/// The rows of awning that a booth keeps when its content needs the rest.
const SLIM_AWNING: u16 = 1;

/// A booth round a game. It gives up its trim before its content has to shrink.
pub struct Booth<'a> {
    /// The colour of the booth itself.
    paint: Role,
    /// The colour of the back wall.
    inside: Role,
    chase: Chase,
    can_lose_awning: bool,
    content: Node<'a>,
    front: Node<'a>,
}

impl<'a> Booth<'a> {
    pub fn new(paint: Role, content: Node<'a>) -> Self {
        Self {
            paint,
            inside: Role::Inside,
            chase: Chase::default(),
            can_lose_awning: false,
            content,
            front: nothing(),
        }
    }

    /// Gives the back wall another colour, where the picture is drawn in pixels.
    pub fn lined_with(self, inside: Role) -> Self {
        Self { inside, ..self }
    }

    /// Lets the booth give up its awning too, if the content then just reaches its natural height.
    pub fn awning_optional(self) -> Self {
        Self { can_lose_awning: true, ..self }
    }

    pub fn lights(self, chase: Chase) -> Self {
        Self { chase, ..self }
    }

    /// Puts something on the painted front, under the content.
    pub fn front(self, front: Node<'a>) -> Self {
        Self { front, ..self }
    }

    pub fn node(self) -> Node<'a> {
        self.into()
    }

    /// Returns the sizes of the awning, the walls and the foot that this room allows.
    fn trim(&self, room: Room) -> Trim {
        let mut full = room.scale.trim();
        if self.content.width(room).smallest + full.width() > room.width {
            full = Trim { eaves: 0, wall: 1, ..full };
        }
        let inside = room.less(full.width(), 0);
        if self.front.is_present() {
            // The last row of a foot is only half painted, so nothing can be written on it.
            return Trim { foot: self.front.height(inside).natural + 1, ..full };
        }
        let wanted = self.content.height(inside).natural;
        let slim = Trim { awning: SLIM_AWNING, foot: 0, ..full };
        match room.height.checked_sub(wanted) {
            Some(spare) if spare >= full.awning + full.foot => full,
            Some(0) if self.can_lose_awning => Trim { awning: 0, ..slim },
            Some(_) | None => slim,
        }
    }

    /// Returns the room that is left inside the trim.
    fn inner(room: Room, trim: Trim) -> Room {
        room.less(trim.width(), trim.awning + trim.foot)
    }

    /// Puts a string of bulbs up each wall, with a bulb on every other row.
    fn add_bulbs(&self, inside: Region, wall: f32, page: &mut Page) {
        let is_smooth = page.scale.resolution.is_smooth();
        // In blocks a bulb is a glyph, which takes the middle column of a wall, or the inner one.
        let offset = if is_smooth { wall / 2.0 } else { ((wall - 1.0) / 2.0).floor() + 0.5 };
        let count = (inside.height / ROW + 1.0) as usize / 2;
        for x in [inside.x - offset, inside.right() + offset] {
            for index in 0..count {
                let at = Point::new(x, inside.y + ROW * (2.0 * index as f32 + 0.5));
                let place =
                    if is_smooth { at.square(0.3 + 0.35 * wall) } else { at.sized(1.0, ROW) };
                page.add(place, self.chase.bulb(index));
            }
        }
    }
}

impl Component for Booth<'_> {
    fn width(&self, room: Room) -> Span {
        const THINNEST_WALLS: u16 = 2;
        let trim = self.trim(room);
        let content = self.content.width(Self::inner(room, trim));
        Span { smallest: content.smallest + THINNEST_WALLS, ..content.plus(trim.width()) }
    }

    fn height(&self, room: Room) -> Span {
        let trim = self.trim(room);
        let content = self.content.height(Self::inner(room, trim));
        let least_trim =
            if self.front.is_present() { trim.awning + trim.foot } else { SLIM_AWNING };
        Span::new(
            content.smallest + least_trim,
            content.natural + trim.awning + trim.foot,
            u16::MAX,
        )
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let trim = self.trim(Room::of(area, page.scale));
        let look = scene::BoothLook { paint: self.paint, inside: self.inside, trim };
        page.add(area, Kind::Booth(look));
        let inside = trim.inside(area.into());
        self.add_bulbs(inside, trim.wall.into(), page);
        let inside = inside.cells();
        self.content.place(inside, page);
        let height = trim.foot.saturating_sub(1);
        self.front.place(Rect { y: inside.bottom(), height, ..inside }, page);
    }
}
