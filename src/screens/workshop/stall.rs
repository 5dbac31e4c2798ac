//! What an organiser chooses besides the rules, and the steps that open a stall.

use super::memo::Memo;
use std::cell::RefCell;
use std::rc::Rc;

use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::limit::{Limit, Quantity};
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;
use crate::model::rules::field::FieldValue;
use crate::model::stall::forecast::Forecast;
use crate::ui::context::Context;
use crate::ui::dialogs::{Question, TextField};
use crate::ui::input::bindings::Binding;
use crate::ui::input::global::GlobalCommand;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::Reply;
use crate::ui::view::ask;
use crate::wording::controls::Caption;
use crate::wording::{controls, stall_setup as words, workshop};

const VISITORS: Limit = Limit { quantity: Quantity::Players, min: 1, max: 100_000 };

pub type Outlook = Result<Forecast, Refusal>;

pub struct SetUp {
    pub visitors: u64,
    one_button: bool,
    /// What the dialog has been given, which is too large for a message.
    pin: Rc<RefCell<Option<String>>>,
    outlook: Memo<Rules, Outlook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    OneButton,
    Sound,
    StepVisitors(DialTurn),
    AskVisitors,
    Visitors(u64),
    AskToOpen,
    AskPin,
    Open,
}

impl Default for SetUp {
    fn default() -> Self {
        Self {
            visitors: words::USUAL_VISITORS,
            one_button: false,
            pin: Rc::default(),
            outlook: Memo::empty(),
        }
    }
}

impl SetUp {
    pub fn outlook(&self, rules: &Rules) -> Rc<Outlook> {
        self.outlook.get(rules.clone(), || Forecast::new(rules, rules.stall.discs))
    }

    pub fn shortage(&self, cx: &Context) -> Option<String> {
        let rules = cx.engine.theory().allows(cx.engine.workshop().draft().rules())?;
        words::shortage(self.outlook(rules).as_ref().as_ref().ok()?, &rules.stall, self.visitors)
    }

    pub fn rows(&self, cx: &Context) -> [Binding<Message>; 3] {
        let shown = |value| workshop::value(&value);
        [
            Binding::dial(controls::ONE_BUTTON, shown(FieldValue::Switch(self.one_button)), |_| {
                Message::OneButton
            }),
            Binding::dial(
                controls::STALL_SOUND,
                shown(FieldValue::Switch(cx.engine.settings().sound)),
                |_| Message::Sound,
            ),
            Binding::dial(
                Caption::default(),
                shown(FieldValue::Whole(self.visitors, VISITORS)),
                Message::StepVisitors,
            )
            .label(words::VISITORS)
            .typed(Message::AskVisitors),
        ]
    }

    /// `wrap` makes a message of this into one of the workshop's.
    pub fn update<M: 'static>(
        &mut self,
        message: Message,
        wrap: fn(Message) -> M,
        cx: &mut Context,
    ) -> Reply<M> {
        let name = cx.engine.workshop().stall_name();
        match message {
            Message::OneButton => self.one_button ^= true,
            Message::Sound => return Reply::Global(GlobalCommand::Sound),
            Message::StepVisitors(turn) => {
                if let FieldValue::Whole(visitors, _) =
                    FieldValue::Whole(self.visitors, VISITORS).stepped(turn.is_up())
                {
                    self.visitors = visitors;
                }
            }
            Message::AskVisitors => {
                return ask(TextField::number(words::VISITORS, VISITORS), move |visitors| {
                    wrap(Message::Visitors(visitors))
                });
            }
            Message::Visitors(visitors) => self.visitors = visitors,
            Message::AskToOpen
                if cx.engine.workshop().draft().is_edited()
                    && cx.engine.workshop().would_replace(&name) =>
            {
                return ask(
                    Question::offer(controls::SAVE.label, &words::save_question(&name)),
                    move |()| wrap(Message::AskPin),
                );
            }
            Message::AskToOpen | Message::AskPin => {
                let read = |text: &str| {
                    (!text.is_empty()).then(|| StallSettings::parse_pin(text)).transpose()
                };
                let pin = self.pin.clone();
                return ask(TextField::new(words::PIN, words::PIN_HINT, read), move |typed| {
                    pin.replace(typed);
                    wrap(Message::Open)
                });
            }
            Message::Open => {
                cx.engine.workshop_mut().open_stall();
                let usual = StallSettings::new(&cx.engine.rules().stall);
                return Reply::Go(Entrance::Stall(StallSettings {
                    pin: self.pin.take(),
                    one_button: self.one_button,
                    ..usual
                }));
            }
        }
        Reply::Done
    }
}
