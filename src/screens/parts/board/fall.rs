//! Where a disc is, as a pure function of its path and its age.

use std::f32::consts::PI;

use super::layout::BoardLayout;
use crate::cues::fall::{FallTiming, RELEASE};
use crate::cues::time::StageTime;
use crate::model::games::plinko::DiscPath;
use crate::scene::Point;

/// How hard a disc kicks up off a peg, in rows.
const KICK: f32 = 0.85;

pub fn place(layout: &BoardLayout, path: DiscPath, age: StageTime) -> Point {
    let fall = FallTiming(path.bounces());
    let Some(row) = (0..=fall.0).take_while(|&row| fall.beat(row) <= age).last() else {
        let dropped = age.share(StageTime::ZERO, RELEASE).powi(2);
        return layout.start(path.position(0)).towards(layout.stop(path, 0), dropped);
    };
    if row == fall.0 {
        return rattled(
            layout,
            layout.stop(path, row),
            age.share(fall.length(), FallTiming::RATTLE),
        );
    }
    hop(layout, path, row, age.share(fall.beat(row), fall.beat(row + 1) - fall.beat(row)))
}

/// A share of the way along the arc from the peg in this row to the next stop.
pub fn hop(layout: &BoardLayout, path: DiscPath, row: u8, share: f32) -> Point {
    arc(layout, layout.stop(path, row), layout.stop(path, row + 1), share)
}

pub fn arc(layout: &BoardLayout, from: Point, to: Point, share: f32) -> Point {
    let lift = 4.0 * KICK * layout.pitch * share * (1.0 - share).powi(2);
    Point::new(from.towards(to, share).x, from.towards(to, share * share).y - lift)
}

/// Two small bounces, from side to side.
fn rattled(layout: &BoardLayout, rest: Point, share: f32) -> Point {
    let (swing, left) = ((2.0 * PI * share.powf(1.2)).sin(), (1.0 - share).powi(2));
    let room = (layout.pocket_width - 1.0 - layout.disc).clamp(0.0, layout.disc) / 2.0;
    Point::new(rest.x + room * swing * left, rest.y - 0.5 * layout.disc * swing.abs() * left)
}
