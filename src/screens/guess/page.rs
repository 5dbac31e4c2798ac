//! The layout of the page for a guess.

use ratatui::layout::Rect;

use super::state::{GuessScreen, Message};
use crate::model::odds::prediction::Guess;
use crate::scene::{Kind, Point, ROW, Region, Role, Stroke, Words};
use crate::screens::parts::histogram::Columns;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Axes, Tick, card, chart, lettering};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{BySize, Node, Page, Span, centred, column, nothing, row};
use crate::ui::view::Ui;
use crate::wording::{controls, lab, prediction as words};

const HEADING_ROWS: BySize<u16> = [1, 1, 2, 3, 3];

/// Builds the tree of components for the page for a guess.
pub fn page<'a>(screen: &'a GuessScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let heading = Words::new(words::heading(screen.setup), Role::Text).bold();
    let heading = lettering(heading, ui.scale.pick(HEADING_ROWS));
    let across = lab::outcome_axis(screen.setup.game());
    let bars = chart(controls::HEIGHT.label, &across, nothing(), |room, page| {
        screen.draw_bars(room, ui, page)
    });
    let control_width = Span::up_to(0, ui.scale.side_width());
    let dial = |message| ui.dials([message]).with_width(control_width);
    let controls = row([
        centred(dial(Message::CycleBar(DialTurn::Up))),
        centred(dial(Message::CycleHeight(DialTurn::Up))),
        ui.main_button(Message::Done).with_width(control_width),
    ]);
    let controls = controls.node().with_height(Span::up_to(0, ui.scale.button_height()));
    let page = column([heading, card(bars).grow(), controls]);
    open_air(page.node(), ui.scale)
}

impl GuessScreen {
    /// Draws a bar for each outcome. A click anywhere in its column sets its height.
    fn draw_bars(&self, room: Region, ui: &Ui<Message>, page: &mut Page) {
        let odds = ui.cx.engine.odds(self.setup);
        let tick = |height: u8| Tick::new(f64::from(height) / f64::from(Guess::TALLEST), height);
        let ticks = (0..=Guess::TALLEST).step_by(3).map(tick).collect();
        let axes = Axes { up: ticks, across: Vec::new() };
        let mut over_names = room;
        over_names.take_left(axes.side_width());
        let columns = Columns::across(over_names, &odds);
        columns.name(&mut page.scene, &mut over_names, &odds, |bar| bar == self.bar);
        let bars = draw_height_axis(axes, Region { height: over_names.height, ..room }, page);

        for bar in 0..odds.outcomes.len() {
            let column = columns.column(bar, bars);
            self.draw_bar(bar, column, bars, page);
            let clickable = Region { y: room.y, height: bars.bottom() - room.y, ..column };
            add_targets(bar, column, clickable, ui, page);
        }
        page.set_main_cursor(Point::new(columns.middle(self.bar), bars.bottom()).cell());
    }

    /// Draws one bar in its column with the mark on top. `bars` is the area of all the bars.
    fn draw_bar(&self, bar: usize, column: Region, bars: Region, page: &mut Page) {
        let role = if bar == self.bar { Role::Gold } else { Role::Violet };
        let mark = mark_area(column, self.guess.height(bar));
        // In blocks a mark takes a whole row, so the bar stops under it.
        let is_smooth = page.scale.resolution.is_smooth();
        let mark = if is_smooth { mark } else { mark.text_row() };
        let top = if is_smooth { mark.centre().y } else { mark.bottom() };
        page.scene.add_within(bars, Region { y: top, ..column }, Kind::Bar(role));
        page.add(mark, Kind::GuessMark);
    }
}

/// Draws the axis of heights, and returns the area that is left for the bars.
fn draw_height_axis(mut axes: Axes, mut room: Region, page: &mut Page) -> Region {
    // Each height has a whole number of rows, and each label is level with its mark.
    let steps = f32::from(Guess::TALLEST);
    let step_height = page.scale.resolution.text_spacing((room.height - ROW) / steps);
    if step_height > 0.0 {
        room = room.take_bottom(steps * step_height + ROW);
    }
    let margin = f64::from(ROW / 2.0 / room.height);
    for tick in &mut axes.up {
        tick.share = margin + tick.share * (1.0 - 2.0 * margin);
    }
    axes.draw(room, page)
}

/// Makes each row of `clickable` set a bar's height, and previews the mark under the mouse.
fn add_targets(bar: usize, column: Region, clickable: Region, ui: &Ui<Message>, page: &mut Page) {
    for row in clickable.cells().rows() {
        let height = height_at(column, row);
        page.on_click(row, ui.action(Message::Mark { bar, height }));
        if page.is_under_pointer(row) {
            let preview = Kind::Key { role: Role::Gold, stroke: Stroke::Bold };
            page.add(mark_area(column, height), preview);
        }
    }
}

/// Returns the place of the mark for a height, in one outcome's column.
fn mark_area(column: Region, height: u8) -> Region {
    let down = f32::from(Guess::TALLEST - height) / f32::from(Guess::TALLEST);
    Region { y: column.y + (column.height - ROW) * down, height: ROW, ..column }
}

/// Returns the height whose mark is nearest to a row of cells.
fn height_at(column: Region, row: Rect) -> u8 {
    let gap = |&height: &u8| (mark_area(column, height).y - Region::from(row).y).abs();
    (0..=Guess::TALLEST).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
}
