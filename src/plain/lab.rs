//! The odds lab, line by line: the odds, free trials, a guess and the working.

use std::ops::RangeInclusive;

use super::crowd;
use super::dialogue::{Dialogue, DialogueResult, Lesson};
use crate::export;
use crate::model::amount::Amount;
use crate::model::games::Setup;
use crate::model::odds::Odds;
use crate::model::odds::prediction::{Guess, Theory};
use crate::wording::menus::{self, TrialsChoice};
use crate::wording::table::{Column, TextTable};
use crate::wording::{
    Outlet, files, odds as words, prediction, prompts, rules, setup_title, working,
};

/// Answers the `o` command with the odds of whatever the player is looking at.
pub fn odds(dialogue: &mut Dialogue) -> DialogueResult {
    if let Some(setup) = dialogue.topic {
        return show_odds(dialogue, setup);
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

fn show_odds(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let game = setup.game();
    let odds = dialogue.engine.odds(setup);
    let theory = dialogue.engine.theory();
    let more = player_columns(dialogue, setup, &odds);
    dialogue.say(format!("{}.", setup_title(setup)))?;
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_table(game, &odds, &more, theory))?;
    } else {
        let mut table = match theory {
            Theory::Shown => words::table(game, &odds),
            Theory::Hidden => TextTable(words::outcome_columns(game, &odds, Outlet::Printed)),
        };
        table.append(more);
        let note = words::fit_table(&mut table, window_width(dialogue));
        dialogue.say_table(&table)?;
        dialogue.say_all(note)?;
    }
    match theory {
        // At the stall it is the turn that has a price, and a disc only scores.
        Theory::Shown if dialogue.stall_discs.is_some() => {
            dialogue.say(rules::disc_at_stall(&odds))?;
            dialogue.say_all(rules::turn_price(dialogue.engine.rules()))
        }
        Theory::Shown => dialogue.say_all(words::worth(game, &odds)),
        Theory::Hidden => dialogue.say(prediction::HIDDEN_FOR_A_GUESS),
    }
}

/// Returns the columns for what the player has seen and guessed so far.
fn player_columns(dialogue: &Dialogue, setup: Setup, odds: &Odds) -> Vec<Column> {
    let tally = dialogue.engine.lab().observed(setup).tally;
    let mut columns = Vec::new();
    if tally.rounds() > 0 {
        columns.push(words::seen_column(odds, &tally));
        if !dialogue.engine.theory().is_hidden() && !dialogue.style.spoken {
            columns.push(words::expected_column(odds, &tally));
        }
        columns.push(words::frequency_column(odds, &tally));
    }
    if let Some(guesses) = words::guess_column(odds, &dialogue.engine.lab().guess(setup)) {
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
    let game = setup.game();
    let odds = dialogue.engine.odds(setup);
    if dialogue.engine.theory().is_hidden() {
        return dialogue.say(prediction::HIDDEN_FOR_A_GUESS);
    }
    if dialogue.style.spoken {
        dialogue.say_all(working::spoken(game, &odds))?;
    } else {
        let mut table = working::table(game, &odds, Outlet::Printed);
        table.narrow_to(window_width(dialogue), &working::OPTIONAL_COLUMNS);
        dialogue.say_table(&table)?;
    }
    for line in working::totals(game, &odds) {
        dialogue.say_paragraph(&line)?;
    }
    let range = dialogue.ask(prompts::WHICH_RANGE, |text| parse_range(text, &odds))?;
    let Some(range) = range else { return Ok(()) };
    let tally = dialogue.engine.lab().observed(setup).tally;
    let theory = dialogue.engine.theory();
    dialogue.say(working::range(game, &odds, &tally, range, theory, Outlet::Printed))
}

/// Reads one outcome or two, as in `3 to 5`, and returns the range of their indices. An empty
/// answer asks for no range.
fn parse_range(text: &str, odds: &Odds) -> Result<Option<RangeInclusive<usize>>, &'static str> {
    let index_of = |word: &str| {
        odds.outcomes.iter().position(|outcome| Ok(outcome.value) == Amount::parse(word))
    };
    let words = text.split([' ', ',']).filter(|word| !word.is_empty() && *word != "to");
    let indices: Vec<Option<usize>> = words.map(index_of).collect();
    match indices[..] {
        [] => Ok(None),
        [Some(only)] => Ok(Some(only..=only)),
        [Some(first), Some(last)] => Ok(Some(first.min(last)..=first.max(last))),
        _ => Err(prompts::NOT_A_RANGE),
    }
}

fn trials(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    dialogue.repeat_menu(&menus::TRIALS, TrialsChoice::Back, |dialogue, choice| match choice {
        TrialsChoice::Run(size) => {
            let mut trials = dialogue.engine.lab().plan_trials(setup, size);
            dialogue.engine.lab_mut().run_trials(&mut trials, size);
            show_statistics(dialogue, setup)
        }
        TrialsChoice::Export => {
            let result = export::observed(&dialogue.engine, setup);
            dialogue.say(files::exported(result))
        }
        TrialsChoice::Clear => {
            dialogue.engine.lab_mut().clear_counts(setup);
            dialogue.say(words::CLEARED)
        }
        TrialsChoice::Back => Ok(()),
    })
}

/// Tells how the rounds seen so far compare with the odds.
fn show_statistics(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let game = setup.game();
    let odds = dialogue.engine.odds(setup);
    let tally = dialogue.engine.lab().observed(setup).tally;
    if dialogue.engine.theory().is_hidden() {
        dialogue.say_all(words::so_far(game, &odds, &tally, Theory::Hidden, Outlet::Printed))?;
        return show_odds(dialogue, setup);
    }
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_spread(game, &odds, &tally))?;
    } else {
        show_odds(dialogue, setup)?;
        dialogue.gap()?;
        dialogue.say_table(&words::spread(&odds, &tally))?;
    }
    dialogue.say_paragraph(&words::verdict(&odds, &tally))?;
    if let Some(warning) = words::unseen_jackpot(game, &odds, &tally, Outlet::Printed) {
        dialogue.say_paragraph(&warning)?;
    }
    Ok(())
}
