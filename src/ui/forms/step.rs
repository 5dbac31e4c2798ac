//! What comes of an action in a form: a sentence, a question, or a request to the front end.

use crate::model::limit::Limit;
use crate::ui::dialogs::Previewer;
use crate::wording::{prompts, refusals};

/// What a front end must do after an action. `A` is the form's action, and `R` its request.
pub enum Step<A, R> {
    Done,
    Say(String),
    /// Nothing has changed, for this reason.
    Refuse(String),
    Ask(Prompt<A>),
    Request(R),
}

/// A question. Each answer is an action, which the front end sends back to the form.
pub enum Prompt<A> {
    /// Yes sends the action, and no sends nothing.
    Confirm {
        /// The label of the button that says yes.
        title: &'static str,
        question: String,
        /// If yes loses nothing, the focus may start on it.
        is_harmless: bool,
        yes: A,
    },
    Choose {
        title: &'static str,
        /// Each choice comes with the number that picks it line by line.
        choices: Vec<(u64, Choice<A>)>,
    },
    /// A list that is there to be read. Only the full screen lets an entry be pressed.
    Browse {
        title: &'static str,
        entries: Vec<Choice<A>>,
    },
    Text(TextPrompt<A>),
}

/// One entry of a list, and the action that choosing it sends.
pub struct Choice<A> {
    pub words: String,
    pub action: A,
}

/// Turns typed text into an action, or into the reason that it will not do.
type Reader<A> = Box<dyn Fn(&str) -> Result<A, String>>;

/// A question whose answer is typed.
pub struct TextPrompt<A> {
    pub title: String,
    pub hint: String,
    /// The whole question, as line-by-line play asks it.
    pub line_prompt: String,
    /// Lines that are read out before that. The full screen already has them on show.
    pub background: Vec<String>,
    pub keypad: Keypad,
    pub read: Reader<A>,
    /// The full screen shows this while the answer is being typed.
    pub preview: Option<Previewer<A>>,
}

/// Says what sort of text is wanted, so that the full screen can offer keys for it.
pub enum Keypad {
    /// Digits, and these signs.
    Number { signs: &'static str },
    /// Any words. The field starts with this text.
    Words { start: String },
}

impl<A> TextPrompt<A> {
    /// Returns a question with a keypad of digits, which is asked in the same words everywhere.
    pub fn new(question: &str, read: impl Fn(&str) -> Result<A, String> + 'static) -> Self {
        Self {
            title: question.into(),
            hint: String::new(),
            line_prompt: question.into(),
            background: Vec::new(),
            keypad: Keypad::Number { signs: "" },
            read: Box::new(read),
            preview: None,
        }
    }

    /// Returns a question for a whole number within a limit.
    pub fn number(question: &str, limit: Limit, answer: impl Fn(u64) -> A + 'static) -> Self {
        let read = move |text: &str| match limit.parse(text) {
            Ok(number) => Ok(answer(number)),
            Err(refusal) => Err(refusal.to_string()),
        };
        Self {
            hint: refusals::range(limit),
            line_prompt: prompts::number(question, limit),
            ..Self::new(question, read)
        }
    }
}

impl<A, R> Step<A, R> {
    /// Asks before something that cannot be undone.
    pub fn confirm(title: &'static str, question: impl ToString, yes: A) -> Self {
        let question = question.to_string();
        Self::Ask(Prompt::Confirm { title, question, is_harmless: false, yes })
    }

    pub fn choose(title: &'static str, choices: Vec<Choice<A>>) -> Self {
        Self::choose_among(title, choices, |_| true)
    }

    /// Offers only the choices whose action is open. Each keeps its number in the whole list.
    pub fn choose_among(
        title: &'static str,
        choices: Vec<Choice<A>>,
        is_open: impl Fn(&A) -> bool,
    ) -> Self {
        let choices = (1..).zip(choices).filter(|(_, choice)| is_open(&choice.action)).collect();
        Self::Ask(Prompt::Choose { title, choices })
    }

    pub fn ask_text(prompt: TextPrompt<A>) -> Self {
        Self::Ask(Prompt::Text(prompt))
    }
}
