//! Prints what the lab knows of an experiment: its odds, their working, and how the counts fit.

use crate::model::odds::experiment::Experiment;
use crate::model::odds::prediction::Theory;
use crate::plain::dialogue::{Dialogue, DialogueResult};
use crate::wording::table::{Column, TextTable};
use crate::wording::{Outlet, odds as words, prediction, rules, signs, totals, working};

pub fn show_odds(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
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

pub fn show_working(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
    if dialogue.style.spoken {
        dialogue.say_all(working::spoken(experiment))?;
    } else {
        let mut table = working::table(experiment, Outlet::Printed);
        table.narrow_to(window_width(dialogue), &working::OPTIONAL_COLUMNS);
        dialogue.say_table(&table)?;
    }
    for line in working::conclusions(experiment) {
        dialogue.say_paragraph(&line)?;
    }
    Ok(())
}

/// Tells how the rounds seen so far compare with the odds.
pub fn show_statistics(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
    let is_hidden = dialogue.engine.theory().is_hidden();
    if is_hidden || !dialogue.style.spoken {
        show_odds(dialogue, experiment)?;
    }
    show_fit(dialogue, experiment)
}

/// Sets the observed figures beside the theory's, and tests the fit, unless the theory is hidden.
pub fn show_fit(dialogue: &mut Dialogue, experiment: &Experiment) -> DialogueResult {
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
