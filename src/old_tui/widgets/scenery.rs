//! The fairground behind things: stars, a tent and a big wheel.

use std::f32::consts::TAU;

use super::celebration::scatter;
use crate::old_tui::paint::{Area, Canvas, HUES, Point, Role};

/// Square pictures in rising sizes. `P` is pink, `C` cream and `G` gold.
const TENT: &str = include_str!("../../../assets/art/tent.txt");
const SMALLEST_TENT: i32 = 11;
/// In pixels, and twice this without shading. A smaller wheel is only a blot, so a second tent stands there.
const SMALLEST_WHEEL: i32 = 16;
/// Columns that a game must leave on each side before scenery is worth having.
const WIDE_MARGIN: i32 = 26;

/// A tent and a wheel in the pixels to either side of `subject`. `turned` counts whole turns.
pub fn flank(canvas: &mut Canvas, mut pixels: Area, subject: Area, turned: f32) {
    let left = pixels.cut_left(subject.x - pixels.x);
    let right = pixels.cut_right(pixels.right() - subject.right());
    let size = (left.w.min(right.w) - 3).min(pixels.h - pixels.h / 10);
    if size < SMALLEST_TENT || canvas.look.ascii || canvas.look.is_mono() {
        return;
    }
    tent(canvas, left.centred(size, size));
    if size < SMALLEST_WHEEL * if canvas.look.rich { 1 } else { 2 } {
        tent(canvas, right.centred(size, size))
    } else {
        wheel(canvas, right.centred(size, size), turned)
    }
}

/// Fills the room that a very wide window leaves on both sides of a game.
pub fn beside_game(canvas: &mut Canvas, mut cells: Area, game: Area) {
    if game.x - cells.x >= WIDE_MARGIN {
        stars(canvas, Area { w: game.x - cells.x - 2, ..cells });
        stars(
            canvas,
            Area::new(game.right() + 2, cells.y, cells.right() - game.right() - 2, cells.h),
        );
        flank(canvas, cells.cut_bottom(cells.h * 2 / 3).pixels(), game.inset(-2, 0), 0.0);
    }
}

/// In cells.
pub fn stars(canvas: &mut Canvas, sky: Area) {
    if !(canvas.look.rich && canvas.look.is_night()) {
        return;
    }
    let mut random = scatter();
    for _ in 0..sky.w * sky.h / 45 {
        let (x, row) =
            (sky.x + (random() * sky.w as f32) as i32, sky.y + (random() * sky.h as f32) as i32);
        canvas.glyph(x, row, '·', Role::Line.shape());
    }
}

fn tent(canvas: &mut Canvas, square: Area) {
    let lines: Vec<&str> = TENT.lines().collect();
    let Some(picture) =
        lines.split(|line| line.is_empty()).rfind(|picture| picture.len() as i32 <= square.w)
    else {
        return;
    };
    let size = picture.len() as i32;
    let scale = square.w / size;
    let corner = square.centred(size * scale, size * scale);
    for (row, line) in (0..).zip(picture) {
        for (column, mark) in (0..).zip(line.chars()) {
            let role = match mark {
                'P' => Role::Cabinet,
                'C' => canvas.look.pale(),
                'G' => Role::Gold,
                _ => continue,
            };
            canvas.rect(
                Area::new(
                    corner.x + column * scale,
                    square.bottom() - (size - row) * scale,
                    scale,
                    scale,
                ),
                role,
            );
        }
    }
}

fn wheel(canvas: &mut Canvas, square: Area, turned: f32) {
    let (car, cars) = ((square.w / 7) | 1, 8);
    let rim = Area { h: (square.w - 3) | 1, ..square.centred((square.w - 3) | 1, square.h) }
        .inset(car / 2, car / 2);
    let (hub, radius) = (Point::middle_of(rim), (rim.w - 1) as f32 / 2.0);
    canvas.rounded(rim, radius + 1.0, Role::Line);
    canvas.rounded(rim.inset(1, 1), radius, Role::Ground);
    let spoke = |index: usize| hub.around(radius, turned * TAU + TAU * index as f32 / cars as f32);
    for index in 0..cars {
        canvas.stroke(hub, spoke(index), 0.8, Role::Tile);
    }
    for foot in [-0.5, 0.5] {
        canvas.stroke(
            hub,
            Point::new(hub.x + foot * radius, square.bottom() as f32 - 0.5),
            1.1,
            Role::Muted,
        );
    }
    (0..cars).for_each(|index| canvas.ball(spoke(index), car, HUES[index % HUES.len()]));
    canvas.ball(hub, car, Role::Gold);
}
