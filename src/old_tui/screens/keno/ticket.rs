//! Draws the ticket. Picked, drawn and hit differ in shape or character as well as in colour.

use crate::old_tui::action::Action;
use crate::old_tui::paint::{Area, Canvas, Face, Lettering, Point, Role};
use crate::old_tui::ui::Ui;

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

    fn brackets(self) -> [char; 2] {
        match self {
            Self::Plain => [' ', ' '],
            Self::Picked => ['[', ']'],
            Self::Drawn => ['(', ')'],
            Self::Hit => ['*', '*'],
        }
    }

    fn text(self, inside: &str) -> String {
        let [open, close] = self.brackets();
        format!("{open}{inside:>2}{close}")
    }
}

/// Where the numbers are, in cells. Each place ends in a column, and often half a row, of air.
pub struct Sheet {
    pub grid: Area,
    columns: i32,
    rows: i32,
    legend: Area,
    /// For the numbers, where the keys are large enough.
    lettering: Option<Lettering>,
}

impl Sheet {
    pub fn new(canvas: &Canvas, mut area: Area, highest: u8) -> Self {
        let columns = super::columns(highest);
        let (columns, rows) = (i32::from(columns), i32::from(highest.div_ceil(columns)));
        area.cut_left(1);
        // For the legend, and for air above the keys unless that would make them smaller.
        let spare_rows = match area.h % rows {
            _ if area.h < 2 * rows + 2 => 0,
            1 => 1,
            _ => 2,
        };
        let height = ((area.h - spare_rows) / rows).clamp(1, (area.w / columns * 3 / 5).max(2));
        let width = (area.w / columns).min(height * 7 / 2 + 3);
        let mut block = area.centred(width * columns, height * rows + spare_rows);
        let legend = block.cut_bottom(spare_rows.min(1));
        block.cut_top(spare_rows - 1);
        let grid = Area { h: height * rows, ..block };
        let sheet = Self { grid, columns, rows, legend, lettering: None };
        Self { lettering: sheet.fit_lettering(canvas), ..sheet }
    }

    fn place(&self, number: u8) -> Area {
        self.grid.tile(self.columns, self.rows, i32::from(number) - 1)
    }

    /// The number's key, in pixels.
    pub fn key(&self, number: u8) -> Area {
        let place = self.place(number).pixels();
        // Lettering has an odd width.
        let width = if place.w > 9 { (place.w - 2) | 1 } else { place.w - 1 };
        // With the air above it, a key in three rows has its text in the middle.
        Area::new(place.x, place.y + i32::from(place.h == 6), width, (place.h - 1).max(2))
    }

    /// Without colour, a key needs room for an outline as well.
    fn fit_lettering(&self, canvas: &Canvas) -> Option<Lettering> {
        let margin = if canvas.look.is_mono() { 3 } else { 1 };
        canvas
            .lettering(self.key(1).inset(margin, margin), "80", Face::Bold)
            .filter(|_| !canvas.look.ascii)
    }

    pub fn draw(&self, ui: &mut Ui, number: u8, mark: Mark) {
        let key = self.key(number);
        let hovered = ui.is_hovered(Action::Choose(number));
        match self.lettering {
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
        } else if self.place(number).h > 2 {
            ui.outline(odd_rows(key).inset(-1, -1), true, role);
        }
        for (x, arrow) in [(key.x - 1, '►'), (key.right(), '◄')] {
            ui.chip(Area::new(x, row, 1, 1), &arrow.to_string(), role);
        }
        ui.board_cursor(key.x - 1, row);
    }

    pub fn legend(&self, canvas: &mut Canvas) {
        let mut row = self.legend.centred(37, 1);
        for (mark, name) in [(Mark::Picked, "picked"), (Mark::Drawn, "drawn"), (Mark::Hit, "hit")] {
            let shape = match mark {
                Mark::Hit => "*  *",
                Mark::Drawn => "  ●",
                _ => "",
            };
            match self.lettering {
                Some(_) if mark == Mark::Drawn => {
                    canvas.centre(row.cut_left(4), shape, Role::Violet.shape())
                }
                Some(_) if mark == Mark::Picked && canvas.look.is_mono() => {
                    canvas.centre(row.cut_left(4), "[]", Role::Text)
                }
                Some(_) => canvas.chip(row.cut_left(4), shape, mark.role()),
                None => canvas.chip(row.cut_left(4), &mark.text(""), mark.role()),
            }
            row.cut_left(1);
            canvas.text(row.cut_left(9), name, Role::Muted);
        }
    }
}

/// The cells of a key that have its text in their very middle.
fn odd_rows(key: Area) -> Area {
    key.cells().centred(key.w, (key.cells().h - 1) | 1)
}

fn small_key(canvas: &mut Canvas, key: Area, text: &str, mark: Mark, hovered: bool) {
    // Whole rows only, where a half row could not be shaded into a lip.
    let face = if canvas.look.rich {
        key
    } else if canvas.look.ascii {
        odd_rows(key).pixels()
    } else {
        key.cells().pixels()
    };
    canvas.rect(face, mark.role());
    canvas.tint_rect(
        key.row(key.h - 1).within(if key.h > 2 { key } else { Area::default() }),
        Role::Shadow,
        0.25,
    );
    if (canvas.look.is_blank(mark.role()) || canvas.look.outlined() && mark == Mark::Plain)
        && face.h >= 6
        && face.w >= 6
    {
        canvas.outline(face.cells(), mark == Mark::Drawn, Role::Line);
    }
    let mut pen =
        if mark == Mark::Plain { Role::Muted.into() } else { canvas.look.on(mark.role()).bold() };
    if hovered {
        (pen.bold, pen.underlined) = (true, true);
    }
    canvas.centre(key.cells(), text, pen);
}

/// A pick is a square, a drawn number a ball, and a hit has stars. Returns the ink for its number.
fn large_key(canvas: &mut Canvas, key: Area, mark: Mark) -> Role {
    let radius = key.h as f32
        / if mark != Mark::Drawn {
            7.0
        } else if key.w < 11 {
            2.6
        } else {
            2.0
        };
    if matches!(mark, Mark::Drawn | Mark::Picked) && canvas.look.is_mono() {
        canvas.rounded(key, radius, Role::Text);
        canvas.rounded(key.inset(1, 1), radius, Role::Ground);
        return Role::Text;
    }
    canvas.rounded(key, radius, mark.role());
    let (ink, cells) = (canvas.look.on(mark.role()), key.cells());
    if mark == Mark::Hit {
        for (x, row) in [cells.x, cells.right() - 1]
            .into_iter()
            .flat_map(|x| [(x, cells.y), (x, cells.bottom() - 1)])
        {
            canvas.glyph(x, row, '*', ink.bold());
        }
    }
    if mark == Mark::Plain {
        if canvas.look.outlined() { Role::Line } else { Role::Muted }
    } else {
        ink
    }
}

/// The number just called, as large as the cells allow. `grown` runs from 0 to 1 as it arrives.
pub fn ball(canvas: &mut Canvas, cells: Area, number: u8, mark: Mark, grown: f32) {
    let (text, full) = (number.to_string(), cells.w.min(2 * cells.h));
    if full < 20 || canvas.look.ascii {
        return canvas.headline(
            cells,
            &text,
            if mark == Mark::Hit { Role::Gold } else { Role::Violet },
        );
    }
    let (middle, size) =
        (Point::middle_of(cells.pixels()), (full as f32 * (0.85 + 0.15 * grown)) as i32);
    canvas.ball(
        middle,
        size - (size + full) % 2,
        if mark == Mark::Hit { Role::Gold } else { Role::Violet },
    );
    let face = middle.square(full - 2 * (full / 10).max(3));
    canvas.rounded(face, full as f32, Role::Cream);
    if let Some(lettering) = canvas.lettering(face.inset((face.w / 12).max(1), 0), "80", Face::Bold)
    {
        canvas.letter(face, &text, lettering, canvas.look.on(Role::Cream));
    }
}
