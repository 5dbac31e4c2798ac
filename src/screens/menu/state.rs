//! The menu's messages, and what each does.

use crate::wording::stall_setup;
use std::convert::Infallible;

use ratatui::layout::Rect;

use super::layout::MenuLayout;
use super::records::Records;
use super::scene::{self, OPENING};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Entrance;
use crate::model::games::Game;
use crate::scene::Scene;
use crate::ui::context::Context;
use crate::ui::input::bindings::{Binding, Rank};
use crate::ui::input::event::Key;
use crate::ui::view::{Focus, Form, Places, Profile, Reply, Shape, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::tour;
use crate::wording::workshop;
use crate::wording::{game_name, records, signs, status};

pub struct Menu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Enter(Game),
    Records,
    Tour,
    Stall,
    Workshop,
}

const SIGNS: [Message; 5] = [
    Message::Enter(Game::Galton),
    Message::Records,
    Message::Tour,
    Message::Workshop,
    Message::Stall,
];

/// How far into the opening it is. It stands at the end for ever after.
fn age(cx: &Context) -> RealTime {
    // On a first start nothing moves, since a screen reader would read out every frame.
    if cx.is_still() || cx.engine.is_first_start() { OPENING } else { cx.time.min(OPENING) }
}

impl View for Menu {
    type Message = Message;
    type Answer = Infallible;
    type Layout = MenuLayout;

    fn profile(&self) -> Profile {
        Profile::new(signs::TITLE, Form::Menu)
    }

    fn note(&self, control: Message, cx: &Context) -> Option<String> {
        Some(match control {
            Message::Enter(game) => status::worth(
                game,
                &cx.engine.odds(game.usual_setup(cx.engine.rules())),
                cx.engine.theory(),
            ),
            Message::Records => records::NOTE.into(),
            Message::Tour => tour::NOTE.into(),
            Message::Workshop => workshop::NOTE.into(),
            Message::Stall => stall_setup::NOTE.into(),
        })
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let entrance = |(digit, game): (char, Game)| {
            let button = Binding::button(
                Caption { label: game_name(game), help: game_name(game) },
                Message::Enter(game),
            );
            if game == Game::Galton { button.letter('g') } else { button }.letter(digit)
        };
        let hints = [
            Binding::board(controls::CHOOSE, "←→"),
            Binding::board(controls::PLAY, Key::Enter).rank(Rank::IfRoom),
        ];
        let signs = [
            Binding::button(controls::RECORDS, Message::Records).letter('r').rank(Rank::IfRoom),
            Binding::button(controls::TOUR, Message::Tour).letter('t'),
            Binding::button(controls::WORKSHOP, Message::Workshop).letter('w'),
            Binding::button(controls::STALL, Message::Stall).letter('a'),
        ];
        hints.into_iter().chain(('1'..).zip(Game::ALL).map(entrance)).chain(signs).collect()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Enter(game) => Reply::Go(Entrance::Game(game.usual_setup(cx.engine.rules()))),
            Message::Tour => Reply::Go(Entrance::Tour),
            Message::Workshop => Reply::Go(Entrance::Workshop),
            Message::Stall => Reply::Go(Entrance::StallSetUp),
            Message::Records => ask(Records, |never| match never {}),
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        (age(cx) < OPENING).then_some(NEXT_FRAME)
    }

    fn layout(&self, area: Rect, _cx: &Context) -> MenuLayout {
        MenuLayout::new(area)
    }

    fn places(&self, layout: &MenuLayout, _cx: &Context) -> Places<Message> {
        let signs = Places::default().controls(layout.signs, Shape::Signs, SIGNS);
        layout.booths.iter().fold(signs, |places, booth| {
            places.controls(
                booth.whole,
                Shape::Own(booth.pointer().cells().as_position()),
                [Message::Enter(booth.game)],
            )
        })
    }

    fn scene(&self, layout: &MenuLayout, focus: Focus<Message>, cx: &Context) -> Option<Scene> {
        // Behind a dialog nothing wakes it, so it must already be at rest.
        let age = if focus.on_top { age(cx) } else { OPENING };
        Some(scene::describe(layout, age, cx.palette.resolution(), |game| {
            focus.on(Message::Enter(game))
        }))
    }
}
