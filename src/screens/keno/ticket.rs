//! Draws the grid of numbers, with its picks, its drawn numbers and its hits.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::caller;
use super::cursor::columns;
use super::marking::OpenTicket;
use crate::cues::time::StageTime;
use crate::model::games::keno::Draw;
use crate::scene::numbers::cursor_row;
use crate::scene::{Attention, Kind, Level, Mark, Region, Role};
use crate::screens::parts::celebration::{self, Celebration};
use crate::screens::parts::rounds::ShownRound;
use crate::ui::layout::{Component, Page, Room, Span};
use crate::ui::outline::{Content, Toggle};
use crate::ui::view::Ui;
use crate::wording::signs;

/// A number takes two figures, a mark on each side, and room for the cursor.
const NARROWEST_NUMBER: u16 = 5;

/// How long the light of a hit lasts.
const HIT_GLOW: StageTime = StageTime(0.6);

/// The component that fills the Keno booth.
pub struct TicketView<'a, M> {
    pub ticket: &'a OpenTicket,
    /// The numbers that are framed while the ticket has the focus.
    pub highlighted: Option<RangeInclusive<u8>>,
    pub draw: Option<&'a ShownRound<Draw>>,
    pub is_running: bool,
    pub celebration: Option<Celebration>,
    pub click: TicketClick<M>,
    pub ui: &'a Ui<'a, M>,
}

/// The message that a click on the ticket sends.
pub enum TicketClick<M> {
    /// Each number has a message of its own.
    Number(fn(u8) -> M),
    Anywhere(M),
    Nothing,
}

/// Where the numbers stand.
struct TicketGrid {
    /// The cells of the number 1. Every number has the same size.
    first: Rect,
    columns: u16,
}

impl TicketGrid {
    /// Returns the cells that a number takes.
    fn number(&self, number: u8) -> Rect {
        let index = u16::from(number) - 1;
        let x = self.first.x + index % self.columns * self.first.width;
        let y = self.first.y + index / self.columns * self.first.height;
        Rect { x, y, ..self.first }
    }
}

impl<M: Clone + PartialEq + 'static> TicketView<'_, M> {
    fn highest(&self) -> u8 {
        self.ticket.cursor.highest
    }

    fn columns(&self) -> u16 {
        columns(self.highest()).into()
    }

    fn rows(&self) -> u16 {
        u16::from(self.highest()).div_ceil(self.columns())
    }

    /// Returns the columns and rows of one number. It is about square, and never much wider.
    fn number_size(&self, room: Room) -> (u16, u16) {
        let across = room.width / self.columns();
        let height = (room.height / self.rows()).clamp(1, (across * 3 / 5).max(2));
        let width = across.min(2 * height + 2).max(NARROWEST_NUMBER);
        (width, height)
    }

    /// Centres the grid of numbers in an area.
    fn grid(&self, area: Rect, page: &Page) -> TicketGrid {
        let (width, height) = self.number_size(Room::of(area, page.scale));
        let x = area.x + area.width.saturating_sub(width * self.columns()).div_ceil(2);
        let spare = area.height.saturating_sub(height * self.rows());
        // Real text stands in the upper of two middle rows, so the grid is lowered to make up.
        let is_top_heavy = height.is_multiple_of(2) && !page.scale.resolution.is_smooth();
        let y = area.y + (spare / 2 + u16::from(is_top_heavy)).min(spare);
        TicketGrid { first: Rect::new(x, y, width, height), columns: self.columns() }
    }

    fn is_picked(&self, number: u8) -> bool {
        self.ticket.picks.numbers().contains(&number)
    }

    fn add_numbers(&self, grid: &TicketGrid, called: &[(u8, StageTime)], page: &mut Page) {
        let is_called = |number| called.iter().any(|&(called, _)| called == number);
        let mark = |number| Mark::of(self.is_picked(number), is_called(number));
        let mut numbers: Vec<u8> = (1..=self.highest()).collect();
        for &number in &numbers {
            page.describe(|scene| {
                Content::Toggle(Toggle {
                    label: signs::keno_number(number, is_called(number)),
                    is_on: self.is_picked(number),
                    has_cursor: self.highlighted.as_ref().is_some_and(|lit| *lit.start() == number),
                    area: scene.cells_in_window(grid.number(number)),
                })
            });
        }
        // A hit reaches over its neighbours, so it is drawn after them.
        numbers.sort_by_key(|&number| mark(number) as u8);
        for number in numbers {
            let cells = grid.number(number);
            let attention =
                if page.is_under_pointer(cells) { Attention::Hover } else { Attention::None };
            page.add(cells, Kind::Number { number, mark: mark(number), attention });
        }
    }

    /// Adds the glow and sparks of the hits. Each throws more sparks than the one before, and
    /// further.
    fn add_hits(&self, grid: &TicketGrid, called: &[(u8, StageTime)], page: &mut Page) {
        let hits = called.iter().filter(|&&(number, _)| self.is_picked(number));
        for (earlier_hits, &(number, at)) in (0..).zip(hits) {
            let place = Region::from(grid.number(number));
            let age = self.ui.cx.now() - at;
            let reach = place.width * (1.4 + 0.4 * f32::from(earlier_hits));
            if age < HIT_GLOW {
                let level = Level::new(1.0 - age.share(StageTime::ZERO, HIT_GLOW));
                let glow = place.centre().square(3.0 * place.width);
                page.add(glow, Kind::Glow { role: Role::Gold, level });
            }
            let sparks = 10 + 4 * earlier_hits;
            celebration::spark_ring(&mut page.scene, place.centre(), reach, sparks, age);
        }
    }

    /// Places the terminal's cursor, and frames what is highlighted if the ticket has the focus.
    fn add_cursor(&self, grid: &TicketGrid, page: &mut Page) {
        let first = match &self.highlighted {
            Some(numbers) => grid.number(*numbers.start()),
            None => grid.number(self.ticket.cursor.number),
        };
        page.set_main_cursor(cursor_row(first.into()).cells().as_position());
        if let Some(numbers) = &self.highlighted
            && self.ui.board_has_focus()
        {
            let last = grid.number(*numbers.end());
            page.add(first.union(last), Kind::Cursor);
        }
    }
}

impl<M: Clone + PartialEq + 'static> Component for TicketView<'_, M> {
    fn width(&self, room: Room) -> Span {
        const MARGINS: u16 = 2;
        let (width, _) = self.number_size(room);
        // The cursor needs a column to the left of the first number.
        Span::up_to(NARROWEST_NUMBER * self.columns() + 1, width * self.columns() + MARGINS)
    }

    fn height(&self, _room: Room) -> Span {
        Span::new(self.rows(), 2 * self.rows(), u16::MAX)
    }

    fn place(&self, area: Rect, page: &mut Page) {
        let cx = self.ui.cx;
        let grid = self.grid(area, page);
        let called = self.draw.map(caller::called).unwrap_or_default();
        self.add_numbers(&grid, &called, page);
        self.add_cursor(&grid, page);
        if self.is_running && !cx.is_calm() {
            self.add_hits(&grid, &called, page);
        }
        if let Some(celebration) = self.celebration {
            let inside = Region::from(area);
            celebration.burst(inside.centre(), 0.7 * inside.height, &mut page.scene);
        }
        match &self.click {
            TicketClick::Number(message) => {
                for number in 1..=self.highest() {
                    page.on_click(grid.number(number), self.ui.action(message(number)));
                }
            }
            TicketClick::Anywhere(message) => page.on_click(area, self.ui.action(message.clone())),
            TicketClick::Nothing => {}
        }
    }
}
