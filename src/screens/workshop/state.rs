//! What the workshop holds, its rows, and the dialogs that it opens.

use super::memo::Memo;
use super::stall::{self, SetUp};
use crate::wording::stall_setup;
use std::cell::RefCell;
use std::rc::Rc;

use crate::model::label::Label;
use crate::model::odds::Odds;
use crate::model::rules::Rules;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::store::rules_files::RulesOffer;
use crate::ui::context::Context;
use crate::ui::dialogs::TextField as Entry;
use crate::ui::input::bindings::Binding;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::controls::Caption;
use crate::wording::workshop as words;

/// The most fields on a page.
const PAGE_ROWS: usize = 13;

pub struct WorkshopScreen {
    pub(super) subject: Subject,
    pub(super) page: usize,
    pub(super) set_up: SetUp,
    /// Those that the open list shows.
    pub(super) offers: Vec<RulesOffer>,
    pub(super) odds: Memo<(Rules, Subject), Odds>,
    /// What a dialog has been given, which is too large for a message.
    pub(super) typed: Rc<RefCell<Option<FieldValue>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Try,
    ListRules,
    /// By its place among the offers.
    AskToChoose(usize),
    Choose(usize),
    Subject(DialTurn),
    Page(DialTurn),
    Step(RuleField, DialTurn),
    Ask(RuleField),
    Typed(RuleField),
    AskName,
    Named,
    Save,
    Stall(stall::Message),
    Back,
}

fn odds_of(subject: Subject, rules: &Rules) -> Odds {
    subject.game().usual_setup(rules).odds(rules)
}

impl WorkshopScreen {
    pub fn new(subject: Subject) -> Self {
        Self {
            subject,
            page: 0,
            set_up: SetUp::default(),
            offers: Vec::new(),
            odds: Memo::empty(),
            typed: Rc::default(),
        }
    }

    pub fn is_at_stall(&self) -> bool {
        self.subject == Subject::Stall
    }

    pub(super) fn main(&self) -> Message {
        if self.is_at_stall() { Message::Stall(stall::Message::AskToOpen) } else { Message::Try }
    }

    pub(super) fn rows(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut rows = Vec::new();
        for field in self.fields(cx) {
            if field == RuleField::Prizes {
                rows.extend(self.set_up.rows(cx).map(|row| row.map(Message::Stall)));
            }
            rows.push(row(field, cx.engine.workshop().draft().rules()));
        }
        rows
    }

    pub(super) fn pages(&self, cx: &Context) -> Vec<Vec<RuleField>> {
        let groups = self.subject.fields(cx.engine.workshop().draft().rules());
        groups.iter().flat_map(|group| group.chunks(PAGE_ROWS)).map(Vec::from).collect()
    }

    /// A page that has gone gives way to the last.
    fn fields(&self, cx: &Context) -> Vec<RuleField> {
        self.pages(cx).into_iter().take(self.page + 1).next_back().unwrap_or_default()
    }

    pub(super) fn odds(&self, cx: &Context) -> Rc<Odds> {
        let rules = cx.engine.workshop().draft().rules();
        self.odds.get((rules.clone(), self.subject), || odds_of(self.subject, rules))
    }

    /// Opens a dialog whose answer waits in `typed`.
    fn ask_value(&self, entry: Entry<FieldValue>, then: Message) -> Reply<Message> {
        let typed = self.typed.clone();
        ask(entry, move |value| {
            typed.replace(Some(value));
            then
        })
    }

    /// The dialog shows what the game would come to, at each key.
    pub(super) fn ask_field(&self, field: RuleField, cx: &Context) -> Reply<Message> {
        let (draft, subject, theory) =
            (cx.engine.workshop().draft().clone(), self.subject, cx.engine.theory());
        let old = field.value(draft.rules());
        let (like, hint) = (old.clone(), words::hint(&old));
        let read = move |text: &str| {
            let value = like.parse_like(text).map_err(|refusal| refusal.to_string())?;
            let changed = draft.with(field, &value).map_err(|cause| cause.to_string())?;
            Ok((
                value,
                match subject {
                    Subject::Stall => stall_setup::money_in_a_line(changed.rules(), theory),
                    _ => words::figures_in_a_line(&odds_of(subject, changed.rules()), theory),
                },
            ))
        };
        let entry = Entry::previewed(words::label(field), hint, read);
        let entry = match &old {
            FieldValue::Text(label) => entry.for_words(label.as_ref().map_or("", Label::as_str)),
            FieldValue::Whole(..) | FieldValue::Stock(_) | FieldValue::Switch(_) => entry,
            FieldValue::Amount(_) => entry.with_signs("."),
            FieldValue::Chance(_) => entry.with_signs("./"),
        };
        self.ask_value(entry, Message::Typed(field))
    }

    pub(super) fn ask_name(&self, cx: &Context) -> Reply<Message> {
        let name = cx.engine.workshop().draft().rules().name.as_str();
        let entry = Entry::new(words::NAME, words::NAME_HINT, |text| {
            Rules::parse_name(text).map(|name| FieldValue::Text(Some(name)))
        });
        self.ask_value(
            entry.for_words(if Rules::is_preset_name(name) { "" } else { name }),
            Message::Named,
        )
    }

    pub(super) fn name(&self) -> Option<Label> {
        if let Some(FieldValue::Text(name)) = &*self.typed.borrow() { name.clone() } else { None }
    }
}

pub(super) fn edit(field: RuleField, value: &FieldValue, cx: &mut Context) {
    if let Err(cause) = cx.engine.workshop_mut().edit(field, value) {
        cx.refuse(cause);
    }
}

fn row(field: RuleField, rules: &Rules) -> Binding<Message> {
    match field.value(rules) {
        FieldValue::Text(_) => {
            Binding::labelled(words::field_is(field, rules), Message::Ask(field))
        }
        value @ FieldValue::Switch(_) => {
            Binding::dial(Caption::default(), words::value(&value), |_| {
                Message::Step(field, DialTurn::Up)
            })
            .label(words::label(field))
        }
        value => Binding::dial(Caption::default(), words::value(&value), |turn| {
            Message::Step(field, turn)
        })
        .label(words::label(field))
        .typed(Message::Ask(field)),
    }
}
