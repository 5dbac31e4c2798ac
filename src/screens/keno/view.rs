//! Keno's keys and controls, and where each message leads.

use std::convert::Infallible;

use super::caller::latest_call;
use super::marking::{Marking, walking_binding};
use super::page::page;
use super::state::{KenoScreen, Message, ask_spots, ask_wager};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Setup;
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::{Bet, KenoBet};
use crate::screens::parts::purse;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::{controls, questions, status};

impl View for KenoScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile {
            takes_paste: !self.ticket.cursor.typed.is_empty(),
            is_picking: self.ticket.picker.is_some(),
            ..Profile::game(Setup::Keno(self.ticket.picks.spots()))
        }
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        if !self.ticket.cursor.typed.is_empty() {
            return Some(Status::plain(status::typed_number(&self.ticket.cursor.typed)));
        }
        let running = self.rounds.status(cx, latest_call);
        running.or_else(|| Some(Status::prompt(self.prompt())))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        if let Some(picker) = self.ticket.picker {
            let mut bindings = picker.bindings(&self.ticket.picks);
            bindings.push(Binding::back(controls::BACK, Message::Ticket(Marking::ClosePicker)));
            return bindings;
        }
        let mut draw = self.rounds.main_binding(controls::DRAW, Message::Draw, cx);
        if self.main_button_picks(cx) {
            draw = draw.label(controls::QUICK_PICK.label);
        }
        let mut mark = Binding::board(controls::MARK, Key::SPACE)
            .keys([(Key::SPACE, Message::Ticket(Marking::ToggleAtCursor))]);
        if self.enter_draws() {
            draw = draw.keys([(Key::Enter, Message::Draw)]);
        } else {
            // With no key to name, the main button has nothing to add to the bar.
            draw = draw.rank(BarPriority::Hidden);
            mark = mark.keys([(Key::Enter, Message::Ticket(Marking::ToggleUnlessHeld))]);
        }
        vec![
            draw,
            Binding::button(controls::PICK_BY_ROW, Message::Ticket(Marking::OpenPicker)),
            mark.rank(BarPriority::IfRoom),
            walking_binding().map(Message::Ticket),
            Binding::dial(controls::SPOTS, self.ticket.picks.spots().count(), Message::Spots)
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
        ]
    }

    fn typing(&self, key: Key) -> Option<Message> {
        self.ticket.typing(key).map(Message::Ticket)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        if !matches!(message, Message::Ticket(_)) {
            self.ticket.interrupt();
        }
        match message {
            Message::Draw if self.main_button_picks(cx) => {
                self.quick_pick(cx);
                return Reply::NewChoice;
            }
            Message::Draw => return self.draw(cx),
            Message::Ticket(marking) => return self.mark(marking, cx),
            Message::QuickPick => self.quick_pick(cx),
            Message::Clear => {
                self.rounds.dismiss(cx);
                self.ticket.picks.clear();
            }
            Message::Spots(turn) => {
                let spots =
                    cx.engine.rules().keno.spots_beside(self.ticket.picks.spots(), turn.is_up());
                self.set_spots(spots, cx);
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
            Message::Refill => purse::refill(KenoBet::GAME, cx),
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

impl KenoScreen {
    /// Returns the hint that says what to do next with the ticket.
    fn prompt(&self) -> String {
        match self.ticket.picks.missing() {
            0 if self.ticket.picker.is_some() => status::UNMARK_ONE.into(),
            0 if !self.enter_draws() => status::enter_unmarks(self.ticket.cursor.number),
            0 => status::TICKET_FULL.into(),
            missing if self.ticket.picker.is_some() => status::still_to_pick_by_row(missing),
            missing => status::still_to_pick(missing, self.ticket.picks.numbers().len()),
        }
    }
}
