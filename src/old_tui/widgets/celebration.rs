//! Sparks and confetti, in proportion to how rare a win is.

use std::f32::consts::TAU;

use crate::model::odds::Odds;
use crate::model::random::{Purpose, Seed, Stream};
use crate::old_tui::clock::{ease_out, progress};
use crate::old_tui::paint::{Area, Canvas, HUES, Point, Role};

/// Under five seconds even at the slow speed.
pub const LENGTH: f64 = 2.2;
pub const SPARK_LENGTH: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cheer {
    Nothing,
    Sparks,
    Confetti,
    Storm,
}

impl Cheer {
    /// `pays` is in the odds' own unit. Only getting back more than the price is cheered.
    pub fn of(odds: &Odds, pays: u64) -> Self {
        match odds.chance_of_at_least(pays) {
            _ if pays <= odds.price => Self::Nothing,
            ..0.002 => Self::Storm,
            ..0.04 => Self::Confetti,
            _ => Self::Sparks,
        }
    }

    pub fn length(self) -> f64 {
        match self {
            Self::Nothing => 0.0,
            Self::Sparks => SPARK_LENGTH,
            Self::Confetti | Self::Storm => LENGTH,
        }
    }

    /// Sparks fly from `origin`; confetti falls over all of `cells`.
    pub fn draw(self, canvas: &mut Canvas, cells: Area, origin: Point, age: f64) {
        if !(0.0..self.length()).contains(&age) {
            return;
        }
        sparks(canvas, origin, cells.h as f32 * 0.55, age, Role::Gold);
        match self {
            Self::Confetti => confetti(canvas, cells.pixels(), 70, age),
            Self::Storm => confetti(canvas, cells.pixels(), 220, age),
            _ => {}
        }
    }
}

/// A lit sign across the middle of these cells.
pub fn sign(canvas: &mut Canvas, cells: Area, text: &str, age: f64) {
    let rim = if cells.h < 30 { 2 } else { 4 };
    let board = cells.centred(cells.w * 9 / 10, cells.h / 3 + rim);
    super::bulbs::frame(canvas, board.pixels(), rim, Role::Ground, age);
    canvas.headline(board.inset(rim + 1, rim / 2 + board.h / 10), text, Role::Gold);
}

/// The same scatter at every frame, from a stream that no game uses.
pub fn scatter() -> impl FnMut() -> f32 {
    let mut stream = Stream::new(Seed(0), Purpose::Decoration);
    move || stream.below(1 << 16) as f32 / (1 << 16) as f32
}

pub fn sparks(canvas: &mut Canvas, origin: Point, reach: f32, age: f64, role: Role) {
    const COUNT: usize = 16;
    if !(0.0..SPARK_LENGTH).contains(&age) {
        return;
    }
    let (share, mut random) = (progress(age, 0.0, SPARK_LENGTH), scatter());
    for index in 0..COUNT {
        let distance = reach * (0.6 + 0.4 * random()) * (0.3 + 0.7 * ease_out(share));
        let mut at = origin.around(distance, TAU * (index as f32 + 0.5 * random()) / COUNT as f32);
        at.y += 0.25 * reach * share * share;
        canvas.speck(at, 1 + (reach / 24.0) as i32, role, 2.0 * (1.0 - share));
    }
}

fn confetti(canvas: &mut Canvas, sky: Area, count: usize, age: f64) {
    let mut random = scatter();
    for index in 0..count {
        let (across, delay, sway) = (random(), 0.9 * random(), TAU * random());
        let fall = progress(age, delay.into(), LENGTH - 0.9);
        let x = sky.x as f32 + sky.w as f32 * (across + 0.02 * (sway + 9.0 * fall).sin());
        if fall > 0.0 && fall < 1.0 {
            let at = Point::new(x, sky.y as f32 + sky.h as f32 * fall * (0.6 + 0.4 * fall));
            canvas.speck(at, 1 + sky.h / 80, HUES[index % HUES.len()], 1.0);
        }
    }
}
