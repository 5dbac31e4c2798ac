//! The front of the fair: an awning, a lit sign, a tent and a big wheel.

use std::f32::consts::TAU;

use crate::tui::clock::{ease_out, progress};
use crate::tui::paint::{Area, Canvas, Face, HUES, Point, Role};
use crate::tui::widgets::bulbs;
use crate::tui::widgets::celebration::scatter;

const NAME: &str = "FUNFAIR";
/// `P` is pink, `C` cream and `G` gold.
const TENT: &str = include_str!("../../../../assets/art/tent.txt");

pub fn draw(canvas: &mut Canvas, mut cells: Area, age: f64) {
    awning(canvas, cells.cut_top((cells.h * 3 / 10).clamp(2, 8)).pixels());
    let sky = cells.pixels();
    stars(canvas, sky);
    let rim = if sky.h < 24 {
        2
    } else if sky.h < 44 {
        3
    } else {
        4
    };
    let padding = if sky.h < 14 { 0 } else { rim + sky.h / 24 };
    let room = sky.centred((sky.w * 2 / 3).max(52), sky.h).inset(padding, padding);
    let Some(lettering) = canvas.lettering(room, NAME, Face::Bold) else {
        return canvas.centre(cells, NAME, Role::Gold.bold());
    };

    let mut sign =
        lettering.bounds(sky, NAME).inset(-(rim + 2 + sky.h / 12), -(rim + 1 + sky.h / 20));
    sign = Area { y: sign.y & !1, h: sign.h + sign.h % 2, ..sign };
    if padding > 0 && sign.h <= sky.h {
        bulbs::frame(canvas, sign, rim, Role::Ground, age);
    }
    let role = canvas.look.legible(Role::Gold);
    let bounds = canvas.letter(if padding > 0 { sign } else { sky }, NAME, lettering, role);
    canvas.gild(bounds, role);

    let side = Area::new(sky.x, sky.y, sign.x - sky.x, sky.h);
    let size = (side.w - 2).min(sky.h - sky.h / 10);
    if size >= 11 && !canvas.look.ascii {
        tent(canvas, side.centred(size, size));
        wheel(canvas, Area { x: sign.right(), ..side }.centred(size, size), age);
    }
}

fn awning(canvas: &mut Canvas, pixels: Area) {
    let stripe = (pixels.h + 1) | 1;
    let first = pixels.w / 2 - stripe / 2 - (pixels.w / stripe / 4 + 1) * 2 * stripe;
    canvas.clipped(pixels, |canvas| {
        for (index, x) in (first..pixels.w).step_by(stripe as usize).enumerate() {
            let flap = Area::new(x, pixels.y - stripe, stripe, pixels.h - 1 + stripe);
            canvas.rounded(
                flap,
                if canvas.look.ascii { 0.0 } else { stripe as f32 / 2.0 },
                [Role::Cabinet, canvas.look.pale()][index % 2],
            );
        }
        for y in 0..pixels.h / 3 {
            canvas.tint_rect(
                pixels.row(y),
                Role::Shadow,
                0.3 * (1.0 - y as f32 / (pixels.h / 3) as f32),
            );
        }
    });
}

fn stars(canvas: &mut Canvas, sky: Area) {
    let mut random = scatter();
    for _ in 0..sky.w * sky.h / 90 {
        let (x, y) =
            (sky.x + (random() * sky.w as f32) as i32, sky.y + (random() * sky.h as f32) as i32);
        canvas.tint(x, y, Role::Line, 0.15 + 0.3 * random());
    }
}

fn tent(canvas: &mut Canvas, square: Area) {
    let size = TENT.lines().count() as i32;
    let scale = square.w / size;
    let corner = square.centred(size * scale, size * scale);
    for (row, line) in (0..).zip(TENT.lines()) {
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
    let car = (square.w / 8).max(2);
    let radius = (square.w - car) as f32 * 0.45;
    let hub = Point::new(Point::middle_of(square).x, square.y as f32 + radius + car as f32 / 2.0);
    let (cars, turned) = (
        if square.w < 20 { 6 } else { 12 },
        ease_out(progress(age, 0.0, super::OPENING)) * TAU / 4.0,
    );
    let spoke = |index: usize| hub.around(radius, turned + TAU * index as f32 / cars as f32);
    for index in 0..cars {
        if square.w >= 20 {
            canvas.stroke(hub, spoke(index), 0.5, Role::Line);
        }
        canvas.stroke(spoke(index), spoke(index + 1), 0.9, Role::Line);
    }
    for foot in [-0.5, 0.5] {
        canvas.stroke(
            hub,
            Point::new(hub.x + foot * radius, square.bottom() as f32 - 0.5),
            car as f32 / 3.0 + 0.2,
            Role::Muted,
        );
    }
    (0..cars).for_each(|index| canvas.ball(spoke(index), car, HUES[index % HUES.len()]));
}
