//! Draws the machine: its cabinet, lever and reels, and the wins marked on them.

use super::reels::Reel;
use crate::model::slots::{Pattern, Win};
use crate::tui::action::{Action, Dial};
use crate::tui::paint::{Area, Canvas, Face, Pen, Point, Role, width};
use crate::tui::ui::Ui;
use crate::tui::widgets::bulbs;
use crate::wording::figures::fitted;

/// Where the parts are, in pixels.
pub struct Cabinet {
    outside: Area,
    window: Area,
    lever: Area,
    rim: i32,
    /// Between the reels.
    gap: i32,
}

impl Cabinet {
    pub fn new(cells: Area, ascii: bool) -> Self {
        let room = cells.pixels();
        let short_side = room.h.min(room.w * 4 / 5);
        let (rim, gap, lever) = (
            if short_side < 60 {
                2
            } else if short_side < 110 {
                4
            } else {
                6
            },
            1 + short_side / 70,
            short_side / 9 + 2,
        );
        let margin = 2 * (short_side / 44);
        let tallest = (room.h - 2 * (rim + margin)) / 3;
        let widest = (room.w - 2 * rim - lever - 4 * gap - 2 - margin) / 3;
        let mut height = tallest.min(widest * 5 / 4).max(2);
        if height > 9 || ascii {
            height -= height % 2;
        }
        let width = widest.min(height * 3 / 2).max(2);
        let mut whole =
            room.centred(3 * width + 4 * gap + 2 * rim + lever, 3 * height + 2 * rim + height % 2);
        whole.y -= whole.y % 2;
        let lever = whole.cut_right(lever);
        Self {
            outside: whole,
            window: Area { h: 3 * height, ..whole.inset(rim + gap, rim) },
            lever,
            rim,
            gap,
        }
    }

    fn cell(&self, index: usize) -> Area {
        let (width, height) = ((self.window.w - 2 * self.gap) / 3, self.window.h / 3);
        Area::new(
            self.window.x + index as i32 % 3 * (width + self.gap),
            self.window.y + index as i32 / 3 * height,
            width,
            height,
        )
    }

    fn reel(&self, column: usize) -> Area {
        Area { h: self.window.h, ..self.cell(column) }
    }

    pub fn draw(&self, ui: &mut Ui, reels: &[Reel; 3], wins: &[Win], sum: u8, chase: f64) {
        bulbs::frame(ui, self.outside, self.rim, Role::Shadow, chase);
        for column in 0..3 {
            ui.rect(self.reel(column), Role::Cream);
        }
        self.light_winners(ui, wins);
        self.shade_reels(ui);
        ui.clipped(self.window, |canvas| {
            wins.iter().for_each(|win| self.mark(canvas, win, wins.len() > 2))
        });
        for (column, reel) in reels.iter().enumerate() {
            ui.clipped(self.reel(column), |canvas| self.symbols(canvas, column, reel, wins));
        }
        wins.iter().for_each(|win| self.badge(ui, win, sum));
        ui.target(
            Area { w: self.outside.w + self.lever.w, ..self.outside }.cells(),
            Action::Play,
            Some(Dial::Count),
        );
    }

    fn light_winners(&self, canvas: &mut Canvas, wins: &[Win]) {
        for cell in (0..9).filter(|_| !wins.is_empty()) {
            if wins.iter().any(|win| win.covers(cell)) {
                canvas.rect(self.cell(cell), Role::Glow);
            } else {
                canvas.rect(self.cell(cell), Role::Dim);
            }
        }
    }

    /// Darker towards the top and the foot, as on a drum. Where reels have no colour, lines part them.
    fn shade_reels(&self, canvas: &mut Canvas) {
        let depth = self.window.h / 24;
        for y in 0..depth {
            for edge in [y, self.window.h - 1 - y] {
                canvas.tint_rect(
                    self.window.row(edge),
                    Role::Shadow,
                    0.25 * (depth - y) as f32 / depth as f32,
                );
            }
        }
        if canvas.look.outlined() {
            for column in 0..2 {
                let rule = Area { x: self.reel(column).right(), w: self.gap, ..self.window };
                canvas.rect(rule, Role::Ground);
                Area { w: 1, ..rule }
                    .cells()
                    .points()
                    .for_each(|(x, row)| canvas.glyph(x, row, '│', Role::Line));
            }
        }
    }

    fn symbols(&self, canvas: &mut Canvas, column: usize, reel: &Reel, wins: &[Win]) {
        let cell = self.cell(column);
        let room = cell.inset(1, cell.h / 9);
        for (symbol, row) in reel.in_view() {
            let (text, role) =
                (symbol.to_string(), [Role::One, Role::Two, Role::Three][usize::from(symbol - 1)]);
            let place = room.shifted(0, (row * cell.h as f32).round() as i32);
            let Some(lettering) = canvas.lettering(room, &text, Face::Reels) else {
                canvas.centre(place.cells(), &text, role.bold());
                continue;
            };
            // A halo keeps the lines clear of the symbol.
            if wins.iter().any(|win| win.covers(column + 3 * row as usize)) {
                let halo = lettering.bounds(place, &text).inset(-1, 0);
                if marks_with_glyphs(canvas) {
                    canvas.rect(halo, Role::Glow);
                } else {
                    for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                        canvas.letter(place.shifted(across, down), &text, lettering, Role::Glow);
                    }
                }
            }
            canvas.letter(place, &text, lettering, role);
        }
    }

    /// Lines are finer when `crowded`, so that the symbols still show.
    fn mark(&self, canvas: &mut Canvas, win: &Win, crowded: bool) {
        let thickness = (self.cell(0).h / 9).clamp(1, 3);
        for &shape in &win.shapes {
            match win.pattern {
                Pattern::Sum => box_in(canvas, self.window, thickness, Role::Payline),
                Pattern::Corners => shape
                    .iter()
                    .for_each(|&cell| box_in(canvas, self.cell(cell), thickness, Role::Ball)),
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
    fn badge(&self, canvas: &mut Canvas, win: &Win, sum: u8) {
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

    /// `pulled` runs from 0 to 1.
    pub fn draw_lever(&self, ui: &mut Ui, pulled: f32) {
        let (knob, rod) = ((self.lever.w * 3 / 5) | 1, 1 + self.lever.w / 12 * 2);
        let pivot = Point::new(
            self.lever.right() as f32 - knob as f32 / 2.0,
            Point::middle_of(self.lever).y + 1.0,
        );
        let tip = Point::new(pivot.x, pivot.y - self.lever.h as f32 * 0.36 * (1.0 - 1.8 * pulled));
        let mount = pivot.square(knob / 2 + 1);
        ui.rect(
            Area { x: self.lever.x, w: pivot.square(rod).right() - self.lever.x, ..mount },
            Role::Line,
        );
        ui.rect(
            Area::new(
                pivot.square(rod).x,
                tip.y.min(pivot.y) as i32,
                rod,
                (tip.y - pivot.y).abs() as i32 + 1,
            ),
            Role::Muted,
        );
        let role = if ui.is_hovered(Action::Play) { Role::Gold } else { Role::Pink };
        ui.ball(tip, knob, role);
        let (x, row) = pivot.cell();
        ui.board_cursor(x - 1, row);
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
