//! A frame with fairground bulbs around it.

use crate::old_tui::paint::{Area, Canvas, Point, Role};

/// Steps a second. Each bulb changes at most three times a second, even at the fast speed.
const CHASE_RATE: f64 = 1.5;

/// `chase` is the time for which the lights have been running; it stands still when they stop.
pub fn frame(canvas: &mut Canvas, pixels: Area, thickness: i32, inside: Role, chase: f64) {
    if canvas.look.is_mono() && (thickness < 3 || canvas.look.ascii) {
        canvas.rect(pixels, inside);
        return canvas.outline(pixels.cells(), true, Role::Text);
    }
    canvas.rounded(pixels, if thickness < 3 { 0.0 } else { thickness as f32 * 1.2 }, Role::Cabinet);
    canvas.rounded(pixels.inset(thickness, thickness), 0.0, inside);
    let half = thickness as f32 / 2.0;
    // A bulb that is a glyph takes the inner of two columns.
    let side = if thickness < 3 { 1.5 } else { half };
    let (left, right) = (pixels.x as f32 + side, pixels.right() as f32 - side);
    let (top, bottom) = (pixels.y as f32 + half, pixels.bottom() as f32 - half);
    let corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        .map(|(x, y)| Point::new(x, y));
    let mut count = (chase * CHASE_RATE) as usize;
    for side in corners.windows(2) {
        let length = (side[1].x - side[0].x).abs() + (side[1].y - side[0].y).abs();
        let bulbs = (length / (2.0 * thickness as f32).max(4.0)).round().max(1.0);
        for index in 0..bulbs as i32 {
            count += 1;
            bulb(
                canvas,
                side[0].towards(side[1], index as f32 / bulbs),
                thickness,
                count.is_multiple_of(2),
            );
        }
    }
}

fn bulb(canvas: &mut Canvas, at: Point, thickness: i32, lit: bool) {
    if thickness < 3 || canvas.look.ascii {
        let (x, row) = at.cell();
        return canvas.glyph(
            x,
            row,
            if !lit {
                '•'
            } else if canvas.look.ascii {
                '○'
            } else {
                '●'
            },
            canvas.look.on(Role::Cabinet).shape(),
        );
    }
    let size = thickness - 2;
    if lit {
        canvas.glow(at, thickness as f32 * 0.7, Role::Shine, 0.55);
    }
    canvas.rounded(at.square(size), if size > 2 { size as f32 } else { 0.0 }, Role::Shine);
    if !lit {
        canvas.tint_rect(at.square(size), Role::Cabinet, 0.4);
    }
}
