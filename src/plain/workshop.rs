//! Shows the workshop line by line.

use super::dialogue::{Dialogue, DialogueResult, Interruption, PromptHelp, catch_back};
use super::{forms, games, sound, stall};
use crate::model::games::Setup;
use crate::model::odds::prediction::Theory;
use crate::model::rules::field::Subject;
use crate::ui::forms::Form;
use crate::ui::forms::workshop::{Request, WorkshopForm};
use crate::wording::odds::spoken_table;
use crate::wording::{stall_setup, workshop as words};

pub fn run(dialogue: &mut Dialogue, subject: Subject) -> DialogueResult {
    if subject == Subject::Stall {
        dialogue.engine.workshop_mut().recall_stall();
    }
    dialogue.change_topic(None);
    let ended = offer_form(dialogue, &mut WorkshopForm::new(subject));
    dialogue.prompt_help = None;
    ended
}

fn offer_form(dialogue: &mut Dialogue, form: &mut WorkshopForm) -> DialogueResult {
    tell_figures(dialogue, form)?;
    loop {
        let rows = form.rows(&dialogue.engine);
        let action = forms::choose(dialogue, form.title(), rows)?;
        let done = match forms::perform(dialogue, form, action) {
            Ok(Some(Request::Close)) => return Ok(()),
            Ok(Some(Request::Play(setup))) => try_game(dialogue, setup),
            Ok(Some(Request::OpenStall)) => open_stall(dialogue, form),
            Ok(Some(Request::SwitchSound)) => sound::command(dialogue, ""),
            // The subject stays as it is, so that the numbers of its values do too.
            Ok(Some(Request::ShowNewRules | Request::ShowNewSubject)) => Ok(()),
            Ok(None) => finish_fitting(dialogue, form),
            Err(interruption) => Err(interruption),
        };
        match done {
            Ok(()) => tell_figures(dialogue, form)?,
            Err(Interruption::Back) => {}
            Err(interruption) => return Err(interruption),
        }
    }
}

/// Waits for the search that makes the stock last, if one has begun, and says how it ended.
fn finish_fitting(dialogue: &mut Dialogue, form: &mut WorkshopForm) -> DialogueResult {
    while form.is_fitting() {
        if let Some(Ok(news) | Err(news)) = form.go_on_fitting(&mut dialogue.engine) {
            dialogue.say(news)?;
        }
    }
    Ok(())
}

fn try_game(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    catch_back(games::play(dialogue, setup))?;
    dialogue.change_topic(None);
    Ok(())
}

fn open_stall(dialogue: &mut Dialogue, form: &WorkshopForm) -> DialogueResult {
    let settings = form.open_stall(None, &mut dialogue.engine);
    // However the operator leaves the stall, they come back to this form.
    stall::run(dialogue, &settings)?;
    dialogue.change_topic(None);
    Ok(())
}

/// Says what the draft comes to, and keeps its odds ready for the `o` command.
fn tell_figures(dialogue: &mut Dialogue, form: &mut WorkshopForm) -> DialogueResult {
    let rules = dialogue.engine.workshop().draft().rules();
    let theory = dialogue.engine.theory();
    let title = words::rules_are(&words::draft_title(&dialogue.engine));
    let mut lines = vec![format!("{}. {title}.", words::subject(form.subject))];
    let odds = if form.is_for_stall() {
        let outlook = form.forecaster.finish(rules, rules.stall.discs);
        let forecast = stall_setup::forecast_in_words(outlook, rules, theory);
        lines.extend(forecast.clone());
        forecast
    } else {
        let odds = form.subject.odds(rules);
        lines.push(words::verdict(&odds, theory));
        lines.push(words::figures_in_a_line(&odds, theory));
        spoken_table(form.subject.game(), &odds, &[], Theory::Shown)
    };
    dialogue.prompt_help = Some(PromptHelp { help: form.about().into(), odds });
    dialogue.say_all(lines)
}
