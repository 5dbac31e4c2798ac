//! Works out where a disc is, as a pure function of its path and its age.

use std::f32::consts::PI;

use super::layout::BoardLayout;
use crate::cues::fall::{FallTiming, RELEASE};
use crate::cues::time::StageTime;
use crate::model::games::plinko::DiscPath;
use crate::scene::Point;

/// How hard a disc kicks up off a peg, in rows.
const KICK: f32 = 0.85;

/// Returns the centre of a disc that was released `age` ago.
pub fn place(layout: &BoardLayout, path: DiscPath, age: StageTime) -> Point {
    let bounces = path.bounces();
    let timing = FallTiming(bounces);
    let rows_reached = (0..=bounces).take_while(|&row| timing.beat(row) <= age);
    let Some(row) = rows_reached.last() else {
        let dropped = age.share(StageTime::ZERO, RELEASE).powi(2);
        return layout.start(path.position(0)).towards(layout.stop(path, 0), dropped);
    };
    if row == bounces {
        let share = age.share(timing.length(), FallTiming::RATTLE);
        return rattle(layout, layout.stop(path, row), share);
    }
    let hop_length = timing.beat(row + 1) - timing.beat(row);
    hop(layout, path, row, age.share(timing.beat(row), hop_length))
}

/// Returns the point that is a share of the way from the peg in this row to the next peg or pocket.
pub fn hop(layout: &BoardLayout, path: DiscPath, row: u8, share: f32) -> Point {
    arc(layout, layout.stop(path, row), layout.stop(path, row + 1), share)
}

/// Returns the point that is a share of the way along a bounce from one point to another.
pub fn arc(layout: &BoardLayout, from: Point, to: Point, share: f32) -> Point {
    let lift = 4.0 * KICK * layout.pitch * share * (1.0 - share).powi(2);
    // A disc moves across at a steady speed, and gathers speed downward.
    let x = from.towards(to, share).x;
    let y = from.towards(to, share * share).y - lift;
    Point::new(x, y)
}

/// Returns where a disc is during its two small bounces from side to side in its pocket.
fn rattle(layout: &BoardLayout, rest: Point, share: f32) -> Point {
    let swing = (2.0 * PI * share.powf(1.2)).sin();
    let energy = (1.0 - share).powi(2);
    let room = (layout.pocket_width - 1.0 - layout.disc).clamp(0.0, layout.disc) / 2.0;
    Point::new(rest.x + room * swing * energy, rest.y - 0.5 * layout.disc * swing.abs() * energy)
}
