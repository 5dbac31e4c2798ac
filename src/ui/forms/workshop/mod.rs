//! The workshop, as a form: the values of the rules, and what can be done with them.

mod questions;
mod rows;

use std::task::Poll;

use super::{Form, Row, Step};
use crate::engine::Engine;
use crate::engine::stall::{StallChoices, StallSettings};
use crate::model::games::Setup;
use crate::model::label::Label;
use crate::model::number::next_around;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::model::rules::followers::followers;
use crate::model::stall::fit::{Fit, Fitter};
use crate::model::stall::forecaster::Forecaster;
use crate::store::rules_files::RulesOffer;
use crate::ui::input::steps::DialTurn;
use crate::wording::{controls, stall_setup, workshop as words};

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

    pub fn is_fitting(&self) -> bool {
        self.fitter.is_some()
    }

    /// Goes on with the search for totals that make the stock last. Once it ends, this returns what
    /// was chosen, or the reason that nothing was.
    pub fn go_on_fitting(&mut self, engine: &mut Engine) -> Option<Result<String, String>> {
        let Poll::Ready(ending) = self.fitter.as_mut()?.work() else { return None };
        self.fitter = None;
        Some(match ending {
            Ok(fit) => apply_fit(&fit, engine),
            Err(misfit) => Err(stall_setup::misfit(&misfit)),
        })
    }

    /// Puts the stall's rules in force, and returns how the stall is to be run.
    pub fn open_stall(&self, pin: Option<String>, engine: &mut Engine) -> StallSettings {
        engine.workshop_mut().open_stall();
        let usual = StallSettings::new(&engine.rules().stall);
        let StallChoices { idle, one_button, .. } = *engine.stall().choices();
        StallSettings { pin, idle, one_button, ..usual }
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
            Action::AskToOpenStall => questions::ask_to_open_stall(engine),
            Action::OpenStall => Step::Request(Request::OpenStall),
            Action::ListRules => questions::list_rules(engine),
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
            Action::ListSubjects => questions::list_subjects(engine),
            Action::SetSubject(subject) => {
                self.subject = subject;
                engine.workshop_mut().put_example_stall_away();
                Step::Request(Request::ShowNewSubject)
            }
            Action::ListValues => questions::list_values(self, engine),
            Action::StepValue(field, turn) => {
                let value = field.value(engine.workshop().draft().rules());
                set_value(field, &value.stepped(turn.is_up()), engine)
            }
            Action::AskValue(field) => questions::ask_value(self, field, engine),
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
            Action::AskName => questions::ask_name(engine),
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

fn set_value(field: RuleField, value: &FieldValue, engine: &mut Engine) -> WorkshopStep {
    let followers = followers(engine.workshop().draft().rules(), field, value);
    match engine.workshop_mut().edit(field, value) {
        Ok(()) => words::have_followed(&followers).map_or(Step::Done, Step::Say),
        Err(cause) => Step::Refuse(cause.to_string()),
    }
}

/// Changes the draft to the totals that a search found. Returns what was chosen, or why it was not.
fn apply_fit(fit: &Fit, engine: &mut Engine) -> Result<String, String> {
    let news = stall_setup::fitted(fit, &engine.workshop().draft().rules().stall);
    engine.workshop_mut().apply_fit(fit).map_err(|cause| cause.to_string())?;
    Ok(news)
}
