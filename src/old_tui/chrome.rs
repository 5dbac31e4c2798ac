//! What surrounds every view: the header, the status line and the bar of buttons.

use super::bindings::{Binding, Rank};
use super::event::Key;
use super::paint::{Area, Role, width, wrap};
use super::ui::{Ui, control_width};
use super::view::{Form, Holdings, View};
use super::world::{Status, World};
use crate::model::rules::PRESETS;
use crate::wording::figures::{credits, points};

pub const SMALLEST: (i32, i32) = (60, 20);
/// A long path in a notice may need this many.
const MOST_STATUS_ROWS: usize = 5;

pub fn too_small(ui: &mut Ui) {
    let (area, (columns, rows)) = (ui.area, SMALLEST);
    let words = format!(
        "Funfair needs {columns}x{rows}, and this window is {}x{}. Enlarge it, or run funfair --plain.",
        area.w, area.h
    );
    let lines = wrap(&words, area.w);
    let mut middle = area.centred(area.w, lines.len() as i32);
    lines.iter().for_each(|line| ui.centre(middle.cut_top(1), line, Role::Text));
}

pub struct Layout {
    pub bar: Area,
    /// What is left for the page.
    pub stage: Area,
    /// The stage and the header, for a box.
    pub above_status: Area,
}

/// Draws the header and the status that a page has, and says where the rest goes.
pub fn surround(
    ui: &mut Ui,
    page: &dyn View,
    news: Option<Status>,
    holdings: &Holdings,
    world: &World,
) -> Layout {
    let mut stage = ui.area;
    let bar = stage.cut_bottom(1);
    if news.is_some() || page.form() != Form::Menu {
        status(ui, &mut stage, news, page.form() == Form::Kiosk);
    }
    let above_status = stage;
    if page.form() == Form::Page {
        header(ui, stage.cut_top(1), page.title(), holdings, world);
    }
    Layout { bar, stage, above_status }
}

fn header(ui: &mut Ui, mut row: Area, title: &str, holdings: &Holdings, world: &World) {
    ui.fill(row, Role::Panel);
    ui.chip(row.cut_left(9), "FUNFAIR", Role::Cabinet);
    row.cut_left(1);
    let used = ui.text(row, title, Role::Text.bold());
    row.cut_left(used + 1);
    if world.clock.is_paused() {
        ui.chip(row.cut_left(8), "PAUSED", Role::Blue);
    }
    purse_line(ui, row, holdings, world);
}

/// The credits and points at the right; at the left, whatever is unusual about this visit.
pub fn purse_line(ui: &mut Ui, mut row: Area, holdings: &Holdings, world: &World) {
    row.cut_right(1);
    let mut words = format!("{}  {}", credits(holdings.credits), points(holdings.points));
    if width(&words) > row.w {
        words = credits(holdings.credits);
    }
    let used = ui.right(row, &words, Role::Gold.bold());
    row.cut_right(used + 2);
    if world.visit.store.is_failing() && row.w >= 9 {
        ui.text(row.cut_right(8), "unsaved", Role::Pink.bold());
    }
    let rules = world.visit.rules().name.as_str();
    if rules != PRESETS[0].0 && row.w > 6 {
        ui.text(row.inset(1, 0), rules, Role::Muted);
    }
}

/// Cuts the status from the foot of the area: one row, or more if it needs them.
fn status(ui: &mut Ui, area: &mut Area, status: Option<Status>, centred: bool) {
    let Status { text, role, .. } = status.unwrap_or_else(|| Status::plain(""));
    let mut lines = wrap(&text, area.w - 2);
    // What does not fit joins the last row, which then shows a cut.
    if lines.len() > MOST_STATUS_ROWS {
        let rest = lines.split_off(MOST_STATUS_ROWS - 1).join(" ");
        lines.push(rest);
    }
    let mut rows = area.cut_bottom(lines.len() as i32).inset(1, 0);
    for line in &lines {
        let row = rows.cut_top(1);
        ui.text(if centred { row.centred(width(line), 1) } else { row }, line, role.bold());
    }
}

/// As many as fit of the controls that the view has not drawn. The focused one always does.
/// `off_board` leaves out what is true only while the board has the focus.
pub fn bar(ui: &mut Ui, mut row: Area, off_board: bool) {
    ui.fill(row, Role::Panel);
    let unplaced =
        |binding: &&Binding| binding.action().is_none_or(|action| !ui.placed.contains(&action));
    let has_focus = |binding: &Binding| binding.action().is_some() && binding.action() == ui.focus;
    let wanted = |binding: &&Binding| binding.rank != Rank::Never || has_focus(binding);
    let mut shown: Vec<Binding> =
        ui.bindings.iter().filter(unplaced).filter(wanted).cloned().collect();
    if off_board {
        shown.retain(|binding| binding.action().is_some());
        shown.iter_mut().for_each(|binding| {
            binding.keys.retain(|bound| !matches!(bound.0, Key::Enter | Key::SPACE))
        });
    }
    while shown.iter().map(control_width).sum::<i32>() > row.w {
        let least =
            (0..shown.len()).max_by_key(|&index| (!has_focus(&shown[index]), shown[index].rank));
        shown.remove(least.unwrap_or(0));
    }
    for binding in &shown {
        ui.control(row.cut_left(control_width(binding)), binding);
    }
}
