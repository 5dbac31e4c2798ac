//! Signs with bulbs round them.

use ratatui::layout::{Margin, Rect};

use crate::cues::time::StageTime;
use crate::scene::{Kind, Point, Region, Role, Words, ornament, shortened};
use crate::ui::layout::{Component, Node, Page, Room, Scale, Span, picture};

/// Steps a second. Each bulb changes at most three times a second, even at the fast speed.
const CHASE_RATE: f64 = 1.5;

/// From one bulb to the next, as a multiple of the frame's thickness.
const BULB_SPACING: f32 = 2.0;

/// Says which of every two bulbs is lit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chase(usize);

impl Chase {
    /// Returns the state of lights that have been running for so long.
    pub fn after(age: StageTime) -> Self {
        Self((age.0 * CHASE_RATE) as usize)
    }

    /// Returns the bulb at this place in its string.
    pub(super) fn bulb(self, index: usize) -> Kind {
        Kind::Bulb { lit: (index + self.0).is_multiple_of(2) }
    }
}

/// A name in gilded letters, in a lit frame.
pub fn sign<'a>(name: impl ToString, chase: Chase, scale: Scale) -> Node<'a> {
    let name = name.to_string();
    let letters = picture(move |area, page| {
        let text = shortened(&name, area.width.saturating_mul(area.height));
        let air = if area.height > 3 { 1.0 } else { 0.0 };
        let face = Region::from(area).inset(0.0, air);
        page.add(face, Kind::Name(Words::new(text, Role::Gold).gilded()));
    });
    lit_frame(letters.with_height(Span::at_least(1)), chase)
        .with_height(Span::up_to(0, scale.sign_height()))
}

/// The frame of a sign, round anything.
pub fn lit_frame(content: Node, chase: Chase) -> Node {
    LitFrame { content, chase }.into()
}

struct LitFrame<'a> {
    content: Node<'a>,
    chase: Chase,
}

const FRAME: Margin = Margin::new(2, 1);

impl Component for LitFrame<'_> {
    fn width(&self, room: Room) -> Span {
        let inner = room.less(2 * FRAME.horizontal, 2 * FRAME.vertical);
        self.content.width(inner).plus(2 * FRAME.horizontal)
    }

    fn height(&self, room: Room) -> Span {
        let inner = room.less(2 * FRAME.horizontal, 2 * FRAME.vertical);
        self.content.height(inner).plus(2 * FRAME.vertical)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let place = Region::from(area);
        page.add(place, Kind::Sign);
        let rim = ornament::sign_rim(place, page.scale.resolution);
        let board = place.without_air();
        let spacing = BULB_SPACING * rim;
        let gaps = ((board.width - 3.0 * rim) / spacing).floor().max(1.0);
        let first = board.centre().x - spacing * gaps / 2.0;
        let size = if page.scale.resolution.is_smooth() { 0.62 * rim } else { rim };
        for y in [board.y + rim / 2.0, board.bottom() - rim / 2.0] {
            for index in 0..=gaps as usize {
                let at = Point::new(first + spacing * index as f32, y);
                page.add(at.square(size), self.chase.bulb(index));
            }
        }
        self.content.place(area.inner(FRAME), page);
    }
}
