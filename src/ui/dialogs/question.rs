//! A question with two answers. Only yes is passed on.

use crate::model::refusal::Refusal;
use crate::repeats::Press;
use crate::scene::{Role, Words};
use crate::ui::components::{dialog_box, paragraph};
use crate::ui::context::Context;
use crate::ui::input::bindings::{BarPriority, Binding};
use crate::ui::layout::{Node, column, space};
use crate::ui::view::{Profile, Reply, Ui, View, ViewKind};
use crate::wording::{controls, questions, rounds};

const WIDTH: u16 = 54;

/// A dialog that asks a question. It answers only if the player says yes.
pub struct Question {
    /// The title is also the label of the button that says yes.
    title: &'static str,
    question: String,
    /// Whether yes loses nothing. The focus starts on the safe answer.
    yes_is_safe: bool,
}

/// The player's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Yes,
    No,
}

impl Question {
    /// Returns the offer to refill a purse that is too low to play.
    pub fn refill(reason: &Refusal, cx: &Context) -> Self {
        let question = rounds::refill_question(cx.engine.rules().starting_credits);
        Self::offer(controls::REFILL, &format!("{reason}\n{question}"))
    }

    /// Returns a question to which yes is the safe answer.
    pub fn offer(title: &'static str, question: &str) -> Self {
        Self { title, question: question.into(), yes_is_safe: true }
    }

    /// Returns a question about something that cannot be undone.
    pub fn confirm(title: &'static str, question: &str) -> Self {
        Self {
            title,
            question: format!("{question}\n{}", questions::NO_UNDOING),
            yes_is_safe: false,
        }
    }

    /// Returns the two answers, with the safe one first.
    fn answers(&self) -> [Message; 2] {
        if self.yes_is_safe { [Message::Yes, Message::No] } else { [Message::No, Message::Yes] }
    }
}

impl View for Question {
    type Message = Message;
    type Answer = ();

    fn profile(&self) -> Profile {
        Profile { needs_sure_press: true, ..Profile::new(self.title, ViewKind::Dialog) }
    }

    fn bindings(&self, _cx: &Context) -> Vec<Binding<Message>> {
        let binding = |answer| match answer {
            Message::Yes => Binding::button(controls::YES, answer).label(self.title).letter('y'),
            Message::No => {
                Binding::back(controls::CANCEL, answer).letter('n').rank(BarPriority::Hidden)
            }
        };
        self.answers().map(binding).into()
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message, ()> {
        match message {
            Message::Yes if cx.press == Press::Held => Reply::Done,
            Message::Yes => Reply::Answer(()),
            Message::No => Reply::Close,
        }
    }

    fn tree<'a>(&'a self, ui: &'a Ui<Message>) -> Node<'a> {
        let question = paragraph(Words::new(&self.question, Role::Text));
        let content = column([question.leading(), space(), ui.buttons(self.answers())]);
        dialog_box(self.title, WIDTH, content.node())
    }
}
