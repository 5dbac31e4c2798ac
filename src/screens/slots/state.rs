//! The slot machine's messages, and what each does.

use std::convert::Infallible;

use ratatui::layout::Rect;

use super::layout::SlotsLayout;
use super::reels;
use super::scene::SlotsScene;
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::slots::Grid;
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::{Bet, SlotsBet};
use crate::model::rules::Rules;
use crate::scene::Scene;
use crate::screens::parts::rounds::{self, Rounds};
use crate::store::rules_files::RulesFile;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Field;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::input::steps::Turn;
use crate::ui::view::{Focus, Places, Profile, Reply, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{self, odds, questions, status};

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

impl View for Slots {
    type Message = Message;
    type Answer = Infallible;
    type Layout = SlotsLayout;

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

    fn layout(&self, area: Rect, cx: &Context) -> SlotsLayout {
        let is_unreal = odds::is_unreal(Game::Slots, &cx.engine.odds(Setup::Slots))
            && !cx.engine.theory().is_hidden();
        SlotsLayout::new(area, cx.palette.resolution(), &cx.engine.rules().slots, is_unreal)
    }

    fn places(&self, layout: &SlotsLayout, _cx: &Context) -> Places<Message> {
        let (stand, wheel) = (&layout.stand, Some([Turn::Down, Turn::Up].map(Message::Count)));
        stand
            .places(Message::Spin, [Message::AskCount])
            .target(stand.inside.union(stand.beside), Message::Spin, wheel)
            .cursor(layout.lever.at(0.0, 0.5).cell())
    }

    fn scene(&self, layout: &SlotsLayout, focus: Focus<Message>, cx: &Context) -> Option<Scene> {
        let lever = focus.on(Message::Spin);
        Some(SlotsScene { layout, rounds: &self.rounds, before: self.before, lever, cx }.describe())
    }
}
