//! The front of the fair: an awning, a lit sign, a tent and a big wheel.

use std::f32::consts::TAU;

use crate::tui::clock::{ease_out, progress};
use crate::tui::paint::{Area, Canvas, Face, HUES, Point, Role};
use crate::tui::widgets::bulbs;
use crate::tui::widgets::celebration::scatter;

/// In pixels. A smaller wheel is only a blot, so a second tent stands there.
const SMALLEST_WHEEL: i32 = 16;
const SMALLEST_TENT: i32 = 11;
const NAME: &str = "FUNFAIR";
/// Square pictures in rising sizes. `P` is pink, `C` cream and `G` gold.
const TENT: &str = include_str!("../../../../assets/art/tent.txt");

pub fn draw(canvas: &mut Canvas, mut cells: Area, age: f64) {
    awning(canvas, cells.cut_top((cells.h * 2 / 7).clamp(2, 8)).pixels());
    let sky = cells.pixels();
    if canvas.look.rich && canvas.look.is_night() {
        stars(canvas, cells);
    }
    let rim = if sky.h < 24 {
        2
    } else if sky.h < 44 {
        3
    } else {
        4
    };
    let padding = if sky.h < 14 { 0 } else { rim + sky.h / 24 };
    let room = sky.centred((sky.w * 2 / 3).max(58), sky.h).inset(padding, padding);
    let Some(lettering) = canvas.lettering(room, NAME, Face::Bold) else {
        return canvas.centre(cells, NAME, Role::Gold.bold());
    };

    let mut sign =
        lettering.bounds(sky, NAME).inset(-(rim + 2 + sky.h / 20), -(rim + 1 + sky.h / 20));
    sign = Area { y: (sign.y + 1) & !1, h: sign.h + sign.h % 2, ..sign };
    if padding > 0 && sign.h <= sky.h {
        bulbs::frame(canvas, sign, rim, Role::Ground, age);
    }
    canvas.gilded(if padding > 0 { sign } else { sky }, NAME, lettering, Role::Gold);

    let side = Area::new(sky.x, sky.y, sign.x - sky.x, sky.h);
    let size = (side.w - 3).min(sky.h - sky.h / 10);
    if size >= SMALLEST_TENT && !canvas.look.ascii && !canvas.look.is_mono() {
        tent(canvas, side.centred(size, size));
        let right = Area { x: sign.right(), ..side }.centred(size, size);
        if size < SMALLEST_WHEEL { tent(canvas, right) } else { wheel(canvas, right, age) }
    }
}

fn awning(canvas: &mut Canvas, pixels: Area) {
    let stripe = (pixels.h + 1).max(6);
    let first = pixels.w / 2 - stripe / 2 - (pixels.w / stripe / 4 + 1) * 2 * stripe;
    canvas.clipped(pixels, |canvas| {
        for (index, x) in (first..pixels.w).step_by(stripe as usize).enumerate() {
            let flap = Area::new(
                x,
                pixels.y - stripe,
                stripe,
                pixels.h - i32::from(pixels.h > 4) + stripe,
            );
            canvas.rounded(
                flap,
                if canvas.look.ascii { 0.0 } else { stripe as f32 / 2.0 },
                [Role::Cabinet, canvas.look.pale()][index % 2],
            );
        }
        for y in 0..pixels.h / 5 {
            canvas.tint_rect(
                pixels.row(y),
                Role::Shadow,
                0.3 * (1.0 - y as f32 / (pixels.h / 5) as f32),
            );
        }
    });
}

fn stars(canvas: &mut Canvas, sky: Area) {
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

fn wheel(canvas: &mut Canvas, square: Area, age: f64) {
    let (car, cars) = ((square.w / 7) | 1, 8);
    let rim = Area { h: (square.w - 3) | 1, ..square.centred((square.w - 3) | 1, square.h) }
        .inset(car / 2, car / 2);
    let (hub, radius) = (Point::middle_of(rim), (rim.w - 1) as f32 / 2.0);
    canvas.rounded(rim, radius + 1.0, Role::Line);
    canvas.rounded(rim.inset(1, 1), radius, Role::Ground);
    let turned = ease_out(progress(age, 0.0, super::OPENING)) * TAU / 4.0;
    let spoke = |index: usize| hub.around(radius, turned + TAU * index as f32 / cars as f32);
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
