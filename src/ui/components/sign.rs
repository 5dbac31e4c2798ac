//! Signs with bulbs round them.

use crate::cues::time::StageTime;
use crate::scene::{Kind, Point, Region, Role, Words, ornament, shortened};
use crate::ui::context::Context;
use crate::ui::layout::{Node, Page, Scale, Span, WindowSize, backed, padded, picture};
use crate::ui::timeline::Timeline;

/// The steps that the lights take in a second. It is low enough that each bulb changes at most
/// three times a second, even at the fast speed.
const CHASE_RATE: f64 = 1.5;

/// The distance from one bulb to the next, as a multiple of the frame's thickness.
const BULB_SPACING: f32 = 2.0;

/// The state of a string of chasing lights, in which every other bulb is lit.
#[derive(Clone, Copy, Debug, Default)]
pub struct Chase {
    steps: usize,
}

impl Chase {
    /// Returns the state of lights that have been running for so long.
    pub fn after(age: StageTime) -> Self {
        Self { steps: (age.0 * CHASE_RATE) as usize }
    }

    /// Returns the state of lights that run while a round does, and otherwise stand still.
    pub fn during(round: Option<&Timeline>, cx: &Context) -> Self {
        match round {
            Some(round) if !round.is_over() && !cx.is_still() => {
                Self::after(cx.now() - round.start())
            }
            _ => Self::default(),
        }
    }

    /// Returns the bulb at this place in its string.
    pub(super) fn bulb(self, index: usize) -> Kind {
        Kind::Bulb { lit: (index + self.steps).is_multiple_of(2) }
    }
}

/// Returns a name in gilded letters, in a lit frame.
pub fn sign<'a>(name: impl ToString, chase: Chase, scale: Scale) -> Node<'a> {
    let name = name.to_string();
    let letters = picture(move |area, page| {
        let text = shortened(&name, area.width.saturating_mul(area.height));
        let margin = if area.height > 3 { 1.0 } else { 0.0 };
        let face = Region::from(area).inset(0.0, margin);
        page.add(face, Kind::Name(Words::new(text, Role::Gold).gilded()));
    });
    let content = padded(letters.with_height(Span::at_least(1)), 2, 1);
    framed(content, chase).with_height(Span::up_to(0, scale.sign_height()))
}

/// Puts the frame of a sign round anything. A large window has a thick frame.
pub fn lit_frame(content: Node, scale: Scale) -> Node {
    let thickness = if scale.size >= WindowSize::Large { 2 } else { 1 };
    framed(padded(content, 2 * thickness, thickness), Chase::default())
}

fn framed(content: Node, chase: Chase) -> Node {
    backed(content, move |area, page| {
        page.add(area, Kind::Sign);
        add_bulbs(area.into(), chase, page);
    })
}

/// Puts a string of bulbs along the top of a sign, and another along its foot.
fn add_bulbs(sign: Region, chase: Chase, page: &mut Page) {
    let rim = ornament::sign_rim(sign, page.scale.resolution);
    let board = sign.without_air();
    let spacing = BULB_SPACING * rim;
    let gaps = ((board.width - 3.0 * rim) / spacing).floor().max(1.0);
    let first = board.centre().x - spacing * gaps / 2.0;
    let size = if page.scale.resolution.is_smooth() { 0.62 * rim } else { rim };
    for y in [board.y + rim / 2.0, board.bottom() - rim / 2.0] {
        for index in 0..=gaps as usize {
            let at = Point::new(first + spacing * index as f32, y);
            page.add(at.square(size), chase.bulb(index));
        }
    }
}
