//! Marks the wins on the machine: lit cells, lines and boxes, and a badge with what each pays.

use super::machine::Cabinet;
use crate::model::games::slots::{Pattern, Win};
use crate::old_tui::paint::{Area, Canvas, Face, Pen, Point, Role, width};
use crate::wording::figures::fitted;

impl Cabinet {
    pub(super) fn light_winners(&self, canvas: &mut Canvas, wins: &[Win]) {
        for cell in (0..9).filter(|_| !wins.is_empty()) {
            if wins.iter().any(|win| win.covers(cell)) {
                canvas.rect(self.cell(cell), Role::Glow);
            } else {
                canvas.rect(self.cell(cell), Role::Dim);
            }
        }
    }

    /// Lines are finer when `crowded`, so that the symbols still show.
    pub(super) fn mark(&self, canvas: &mut Canvas, win: &Win, crowded: bool) {
        let thickness = (self.cell(0).h / 9).clamp(1, 3);
        for &shape in &win.shapes {
            match win.pattern {
                Pattern::Sum => box_in(canvas, self.window, thickness, Role::Payline),
                Pattern::Corners => shape
                    .iter()
                    .for_each(|&cell| box_in(canvas, self.cell(cell), thickness, Role::Three)),
                _ => {
                    let thickness = thickness + i32::from(!crowded);
                    // On whole pixels, so that a level or upright line has sharp edges.
                    let [from, to] = [shape[0], shape[2]].map(|cell| {
                        Point::middle_of(Point::middle_of(self.cell(cell)).square(thickness))
                    });
                    pay_line(canvas, from.towards(to, -0.25), from.towards(to, 1.25), thickness);
                }
            }
        }
    }

    /// What a win pays, on the rim at the end of its line.
    pub(super) fn badge(&self, canvas: &mut Canvas, win: &Win, sum: u8) {
        let pays = format!("+{}", fitted(win.pays.0, 4).unwrap_or_default());
        let text = if win.pattern == Pattern::Sum { format!("SUM {sum} {pays}") } else { pays };
        let lettering = canvas
            .lettering(Area { h: 5, ..self.window }, &text, Face::Small)
            .filter(|_| self.cell(0).h >= 24 && !canvas.look.ascii);
        let (wide, tall) = (
            lettering.and_then(|small| small.width(&text)).unwrap_or(width(&text)) + 2,
            if lettering.is_some() { 4 } else { 1 },
        );
        let rim = self.outside.cells();
        let (across, down) = Point::middle_of(self.cell(win.shapes[0][0])).cell();
        let (x, y) = match win.pattern {
            Pattern::Sum => (rim.x + (rim.w - wide) / 2, rim.y - tall / 4),
            Pattern::FallingDiagonal => (rim.x, rim.y),
            Pattern::RisingDiagonal => (rim.right() - wide, rim.y),
            Pattern::Row => (rim.x - 1, down - tall / 2),
            Pattern::Column => (across - wide / 2, rim.bottom() - tall + tall / 4),
            Pattern::Corners => (rim.right() - wide + 1, rim.bottom() - tall),
        };
        let (place, fill) = (
            Area::new(x, y, wide, tall),
            if canvas.look.is_mono() { Role::Ground } else { Role::Gold },
        );
        let ink = canvas.look.on(fill);
        let Some(lettering) = lettering else {
            canvas.fill(place, fill);
            return canvas.centre(place, &text, ink.bold());
        };
        let face = Area { h: 2 * tall - 1, ..place.pixels() };
        canvas.rect(face, fill);
        canvas.letter(face, &text, lettering, ink);
    }
}

/// Solid marks would swamp the symbols where both are the same colour, or as coarse as whole cells.
fn marks_with_glyphs(canvas: &Canvas) -> bool {
    canvas.look.is_mono() || canvas.look.ascii
}

fn box_in(canvas: &mut Canvas, pixels: Area, thickness: i32, role: Role) {
    if marks_with_glyphs(canvas) {
        canvas.outline(pixels.cells(), role == Role::Payline, role)
    } else {
        canvas.frame(pixels, thickness, role)
    }
}

fn pay_line(canvas: &mut Canvas, from: Point, to: Point, thickness: i32) {
    if !marks_with_glyphs(canvas) {
        return canvas.stroke(from, to, thickness as f32, Role::Payline);
    }
    let (across, down) = (to.x - from.x, to.y - from.y);
    let (glyph, steps) = match (across > 0.0, down) {
        (false, _) => ('║', down / 2.0),
        (true, 0.0) => ('═', across),
        (true, ..0.0) => ('╱', down.abs() / 2.0),
        (true, _) => ('╲', down / 2.0),
    };
    for step in 0..=steps as i32 {
        let (x, row) = from.towards(to, step as f32 / steps).cell();
        canvas.glyph(x, row, glyph, Pen { bold: true, ..Role::Payline.shape() });
    }
}
