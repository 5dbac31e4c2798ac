//! The slot machine's messages, and what each does.

use std::convert::Infallible;

use super::cards::Cards;
use super::machine::Machine;
use super::reels;
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::slots::Grid;
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::{Bet, SlotsBet};
use crate::model::rules::Rules;
use crate::scene::{Attention, Kind, Level, Region, rows};
use crate::screens::parts::celebration::under_confetti;
use crate::screens::parts::game_page::GamePage;
use crate::screens::parts::miniatures::paint_of;
use crate::screens::parts::rounds::{self, Rounds};
use crate::store::rules_files::RulesFile;
use crate::ui::components::Booth;
use crate::ui::context::Holdings;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Field;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::layout::BySize;
use crate::ui::layout::{Node, Span, overlaid, picture, row};
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{self, questions, status};

const LEVER_WIDTH: BySize<u16> = [4, 4, 5, 6, 9];

/// What the reels show before the first spin. It wins nothing under the classic rules.
const AT_REST: Grid = Grid([1, 2, 3, 3, 1, 2, 3, 1, 2]);

pub struct Slots {
    count: u64,
    rounds: Rounds<SlotsBet>,
    /// The grid that the reels roll away from: the last one seen at rest.
    before: Grid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Spin,
    Count(Turn),
    AskCount,
    SetCount(u64),
    Refill,
    /// Between the classic machine and the casino's.
    OtherMachine,
    Back,
}

impl Default for Slots {
    fn default() -> Self {
        Self { count: 1, rounds: Rounds::default(), before: AT_REST }
    }
}

fn other_machine(cx: &Context) -> Option<(Caption, &'static str)> {
    match cx.engine.preset()? {
        "classic" => Some((controls::CASINO, "casino")),
        "casino" => Some((controls::CLASSIC, "classic")),
        _ => None,
    }
}

impl Slots {
    fn lever<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let lever = picture(move |area, page| {
            let age = self.rounds.latest.as_ref().map(|spin| ui.cx.now() - spin.timeline.start());
            let pulled = Level::new(age.map_or(0.0, reels::lever));
            let attention =
                if page.is_under_pointer(area) { Attention::Hover } else { Attention::None };
            // It is fixed to the wall, which stands in from the booth's eaves.
            let mut place = Region::from(area).inset(0.0, 0.2 * rows(area.height));
            place.x -= f32::from(page.scale.trim().eaves);
            page.add(place, Kind::Lever { pulled, attention });
            page.set_board_cursor(place.at(0.0, 0.5).cell());
        });
        lever.with_width(Span::exactly(ui.scale.pick(LEVER_WIDTH)))
    }
}

impl View for Slots {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::game(Setup::Slots)
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let machine = &cx.engine.rules().slots;
        let running = self.rounds.status(cx, |spin| match reels::wins_on_grid(spin) {
            [] => status::SPINNING.into(),
            [win] => wording::rounds::win(win, machine),
            [_, _, ..] => status::PAYING_OUT.into(),
        });
        running.or_else(|| Some(Status::prompt(status::how_to_spin(machine.price()))))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut table = vec![
            self.rounds
                .main_binding(controls::SPIN, Message::Spin, cx)
                .key(Key::Enter)
                .key(Key::SPACE),
            Binding::stepper(controls::MORE_ROUNDS, [Key::Down, Key::Up], Message::Count)
                .rank(Rank::IfRoom),
            Binding::dial(controls::ROUNDS, Grouped(self.count), Message::Count)
                .typed(Message::AskCount)
                .letter('n'),
        ];
        table.extend(other_machine(cx).map(|(caption, _)| {
            Binding::button(caption, Message::OtherMachine).letter('c').rank(Rank::IfRoom)
        }));
        table.push(self.rounds.back_binding(Message::Back));
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Spin => {
                if let Err(refusal) = self.rounds.play(SlotsBet, self.count, cx) {
                    return rounds::refused(SlotsBet::GAME, refusal, Message::Refill, cx);
                }
            }
            Message::Count(Turn::Down) if self.count == 1 => return Reply::Unused,
            Message::Count(turn) => self.count = turn.round_figure(self.count, Limit::ROUNDS.max),
            Message::AskCount => {
                return ask(Field::number(questions::ROUNDS, Limit::ROUNDS), Message::SetCount);
            }
            Message::SetCount(count) => self.count = count,
            Message::Refill => rounds::refill(SlotsBet::GAME, cx),
            Message::OtherMachine => {
                if let Some((_, preset)) = other_machine(cx) {
                    self.rounds.dismiss(cx);
                    cx.engine
                        .take_up(RulesFile::of_preset(Rules::preset(preset).unwrap_or_default()));
                    cx.say(status::worth(
                        Game::Slots,
                        &cx.engine.odds(Setup::Slots),
                        cx.engine.theory(),
                    ));
                }
            }
            Message::Back => return self.rounds.back(cx),
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.rounds.tick(cx);
        if let Some(spin) = self.rounds.latest.as_ref().filter(|spin| spin.timeline.is_over()) {
            self.before = spin.paid.round.grid;
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.rounds.wake(cx)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.rounds.next_beat(after)
    }

    fn holdings(&self, cx: &Context) -> Holdings {
        Cards { rounds: &self.rounds, cx }.holdings()
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let cx = ui.cx;
        let cards = Cards { rounds: &self.rounds, cx };
        let chase = self.rounds.chase(cx);
        let celebration = self.rounds.celebration(cx);
        let spin = self.rounds.latest.as_ref();
        let machine = Machine { spin, before: self.before, celebration, cx };
        let booth = Booth::new(paint_of(Game::Slots), machine.into()).lights(chase).node();
        let booth = overlaid(row([booth, self.lever(ui)]).gap(0).node(), |area, page| {
            page.on_mouse(area, ui.action(Message::Spin), Some(ui.wheel(Message::Count)));
        });
        let page = GamePage {
            game: Game::Slots,
            chase,
            booth,
            result: cards.result(ui.scale),
            facts: cards.facts(ui.scale),
            extra: cards.credits(ui.scale),
            footnote: cards.footnote(),
            dials: vec![Message::AskCount],
            main: Message::Spin,
            column_width: cards.column_width(),
        };
        under_confetti(page.node(ui), celebration)
    }
}
