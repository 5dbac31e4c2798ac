//! The front of the fair: an awning, a lit sign, a tent and a big wheel.

use crate::old_tui::clock::{ease_out, progress};
use crate::old_tui::paint::{Area, Canvas, Face, Role};
use crate::old_tui::widgets::{bulbs, scenery};

const NAME: &str = "FUNFAIR";

pub fn draw(canvas: &mut Canvas, mut cells: Area, age: f64) {
    awning(canvas, cells.cut_top((cells.h * 2 / 7).clamp(2, 8)).pixels());
    let sky = cells.pixels();
    scenery::stars(canvas, cells);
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

    scenery::flank(canvas, sky, sign, ease_out(progress(age, 0.0, super::OPENING)) / 4.0);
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
