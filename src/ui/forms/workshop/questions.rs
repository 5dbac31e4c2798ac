//! The questions that the workshop asks, and what it shows while an answer is being typed.

use std::task::Poll;

use super::{Action, Request, WorkshopForm, WorkshopStep};
use crate::engine::Engine;
use crate::model::label::Label;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::model::rules::followers::followers;
use crate::model::stall::forecaster::Forecaster;
use crate::ui::dialogs::{PreviewJob, Previewer};
use crate::ui::forms::{ByLine, Choice, Keypad, Prompt, Step, TextPrompt};
use crate::wording::{controls, prompts, stall_setup, workshop as words};

pub fn list_values(form: &WorkshopForm, engine: &Engine) -> WorkshopStep {
    let mut choices = Vec::new();
    for row in form.value_groups(engine).into_iter().flatten() {
        if row.by_line == ByLine::Listed {
            choices.push(Choice { words: row.summary(), action: row.action });
        }
    }
    Step::choose(words::WHICH_VALUE, choices)
}

pub fn ask_value(form: &WorkshopForm, field: RuleField, engine: &Engine) -> WorkshopStep {
    let draft = engine.workshop().draft().clone();
    let old = field.value(draft.rules());
    let keypad = match &old {
        FieldValue::Text(label) => {
            Keypad::Words { start: label.as_ref().map_or("", Label::as_str).into() }
        }
        FieldValue::Amount(_) => Keypad::Number { signs: "." },
        FieldValue::Chance(_) => Keypad::Number { signs: "./" },
        FieldValue::Whole(..) | FieldValue::Stock(_) | FieldValue::Switch(_) => {
            Keypad::Number { signs: "" }
        }
    };
    Step::ask_text(TextPrompt {
        title: words::label(field),
        hint: words::hint(field, &old),
        line_prompt: words::prompt(field, &old),
        background: Vec::new(),
        keypad,
        preview: Some(previewer(form, engine)),
        read: Box::new(move |text| read_value(text, field, &draft)),
    })
}

/// Returns a function that says what the game would come to with a new value.
fn previewer(form: &WorkshopForm, engine: &Engine) -> Previewer<Action> {
    let draft = engine.workshop().draft().clone();
    let subject = form.subject;
    let theory = engine.theory();
    let forecaster = form.forecaster.clone();
    Box::new(move |action| {
        let Action::SetValue(field, value) = action else { return None };
        let rules = draft.with(*field, value).ok()?.rules().clone();
        if subject == Subject::Stall {
            let shows_money = rules.stall.involves_money() && !theory.is_hidden();
            return shows_money.then(|| money_preview(rules, forecaster.clone()));
        }
        let figures = words::figures_in_a_line(&subject.odds(&rules), theory);
        let sentence = words::preview(&followers(draft.rules(), *field, value), figures);
        Some(Box::new(move || Poll::Ready(sentence.clone())))
    })
}

/// Returns the job of saying what a visitor would cost and bring in under some rules.
fn money_preview(rules: Rules, mut forecaster: Forecaster) -> PreviewJob {
    Box::new(move || {
        forecaster.work(&rules, rules.stall.discs, Forecaster::SLICE);
        forecaster.outlook(&rules, rules.stall.discs).map(|outlook| match outlook {
            Ok(forecast) => stall_setup::money_in_words(&forecast, &rules.stall).join(" "),
            Err(_) => String::new(),
        })
    })
}

/// Parses a typed value, and accepts it only if the rest of the rules allow it.
fn read_value(text: &str, field: RuleField, draft: &Draft) -> Result<Action, String> {
    let old = field.value(draft.rules());
    let value = old.parse_like(text).map_err(|refusal| refusal.to_string())?;
    draft.with(field, &value).map_err(|cause| cause.to_string())?;
    Ok(Action::SetValue(field, value))
}

pub fn list_subjects(engine: &Engine) -> WorkshopStep {
    let choice = |subject| Choice {
        words: words::subject(subject).into(),
        action: Action::SetSubject(subject),
    };
    let open = engine.attractions().subjects();
    Step::choose_among(
        prompts::GAMES,
        Subject::ALL.map(choice).into(),
        |action| matches!(action, Action::SetSubject(subject) if open.contains(subject)),
    )
}

pub fn list_rules(engine: &Engine) -> WorkshopStep {
    let choice = |offer| Choice { words: words::offer(&offer), action: Action::AskToLoad(offer) };
    let choices = engine.workshop().offers().into_iter().map(choice).collect();
    Step::choose_among(
        words::CHOOSE_RULES,
        choices,
        |action| matches!(action, Action::AskToLoad(offer) if engine.workshop().is_on_offer(offer)),
    )
}

/// Opens the stall, or asks first if saving its rules would replace a file.
pub fn ask_to_open_stall(engine: &Engine) -> WorkshopStep {
    let workshop = engine.workshop();
    let name = workshop.stall_name();
    if !workshop.saves_on_opening() || !workshop.would_replace(&name) {
        return Step::Request(Request::OpenStall);
    }
    Step::Ask(Prompt::Confirm {
        title: controls::SAVE.label,
        question: stall_setup::save_question(&name),
        is_harmless: true,
        yes: Action::OpenStall,
    })
}

pub fn ask_name(engine: &Engine) -> WorkshopStep {
    let name = engine.workshop().draft().rules().name.as_str();
    let start = if Rules::is_preset_name(name) { "" } else { name };
    let read = |text: &str| match Rules::parse_name(text) {
        Ok(name) => Ok(Action::AskToSave(name)),
        Err(refusal) => Err(refusal.to_string()),
    };
    Step::ask_text(TextPrompt {
        hint: words::NAME_HINT.into(),
        line_prompt: words::NAME_PROMPT.into(),
        keypad: Keypad::Words { start: start.into() },
        ..TextPrompt::new(words::NAME, read)
    })
}
