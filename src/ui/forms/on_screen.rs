//! Shows a form in the full screen: its rows become controls, and its questions become dialogs.

use super::{Choice, Form, Keypad, Prompt, Row, RowKind, Step, TextPrompt};
use crate::ui::context::Context;
use crate::ui::dialogs::{List, Question, TextField};
use crate::ui::input::bindings::{Binding, BindingKind, OpensOn};
use crate::ui::view::{Reply, ask};
use crate::wording::controls::Caption;
use crate::wording::rules::{new_purse, new_purse_from_workshop};

/// What an action has led to in the full screen.
pub enum Performed<M, Answer, Request> {
    /// The view has only to pass this on.
    Reply(Reply<M, Answer>),
    /// The form wants something that the view must do itself.
    Request(Request),
}

/// Returns the control for each row that the full screen shows.
pub fn bindings<A: Clone>(rows: Vec<Row<A>>) -> Vec<Binding<A>> {
    rows.into_iter().filter(|row| row.is_on_screen).map(binding).collect()
}

fn binding<A: Clone>(row: Row<A>) -> Binding<A> {
    let caption = Caption { label: "", help: row.help };
    let summary = row.summary();
    let is_typed_as_a_number = matches!(row.kind, RowKind::Number { .. });
    let opens_on = if is_typed_as_a_number { OpensOn::Digits } else { OpensOn::Nothing };
    let dial = match row.kind {
        RowKind::Button | RowKind::Text { .. } => {
            return Binding::button(caption, row.action).label(summary);
        }
        RowKind::Number { value, down, up } => {
            BindingKind::Dial { value, press: row.action, down, up }
        }
        RowKind::Choice { value, down, up } => {
            BindingKind::Dial { value, press: up.clone(), down, up }
        }
    };
    Binding::new(caption, dial).label(row.label).opening_on(opens_on)
}

/// Carries out an action. `wrap` makes the form's actions into messages of the view.
pub fn perform<F: Form, M: PartialEq + 'static, Answer>(
    form: &mut F,
    action: F::Action,
    wrap: fn(F::Action) -> M,
    cx: &mut Context,
) -> Performed<M, Answer, F::Request> {
    let generation = cx.engine.generation();
    let step = form.perform(action, &mut cx.engine);
    let has_new_purse = cx.engine.generation() != generation;
    if has_new_purse {
        cx.say(new_purse_from_workshop(&cx.engine));
    }
    match step {
        Step::Done => {}
        Step::Say(news) if has_new_purse => cx.say(format!("{news} {}", new_purse(&cx.engine))),
        Step::Say(news) => cx.say(news),
        Step::Refuse(reason) => cx.refuse(reason),
        Step::Ask(prompt) => return Performed::Reply(open_dialog(prompt, wrap)),
        Step::Request(request) => return Performed::Request(request),
    }
    Performed::Reply(Reply::Done)
}

fn open_dialog<A: Clone + 'static, M: PartialEq + 'static, Answer>(
    prompt: Prompt<A>,
    wrap: fn(A) -> M,
) -> Reply<M, Answer> {
    match prompt {
        Prompt::Confirm { title, question, is_harmless, yes } => {
            let dialog = if is_harmless {
                Question::offer(title, &question)
            } else {
                Question::confirm(title, &question)
            };
            ask(dialog, move |()| wrap(yes.clone()))
        }
        Prompt::Choose { title, choices } => {
            open_list(title, choices.into_iter().map(|(_, choice)| choice).collect(), wrap)
        }
        Prompt::Browse { title, entries } => open_list(title, entries, wrap),
        Prompt::Text(prompt) => ask(text_field(prompt), wrap),
    }
}

fn open_list<A: Clone + 'static, M: PartialEq + 'static, Answer>(
    title: &'static str,
    choices: Vec<Choice<A>>,
    wrap: fn(A) -> M,
) -> Reply<M, Answer> {
    let items = choices.iter().map(|choice| choice.words.clone()).collect();
    ask(List::new(title, items), move |index| wrap(choices[index].action.clone()))
}

fn text_field<A: 'static>(prompt: TextPrompt<A>) -> TextField<A> {
    let TextPrompt { title, hint, keypad, read, preview, .. } = prompt;
    let field = TextField::new(&title, hint, read);
    let field = match preview {
        Some(preview) => field.with_preview(preview),
        None => field,
    };
    match keypad {
        Keypad::Number { signs } => field.with_signs(signs),
        Keypad::Words { start } => field.for_words(&start),
    }
}
