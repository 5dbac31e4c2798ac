//! Draws the axes of a histogram, with shares of all rounds up its side.

use super::bars::HEADROOM;
use super::columns::Columns;
use crate::model::odds::Odds;
use crate::scene::{Region, rows};
use crate::ui::components::{Axes, Tick};
use crate::ui::layout::Page;
use crate::wording::figures::rounded;

/// Returns the share of all rounds between two labels on an axis of this height.
fn tick_step(tallest: f64, height: f32) -> f64 {
    const STEPS: [f64; 6] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];
    /// The axis has a label for about every so many rows.
    const ROWS_TO_A_TICK: u16 = 3;
    let most_ticks = f64::from(height / rows(ROWS_TO_A_TICK)).clamp(1.0, 6.0);
    STEPS.into_iter().find(|step| tallest / step <= most_ticks).unwrap_or(1.0)
}

/// Draws the axes of a bar chart whose tallest bar stands for some share of all rounds. Returns
/// where the outcomes stand, and the room for their bars.
pub fn draw_axes(
    room: Region,
    odds: &Odds,
    tallest: f64,
    is_chosen: impl Fn(usize) -> bool,
    page: &mut Page,
) -> (Columns, Region) {
    draw_axes_with(room, tallest, page, |under_plot, page| {
        let columns = Columns::across(*under_plot, odds);
        columns.name(&mut page.scene, under_plot, odds, is_chosen);
        columns
    })
}

/// Does the same as [`draw_axes`], but leaves it to `label_foot` to place the columns, and to take
/// the rows for their labels from the room.
pub fn draw_axes_with(
    mut room: Region,
    tallest: f64,
    page: &mut Page,
    label_foot: impl FnOnce(&mut Region, &mut Page) -> Columns,
) -> (Columns, Region) {
    let step = tick_step(tallest, room.height);
    let tick = |count: u32| {
        let share = step * f64::from(count);
        Tick::new(share / tallest, format!("{}%", rounded(100.0 * share, 0)))
    };
    let last_tick = (tallest / step) as u32;
    let mut axes = Axes { up: (0..=last_tick).map(tick).collect(), across: Vec::new() };

    let mut under_plot = room;
    under_plot.take_left(axes.side_width());
    let columns = label_foot(&mut under_plot, page);
    room.height = under_plot.height;
    // Each step takes a whole number of rows, so that the labels are evenly spaced.
    let steps = (tallest / step) as f32;
    let step_height = page.scale.resolution.text_spacing((room.height - HEADROOM) / steps);
    if step_height > 0.0 {
        room = room.take_bottom(steps * step_height + HEADROOM);
    }
    for tick in &mut axes.up {
        tick.share *= f64::from(1.0 - HEADROOM / room.height);
    }
    (columns, axes.draw(room, page))
}
