//! The keys and controls of the menu, and what each message does.

use std::convert::Infallible;

use super::more::{More, MoreItem};
use super::page::{Frontage, booth, front, small_sign};
use super::records::Records;
use super::state::{MenuScreen, Message, OPENING, age, enter};
use crate::cues::time::{NEXT_FRAME, RealTime};
use crate::engine::Entrance;
use crate::model::attractions::{Attraction, Attractions};
use crate::model::games::Game;
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::layout::{Node, WindowSize};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind, ask, open};
use crate::wording::controls::{self, Caption};
use crate::wording::{SMALL_TAGLINE, TAGLINE, game_name, party, signs, status, terms, tour};

/// Returns the buttons of the booths and the signs, in the order in which they stand.
fn choices(open: Attractions) -> Vec<Binding<Message>> {
    let mut choices = Vec::new();
    let booths = open.booths();
    for (digit, game) in ('1'..).zip(Game::ALL).filter(|(_, game)| booths.contains(game)) {
        let caption = Caption { label: game_name(game), help: game_name(game) };
        choices.push(match game {
            Game::Galton => MoreItem::Galton.binding(Message::Enter(game)),
            _ => Binding::button(caption, Message::Enter(game)).letter(digit),
        });
    }
    if open.has(Attraction::Tour) {
        choices.push(Binding::button(controls::TOUR, Message::Tour).letter('t'));
    }
    if open.has(Attraction::Party) {
        choices.push(Binding::button(party::PARTY, Message::Party).letter('y'));
    }
    if MoreItem::stall_has_booth(open) {
        choices.push(MoreItem::Stall.binding(Message::Visit(MoreItem::Stall)));
    }
    let listed = MoreItem::listed(open);
    if !listed.is_empty() {
        // The usual line of help names these two, so it will do only if both are behind the sign.
        let has_both = listed.contains(&MoreItem::Galton) && listed.contains(&MoreItem::Stall);
        let help = if has_both { controls::MORE.help } else { controls::MORE.label };
        let caption = Caption { help, ..controls::MORE };
        choices.push(Binding::button(caption, Message::More).letter('m'));
    }
    choices
}

impl MenuScreen {
    /// Returns the name and the note that are painted on a choice's booth or sign.
    fn words_on<'a>(&'a self, choice: Message, ui: &Ui<Message>) -> (&'a str, &'a str) {
        match choice {
            Message::Enter(game @ Game::Galton) => (signs::GALTON_BOOTH, terms(game).invitation),
            Message::Enter(game) => (game_name(game), terms(game).invitation),
            // A booth has room for only a few large letters.
            Message::Tour if ui.cx.engine.attractions().booths().is_empty() => {
                let note = self.waiting_tour.as_deref().unwrap_or(signs::TOUR_INVITATION);
                (controls::TOUR.label, note)
            }
            Message::Tour => match &self.waiting_tour {
                // The smallest window has no room for a note, so there the name must say it.
                Some(note) if ui.scale.size == WindowSize::Tiny => (signs::RESUME_THE_TOUR, note),
                Some(note) => (tour::TITLE, note),
                None => (tour::TITLE, signs::TOUR_INVITATION),
            },
            Message::Party => {
                (party::TITLE, self.waiting_party.as_deref().unwrap_or(party::INVITATION))
            }
            Message::Visit(_) => (controls::STALL.label, signs::STALL_INVITATION),
            Message::More => match MoreItem::listed(ui.cx.engine.attractions())[..] {
                [MoreItem::Records] => (controls::MORE.label, signs::MORE_IS_RECORDS),
                _ => (controls::MORE.label, signs::MORE_NOTE),
            },
        }
    }
}

impl View for MenuScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::new(signs::TITLE, ViewKind::Menu)
    }

    fn note(&self, control: &Message, cx: &Context) -> Option<String> {
        Some(match *control {
            Message::Enter(Game::Galton) => MoreItem::Galton.note(cx).into(),
            Message::Enter(game) => {
                let odds = cx.engine.odds(game.usual_setup(cx.engine.rules()));
                status::worth(game, &odds, cx.engine.theory())
            }
            Message::Tour => tour::NOTE.into(),
            Message::Party => party::NOTE.into(),
            Message::More => {
                let items = MoreItem::listed(cx.engine.attractions());
                let names: Vec<&str> = items.into_iter().map(MoreItem::name).collect();
                signs::more_status(&names)
            }
            Message::Visit(item) => item.note(cx).into(),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let open = cx.engine.attractions();
        let mut bindings = vec![
            Binding::board(controls::CHOOSE, "←↑↓→").rank(BarPriority::IfRoom),
            Binding::board(controls::PLAY, Key::Enter).rank(BarPriority::IfRoom),
        ];
        bindings.extend(choices(open));
        let listed = MoreItem::listed(open);
        bindings.extend(listed.into_iter().map(|item| item.binding(Message::Visit(item))));
        bindings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Enter(game) => enter(game, cx),
            Message::Tour => Reply::Go(Entrance::Tour(None)),
            Message::Party => Reply::Go(Entrance::Party(None)),
            Message::More => ask(More, Message::Visit),
            Message::Visit(MoreItem::Galton) => enter(Game::Galton, cx),
            Message::Visit(MoreItem::Workshop) => Reply::Go(Entrance::Workshop),
            Message::Visit(MoreItem::Stall) => Reply::Go(Entrance::StallSetUp),
            Message::Visit(MoreItem::Records) => open(Records),
        }
    }

    fn wake(&self, cx: &Context) -> Option<RealTime> {
        (age(cx) < OPENING).then_some(NEXT_FRAME)
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        // Behind a dialog nothing wakes the menu, so it must already be at rest.
        let age = if ui.is_on_top { age(ui.cx) } else { OPENING };
        let open = ui.cx.engine.attractions();
        let has_games = !open.booths().is_empty();
        let mut booths = Vec::new();
        let mut signs = Vec::new();
        for choice in choices(open).iter().filter_map(Binding::message) {
            let (name, note) = self.words_on(choice, ui);
            let has_focus = ui.has_focus(choice);
            let shown = match choice {
                Message::Enter(game) => Some(game),
                Message::More => None,
                // With no games the others take the booths, and each is played on a Plinko board.
                _ => (!has_games).then_some(Game::Plinko),
            };
            if let Some(game) = shown {
                let frontage = Frontage { game, name, invitation: note };
                booths.push(ui.choice(choice, booth(frontage, has_focus, age, ui.scale)));
            } else {
                signs.push(ui.choice(choice, small_sign(name, note, has_focus, ui.scale)));
            }
        }
        let tagline = if open.booths() == Game::ARCADE { TAGLINE } else { SMALL_TAGLINE };
        front(tagline, booths, signs, age, ui.scale)
    }
}
