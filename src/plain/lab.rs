//! The odds lab, line by line: the odds, free trials, added counts, totals, a guess and the working.

use std::rc::Rc;

use super::crowd;
use super::dialogue::{Dialogue, DialogueResult, Lesson};
use crate::export;
use crate::model::games::Setup;
use crate::model::limit::Limit;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::{Guess, Theory};
use crate::model::odds::sum::{MOST_IN_THE_LAB, Summation};
use crate::model::odds::{counts, range};
use crate::model::refusal::Refusal;
use crate::wording::menus::{self, TrialsChoice};
use crate::wording::table::{Column, TextTable};
use crate::wording::{
    self, Outlet, files, odds as words, prediction, prompts, rules, setup_title, signs, totals,
    working,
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
        "w" | "working" => Some(show_working),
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
    dialogue.say_all(summed.map(|_| totals::WHILE_SUMMING))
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

fn show_odds(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
    let game = experiment.game();
    let odds = experiment.odds.as_ref();
    let theory = dialogue.engine.theory();
    let more = player_columns(dialogue, experiment);
    dialogue.say(format!("{}.", totals::title(experiment.setup, odds)))?;
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_table(game, odds, &more, theory))?;
    } else {
        let mut table = match theory {
            Theory::Shown => words::table(game, odds),
            Theory::Hidden => TextTable(words::outcome_columns(game, odds, Outlet::Printed)),
        };
        table.append(more);
        let note = words::fit_table(&mut table, window_width(dialogue));
        dialogue.say_table(&table)?;
        dialogue.say_all(note)?;
    }
    match theory {
        // At the stall it is the turn that has a price, and a disc only scores.
        Theory::Shown if dialogue.stall_discs.is_some() && odds.summed.is_none() => {
            dialogue.say(rules::disc_at_stall(odds))?;
            dialogue.say_all(rules::turn_price(dialogue.engine.rules()))
        }
        Theory::Shown => dialogue.say_all(words::worth(game, odds)),
        Theory::Hidden => {
            let tally = dialogue.engine.lab().observed(experiment).tally;
            dialogue.say_all(words::so_far(game, odds, &tally, theory, Outlet::Printed))?;
            dialogue.say(prediction::hidden(odds))
        }
    }
}

/// Returns the columns for what the player has seen and guessed so far.
fn player_columns(dialogue: &Dialogue, experiment: &Experiment) -> Vec<Column> {
    let odds = experiment.odds.as_ref();
    let tally = dialogue.engine.lab().observed(experiment).tally;
    let mut columns = Vec::new();
    if tally.rounds() > 0 {
        columns.push(words::seen_column(odds, &tally));
        if !dialogue.engine.theory().is_hidden() && !dialogue.style.spoken {
            columns.push(words::expected_column(odds, &tally));
        }
        columns.push(words::frequency_column(odds, &tally));
    }
    if let Some(guesses) = words::guess_column(odds, &dialogue.engine.lab().guess_for(experiment)) {
        columns.push(guesses);
    }
    columns
}

/// Returns the width that a table must fit. Without a window there is no limit.
fn window_width(dialogue: &Dialogue) -> usize {
    dialogue.style.columns.unwrap_or(usize::MAX)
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
fn show_working(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let experiment = present_experiment(dialogue, setup)?;
    let odds = experiment.odds.as_ref();
    if dialogue.engine.theory().is_hidden() {
        return dialogue.say(prediction::hidden(odds));
    }
    if dialogue.style.spoken {
        dialogue.say_all(working::spoken(&experiment))?;
    } else {
        let mut table = working::table(&experiment, Outlet::Printed);
        table.narrow_to(window_width(dialogue), &working::OPTIONAL_COLUMNS);
        dialogue.say_table(&table)?;
    }
    for line in working::conclusions(&experiment) {
        dialogue.say_paragraph(&line)?;
    }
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

/// Tells how the rounds seen so far compare with the odds.
fn show_statistics(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
    let is_hidden = dialogue.engine.theory().is_hidden();
    if is_hidden || !dialogue.style.spoken {
        show_odds(dialogue, experiment)?;
    }
    show_fit(dialogue, experiment)
}

/// Sets the observed figures beside the theory's, and tests the fit, unless the theory is hidden.
fn show_fit(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
    if dialogue.engine.theory().is_hidden() {
        return Ok(());
    }
    let game = experiment.game();
    let odds = experiment.odds.as_ref();
    let tally = dialogue.engine.lab().observed(experiment).tally;
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_spread(game, odds, &tally))?;
        dialogue.say_all(words::observed_spread(game, odds, &tally))?;
    } else {
        let mut table = words::full_spread(game, odds, &tally);
        table.narrow_to(window_width(dialogue), &[signs::VARIANCE, signs::WINS]);
        dialogue.gap()?;
        dialogue.say_table(&table)?;
    }
    dialogue.say_paragraph(&words::verdict(odds, &tally))?;
    if let Some(warning) = words::unseen_jackpot(game, odds, &tally, Outlet::Printed) {
        dialogue.say_paragraph(&warning)?;
    }
    Ok(())
}
