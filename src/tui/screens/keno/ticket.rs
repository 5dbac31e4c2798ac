//! Draws the ticket. Picked, drawn and hit differ in shape or character as well as in colour.

use super::COLUMNS;
use crate::tui::action::Action;
use crate::tui::paint::{Area, Canvas, Face, Point, Role};
use crate::tui::ui::Ui;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Picked,
    Drawn,
    Hit,
}

impl Mark {
    pub fn of(picked: bool, drawn: bool) -> Self {
        match (picked, drawn) {
            (false, false) => Self::Plain,
            (true, false) => Self::Picked,
            (false, true) => Self::Drawn,
            (true, true) => Self::Hit,
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Plain => Role::Tile,
            Self::Picked => Role::Blue,
            Self::Drawn => Role::Ball,
            Self::Hit => Role::Gold,
        }
    }

    fn text(self, inside: &str) -> String {
        let [open, close] = match self {
            Self::Plain => [' ', ' '],
            Self::Picked => ['[', ']'],
            Self::Drawn => ['(', ')'],
            Self::Hit => ['*', '*'],
        };
        format!("{open}{inside:>2}{close}")
    }
}

/// Where the numbers are, in cells. Each place ends in a column, and often half a row, of air.
pub struct Sheet {
    grid: Area,
    rows: i32,
    legend: Area,
}

impl Sheet {
    pub fn new(mut area: Area, highest: u8) -> Self {
        let rows = i32::from(highest.div_ceil(COLUMNS));
        area.cut_left(1);
        let (spare_rows, columns) =
            (if area.h >= 2 * rows + 3 { 3 } else { 0 }, i32::from(COLUMNS));
        let height = ((area.h - spare_rows) / rows).clamp(1, (area.w / columns * 3 / 5).max(2));
        let width = (area.w / columns).min(height * 7 / 2 + 3);
        let mut block = area.centred(width * columns, height * rows + spare_rows);
        let legend = block.cut_bottom(spare_rows.min(1));
        block.cut_top(spare_rows.min(1));
        Self { grid: Area { h: height * rows, ..block }, rows, legend }
    }

    fn place(&self, number: u8) -> Area {
        self.grid.tile(COLUMNS.into(), self.rows, i32::from(number) - 1)
    }

    /// The number's key, in pixels.
    pub fn key(&self, number: u8) -> Area {
        let place = self.place(number).pixels();
        Area::new(place.x, place.y, place.w - 1, (place.h - 1).max(2))
    }

    pub fn draw(&self, ui: &mut Ui, number: u8, mark: Mark) {
        let key = self.key(number);
        let lettering =
            ui.lettering(key.inset(2, 1), "80", Face::Bold).filter(|_| !ui.look.ascii && key.h > 7);
        let hovered = ui.is_hovered(Action::Choose(number));
        match lettering {
            Some(lettering) => {
                let ink = large_key(ui, key, mark);
                ui.letter(
                    key,
                    &number.to_string(),
                    lettering,
                    if hovered && mark == Mark::Plain { Role::Gold } else { ink },
                );
            }
            None => small_key(ui, key, &mark.text(&number.to_string()), mark, hovered),
        }
        ui.target(self.place(number), Action::Choose(number), None);
    }

    /// A ring in the air around the key, with an arrow on each side.
    pub fn cursor(&self, ui: &mut Ui, number: u8) {
        let (key, role) = (self.key(number), Role::Text);
        let row = key.cells().centred(key.w, 1).y;
        if self.place(number).h > 1 && !ui.look.ascii {
            ui.frame(key.inset(-1, -1), 1, role);
        }
        for (x, arrow) in [(key.x - 1, '►'), (key.right(), '◄')] {
            ui.chip(Area::new(x, row, 1, 1), &arrow.to_string(), role);
        }
        ui.board_cursor(key.x - 1, row);
    }

    pub fn legend(&self, canvas: &mut Canvas) {
        let large = self.key(1).h > 7 && self.key(1).w >= 11 && !canvas.look.ascii;
        let mut row = self.legend.centred(39, 1);
        for (mark, name, shape) in [
            (Mark::Picked, "picked", " ▐▌ "),
            (Mark::Drawn, "drawn", "  ● "),
            (Mark::Hit, "hit", " ██ "),
        ] {
            let sample = row.cut_left(4);
            if large {
                canvas.text(
                    sample,
                    if mark == Mark::Picked { " [] " } else { shape },
                    if mark == Mark::Drawn { Role::Violet } else { mark.role() }.bold(),
                );
            } else {
                canvas.chip(sample, &mark.text(""), mark.role());
            }
            canvas.text(row.cut_left(10).inset(1, 0), name, Role::Muted);
        }
    }
}

fn small_key(canvas: &mut Canvas, key: Area, text: &str, mark: Mark, hovered: bool) {
    // Whole rows only, where a half row could not be shaded into a lip.
    let face = if canvas.look.rich {
        key
    } else if canvas.look.ascii {
        key.cells().centred(key.w, 1 + 2 * ((key.cells().h - 1) / 2)).pixels()
    } else {
        key.cells().pixels()
    };
    canvas.rect(face, mark.role());
    canvas.tint_rect(
        key.row(key.h - 1).within(if key.h > 2 { key } else { Area::default() }),
        Role::Shadow,
        0.35,
    );
    let mut pen =
        if mark == Mark::Plain { Role::Muted.into() } else { canvas.look.on(mark.role()).bold() };
    if hovered {
        (pen.bold, pen.underlined) = (true, true);
    }
    canvas.centre(key.cells(), text, pen);
}

/// A pick is a hollow square, a drawn number a ball, a hit a solid square. Returns the ink for it.
fn large_key(canvas: &mut Canvas, key: Area, mark: Mark) -> Role {
    let (corner, round) = (key.h as f32 / 7.0, key.h as f32);
    match mark {
        Mark::Picked => {
            canvas.rounded(key, corner, Role::Blue);
            canvas.rect(key.inset(1, 1), Role::Ground);
            canvas.tint_rect(key.inset(1, 1), Role::Blue, 0.15);
            return canvas.look.legible(Role::Blue);
        }
        Mark::Drawn if canvas.look.is_mono() => {
            canvas.rounded(key, round, Role::Text);
            canvas.rounded(key.inset(1, 1), round, Role::Ground);
        }
        Mark::Drawn => canvas.rounded(key, round, Role::Ball),
        Mark::Plain | Mark::Hit => canvas.rounded(key, corner, mark.role()),
    }
    if mark == Mark::Plain { Role::Muted } else { canvas.look.on(mark.role()) }
}

/// The number just called, as large as the cells allow. `grown` runs from 0 to 1 as it arrives.
pub fn ball(canvas: &mut Canvas, cells: Area, number: u8, mark: Mark, grown: f32) {
    let (text, full) = (number.to_string(), cells.w.min(2 * cells.h));
    if full < 16 || canvas.look.ascii {
        return canvas.headline(
            cells,
            &text,
            if mark == Mark::Hit { Role::Gold } else { Role::Violet },
        );
    }
    let (middle, size) =
        (Point::middle_of(cells.pixels()), (full as f32 * (0.8 + 0.2 * grown)) as i32);
    canvas.ball(
        middle,
        size - (size + full) % 2,
        if mark == Mark::Hit { Role::Gold } else { Role::Violet },
    );
    let face = middle.square(full * 3 / 4 + (full * 3 / 4 + full) % 2);
    canvas.rounded(face, full as f32, Role::Cream);
    if let Some(lettering) = canvas.lettering(face.inset(face.w / 10, 0), "80", Face::Bold) {
        canvas.letter(face, &text, lettering, canvas.look.on(Role::Cream));
    }
}
