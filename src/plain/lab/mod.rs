//! The odds lab, line by line: the odds, free trials, added counts, totals, a guess and the working.

mod findings;

use std::rc::Rc;

use self::findings::{show_fit, show_odds, show_statistics, show_working};
use super::crowd;
use super::dialogue::{Dialogue, DialogueResult, Lesson};
use crate::export;
use crate::model::games::Setup;
use crate::model::limit::Limit;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Guess;
use crate::model::odds::sum::{MOST_IN_THE_LAB, Summation};
use crate::model::odds::{counts, range};
use crate::model::refusal::Refusal;
use crate::wording::menus::{self, TrialsChoice};
use crate::wording::{
    self, Outlet, files, odds as words, prediction, prompts, setup_title, totals, working,
};

/// Answers the `o` command with the odds of whatever the player is looking at.
pub fn odds(dialogue: &mut Dialogue) -> DialogueResult {
    if let Some(setup) = dialogue.topic {
        let experiment = present_experiment(dialogue, setup)?;
        return show_odds(dialogue, &experiment);
    }
    if dialogue.engine.theory().is_hidden() {
        return dialogue.say(prediction::HIDDEN);
    }
    if let Some(prompt_help) = dialogue.prompt_help.clone() {
        return dialogue.say_all(prompt_help.odds);
    }
    let games = dialogue.engine.attractions().booths();
    if games.is_empty() {
        return dialogue.say(prompts::CHOOSE_A_GAME);
    }
    for game in games {
        let setup = game.usual_setup(dialogue.engine.rules());
        let worth = words::worth(game, &dialogue.engine.odds(setup));
        dialogue.say_paragraph(&format!("{}. {}", setup_title(setup), worth.join(" ")))?;
    }
    Ok(())
}

/// Returns the lesson that a word asks for, if it asks for one.
pub fn lesson(word: &str) -> Option<Lesson> {
    match word {
        "t" | "trials" => Some(trials),
        "g" | "guess" => Some(guess),
        "w" | "working" => Some(work_through),
        "c" | "crowd" => Some(crowd::play),
        "e" | "export" => Some(crowd::export),
        _ => None,
    }
}

/// Returns the experiment on single rounds, or on the totals of so many.
fn experiment(
    dialogue: &Dialogue,
    setup: Setup,
    summed: Option<u8>,
) -> Result<Experiment, Refusal> {
    let single = dialogue.engine.lab().single_rounds(setup);
    let Some(rounds) = summed else { return Ok(single) };
    let odds = Summation::new(&single.odds, rounds, MOST_IN_THE_LAB).finish()?;
    Ok(Experiment { setup, odds: Rc::new(odds) })
}

/// Returns what the player is studying. If the game has changed so that its totals are too many, it
/// says so and goes back to single rounds.
fn present_experiment(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult<Experiment> {
    match experiment(dialogue, setup, dialogue.summed) {
        Ok(experiment) => Ok(experiment),
        Err(refusal) => {
            dialogue.summed = None;
            dialogue.say(refusal)?;
            Ok(dialogue.engine.lab().single_rounds(setup))
        }
    }
}

/// Answers `sum 5`, which turns the lab to the totals of five rounds. `sum` alone asks how many.
pub fn choose_sum(dialogue: &mut Dialogue, setup: Setup, rest: &str) -> DialogueResult {
    let rounds = if rest.is_empty() {
        dialogue.ask_for_list(&totals::prompt(), |text| Limit::SUM_OR_NONE.parse(text))?
    } else {
        match Limit::SUM_OR_NONE.parse(rest) {
            Ok(rounds) => rounds,
            Err(refusal) => return dialogue.say(refusal),
        }
    };
    let summed = (rounds > 0).then_some(rounds as u8);
    let experiment = match experiment(dialogue, setup, summed) {
        Ok(experiment) => experiment,
        Err(refusal) => return dialogue.say(refusal),
    };
    dialogue.summed = summed;
    show_odds(dialogue, &experiment)?;
    if summed.is_some() {
        dialogue.say(totals::WHILE_SUMMING)?;
    }
    Ok(())
}

/// Answers `add`, with the counts that follow it or else with those on the next lines.
pub fn add_counts(dialogue: &mut Dialogue, setup: Setup, rest: &str) -> DialogueResult {
    let experiment = present_experiment(dialogue, setup)?;
    let outcomes = experiment.odds.outcomes.len();
    let given =
        if rest.is_empty() { Ok(ask_counts(dialogue, &experiment)?) } else { counts::parse(rest) };
    match given.and_then(|given| counts::tally(given, outcomes)) {
        Ok(tally) => {
            dialogue.engine.lab_mut().add_counts(&experiment, &tally);
            dialogue.say(wording::counts::added(setup.game(), &experiment.odds, &tally))?;
            // Free trials would dilute a class's own counts, so these are tested at once.
            show_fit(dialogue, &experiment)
        }
        Err(refusal) => dialogue.say(refusal),
    }
}

/// Reads lines until they have held a count for each outcome. A bad line does not end that, or the
/// rest of a pasted column would be taken for choices from the game's menu.
fn ask_counts(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult<Vec<u64>> {
    let odds = &experiment.odds;
    dialogue.say_paragraph(&wording::counts::question(experiment.game(), odds, Outlet::Printed))?;
    let mut given = Vec::new();
    while given.len() < odds.outcomes.len() {
        let prompt = wording::counts::prompt(given.len() + 1, odds.outcomes.len());
        given.extend(dialogue.ask_for_list(&prompt, counts::parse)?);
    }
    Ok(given)
}

fn guess(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let odds = dialogue.engine.odds(setup);
    dialogue.say_paragraph(&prediction::question(setup.game(), &odds))?;
    let outcomes = odds.outcomes.len();
    let guess = dialogue.ask(&prediction::prompt(outcomes), |text| Guess::parse(text, outcomes))?;
    dialogue.engine.lab_mut().set_guess(setup, guess);
    dialogue.say(prediction::GUESS_KEPT)
}

/// Shows how the odds are worked out, and then offers the chance of a range of outcomes.
fn work_through(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let experiment = present_experiment(dialogue, setup)?;
    let odds = experiment.odds.as_ref();
    if dialogue.engine.theory().is_hidden() {
        return dialogue.say(prediction::hidden(odds));
    }
    show_working(dialogue, &experiment)?;
    let read = |text: &str| (!text.is_empty()).then(|| range::parse(text, odds)).transpose();
    let Some(range) = dialogue.ask(prompts::WHICH_RANGE, read)? else { return Ok(()) };
    let tally = dialogue.engine.lab().observed(&experiment).tally;
    let theory = dialogue.engine.theory();
    dialogue.say(working::range(setup.game(), odds, &tally, range, theory, Outlet::Printed))
}

fn trials(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    dialogue.repeat_menu(&menus::TRIALS, TrialsChoice::Back, |dialogue, choice| {
        let experiment = present_experiment(dialogue, setup)?;
        match choice {
            TrialsChoice::Run(size) => {
                let mut trials = dialogue.engine.lab().plan_trials(&experiment, size);
                dialogue.engine.lab_mut().run_trials(&mut trials, size);
                show_statistics(dialogue, &experiment)
            }
            TrialsChoice::Export => {
                let result = export::observed(&dialogue.engine, &experiment);
                dialogue.say(files::exported(result))
            }
            TrialsChoice::Clear => {
                dialogue.engine.lab_mut().clear_counts(&experiment);
                dialogue.say(words::CLEARED)
            }
            TrialsChoice::Back => Ok(()),
        }
    })
}
