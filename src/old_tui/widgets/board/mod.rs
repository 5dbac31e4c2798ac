//! A board of pegs with discs on it, for Plinko, the Galton board and the stall.

mod discs;
mod geometry;
mod motion;
mod slots;

pub use discs::Disc;
pub use geometry::{Geometry, Kind};
pub use motion::Fall;
pub use slots::slot_roles;

use crate::model::games::galton::paths;
use crate::model::games::plinko::{Board, DropSlot};
use crate::old_tui::action::{Action, Dial};
use crate::old_tui::paint::{Area, Canvas, Face, Point, Role};
use crate::old_tui::ui::Ui;

/// Everything that is on a board at one moment.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub geometry: &'a Geometry,
    /// Where a disc waits to be dropped.
    pub aim: Option<DropSlot>,
    pub discs: &'a [Disc],
    /// Pascal's triangle over the board.
    pub pascal: bool,
}

impl Scene<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        self.backdrop(ui);

        if self.pascal {
            self.pascal_numbers(ui);
        }
        self.pegs(ui);
        self.discs.iter().for_each(|disc| disc.draw_traces(ui, self.geometry));
        slots::draw(ui, self);
        self.drop_slots(ui);
        ui.clipped(self.geometry.field.pixels(), |canvas| {
            self.discs.iter().for_each(|disc| disc.draw_light(canvas, self.geometry));
            self.discs.iter().for_each(|disc| disc.draw(canvas, self.geometry));
        });
    }

    fn backdrop(&self, canvas: &mut Canvas) {
        let Geometry { field, slots, wall, .. } = *self.geometry;
        let cabinet =
            Area::new(field.x - wall, field.y, field.w + 2 * wall, slots.bottom() - field.y);
        canvas.fill(cabinet, Role::Cabinet);
        canvas.fill(cabinet.inset(wall, 0), Role::Panel);
        if wall > 1 {
            for x in [cabinet.x, field.right()] {
                canvas.tint_rect(Area { x, w: 1, ..cabinet }.pixels(), Role::Shine, 0.25);
            }
        }
    }

    fn pegs(&self, canvas: &mut Canvas) {
        let (geometry, start) = (self.geometry, self.board.start(self.board.middle()));
        let galton = geometry.kind == Kind::Galton;
        for row in 0..=self.board.bounces() {
            // A peg stands under each place that a disc can be in the row above.
            let places =
                (0..=self.board.right_wall()).filter(|place| (place + row + start) % 2 == 1);
            for place in places.filter(|place| !galton || place.abs_diff(start) < row) {
                let at = geometry.peg(row, place);
                let (x, y) = at.cell();
                // A peg gives way where it would touch a number of the triangle.
                if !self.pascal || !(x - 1..=x + 1).any(|x| canvas.has_text(x, y)) {
                    peg(canvas, at, geometry.peg_size, geometry.pitch, Role::Line);
                }
            }
        }
    }

    /// At each place that a disc can be, the number of paths that lead there.
    fn pascal_numbers(&self, canvas: &mut Canvas) {
        let last = self.board.bounces();
        for (row, rights) in (0..=last).flat_map(|row| (0..=row).map(move |rights| (row, rights))) {
            let text = paths(row, rights).to_string();
            let ((x, y), width) =
                (self.geometry.peg(row, last - row + 2 * rights).cell(), text.len() as i32);
            canvas.text(
                Area::new(x - width / 2, y, width, 1),
                &text,
                if row == last { Role::Text.bold() } else { Role::Muted.into() },
            );
        }
    }

    /// The numbers along the top, the waiting disc, and where a click aims.
    fn drop_slots(&self, ui: &mut Ui) {
        let geometry = self.geometry;
        for slot in self.board.drop_slots() {
            let start = geometry.start(self.board.start(slot));
            let hovered = geometry.kind != Kind::Galton && self.lane(ui, slot, start);
            if self.aim == Some(slot) {
                let role = ui.look.legible(Role::Gold);
                discs::ball(ui, start, geometry.disc_size, role);
                ui.board_cursor(start.cell().0, geometry.numbers.y);
            } else if hovered && self.aim.is_some() {
                discs::ghost(ui, start, geometry.disc_size);
            }
        }
        if geometry.kind == Kind::Galton {
            ui.target(
                geometry.field,
                Action::DropFrom(self.board.middle().number()),
                Some(Dial::Rows),
            );
        }
    }

    /// One drop slot's number, and the column under it. Returns whether the mouse is there.
    fn lane(&self, ui: &mut Ui, slot: DropSlot, start: Point) -> bool {
        let Geometry { kind, numbers, field, slot_width, .. } = *self.geometry;
        let (aimed, tile_width) = (self.aim == Some(slot), self.geometry.tile_width());
        let x = (start.x - (slot_width - 1) as f32 / 2.0) as i32;
        self.slot_number(ui, Area { x, w: tile_width, ..numbers }, slot.number(), aimed);
        // A first click aims, and a second one drops. At the stall, one does both.
        let parts = [(numbers, false), (field, aimed)].map(|(area, drops)| {
            let action =
                if drops || kind == Kind::Stall { Action::DropFrom } else { Action::Choose }(
                    slot.number(),
                );
            ui.target(Area { x, w: slot_width, ..area }.within(area), action, Some(Dial::Aim));
            ui.is_hovered(action)
        });
        parts.contains(&true)
    }

    fn slot_number(&self, canvas: &mut Canvas, area: Area, number: u8, aimed: bool) {
        let text = number.to_string();
        if aimed {
            let marked = if area.h == 1 && area.w >= text.len() as i32 + 2 {
                format!("▼{text}▼")
            } else {
                text
            };
            return tile(canvas, area, &marked, Role::Gold);
        }
        if self.geometry.slot_width > 2 || number.is_multiple_of(2) {
            label(canvas, area, &text, Role::Muted);
        }
    }
}

/// `size` 0 is a glyph, for boards too fine for pixels. With an odd `pitch`, rows can share a cell.
pub fn peg(canvas: &mut Canvas, at: Point, size: i32, pitch: i32, role: Role) {
    let (x, row) = at.cell();
    match size {
        0 if pitch > 2 && canvas.look.ascii => canvas.glyph(x, row, 'o', role.shape()),
        0 if pitch % 2 == 0 => {
            canvas.glyph(x, row, if role == Role::Line { '•' } else { '●' }, role.shape())
        }
        1 if pitch % 2 == 0 && !canvas.look.console => canvas.glyph(x, row, '●', role.shape()),
        0 => canvas.glyph(
            x,
            row,
            if at.pixel().1 % 2 == 0 { '⠂' } else { '⡀' },
            if role == Role::Line { Role::Muted } else { role }.shape(),
        ),
        3 if !canvas.look.rich => canvas.rect(at.square(2), role),
        _ => canvas.ball(at, size, role),
    }
}

/// A filled tile with its text in the middle.
pub fn tile(canvas: &mut Canvas, area: Area, text: &str, fill: Role) {
    canvas.fill(area, fill);
    if area.h > 1 {
        // A darker lip, as on a key.
        canvas.tint_rect(area.pixels().row(2 * area.h - 1), Role::Shadow, 0.3);
    }
    label(canvas, area, text, canvas.look.on(fill));
}

/// In lettering where that fits.
fn label(canvas: &mut Canvas, area: Area, text: &str, ink: Role) {
    let room = Area { h: 2 * area.h - 1, ..area.pixels() }.inset(1, 1);
    match canvas.lettering(room, text, Face::Bold).filter(|_| area.h > 3) {
        Some(lettering) => canvas.letter(room, text, lettering, ink),
        None => canvas.centre(area, text, ink.bold()),
    }
}
