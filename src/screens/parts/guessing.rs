//! The page on which a class marks its guess, a bar at a time.

use crate::scene::Stroke;
use std::convert::Infallible;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

use super::histogram::Columns;
use crate::model::games::Setup;
use crate::model::number::next_around;
use crate::model::odds::prediction::Guess;
use crate::scene::{Kind, Point, Region, Role, Scene, Words};
use crate::screens::parts::fairground;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::view::{Focus, Places, Profile, Reply, Shape, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{odds, prediction as words};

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

struct GuessLayout {
    stage: Rect,
    heading: Rect,
    card: Rect,
    /// The bars, with their names at the foot.
    chart: Region,
    bars: Region,
    columns: Columns,
    dials: Rect,
    button: Rect,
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

impl GuessLayout {
    /// How far down a mark of this height stands.
    fn level(&self, height: u8) -> f32 {
        self.bars.y
            + 1.0
            + (self.bars.height - 2.0) * f32::from(Guess::TALLEST - height)
                / f32::from(Guess::TALLEST)
    }

    /// The height that is nearest to a row of cells.
    fn height_at(&self, row: Rect) -> u8 {
        let gap = |&height: &u8| (self.level(height) - Region::from(row).centre().y).abs();
        (0..=Guess::TALLEST).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0)
    }
}

impl View for Guessing {
    type Message = Message;
    type Answer = Infallible;
    type Layout = GuessLayout;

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

    fn layout(&self, stage: Rect, cx: &Context) -> GuessLayout {
        let (odds, is_tall) = (cx.engine.odds(self.setup), stage.height >= 26);
        let rows =
            [Length(if is_tall { 2 } else { 1 }), Fill(1), Length(if is_tall { 5 } else { 3 })];
        let [heading, card, foot] = stage.layout(&Layout::vertical(rows).horizontal_margin(1));
        let [dials, button] = foot.layout(
            &Layout::horizontal([if is_tall { 50 } else { 36 }, 20]).spacing(2).flex(Flex::Center),
        );
        let chart = Region::from(card.inner(Margin::new(2, 1)));
        let (columns, mut bars) = (Columns::across(chart, &odds), chart);
        bars.take_bottom(2.0 * f32::from(columns.names(&odds, chart).rows()));
        GuessLayout {
            stage,
            heading,
            card,
            chart,
            bars,
            columns,
            dials: dials.inner(Margin::new(0, 1)),
            button,
        }
    }

    fn places(&self, layout: &GuessLayout, cx: &Context) -> Places<Message> {
        let column = |bar| layout.columns.column(bar, layout.bars);
        let mut places = Places::default()
            .controls(layout.button, Shape::Large, [Message::Done])
            .controls(
                layout.dials,
                Shape::Signs,
                [Message::CycleBar(Turn::Up), Message::CycleHeight(Turn::Up)],
            )
            .cursor(Point::new(column(self.bar).centre().x, layout.bars.bottom() + 1.0).cell());
        for bar in 0..cx.engine.odds(self.setup).outcomes.len() {
            for row in column(bar).within(layout.bars).cells().rows() {
                places =
                    places.target(row, Message::Mark { bar, height: layout.height_at(row) }, None);
            }
        }
        places
    }

    fn scene(&self, layout: &GuessLayout, focus: Focus<Message>, cx: &Context) -> Option<Scene> {
        let (mut scene, odds) = (fairground::open_air(layout.stage), cx.engine.odds(self.setup));
        scene.add(layout.heading, Words::new(words::heading(self.setup), Role::Text).bold());
        scene.add(layout.card, Kind::Card);
        layout.columns.name(&mut scene, &mut { layout.chart }, &odds, |bar| bar == self.bar);
        let mark = |bar, height| Region {
            y: layout.level(height) - 1.0,
            height: 2.0,
            ..layout.columns.column(bar, layout.bars)
        };
        for bar in 0..odds.outcomes.len() {
            let (mark, role) = (
                mark(bar, self.guess.height(bar)),
                if bar == self.bar { Role::Gold } else { Role::Violet },
            );
            scene.add_within(
                layout.bars,
                Region { y: mark.centre().y, height: layout.bars.height, ..mark },
                Kind::Bar(role),
            );
            scene.add(mark, Kind::GuessMark);
        }
        if let Some(Message::Mark { bar, height }) = focus.hover {
            scene.add(mark(bar, height), Kind::Key { role: Role::Gold, stroke: Stroke::Bold });
        }
        Some(scene)
    }
}
