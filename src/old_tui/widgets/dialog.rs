//! The box that overlays are drawn in.

use crate::old_tui::action::Action;
use crate::old_tui::bindings::Binding;
use crate::old_tui::paint::{Area, Role, width};
use crate::old_tui::ui::{Ui, control_width};

/// A titled box in the middle of the area, around content of this size. Returns the inside.
pub fn open(ui: &mut Ui, area: Area, title: &str, columns: i32, rows: i32) -> Area {
    let padding = i32::from(rows + 4 <= area.h);
    let frame = area.centred(columns + 4, rows + 2 + 2 * padding);
    ui.fill(frame.inset(-1, 0).within(area), Role::Ground);
    ui.fill(frame, Role::Ground);
    ui.outline(frame, false, Role::Gold);
    let title = format!(" {title} ");
    ui.text(frame.row(0).centred(width(&title), 1), &title, Role::Gold.bold());
    frame.inset(2, 1 + padding)
}

/// Buttons side by side in the middle of a row.
pub fn buttons(ui: &mut Ui, row: Area, bindings: &[Binding]) {
    let needed: i32 = bindings.iter().map(control_width).sum();
    let gap = i32::from(needed + bindings.len() as i32 <= row.w);
    let mut row = row.centred(needed + gap * (bindings.len() as i32 - 1), 1);
    for binding in bindings {
        let place = row.cut_left(control_width(binding));
        ui.fill(place, Role::Tile);
        ui.control(place, binding);
        row.cut_left(gap);
    }
}

/// A table's lines, with quiet headings.
pub fn table(ui: &mut Ui, area: &mut Area, lines: &[String]) {
    for (index, line) in lines.iter().enumerate() {
        ui.text(area.cut_top(1), line, if index == 0 { Role::Muted } else { Role::Text });
    }
}

/// Those of the view's bindings that have these actions, as a row of buttons.
pub fn own_buttons(ui: &mut Ui, row: Area, actions: &[Action]) {
    let wanted =
        |binding: &&Binding| binding.action().is_some_and(|action| actions.contains(&action));
    let bindings: Vec<Binding> = ui.bindings.iter().filter(wanted).cloned().collect();
    buttons(ui, row, &bindings);
}
