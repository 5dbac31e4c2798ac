//! The page on which a class marks its guess, a bar at a time.

use crate::scene::Stroke;
use crate::ui::layout::BySize;
use std::convert::Infallible;

use ratatui::layout::Rect;

use super::histogram::Columns;
use super::sky::open_air;
use crate::model::games::Setup;
use crate::model::number::next_around;
use crate::model::odds::prediction::Guess;
use crate::scene::ROW;
use crate::scene::{Kind, Point, Region, Role, Words};
use crate::ui::components::{Axes, Tick, card, chart, lettering};
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::layout::{Node, Page, Span, centred, column, nothing, row};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::lab;
use crate::wording::{odds, prediction as words};

const HEADING_ROWS: BySize<u16> = [1, 1, 2, 3, 3];

struct Guessing {
    setup: Setup,
    guess: Guess,
    /// The outcome that the keys are on.
    bar: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Message {
    Bar(Turn),
    Height(Turn),
    /// As the next, but going round, for a dial.
    CycleBar(Turn),
    CycleHeight(Turn),
    /// Sets the height, and moves on.
    Type(u8),
    Mark {
        bar: usize,
        height: u8,
    },
    Clear,
    Done,
}

/// The way to the page, while there is still something to guess.
pub fn binding<M: Copy>(message: M, cx: &Context) -> Option<Binding<M>> {
    cx.engine
        .theory()
        .is_hidden()
        .then(|| Binding::button(controls::GUESS, message).letter('g').rank(Rank::Always))
}

pub fn open<M: 'static>(setup: Setup, cx: &Context) -> Reply<M> {
    ask(Guessing { setup, guess: cx.engine.guess(setup), bar: 0 }, |never| match never {})
}

impl Guessing {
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

impl View for Guessing {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let name = odds::outcome_name(
            self.setup.game(),
            cx.engine.odds(self.setup).outcomes[self.bar].value,
        );
        Some(match self.guess.is_blank() {
            true => Status::prompt(words::HOW_TO_MARK),
            false => Status::plain(words::marked(
                &name,
                self.guess.height(self.bar),
                self.guess.share(self.bar),
            )),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let digits =
            ('0'..='9').zip(0..).map(|(digit, height)| (Key::Char(digit), Message::Type(height)));
        let unlisted = |caption| Caption { help: "", ..caption };
        vec![
            Binding::main(controls::GUESSED, Message::Done).key(Key::Enter),
            Binding::stepper(controls::BAR, [Key::Left, Key::Right], Message::Bar)
                .rank(Rank::Always),
            Binding::stepper(controls::HEIGHT, [Key::Down, Key::Up], Message::Height)
                .keys(digits)
                .rank(Rank::Always),
            Binding::dial(
                unlisted(controls::BAR),
                cx.engine.odds(self.setup).outcomes[self.bar].value.bare(),
                Message::CycleBar,
            ),
            Binding::dial(
                unlisted(controls::HEIGHT),
                self.guess.height(self.bar),
                Message::CycleHeight,
            ),
            Binding::button(controls::CLEAR_GUESS, Message::Clear).letter('c').rank(Rank::IfRoom),
            Binding::board(controls::BACK, Key::Esc).keys([(Key::Esc, Message::Done)]),
        ]
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        let (bars, height) =
            (cx.engine.odds(self.setup).outcomes.len(), self.guess.height(self.bar));
        match message {
            Message::Bar(turn) | Message::CycleBar(turn) => {
                self.bar = next_around(self.bar, bars, turn.is_up())
            }
            Message::Height(Turn::Down) => self.guess.set(self.bar, height.saturating_sub(1)),
            Message::Height(Turn::Up) => self.guess.set(self.bar, height + 1),
            Message::CycleHeight(turn) => self.guess.set(
                self.bar,
                next_around(height.into(), usize::from(Guess::TALLEST) + 1, turn.is_up()) as u8,
            ),
            Message::Type(height) => {
                self.guess.set(self.bar, height);
                self.bar = (self.bar + 1).min(bars - 1);
            }
            Message::Mark { bar, height } => {
                self.guess.set(bar, height);
                self.bar = bar;
            }
            Message::Clear => self.guess = Guess::default(),
            Message::Done => return Reply::Close,
        }
        cx.engine.set_guess(self.setup, self.guess.clone());
        Reply::Done
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let heading = lettering(
            Words::new(words::heading(self.setup), Role::Text).bold(),
            ui.scale.pick(HEADING_ROWS),
        );
        let across = lab::outcome_axis(self.setup.game());
        let bars = chart(controls::HEIGHT.label, &across, nothing(), |room, page| {
            self.draw_bars(room, ui, page)
        });
        let dial = |message| ui.dials([message]).with_width(Span::up_to(0, ui.scale.side_width()));
        let controls = row([
            centred(dial(Message::CycleBar(Turn::Up))),
            centred(dial(Message::CycleHeight(Turn::Up))),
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
}
