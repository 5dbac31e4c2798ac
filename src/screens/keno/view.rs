//! Keno's keys and controls, and where each message leads.

use std::convert::Infallible;

use super::caller::latest_call;
use super::page::page;
use super::picker::Picker;
use super::state::{KenoScreen, Message, ask_spots, ask_wager};
use crate::cues::time::{RealTime, StageTime};
use crate::model::games::Setup;
use crate::model::limit::Limit;
use crate::model::number::Grouped;
use crate::model::round::{Bet, KenoBet};
use crate::repeats::Press;
use crate::scene::Side;
use crate::screens::parts::purse;
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::TextField;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::{Profile, Reply, Ui, View, ask};
use crate::wording::{controls, questions, status};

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
        let running = self.rounds.status(cx, latest_call);
        running.or_else(|| Some(Status::prompt(self.prompt())))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        if self.picker.is_some() {
            let mut bindings = self.picker_bindings();
            bindings.push(Binding::back(controls::BACK, Message::StopPicking));
            return bindings;
        }
        let mut draw = self.rounds.main_binding(controls::DRAW, Message::Draw, cx);
        let mut mark = Binding::board(controls::MARK, Key::SPACE)
            .keys([(Key::SPACE, Message::ToggleAtCursor)]);
        if self.enter_draws() {
            draw = draw.keys([(Key::Enter, Message::Draw)]);
        } else {
            mark = mark.keys([(Key::Enter, Message::Mark)]);
        }
        let arrows = [
            (Key::Left, Side::Left),
            (Key::Up, Side::Up),
            (Key::Down, Side::Down),
            (Key::Right, Side::Right),
        ];
        let mut bindings = vec![draw];
        bindings.extend(self.picker_bindings());
        bindings.extend([
            mark.rank(BarPriority::IfRoom),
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
        ]);
        bindings
    }

    fn typing(&self, key: Key) -> Option<Message> {
        if self.picker.is_some() {
            match key {
                Key::Tab => return Some(Message::PickNext(DialTurn::Up)),
                Key::BackTab => return Some(Message::PickNext(DialTurn::Down)),
                Key::Enter | Key::SPACE => return Some(Message::PickThis),
                _ => {}
            }
        }
        self.cursor.typing(key).map(Message::Typing)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        if !matches!(message, Message::Typing(_)) {
            self.cursor.typed.clear();
        }
        if !matches!(message, Message::PickNext(_) | Message::PickThis) {
            self.picker = None;
        }
        self.cursor.has_walked = false;
        match message {
            Message::Draw => return self.draw(cx),
            Message::Typing(typing) => self.type_number(typing, cx),
            Message::Walk(side) => {
                return if self.cursor.walk(side) { Reply::Done } else { Reply::Unused };
            }
            Message::Mark if cx.press == Press::Held => {}
            Message::Pick => self.picker = Some(Picker::new(cx.engine.rules().keno.numbers())),
            Message::PickNext(turn) => {
                if let Some(picker) = &mut self.picker {
                    picker.step(turn.is_up());
                }
            }
            Message::PickThis => self.pick(cx),
            Message::StopPicking => {}
            Message::Mark | Message::ToggleAtCursor => self.toggle(self.cursor.number, cx),
            Message::Toggle(number) => self.toggle(number, cx),
            Message::QuickPick => self.quick_pick(cx),
            Message::Clear => {
                self.rounds.dismiss(cx);
                self.picks.clear();
            }
            Message::Spots(turn) => {
                let spots = cx.engine.rules().keno.spots_beside(self.picks.spots(), turn.is_up());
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
        match self.picks.missing() {
            0 if self.picker.is_some() => status::UNMARK_ONE.into(),
            0 if !self.enter_draws() => status::enter_unmarks(self.cursor.number),
            0 => status::TICKET_FULL.into(),
            missing => status::still_to_pick(missing, self.picks.numbers().len()),
        }
    }

    /// Returns the bindings of the picker while it is open, or else the button that opens it.
    fn picker_bindings(&self) -> Vec<Binding<Message>> {
        match self.picker {
            Some(picker) => picker.bindings(&self.picks),
            None => vec![Binding::button(controls::PICK_BY_ROW, Message::Pick)],
        }
    }
}
