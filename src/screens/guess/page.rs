//! The layout of the page for a guess.

use super::state::{GuessScreen, HEADING_ROWS, Message};
use crate::model::odds::prediction::Guess;
use crate::scene::ROW;
use crate::scene::Stroke;
use crate::scene::{Kind, Point, Region, Role, Words};
use crate::screens::parts::histogram::Columns;
use crate::screens::parts::sky::open_air;
use crate::ui::components::{Axes, Tick, card, chart, lettering};
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::{Node, Page, Span, centred, column, nothing, row};
use crate::ui::view::Ui;
use crate::wording::controls::{self};
use crate::wording::lab;
use crate::wording::prediction as words;
use ratatui::layout::Rect;

/// Builds the tree of components for the page for a guess.
pub fn page<'a>(screen: &'a GuessScreen, ui: &'a Ui<Message>) -> Node<'a> {
    let heading = lettering(
        Words::new(words::heading(screen.setup), Role::Text).bold(),
        ui.scale.pick(HEADING_ROWS),
    );
    let across = lab::outcome_axis(screen.setup.game());
    let bars = chart(controls::HEIGHT.label, &across, nothing(), |room, page| {
        screen.draw_bars(room, ui, page)
    });
    let dial = |message| ui.dials([message]).with_width(Span::up_to(0, ui.scale.side_width()));
    let controls = row([
        centred(dial(Message::CycleBar(DialTurn::Up))),
        centred(dial(Message::CycleHeight(DialTurn::Up))),
        ui.main_button(Message::Done).with_width(Span::up_to(0, ui.scale.side_width())),
    ]);
    open_air(
        column([
            heading,
            card(bars).grow(),
            controls.node().with_height(Span::up_to(0, ui.scale.button_height())),
        ])
        .node(),
        ui.scale,
    )
}

impl GuessScreen {
    /// Draws a bar for each outcome. A click anywhere in its column sets its height.
    fn draw_bars(&self, mut room: Region, ui: &Ui<Message>, page: &mut Page) {
        let odds = ui.cx.engine.odds(self.setup);
        let tick = |height: u8| Tick::new(f64::from(height) / f64::from(Guess::TALLEST), height);
        let mut axes =
            Axes { up: (0..=Guess::TALLEST).step_by(3).map(tick).collect(), across: Vec::new() };
        let mut over_names = room;
        over_names.take_left(axes.side_width());
        let columns = Columns::across(over_names, &odds);
        columns.name(&mut page.scene, &mut over_names, &odds, |bar| bar == self.bar);
        room.height = over_names.height;
        let top_of_room = room.y;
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
        let bars = axes.draw(room, page);

        for bar in 0..odds.outcomes.len() {
            let column = columns.column(bar, bars);
            let role = if bar == self.bar { Role::Gold } else { Role::Violet };
            let top = mark(column, self.guess.height(bar));
            // In blocks a mark takes a whole row, so the bar stops under it.
            let is_smooth = page.scale.resolution.is_smooth();
            let top = if is_smooth { top } else { top.text_row() };
            let y = if is_smooth { top.centre().y } else { top.bottom() };
            page.scene.add_within(bars, Region { y, ..column }, Kind::Bar(role));
            page.add(top, Kind::GuessMark);
            let clickable =
                Region { y: top_of_room, height: bars.bottom() - top_of_room, ..column };
            for row in clickable.cells().rows() {
                let height = height_at(column, row);
                page.on_click(row, ui.action(Message::Mark { bar, height }));
                if page.is_under_pointer(row) {
                    page.add(
                        mark(column, height),
                        Kind::Key { role: Role::Gold, stroke: Stroke::Bold },
                    );
                }
            }
        }
        page.set_board_cursor(Point::new(columns.middle(self.bar), bars.bottom()).cell());
    }
}

/// Returns the place of the mark for a height, in one outcome's column.
fn mark(column: Region, height: u8) -> Region {
    let down = f32::from(Guess::TALLEST - height) / f32::from(Guess::TALLEST);
    Region { y: column.y + (column.height - ROW) * down, height: ROW, ..column }
}

/// Returns the height whose mark is nearest to a row of cells.
fn height_at(column: Region, row: Rect) -> u8 {
    let gap = |&height: &u8| (mark(column, height).y - Region::from(row).y).abs();
    (0..=Guess::TALLEST).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
}
