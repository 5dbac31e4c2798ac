//! The keys and controls of the page for a guess, and what each message does.

use std::convert::Infallible;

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
use crate::ui::view::{self, Profile, Reply, Ui, View};
use crate::wording::controls::{self, Caption};
use crate::wording::{Outlet, outcome_name, prediction as words};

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
        if self.guess.is_blank() {
            return Some(Status::prompt(words::HOW_TO_MARK));
        }
        let outcome = cx.engine.odds(self.setup).outcomes[self.bar].value;
        let name = outcome_name(self.setup.game(), outcome, Outlet::Screen);
        let text = words::marked(&name, self.guess.height(self.bar), self.guess.share(self.bar));
        Some(Status::plain(text))
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let digits =
            ('0'..='9').zip(0..).map(|(digit, height)| (Key::Char(digit), Message::Type(height)));
        // The dials repeat what the arrows do, so the help leaves them out.
        let unlisted = |caption| Caption { help: "", ..caption };
        let outcome = cx.engine.odds(self.setup).outcomes[self.bar].value;
        vec![
            Binding::main(controls::GUESSED, Message::Done).key(Key::Enter),
            Binding::stepper(controls::BAR, [Key::Left, Key::Right], Message::Bar)
                .rank(BarPriority::Always),
            Binding::stepper(controls::HEIGHT, [Key::Down, Key::Up], Message::Height)
                .keys(digits)
                .rank(BarPriority::Always),
            Binding::dial(unlisted(controls::BAR), outcome.without_commas(), Message::CycleBar),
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
        let bars = cx.engine.odds(self.setup).outcomes.len();
        let height = self.guess.height(self.bar);
        match message {
            Message::Bar(turn) | Message::CycleBar(turn) => {
                self.bar = next_around(self.bar, bars, turn.is_up())
            }
            Message::Height(DialTurn::Down) => self.guess.set(self.bar, height.saturating_sub(1)),
            Message::Height(DialTurn::Up) => self.guess.set(self.bar, height + 1),
            Message::CycleHeight(turn) => {
                let heights = usize::from(Guess::TALLEST) + 1;
                let next = next_around(height.into(), heights, turn.is_up());
                self.guess.set(self.bar, next as u8);
            }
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

/// Returns the button that leads to the page, as long as the odds are hidden.
pub fn binding<M: Clone>(message: M, cx: &Context) -> Option<Binding<M>> {
    if !cx.engine.theory().is_hidden() {
        return None;
    }
    Some(Binding::button(controls::GUESS, message).letter('g').rank(BarPriority::Always))
}

/// Opens the page over the present screen, with the guess that has been marked so far.
pub fn open<M: PartialEq + 'static>(setup: Setup, cx: &Context) -> Reply<M> {
    let screen = GuessScreen { setup, guess: cx.engine.lab().guess(setup), bar: 0 };
    view::open(screen)
}
