//! Draws the machine: its cabinet, lever and reels.

use super::reels::Reel;
use crate::model::games::slots::Win;
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::paint::{Area, Canvas, Face, Point, Role};
use crate::old_tui::ui::Ui;
use crate::old_tui::widgets::bulbs;

/// Where the parts are, in pixels.
pub struct Cabinet {
    pub(super) outside: Area,
    pub(super) window: Area,
    lever: Area,
    rim: i32,
    /// Between the reels.
    gap: i32,
}

impl Cabinet {
    pub fn new(cells: Area, ascii: bool) -> Self {
        let room = cells.pixels();
        let short_side = room.h.min(room.w * 4 / 5);
        let rim = match short_side {
            ..60 => 2,
            60..110 => 4,
            _ => 6,
        };
        let gap = 1 + short_side / 70;
        let lever = short_side / 9 + 2;
        let margin = 2 * (short_side / 44);
        let tallest = (room.h - 2 * (rim + margin)) / 3;
        let widest = (room.w - 2 * rim - lever - 4 * gap - 2 - margin) / 3;
        // One symbol's cell: about square, and in whole rows unless every pixel is needed.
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

    pub(super) fn cell(&self, index: usize) -> Area {
        let (width, height) = ((self.window.w - 2 * self.gap) / 3, self.window.h / 3);
        Area::new(
            self.window.x + index as i32 % 3 * (width + self.gap),
            self.window.y + index as i32 / 3 * height,
            width,
            height,
        )
    }

    /// With the lever, in cells.
    pub fn whole(&self) -> Area {
        Area { w: self.outside.w + self.lever.w, ..self.outside }.cells()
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
        ui.target(self.whole(), Action::Play, Some(Dial::Count));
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
                canvas.rect(lettering.bounds(place, &text).inset(-1, 0), Role::Glow);
            }
            canvas.letter(place, &text, lettering, role);
        }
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
