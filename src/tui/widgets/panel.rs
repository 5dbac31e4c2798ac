//! The side panel of a game, and the strip that it folds into in a narrow window.

use crate::model::number::Grouped;
use crate::tui::action::Action;
use crate::tui::bindings::Binding;
use crate::tui::paint::{Area, Face, Role, width};
use crate::tui::ui::{Ui, control_width};
use crate::wording::figures::fitted;

/// A result is shortened, as to 10K, only to reach this many pixels.
const BOLD_HEIGHT: i32 = 7;
const NARROWEST_WITH_PANEL: i32 = 80;
/// A window this tall, and taller than it is wide, has the panel below the game.
const SHORTEST_PORTRAIT: i32 = 41;
/// From these heights, the panel has a large button, and large figures.
const ROOMY: i32 = 28;
const GRAND: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A win, with a plus sign.
    Gain,
    Total,
    Modest,
}

/// The part of the panel that is still free. Things are cut from its top and its foot.
pub struct Panel {
    pub area: Area,
    height: i32,
}

/// Draws the game's dials, and returns the room for the game. Folded, `note` stands for the panel.
pub fn lay_out(ui: &mut Ui, mut area: Area, least_width: i32, note: &str) -> (Area, Option<Panel>) {
    let dials: Vec<Binding> =
        ui.bindings.iter().filter(|binding| binding.as_dial().is_some()).cloned().collect();
    let portrait = area.h >= SHORTEST_PORTRAIT && 2 * area.h > area.w;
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
    let mut panel = Panel { area: inside.centred(inside.w.min(58), inside.h), height: whole.h };
    if panel.height >= ROOMY {
        play_button(
            ui,
            panel.area.cut_bottom(if panel.height >= GRAND + 15 {
                7
            } else if panel.height >= GRAND {
                6
            } else {
                4
            }),
        );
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
        Some(lettering) => drop(ui.letter(face, &label, lettering, ink)),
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
            let tall = if index >= large || self.height < GRAND || ui.look.ascii {
                1
            } else if self.height < GRAND + 15 {
                4
            } else {
                5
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

    /// A result over its caption: gold for a win, and modest for anything else. `shown` may still be
    /// counting up to `total`, which sets the size.
    pub fn result(&self, ui: &mut Ui, (shown, total): (u64, u64), tone: Tone, caption: &str) {
        let (mut stage, won) = (self.stage(), tone != Tone::Modest);
        let caption_rows = i32::from(!caption.is_empty() && stage.h > 4);
        let room = Area {
            h: if won {
                stage.h - caption_rows
            } else {
                (stage.h / 2).max(4).min(stage.h - caption_rows)
            },
            ..stage
        }
        .pixels();
        let form = |number: u64, shortened: bool| match fitted(number, 4).filter(|_| shortened) {
            Some(short) => short.to_uppercase(),
            None => format!("{}{}", if tone == Tone::Gain { "+" } else { "" }, Grouped(number)),
        };
        // Sized as for three figures at least, so that a small win is not the larger picture.
        let fit = |shortened| {
            ui.lettering(room, &format!("{:0>3}", form(total, shortened)), Face::Bold)
                .map(|lettering| (lettering, shortened))
        };
        let best = [fit(true), fit(false)]
            .into_iter()
            .flatten()
            .max_by_key(|(lettering, _)| lettering.height().min(BOLD_HEIGHT));
        let role = if won { Role::Gold } else { Role::Line };
        stage =
            stage.centred(stage.w, best.map_or(1, |best| best.0.height() / 2 + 1) + caption_rows);
        ui.centre(stage.cut_bottom(caption_rows), caption, Role::Muted);
        match best {
            Some((lettering, shortened)) => {
                ui.gilded(stage.pixels(), &form(shown, shortened), lettering, role)
            }
            None => ui.centre(
                stage,
                &form(shown, false),
                if won { Role::Gold.bold() } else { Role::Muted.into() },
            ),
        }
    }

    /// The rest of the panel, for a result in the largest lettering that fits.
    pub fn stage(&self) -> Area {
        self.area.inset(0, self.area.h / 7)
    }
}

/// A name at the left and its value at the right, as large as the rows allow.
pub fn figure(ui: &mut Ui, mut rows: Area, name: &str, value: &str) {
    let mut middle = rows.row(rows.h / 2);
    let lettered = Area { x: rows.x + width(name) + 1, w: rows.w - width(name) - 1, ..rows }
        .pixels()
        .inset(0, 1);
    match ui.lettering(lettered, value, Face::Bold).filter(|_| rows.h > 1) {
        Some(lettering) => drop(ui.letter(
            rows.cut_right(lettering.width(value).unwrap_or(0)).pixels(),
            value,
            lettering,
            Role::Text,
        )),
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
        ui.glyph(
            x,
            y,
            if done { '■' } else { '·' },
            if done { Role::Green } else { Role::Line }.shape(),
        );
    }
}
