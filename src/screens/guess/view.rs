//! The keys and controls of the page for a guess, and what each message does.

use super::page::page;
use super::state::{GuessScreen, Message};
use crate::model::games::Setup;
use crate::model::number::next_around;
use crate::model::odds::prediction::Guess;
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::input::event::Key;
use crate::ui::input::steps::DialTurn;
use crate::ui::layout::Node;
use crate::ui::view::Ui;
use crate::ui::view::{Profile, Reply, View, ask};
use crate::wording::Outlet;
use crate::wording::controls::{self, Caption};
use crate::wording::outcome_name;
use crate::wording::prediction as words;
use std::convert::Infallible;

impl View for GuessScreen {
    type Message = Message;
    type Answer = Infallible;

    fn profile(&self) -> Profile {
        Profile::study(words::TITLE)
    }

    fn about(&self, _cx: &Context) -> String {
        words::ABOUT.into()
    }

    fn status(&self, cx: &Context) -> Option<Status> {
        let name = outcome_name(
            self.setup.game(),
            cx.engine.odds(self.setup).outcomes[self.bar].value,
            Outlet::Screen,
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
                .rank(BarPriority::Always),
            Binding::stepper(controls::HEIGHT, [Key::Down, Key::Up], Message::Height)
                .keys(digits)
                .rank(BarPriority::Always),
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
            Binding::button(controls::CLEAR_GUESS, Message::Clear)
                .letter('c')
                .rank(BarPriority::IfRoom),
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
            Message::Height(DialTurn::Down) => self.guess.set(self.bar, height.saturating_sub(1)),
            Message::Height(DialTurn::Up) => self.guess.set(self.bar, height + 1),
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
        cx.engine.lab_mut().set_guess(self.setup, self.guess.clone());
        Reply::Done
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        page(self, ui)
    }
}

/// The way to the page, while there is still something to guess.
pub fn binding<M: Copy>(message: M, cx: &Context) -> Option<Binding<M>> {
    cx.engine
        .theory()
        .is_hidden()
        .then(|| Binding::button(controls::GUESS, message).letter('g').rank(BarPriority::Always))
}

pub fn open<M: 'static>(setup: Setup, cx: &Context) -> Reply<M> {
    ask(GuessScreen { setup, guess: cx.engine.lab().guess(setup), bar: 0 }, |never| match never {})
}
