//! Keno's keys and controls, and where each message leads.

use super::caller;
use super::page::page;
use super::picker::Picker;
use super::state::{KenoScreen, Message, Typing, ask_spots, ask_wager};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Setup;
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::Bet;
use crate::model::round::KenoBet;
use crate::repeats::Press;
use crate::scene::Side;
use crate::screens::parts::rounds::{self};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::{controls, questions, status};
use std::convert::Infallible;

impl View for KenoScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile {
            takes_paste: !self.cursor.typed.is_empty(),
            is_picking: self.picker.is_some(),
            ..Profile::game(Setup::Keno(self.picks.spots()))
        }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        if !self.cursor.typed.is_empty() {
            return Some(Status::plain(status::typed_number(&self.cursor.typed)));
        }
        let running = self.rounds.status(cx, |shown| {
            let (draw, so_far) = (&shown.paid.round, caller::called(shown).len());
            draw.numbers[..so_far].last().map_or(status::DRAWING.into(), |&number| {
                status::called(number, so_far, draw.numbers.len(), draw.hits_among_first(so_far))
            })
        });
        running.or_else(|| {
            Some(Status::prompt(match self.picks.missing() {
                0 if self.picker.is_some() => status::UNMARK_ONE.into(),
                0 if !self.enter_draws() => status::enter_unmarks(self.cursor.number),
                0 => status::TICKET_FULL.into(),
                missing => status::still_to_pick(missing, self.picks.numbers().len()),
            }))
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        if self.picker.is_some() {
            let back = Binding::back(controls::BACK, Message::StopPicking);
            return self.picker_bindings().into_iter().chain([back]).collect();
        }
        let draws = self.enter_draws();
        let (drawing, marking) = if draws {
            (Some((Key::Enter, Message::Draw)), None)
        } else {
            (None, Some((Key::Enter, Message::Mark)))
        };
        let arrows = [
            (Key::Left, Side::Left),
            (Key::Up, Side::Up),
            (Key::Down, Side::Down),
            (Key::Right, Side::Right),
        ];
        let mut table = vec![
            self.rounds.main_binding(controls::DRAW, Message::Draw, cx).keys(drawing),
            Binding::board(controls::MARK, Key::SPACE)
                .keys([(Key::SPACE, Message::ToggleAtCursor)])
                .keys(marking)
                .rank(BarPriority::IfRoom),
            Binding::board(controls::MOVE, "←↑↓→")
                .keys(arrows.map(|(key, side)| (key, Message::Walk(side)))),
            Binding::dial(controls::SPOTS, self.picks.spots().count(), Message::Spots)
                .turned_by(['[', ']'])
                .typed(Message::AskSpots),
            Binding::dial(controls::WAGER, self.wager.credits(), Message::Wager)
                .turned_by(['-', '+'])
                .typed(Message::AskWager)
                .letter('w'),
            Binding::dial(controls::GAMES, Grouped(self.games), Message::Games)
                .typed(Message::AskGames)
                .letter('n'),
            Binding::button(controls::QUICK_PICK, Message::QuickPick)
                .letter('r')
                .rank(BarPriority::Always),
            Binding::button(controls::CLEAR_TICKET, Message::Clear).letter('c'),
            self.rounds.back_binding(Message::Back),
        ];
        table.splice(1..1, self.picker_bindings());
        table
    }

    fn typing(&self, key: Key) -> Option<Message> {
        let has_begun = !self.cursor.typed.is_empty();
        let typing = match key {
            Key::Tab if self.picker.is_some() => return Some(Message::PickNext(DialTurn::Up)),
            Key::BackTab if self.picker.is_some() => {
                return Some(Message::PickNext(DialTurn::Down));
            }
            Key::Enter | Key::SPACE if self.picker.is_some() => return Some(Message::PickThis),
            Key::Enter | Key::Char(' ' | ',') if has_begun => Typing::Finish,
            Key::Esc if has_begun => Typing::Cancel,
            Key::Backspace if has_begun => Typing::Delete,
            _ => Typing::Letter(key.typed().filter(|letter| has_begun || letter.is_ascii_digit())?),
        };
        Some(Message::Typing(typing))
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        if !matches!(message, Message::Typing(_)) {
            self.cursor.typed.clear();
        }
        self.picker.take_if(|_| !matches!(message, Message::PickNext(_) | Message::PickThis));
        self.cursor.has_walked = false;
        let (at_cursor, spots) = (self.cursor.number, self.picks.spots());
        match message {
            Message::Draw => return self.draw(cx),
            Message::Typing(typing) => self.type_number(typing, cx),
            Message::Walk(side) => {
                return if self.cursor.walk(side) { Reply::Done } else { Reply::Unused };
            }
            Message::Mark if cx.press == Press::Held => {}
            Message::Pick => self.picker = Some(Picker::new(cx.engine.rules().keno.numbers())),
            Message::PickNext(turn) => {
                self.picker.iter_mut().for_each(|picker| picker.step(turn.is_up()))
            }
            Message::PickThis => self.pick(cx),
            Message::StopPicking => {}
            Message::Mark | Message::ToggleAtCursor => self.toggle(at_cursor, cx),
            Message::Toggle(number) => self.toggle(number, cx),
            Message::QuickPick => self.quick_pick(cx),
            Message::Clear => {
                self.rounds.dismiss(cx);
                self.picks.clear();
            }
            Message::Spots(turn) => {
                self.set_spots(cx.engine.rules().keno.spots_beside(spots, turn.is_up()), cx)
            }
            Message::AskSpots => return ask_spots(cx),
            Message::SetSpots(spots) => self.set_spots(spots, cx),
            Message::Wager(turn) => match self.stepped_wager(turn, cx) {
                Ok(wager) => self.set_wager(wager, cx),
                Err(refusal) => cx.refuse(refusal),
            },
            Message::AskWager => return ask_wager(cx),
            Message::SetWager(wager) => self.set_wager(wager, cx),
            Message::Games(turn) => self.games = turn.round_figure(self.games, Limit::GAMES.max),
            Message::AskGames => {
                return ask(TextField::number(questions::GAMES, Limit::GAMES), Message::SetGames);
            }
            Message::SetGames(games) => self.games = games,
            Message::Refill => rounds::refill(KenoBet::GAME, cx),
            Message::Back => return self.rounds.back(cx),
        }
        Reply::Done
    }

    fn tick(&mut self, cx: &mut Context) {
        self.rounds.tick(cx);
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        self.rounds.wake(cx)
    }

    fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        self.rounds.next_beat(after)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}
