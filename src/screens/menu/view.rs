//! The keys and controls of the menu, and what each message does.

use std::convert::Infallible;

use super::more::{More, MoreItem};
use super::page::{booth, front, small_sign};
use super::records::Records;
use super::state::{MenuScreen, Message, OPENING, age, enter};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Entrance;
use crate::model::games::Game;
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::{Node, WindowSize};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{game_name, signs, status, tour};

impl View for MenuScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::new(signs::TITLE, ViewKind::Menu)
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        Some(match *control {
            Message::Enter(game) => {
                let odds = cx.engine.odds(game.usual_setup(cx.engine.rules()));
                status::worth(game, &odds, cx.engine.theory())
            }
            Message::Tour => tour::NOTE.into(),
            Message::More => signs::MORE_STATUS.into(),
            Message::Visit(item) => item.note().into(),
        })
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let mut bindings = vec![
            Binding::board(controls::CHOOSE, "←↑↓→").rank(BarPriority::IfRoom),
            Binding::board(controls::PLAY, Key::Enter).rank(BarPriority::IfRoom),
        ];
        for (digit, &game) in ('1'..).zip(Game::ARCADE) {
            let caption = Caption { label: game_name(game), help: game_name(game) };
            bindings.push(Binding::button(caption, Message::Enter(game)).letter(digit));
        }
        bindings.push(Binding::button(controls::TOUR, Message::Tour).letter('t'));
        bindings.push(Binding::button(controls::MORE, Message::More).letter('m'));
        bindings.extend(MoreItem::ALL.map(|item| item.binding(Message::Visit(item))));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Enter(game) => enter(game, cx),
            Message::Tour => Reply::Go(Entrance::Tour),
            Message::More => ask(More, Message::Visit),
            Message::Visit(MoreItem::Galton) => enter(Game::Galton, cx),
            Message::Visit(MoreItem::Workshop) => Reply::Go(Entrance::Workshop),
            Message::Visit(MoreItem::Stall) => Reply::Go(Entrance::StallSetUp),
            Message::Visit(MoreItem::Records) => ask(Records, |never| match never {}),
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        (age(cx) < OPENING).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        // Behind a dialog nothing wakes the menu, so it must already be at rest.
        let age = if ui.is_on_top { age(ui.cx) } else { OPENING };
        let booths = Game::ARCADE.iter().map(|&game| {
            let enter = Message::Enter(game);
            ui.choice(enter, booth(game, ui.has_focus(enter), age, ui.scale))
        });
        let sign = |message, name, note| {
            ui.choice(message, small_sign(name, note, ui.has_focus(message), ui.scale))
        };
        let (tour_name, tour_note) = match &self.waiting_tour {
            // The smallest window has no room for a note, so there the name must say it.
            Some(note) if ui.scale.size == WindowSize::Tiny => {
                (signs::RESUME_THE_TOUR, note.as_str())
            }
            Some(note) => (tour::TITLE, note.as_str()),
            None => (tour::TITLE, signs::TOUR_INVITATION),
        };
        let signs = [
            sign(Message::Tour, tour_name, tour_note),
            sign(Message::More, controls::MORE.label, signs::MORE_NOTE),
        ];
        front(booths.collect(), signs, age, ui.scale)
    }
}
