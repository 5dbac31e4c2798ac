//! The workshop's messages, and what each does.

use super::forecast;
use super::memo::Memo;
use super::stall::{self, SetUp};
use crate::wording::stall_setup;
use std::cell::RefCell;
use std::convert::Infallible;
use std::rc::Rc;

use ratatui::layout::Rect;

use super::layout::{FORM_WIDTH, PAGE_ROWS, WorkshopLayout};
use super::preview;
use crate::engine::Entrance;
use crate::model::label::Label;
use crate::model::number::next_around;
use crate::model::odds::Odds;
use crate::model::rules::Rules;
use crate::model::rules::field::{Field, Subject, Value};
use crate::scene::{Scene, shortened};
use crate::store::designs::Offer;
use crate::tui::context::Context;
use crate::tui::dialogs::{Field as Entry, List, Question};
use crate::tui::input::bindings::{Binding, Rank};
use crate::tui::input::event::Key;
use crate::tui::input::steps::Turn;
use crate::tui::view::{Focus, Form, Places, Profile, Reply, Shape, View, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::workshop as words;

pub struct Workshop {
    subject: Subject,
    page: usize,
    set_up: SetUp,
    /// Those that the open list shows.
    offers: Vec<Offer>,
    odds: Memo<(Rules, Subject), Odds>,
    /// What a dialog has been given, which is too large for a message.
    typed: Rc<RefCell<Option<Value>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Try,
    ListRules,
    /// By its place among the offers.
    AskToChoose(usize),
    Choose(usize),
    Subject(Turn),
    Page(Turn),
    Step(Field, Turn),
    Ask(Field),
    Typed(Field),
    AskName,
    Named,
    Save,
    Stall(stall::Message),
    Back,
}

fn odds_of(subject: Subject, rules: &Rules) -> Odds {
    subject.game().usual_setup(rules).odds(rules)
}

impl Workshop {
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

    fn main(&self) -> Message {
        if self.is_at_stall() { Message::Stall(stall::Message::AskToOpen) } else { Message::Try }
    }

    fn rows(&self, cx: &Context) -> Vec<Binding<Message>> {
        let mut rows = Vec::new();
        for field in self.fields(cx) {
            if field == Field::Prizes {
                rows.extend(self.set_up.rows(cx).map(|row| row.map(Message::Stall)));
            }
            rows.push(row(field, cx.engine.draft().rules()));
        }
        rows
    }

    fn pages(&self, cx: &Context) -> Vec<Vec<Field>> {
        let groups = self.subject.fields(cx.engine.draft().rules());
        groups.iter().flat_map(|group| group.chunks(PAGE_ROWS)).map(Vec::from).collect()
    }

    /// A page that has gone gives way to the last.
    fn fields(&self, cx: &Context) -> Vec<Field> {
        self.pages(cx).into_iter().take(self.page + 1).next_back().unwrap_or_default()
    }

    fn odds(&self, cx: &Context) -> Rc<Odds> {
        let rules = cx.engine.draft().rules();
        self.odds.get((rules.clone(), self.subject), || odds_of(self.subject, rules))
    }

    /// Opens a dialog whose answer waits in `typed`.
    fn ask_value(&self, entry: Entry<Value>, then: Message) -> Reply<Message> {
        let typed = self.typed.clone();
        ask(entry, move |value| {
            typed.replace(Some(value));
            then
        })
    }

    /// The dialog shows what the game would come to, at each key.
    fn ask_field(&self, field: Field, cx: &Context) -> Reply<Message> {
        let (draft, subject, theory) =
            (cx.engine.draft().clone(), self.subject, cx.engine.theory());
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
            Value::Text(label) => entry.for_words(label.as_ref().map_or("", Label::as_str)),
            Value::Whole(..) | Value::Stock(_) | Value::Switch(_) => entry,
            Value::Amount(_) => entry.with_signs("."),
            Value::Chance(_) => entry.with_signs("./"),
        };
        self.ask_value(entry, Message::Typed(field))
    }

    fn ask_name(&self, cx: &Context) -> Reply<Message> {
        let name = cx.engine.draft().rules().name.as_str();
        let entry = Entry::new(words::NAME, words::NAME_HINT, |text| {
            Rules::parse_name(text).map(|name| Value::Text(Some(name)))
        });
        self.ask_value(
            entry.for_words(if Rules::is_preset_name(name) { "" } else { name }),
            Message::Named,
        )
    }

    fn name(&self) -> Option<Label> {
        if let Some(Value::Text(name)) = &*self.typed.borrow() { name.clone() } else { None }
    }
}

fn edit(field: Field, value: &Value, cx: &mut Context) {
    if let Err(cause) = cx.engine.edit(field, value) {
        cx.refuse(cause);
    }
}

fn row(field: Field, rules: &Rules) -> Binding<Message> {
    match field.value(rules) {
        Value::Text(_) => Binding::labelled(
            shortened(&words::field_is(field, rules), FORM_WIDTH - 2),
            Message::Ask(field),
        ),
        value @ Value::Switch(_) => {
            Binding::dial(Caption::default(), format!("{:^9}", words::value(&value)), |_| {
                Message::Step(field, Turn::Up)
            })
            .label(words::label(field))
        }
        value => {
            Binding::dial(Caption::default(), format!("{:^9}", words::value(&value)), |turn| {
                Message::Step(field, turn)
            })
            .label(words::label(field))
            .typed(Message::Ask(field))
        }
    }
}

impl View for Workshop {
    type Message = Message;
    type Answer = Infallible;
    type Layout = WorkshopLayout;

    fn profile(&self) -> Profile {
        Profile {
            shows_holdings: false,
            ..Profile::new(
                if self.is_at_stall() { stall_setup::TITLE } else { words::TITLE },
                Form::Panel,
            )
        }
    }

    fn about(&self, _cx: &Context) -> String {
        if self.is_at_stall() { stall_setup::ABOUT } else { words::ABOUT }.into()
    }

    fn note(&self, control: Message, cx: &Context) -> Option<String> {
        Some(match control {
            Message::Stall(stall::Message::AskToOpen) => stall_setup::HOW_TO_BEGIN.into(),
            Message::Stall(stall::Message::OneButton) => stall_setup::ONE_BUTTON_NOTE.into(),
            Message::Ask(field) | Message::Step(field, _) if self.is_at_stall() => {
                words::note(field).unwrap_or(words::HOW_TO_CHANGE).into()
            }
            _ if self.is_at_stall() => stall_setup::BUY_NOTE.into(),
            Message::Try if !cx.engine.draft().is_edited() => words::HOW_TO_BEGIN.into(),
            Message::Ask(field) if !cx.engine.draft().is_edited() => {
                words::note(field).unwrap_or(words::HOW_TO_CHANGE).into()
            }
            _ => words::verdict(&self.odds(cx), cx.engine.theory()),
        })
    }

    fn bindings(&self, cx: &Context) -> Vec<Binding<Message>> {
        let pages = self.pages(cx).len();
        let title = shortened(&words::rules_are(&cx.engine.draft_title()), FORM_WIDTH - 4);
        let mut table = vec![
            Binding::main(
                if self.is_at_stall() { controls::OPEN } else { controls::TRY },
                self.main(),
            )
            .letter('t')
            .rank(Rank::IfRoom),
            Binding::button(controls::RULES, Message::ListRules).label(title).letter('r'),
            Binding::dial(
                controls::GAME,
                format!("{:^9}", words::subject(self.subject)),
                Message::Subject,
            )
            .letter('g'),
        ];
        let page = format!("{:^9}", controls::one_of(pages.min(self.page + 1), pages));
        table.extend((pages > 1).then(|| Binding::dial(controls::PAGE, page, Message::Page)));
        table.extend(self.rows(cx));
        table.push(
            Binding::button(controls::SAVE, Message::AskName)
                .key(Key::Ctrl('s'))
                .rank(Rank::Always),
        );
        table.push(Binding::back(controls::MENU, Message::Back));
        table
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Reply<Message> {
        match message {
            Message::Try => {
                cx.engine.try_draft();
                return Reply::Visit(Entrance::Game(
                    self.subject.game().usual_setup(cx.engine.rules()),
                ));
            }
            Message::ListRules => {
                self.offers = cx.engine.offers();
                return ask(
                    List::new(words::CHOOSE_RULES, self.offers.iter().map(words::offer).collect()),
                    Message::AskToChoose,
                );
            }
            Message::AskToChoose(offer) if cx.engine.draft().is_edited() => {
                return ask(
                    Question::confirm(controls::LEAVE_CHANGES, words::LOSE_CHANGES),
                    move |()| Message::Choose(offer),
                );
            }
            Message::AskToChoose(offer) | Message::Choose(offer) => {
                match cx.engine.choose(&self.offers[offer]) {
                    Ok(()) => {
                        self.subject =
                            Subject::first_changed(cx.engine.rules()).unwrap_or(self.subject)
                    }
                    Err(failure) => cx.refuse(failure),
                }
            }
            Message::Subject(turn) => {
                (self.subject, self.page) = (
                    Subject::ALL
                        [next_around(self.subject as usize, Subject::ALL.len(), turn.is_up())],
                    0,
                );
            }
            Message::Page(turn) => {
                let pages = self.pages(cx).len();
                self.page = next_around(self.page.min(pages - 1), pages, turn.is_up());
            }
            Message::Step(field, turn) => {
                edit(field, &field.value(cx.engine.draft().rules()).stepped(turn.is_up()), cx)
            }
            Message::Ask(field) => return self.ask_field(field, cx),
            Message::Typed(field) => {
                self.typed.take().iter().for_each(|value| edit(field, value, cx))
            }
            Message::AskName => return self.ask_name(cx),
            Message::Named | Message::Save => match self.name() {
                Some(name) if message == Message::Named && cx.engine.would_replace(&name) => {
                    return ask(
                        Question::confirm(controls::REPLACE, &words::replace_question(&name)),
                        |()| Message::Save,
                    );
                }
                Some(name) => match cx.engine.save_draft(&name) {
                    Ok(news) => cx.say(news),
                    Err(failure) => cx.refuse(failure),
                },
                None => {}
            },
            Message::Stall(message) => return self.set_up.update(message, Message::Stall, cx),
            Message::Back => return Reply::Close,
        }
        Reply::Done
    }

    fn layout(&self, area: Rect, cx: &Context) -> WorkshopLayout {
        WorkshopLayout::new(area, cx.palette.grain())
    }

    fn places(&self, layout: &WorkshopLayout, cx: &Context) -> Places<Message> {
        Places::default()
            .controls(
                layout.head,
                Shape::Rows,
                [Message::ListRules, Message::Subject(Turn::Up), Message::Page(Turn::Up)],
            )
            .controls(layout.fields, Shape::Rows, self.rows(cx).iter().filter_map(Binding::message))
            .controls(layout.save, Shape::Pills, [Message::AskName])
            .controls(layout.button, Shape::Large, [self.main()])
    }

    fn scene(
        &self,
        layout: &WorkshopLayout,
        _focus: Focus<Message>,
        cx: &Context,
    ) -> Option<Scene> {
        let rules = cx.engine.draft().rules();
        Some(if self.is_at_stall() {
            forecast::describe(layout, &self.set_up.outlook(rules), self.set_up.visitors, cx)
        } else {
            preview::describe(layout, self.subject, rules, &self.odds(cx), cx)
        })
    }
}
