//! Draws the machine: its cabinet, lever and reels, and the wins marked on them.

use super::reels::Reel;
use crate::model::slots::{Cells, Pattern, Win};
use crate::tui::action::{Action, Dial};
use crate::tui::paint::{Area, Canvas, Face, Point, Role, width};
use crate::tui::ui::Ui;
use crate::tui::widgets::bulbs;
use crate::wording::figures::fitted;

/// Where the parts are, in pixels.
pub struct Cabinet {
    pub outside: Area,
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
        self.dim_losers(ui, wins);
        self.shade_reels(ui);
        ui.clipped(self.window, |canvas| wins.iter().for_each(|win| self.mark(canvas, win)));
        for (column, reel) in reels.iter().enumerate() {
            ui.clipped(self.reel(column), |canvas| {
                self.symbols(canvas, column, reel, !wins.is_empty())
            });
        }
        wins.iter().for_each(|win| self.badge(ui, win, sum));
        ui.target(
            Area { w: self.outside.w + self.lever.w, ..self.outside }.cells(),
            Action::Play,
            Some(Dial::Count),
        );
    }

    fn dim_losers(&self, canvas: &mut Canvas, wins: &[Win]) {
        let winning = |cell: &usize| {
            wins.iter().flat_map(|win| &win.shapes).any(|shape| shape.contains(cell))
        };
        for cell in (0..9).filter(|cell| !wins.is_empty() && !winning(cell)) {
            canvas.rect(self.cell(cell), Role::Dim);
        }
    }

    /// Darker towards the top and the foot, as on a drum. Where reels have no colour, lines part them.
    fn shade_reels(&self, canvas: &mut Canvas) {
        for y in 0..self.window.h {
            let from_middle = (2 * y + 1 - self.window.h).abs() as f32 / self.window.h as f32;
            canvas.tint_rect(self.window.row(y), Role::Shadow, 0.22 * from_middle.powi(8));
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

    fn symbols(&self, canvas: &mut Canvas, column: usize, reel: &Reel, over_lines: bool) {
        let cell = self.cell(column);
        let room = cell.inset(1, cell.h / 14);
        for (symbol, row) in reel.in_view() {
            let (text, role) =
                (symbol.to_string(), [Role::One, Role::Two, Role::Three][usize::from(symbol - 1)]);
            let place = room.shifted(0, (row * cell.h as f32).round() as i32);
            let Some(lettering) = canvas.lettering(room, &text, Face::Reels) else {
                canvas.centre(place.cells(), &text, role.bold());
                continue;
            };
            if over_lines && canvas.look.outlined() {
                // A line of the same colour would otherwise run into the symbol.
                canvas.rect(lettering.bounds(place, &text).inset(-1, -1), Role::Cream);
            }
            canvas.letter(place, &text, lettering, role);
        }
    }

    fn mark(&self, canvas: &mut Canvas, win: &Win) {
        let thickness = (self.cell(0).h / 9).max(1);
        for &shape in &win.shapes {
            match win.pattern {
                Pattern::Sum => canvas.frame(self.window, thickness, Role::Payline),
                Pattern::Corners => shape
                    .iter()
                    .for_each(|&cell| canvas.frame(self.cell(cell), thickness, Role::Payline)),
                _ => {
                    let (from, to) = self.ends(shape);
                    canvas.stroke(
                        from.towards(to, -0.25),
                        from.towards(to, 1.25),
                        thickness as f32 + 1.0,
                        Role::Payline,
                    );
                }
            }
        }
    }

    fn ends(&self, line: Cells) -> (Point, Point) {
        (Point::middle_of(self.cell(line[0])), Point::middle_of(self.cell(line[2])))
    }

    /// What a win pays, on the rim at the end of its line.
    fn badge(&self, canvas: &mut Canvas, win: &Win, sum: u8) {
        let pays = format!("+{}", fitted(win.pays.0, 4).unwrap_or_default());
        let text = if win.pattern == Pattern::Sum { format!("Sum {sum}: {pays}") } else { pays };
        let (rim, wide) = (self.outside.cells(), width(&text) + 2);
        let (top, foot) = (rim.y + self.rim / 4, rim.bottom() - 1 - self.rim / 4);
        let (across, down) = Point::middle_of(self.cell(win.shapes[0][0])).cell();
        let (x, y) = match win.pattern {
            Pattern::Sum => (rim.x + (rim.w - wide) / 2, top),
            Pattern::FallingDiagonal => (rim.x, top),
            Pattern::RisingDiagonal => (rim.right() - wide, top),
            Pattern::Row => (rim.x - 1, down),
            Pattern::Column => (across - wide / 2, foot),
            Pattern::Corners => (rim.right() - wide + 1, foot),
        };
        let place = Area::new(x, y, wide, 1);
        let fill = if canvas.look.is_mono() {
            Role::Ground
        } else if canvas.look.rich {
            Role::Cream
        } else {
            Role::Gold
        };
        canvas.chip(place, &text, fill);
    }

    /// `pulled` runs from 0 to 1.
    pub fn draw_lever(&self, ui: &mut Ui, pulled: f32) {
        let (knob, rod) = ((self.lever.w * 3 / 5) | 1, (self.lever.w / 6) | 1);
        let pivot = Point::new(
            self.lever.right() as f32 - knob as f32 / 2.0,
            Point::middle_of(self.lever).y + 1.0,
        );
        let tip = Point::new(pivot.x, pivot.y - self.lever.h as f32 * 0.36 * (1.0 - 1.8 * pulled));
        let mount = pivot.square(knob + 1);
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
