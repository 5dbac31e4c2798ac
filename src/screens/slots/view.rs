//! The keys and controls of the slot machine, and what each message does.

use std::convert::Infallible;

use super::cards::Cards;
use super::page::page;
use super::reels;
use super::state::{Message, SlotsScreen, other_machine};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::{Bet, SlotsBet};
use crate::model::rules::Rules;
use crate::screens::parts::purse;
use crate::store::rules_files::RulesFile;
use crate::ui::context::{Context, Holdings, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::{self, controls, questions, status};

impl SlotsScreen {
    /// Loads the other machine's rules, and says whose purse that brings and what it pays back.
    fn swap_machine(&mut self, cx: &mut Context) {
        let Some((_, preset)) = other_machine(cx) else { return };
        self.rounds.dismiss(cx);
        let rules = Rules::preset(preset).unwrap_or_default();
        cx.engine.load_rules(RulesFile::of_preset(rules));
        let odds = cx.engine.odds(Setup::Slots);
        let worth = status::worth(Game::Slots, &odds, cx.engine.theory());
        let Some((way_back, _)) = other_machine(cx) else { return };
        let purse = wording::rules::new_purse_from_slots(&cx.engine, way_back.label);
        cx.say(format!("{purse} {worth}"));
    }
}

impl View for SlotsScreen {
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
        let mut bindings = vec![
            self.rounds
                .main_binding(controls::SPIN, Message::Spin, cx)
                .key(Key::Enter)
                .key(Key::SPACE),
            Binding::stepper(controls::MORE_ROUNDS, [Key::Down, Key::Up], Message::Count)
                .rank(BarPriority::IfRoom),
            Binding::dial(controls::ROUNDS, Grouped(self.count), Message::Count)
                .typed(Message::AskCount)
                .letter('n'),
        ];
        if let Some((caption, _)) = other_machine(cx) {
            let swap = Binding::button(caption, Message::OtherMachine);
            bindings.push(swap.letter('c').rank(BarPriority::IfRoom));
        }
        bindings.push(self.rounds.back_binding(Message::Back));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Spin => {
                if let Err(refusal) = self.rounds.play(SlotsBet, self.count, cx) {
                    return purse::refused(SlotsBet::GAME, refusal, Message::Refill, cx);
                }
            }
            Message::Count(DialTurn::Down) if self.count == 1 => return Reply::Unused,
            Message::Count(turn) => self.count = turn.round_figure(self.count, Limit::ROUNDS.max),
            Message::AskCount => {
                return ask(TextField::number(questions::ROUNDS, Limit::ROUNDS), Message::SetCount);
            }
            Message::SetCount(count) => self.count = count,
            Message::Refill => purse::refill(SlotsBet::GAME, cx),
            Message::OtherMachine => self.swap_machine(cx),
            Message::Back => return self.rounds.back(cx),
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.rounds.tick(cx);
        if let Some(spin) = self.rounds.latest()
            && spin.timeline.is_over()
        {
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
        page(self, ui)
    }
}
