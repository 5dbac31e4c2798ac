//! The side panel of a game, and the strip that it folds into in a narrow window.

use crate::old_tui::action::Action;
use crate::old_tui::bindings::Binding;
use crate::old_tui::paint::{Area, Face, Role, width};
use crate::old_tui::ui::{Ui, control_width};

const NARROWEST_WITH_PANEL: i32 = 80;
/// A window this tall, and taller than it is wide, has the panel below the game.
const SHORTEST_PORTRAIT: i32 = 41;
/// From these heights, the panel has a large button, then large figures, then larger of both.
const ROOMY: i32 = 28;
const GRAND: i32 = 40;
const HUGE: i32 = 55;
/// Wider rows would part a name too far from its figure.
const WIDEST_ROW: i32 = 58;

/// The part of the panel that is still free. Things are cut from its top and its foot.
pub struct Panel {
    pub area: Area,
    height: i32,
}

/// Draws the game's dials, and returns the room for the game. Folded, `note` stands for the panel.
pub fn lay_out(ui: &mut Ui, mut area: Area, least_width: i32, note: &str) -> (Area, Option<Panel>) {
    let dials: Vec<Binding> =
        ui.bindings.iter().filter(|binding| binding.as_dial().is_some()).cloned().collect();
    let portrait = area.h >= SHORTEST_PORTRAIT && area.is_portrait();
    if area.w < NARROWEST_WITH_PANEL && !portrait {
        strip(ui, area.cut_bottom(1), &dials, note);
        return (area, None);
    }
    let whole = if portrait {
        area.cut_bottom((area.h * 3 / 8).max(19))
    } else {
        area.cut_right((area.w / 4).max(least_width))
    };
    let whole = if portrait { whole } else { whole.inset(0, i32::from(area.h >= ROOMY)) };
    surface(ui, whole, portrait);
    let mut inside = whole.inset(1 + whole.w / 30, 1 - i32::from(whole.h < 20));
    // Room for the rule.
    inside.cut_left(ui.look.outlined().into());
    let mut panel =
        Panel { area: inside.centred(inside.w.min(WIDEST_ROW), inside.h), height: whole.h };
    if panel.height >= ROOMY {
        let rows = match panel.height {
            HUGE.. => 7,
            GRAND.. => 6,
            _ => 4,
        };
        play_button(ui, panel.area.cut_bottom(rows));
        panel.area.cut_bottom(1);
    }
    for dial in dials.iter().rev() {
        ui.control(panel.area.cut_bottom(1).inset(-1, 0), dial);
    }
    panel.area.cut_bottom(1);
    (area, Some(panel))
}

fn surface(ui: &mut Ui, area: Area, portrait: bool) {
    ui.fill(area, Role::Panel);
    if ui.look.outlined() {
        let (edge, rule) =
            if portrait { (area.row(0), '─') } else { (Area { w: 1, ..area }, '│') };
        edge.points().for_each(|(x, row)| ui.glyph(x, row, rule, Role::Line));
    }
}

fn strip(ui: &mut Ui, mut row: Area, dials: &[Binding], note: &str) {
    ui.fill(row, Role::Panel);
    for dial in dials {
        if control_width(dial) <= row.w {
            ui.control(row.cut_left(control_width(dial)), dial);
        }
    }
    if width(note) + 2 <= row.w {
        ui.right(row.inset(1, 0), note, Role::Text);
    }
}

/// The one obvious thing to do, large.
fn play_button(ui: &mut Ui, area: Area) {
    let Some(play) =
        ui.bindings.iter().find(|binding| binding.action() == Some(Action::Play)).cloned()
    else {
        return;
    };
    let focused = ui.active && ui.focus == Some(Action::Play);
    let fill = if focused || ui.is_hovered(Action::Play) { Role::Gold } else { Role::Cabinet };
    let (ink, label) = (ui.look.on(fill), play.label.to_uppercase());
    // Lettering has an odd height, so the face has too.
    let face = Area { h: 2 * area.h - i32::from(!ui.look.ascii), ..area.pixels() };
    ui.rounded(face, area.h as f32 / 1.5, fill);
    match ui.lettering(face.inset(3, 1), &label, Face::Bold) {
        Some(lettering) => ui.letter(face, &label, lettering, ink),
        None => ui.centre(area, &label, ink.bold()),
    }
    if focused {
        ui.place(Action::Play, area.row(area.h / 2).inset(1, 0));
        ui.glyph(area.x + 1, area.y + area.h / 2, '[', ink.bold());
        ui.glyph(area.right() - 2, area.y + area.h / 2, ']', ink.bold());
    }
    ui.target(area, Action::Play, None);
}

impl Panel {
    /// Named figures at the foot. In a tall panel the first `large` of them are in lettering.
    pub fn figures(&mut self, ui: &mut Ui, figures: &[(&str, String)], large: usize) {
        for (index, (name, value)) in figures.iter().enumerate().rev() {
            let tall = match self.height {
                _ if index >= large || ui.look.ascii => 1,
                HUGE.. => 5,
                GRAND.. => 4,
                _ => 1,
            };
            let row = self.area.cut_bottom(tall);
            figure(ui, row, name, value);
        }
    }

    /// A heading of a pay table, or a line that pays nothing.
    pub fn quiet_line(&mut self, ui: &mut Ui, left: &str, right: &str, marked: bool) {
        let row = self.area.cut_top(1);
        ui.text(row, if marked { "►" } else { "" }, Role::Text);
        ui.text(row.inset(1, 0), left, Role::Muted);
        ui.right(row.inset(1, 0), right, Role::Muted);
    }

    /// One line of a pay table, at the top. A lit one has an arrow as well as a colour.
    pub fn pay_line(&mut self, ui: &mut Ui, left: &str, right: &str, lit: bool) {
        let row = self.area.cut_top(1);
        let pen = if lit { ui.look.on(Role::Gold).bold() } else { Role::Text.into() };
        if lit {
            ui.band(row, Role::Gold);
            ui.text(row, "►", pen);
        }
        ui.text(row.inset(1, 0).shifted(lit.into(), 0), left, pen);
        ui.right(row.inset(1, 0), right, pen);
    }

    /// The rest of the panel, for a result in the largest lettering that fits.
    pub fn stage(&self) -> Area {
        self.area.inset(0, self.area.h / 7)
    }
}

/// A name at the left and its value at the right, as large as the rows allow.
fn figure(ui: &mut Ui, mut rows: Area, name: &str, value: &str) {
    let mut middle = rows.row(rows.h / 2);
    let lettered = Area { x: rows.x + width(name) + 1, w: rows.w - width(name) - 1, ..rows }
        .pixels()
        .inset(0, 1);
    match ui.lettering(lettered, value, Face::Bold).filter(|_| rows.h > 1) {
        Some(lettering) => ui.letter(
            rows.cut_right(lettering.width(value).unwrap_or(0)).pixels(),
            value,
            lettering,
            Role::Text,
        ),
        None => {
            let used = ui.right(middle, value, Role::Text.bold());
            middle.cut_right(used + 1);
        }
    }
    ui.text(middle, name, Role::Muted);
}

/// A thin bar, filled from the left.
pub fn progress_bar(ui: &mut Ui, row: Area, share: f32) {
    for (x, y) in row.points() {
        let done = ((x - row.x) as f32) < share * row.w as f32;
        let (glyph, role) = if done { ('■', Role::Green) } else { ('·', Role::Line) };
        ui.glyph(x, y, glyph, role.shape());
    }
}
