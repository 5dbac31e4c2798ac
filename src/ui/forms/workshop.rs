//! The workshop, as a form: the values of the rules, and what can be done with them.

use std::task::Poll;

use super::stall_figures::{self, money_preview};
use super::{ByLine, Choice, Form, Keypad, Prompt, Row, Step, TextPrompt};
use crate::engine::Engine;
use crate::engine::stall::{StallChoices, StallSettings};
use crate::model::games::Setup;
use crate::model::label::Label;
use crate::model::number::next_around;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::model::rules::followers::followers;
use crate::model::stall::fit::Fitter;
use crate::model::stall::forecaster::Forecaster;
use crate::store::rules_files::RulesOffer;
use crate::ui::dialogs::Previewer;
use crate::ui::input::steps::DialTurn;
use crate::wording::{controls, prompts, stall_setup, workshop as words};

/// The workshop's form. The rules that it changes are the engine's draft, so it holds only what
/// is no part of any rules.
pub struct WorkshopForm {
    /// The game whose values are on show.
    pub subject: Subject,
    /// The work on the stall's forecast.
    pub forecaster: Forecaster,
    /// The search for totals that make the stall's stock last, while it is under way.
    fitter: Option<Box<Fitter>>,
}

/// What can be done in the workshop.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Try,
    AskToOpenStall,
    OpenStall,
    ListRules,
    AskToLoad(RulesOffer),
    Load(RulesOffer),
    StepSubject(DialTurn),
    ListSubjects,
    SetSubject(Subject),
    ListValues,
    StepValue(RuleField, DialTurn),
    AskValue(RuleField),
    SetValue(RuleField, FieldValue),
    SwitchOneButton,
    SwitchSound,
    Fit,
    AskForExample,
    TakeExample,
    AskName,
    AskToSave(Label),
    Save(Label),
    Close,
}

/// What the workshop asks of the front end.
pub enum Request {
    /// The draft is in force. Play this game, and then come back.
    Play(Setup),
    /// The organiser is ready for [`WorkshopForm::open_stall`].
    OpenStall,
    /// Other rules have been loaded, so there may be a better game to show.
    ShowNewRules,
    /// The form is about another game now.
    ShowNewSubject,
    SwitchSound,
    Close,
}

type WorkshopStep = Step<Action, Request>;

impl WorkshopForm {
    pub fn new(subject: Subject) -> Self {
        Self { subject, forecaster: Forecaster::default(), fitter: None }
    }

    pub fn is_for_stall(&self) -> bool {
        self.subject == Subject::Stall
    }

    pub fn title(&self) -> &'static str {
        if self.is_for_stall() { stall_setup::TITLE } else { words::TITLE }
    }

    pub fn about(&self) -> &'static str {
        if self.is_for_stall() { stall_setup::ABOUT } else { words::ABOUT }
    }

    /// Returns the action of the main button.
    pub fn main_action(&self) -> Action {
        if self.is_for_stall() { Action::AskToOpenStall } else { Action::Try }
    }

    /// Returns the rows that come before the values.
    pub fn first_rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let main = if self.is_for_stall() {
            Row::button(controls::OPEN, self.main_action()).numbered(4, stall_setup::OPEN)
        } else {
            Row::button(controls::TRY, self.main_action()).numbered(4, controls::TRY.label)
        };
        let rules = Row::button(controls::RULES, Action::ListRules)
            .with_label(words::rules_are(&words::draft_title(engine)))
            .numbered(3, words::OTHER_RULES);
        let subject = words::subject(self.subject).into();
        let game =
            Row::choice(controls::GAME.label, subject, Action::StepSubject, Action::ListSubjects)
                .with_help(controls::GAME.help)
                .numbered(2, words::ANOTHER_GAME);
        let values = Row::line_only(Action::ListValues).numbered(1, words::CHANGE_VALUE);
        if engine.attractions().subjects().len() > 1 {
            vec![main, rules, game, values]
        } else {
            vec![main, rules, values]
        }
    }

    /// Returns the rows for the values, in groups that belong on one page.
    pub fn value_groups(&self, engine: &Engine) -> Vec<Vec<Row<Action>>> {
        let rules = engine.workshop().draft().rules();
        let mut groups = Vec::new();
        for fields in self.subject.fields(rules) {
            let mut rows = Vec::new();
            for field in fields {
                if field == RuleField::StartingCredits && !engine.attractions().uses_purse(rules) {
                    continue;
                }
                let row = value_row(field, rules);
                // These two go by a word, so that the listed values keep their numbers.
                match field {
                    RuleField::Currency => rows.push(row.called("currency")),
                    RuleField::Visitors => {
                        rows.extend(self.stall_rows(engine));
                        rows.push(row.called("visitors"));
                    }
                    _ => rows.push(row.listed()),
                }
            }
            groups.push(rows);
        }
        groups
    }

    /// Returns the rows that come after the values.
    pub fn last_rows(&self) -> Vec<Row<Action>> {
        let mut rows = Vec::new();
        if self.is_for_stall() {
            rows.push(Row::button(controls::FIT, Action::Fit).called("fit"));
            rows.push(Row::line_only(Action::AskForExample).called("example"));
        }
        rows.extend([
            Row::button(controls::SAVE, Action::AskName).numbered(5, controls::SAVE.label),
            Row::button(controls::MENU, Action::Close).numbered(6, controls::QUIT.label),
        ]);
        rows
    }

    pub fn is_fitting(&self) -> bool {
        self.fitter.is_some()
    }

    /// Goes on with the search for totals that make the stock last. Once it ends, this returns what
    /// was chosen, or the reason that nothing was.
    pub fn go_on_fitting(&mut self, engine: &mut Engine) -> Option<Result<String, String>> {
        let Poll::Ready(news) = stall_figures::fit(self.fitter.as_mut()?, engine) else {
            return None;
        };
        self.fitter = None;
        Some(news)
    }

    /// Puts the stall's rules in force, and returns how the stall is to be run.
    pub fn open_stall(&self, pin: Option<String>, engine: &mut Engine) -> StallSettings {
        engine.workshop_mut().open_stall();
        let usual = StallSettings::new(&engine.rules().stall);
        let StallChoices { idle, one_button, .. } = *engine.stall().choices();
        StallSettings { pin, idle, one_button, ..usual }
    }

    /// Returns the rows for what an organiser chooses besides the rules.
    fn stall_rows(&self, engine: &Engine) -> [Row<Action>; 2] {
        let switch = |label, is_on, action: Action| {
            let value = words::value(&FieldValue::Switch(is_on));
            Row::choice(label, value, |_| action.clone(), action.clone())
        };
        let one_button = engine.stall().choices().one_button;
        [
            switch(stall_setup::ONE_BUTTON, one_button, Action::SwitchOneButton),
            switch(stall_setup::SOUND, engine.settings().sound, Action::SwitchSound)
                .called("sound"),
        ]
    }

    fn list_values(&self, engine: &Engine) -> WorkshopStep {
        let mut choices = Vec::new();
        for row in self.value_groups(engine).into_iter().flatten() {
            if row.by_line == ByLine::Listed {
                choices.push(Choice { words: row.summary(), action: row.action });
            }
        }
        Step::choose(words::WHICH_VALUE, choices)
    }

    fn ask_value(&self, field: RuleField, engine: &Engine) -> WorkshopStep {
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
            preview: Some(self.previewer(engine)),
            read: Box::new(move |text| read_value(text, field, &draft)),
        })
    }

    /// Returns a function that says what the game would come to with a new value.
    fn previewer(&self, engine: &Engine) -> Previewer<Action> {
        let draft = engine.workshop().draft().clone();
        let subject = self.subject;
        let theory = engine.theory();
        let forecaster = self.forecaster.clone();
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
}

impl Form for WorkshopForm {
    type Action = Action;
    type Request = Request;

    fn rows(&self, engine: &Engine) -> Vec<Row<Action>> {
        let mut rows = self.first_rows(engine);
        rows.extend(self.value_groups(engine).into_iter().flatten());
        rows.extend(self.last_rows());
        rows
    }

    fn perform(&mut self, action: Action, engine: &mut Engine) -> WorkshopStep {
        // A search would no longer be for the rules that it began with.
        self.fitter = None;
        match action {
            Action::Try => {
                engine.workshop_mut().try_draft();
                let setup = self.subject.game().usual_setup(engine.rules());
                Step::Request(Request::Play(setup))
            }
            Action::AskToOpenStall => ask_to_open_stall(engine),
            Action::OpenStall => Step::Request(Request::OpenStall),
            Action::ListRules => list_rules(engine),
            Action::AskToLoad(offer) if engine.workshop().has_changes() => {
                Step::confirm(controls::LEAVE_CHANGES, words::LOSE_CHANGES, Action::Load(offer))
            }
            Action::AskToLoad(offer) | Action::Load(offer) => {
                match engine.workshop_mut().choose(&offer) {
                    Ok(()) => Step::Request(Request::ShowNewRules),
                    Err(failure) => Step::Refuse(failure.to_string()),
                }
            }
            Action::StepSubject(turn) => {
                let subjects = engine.attractions().subjects();
                let Some(place) = subjects.iter().position(|&open| open == self.subject) else {
                    return Step::Done;
                };
                let next = next_around(place, subjects.len(), turn.is_up());
                self.perform(Action::SetSubject(subjects[next]), engine)
            }
            Action::ListSubjects => list_subjects(engine),
            Action::SetSubject(subject) => {
                self.subject = subject;
                engine.workshop_mut().put_example_stall_away();
                Step::Request(Request::ShowNewSubject)
            }
            Action::ListValues => self.list_values(engine),
            Action::StepValue(field, turn) => {
                let value = field.value(engine.workshop().draft().rules());
                set_value(field, &value.stepped(turn.is_up()), engine)
            }
            Action::AskValue(field) => self.ask_value(field, engine),
            Action::SetValue(field, value) => set_value(field, &value, engine),
            Action::SwitchOneButton => {
                let one_button = engine.stall().choices().one_button;
                engine.stall_mut().choices().one_button = !one_button;
                Step::Done
            }
            Action::SwitchSound => Step::Request(Request::SwitchSound),
            Action::Fit => match Fitter::new(engine.workshop().draft().rules()) {
                Ok(fitter) => {
                    self.fitter = Some(Box::new(fitter));
                    Step::Done
                }
                Err(misfit) => Step::Refuse(stall_setup::misfit(&misfit)),
            },
            Action::AskForExample if engine.workshop().has_changes() => {
                Step::confirm(controls::LEAVE_CHANGES, words::LOSE_CHANGES, Action::TakeExample)
            }
            Action::AskForExample | Action::TakeExample => {
                engine.workshop_mut().take_example_stall();
                Step::Done
            }
            Action::AskName => ask_name(engine),
            Action::AskToSave(name) if engine.workshop().would_replace(&name) => {
                let question = words::replace_question(&name);
                Step::confirm(controls::REPLACE, question, Action::Save(name))
            }
            Action::AskToSave(name) | Action::Save(name) => {
                match engine.workshop_mut().save_draft(&name) {
                    Ok(path) => Step::Say(words::saved(&path)),
                    Err(failure) => Step::Refuse(failure.to_string()),
                }
            }
            Action::Close => {
                engine.workshop_mut().put_example_stall_away();
                engine.stall_mut().choices().pin = None;
                Step::Request(Request::Close)
            }
        }
    }
}

fn value_row(field: RuleField, rules: &Rules) -> Row<Action> {
    let label = words::label(field);
    let value = field.value(rules);
    let shown = words::value(&value);
    let ask = Action::AskValue(field);
    let step = |turn| Action::StepValue(field, turn);
    match value {
        FieldValue::Text(_) => Row::text(label, shown, ask),
        FieldValue::Switch(_) => Row::choice(label, shown, step, ask),
        _ => Row::number(label, shown, step, ask),
    }
}

/// Parses a typed value, and accepts it only if the rest of the rules allow it.
fn read_value(text: &str, field: RuleField, draft: &Draft) -> Result<Action, String> {
    let old = field.value(draft.rules());
    let value = old.parse_like(text).map_err(|refusal| refusal.to_string())?;
    draft.with(field, &value).map_err(|cause| cause.to_string())?;
    Ok(Action::SetValue(field, value))
}

fn set_value(field: RuleField, value: &FieldValue, engine: &mut Engine) -> WorkshopStep {
    let followers = followers(engine.workshop().draft().rules(), field, value);
    match engine.workshop_mut().edit(field, value) {
        Ok(()) => words::have_followed(&followers).map_or(Step::Done, Step::Say),
        Err(cause) => Step::Refuse(cause.to_string()),
    }
}

fn list_subjects(engine: &Engine) -> WorkshopStep {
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

fn list_rules(engine: &Engine) -> WorkshopStep {
    let choice = |offer| Choice { words: words::offer(&offer), action: Action::AskToLoad(offer) };
    let choices = engine.workshop().offers().into_iter().map(choice).collect();
    Step::choose_among(
        words::CHOOSE_RULES,
        choices,
        |action| matches!(action, Action::AskToLoad(offer) if engine.workshop().is_on_offer(offer)),
    )
}

/// Opens the stall, or asks first if saving its rules would replace a file.
fn ask_to_open_stall(engine: &Engine) -> WorkshopStep {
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

fn ask_name(engine: &Engine) -> WorkshopStep {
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
