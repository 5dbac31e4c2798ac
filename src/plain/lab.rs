//! The odds lab, line by line: the odds, free trials, a guess and the working.

use super::dialogue::{Dialogue, DialogueResult, Lesson};
use crate::export;
use crate::model::amount::Amount;
use crate::model::games::{Game, Setup};
use crate::model::odds::prediction::{Guess, Theory};
use crate::wording::Outlet;
use crate::wording::menus::{self, TrialsChoice};
use crate::wording::setup_title;
use crate::wording::table::TextTable;
use crate::wording::{files, odds as words, prediction, prompts, working};

pub fn odds(dialogue: &mut Dialogue) -> DialogueResult {
    match (dialogue.topic, dialogue.prompt_help.clone()) {
        (Some(setup), _) => show(dialogue, setup),
        (None, _) if dialogue.engine.theory().is_hidden() => dialogue.say(prediction::HIDDEN),
        (None, Some(prompt_help)) => dialogue.say_all(prompt_help.odds),
        (None, None) => Game::ARCADE.iter().try_for_each(|&game| {
            let setup = game.usual_setup(dialogue.engine.rules());
            let worth = words::worth(game, &dialogue.engine.odds(setup));
            dialogue.say_paragraph(&format!("{}. {}", setup_title(setup), worth.join(" ")))
        }),
    }
}

pub fn lesson(word: &str) -> Option<Lesson> {
    match word {
        "t" | "trials" => Some(trials),
        "g" | "guess" => Some(guess),
        "w" | "working" => Some(show_working),
        "c" | "crowd" => Some(super::crowd::play),
        _ => None,
    }
}

fn show(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let (game, odds, theory) =
        (setup.game(), dialogue.engine.odds(setup), dialogue.engine.theory());
    let tally = dialogue.engine.lab().observed(setup).tally;
    let mut more = Vec::new();
    if tally.rounds() > 0 {
        more.push(words::seen_column(&odds, &tally));
        more.extend(
            theory.allows(words::expected_column(&odds, &tally)).filter(|_| !dialogue.style.spoken),
        );
        more.push(words::frequency_column(&odds, &tally));
    }
    more.extend(words::guess_column(&odds, &dialogue.engine.lab().guess(setup)));
    dialogue.say(format!("{}.", setup_title(setup)))?;
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_table(game, &odds, &more, theory))?;
    } else {
        let mut table = theory
            .allows(words::table(game, &odds))
            .unwrap_or_else(|| TextTable(words::outcome_columns(game, &odds, Outlet::Printed)));
        table.0.extend(more);
        let note = words::fit_table(&mut table, dialogue.style.columns.unwrap_or(usize::MAX));
        dialogue.say_table(&table)?;
        dialogue.say_all(note)?;
    }
    dialogue.say_all(
        theory
            .allows(words::worth(game, &odds))
            .unwrap_or_else(|| vec![prediction::HIDDEN_FOR_A_GUESS.into()]),
    )
}

fn guess(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let odds = dialogue.engine.odds(setup);
    dialogue.say_paragraph(&prediction::question(setup.game(), &odds))?;
    let guess = dialogue.ask(&prediction::prompt(odds.outcomes.len()), |text| {
        Guess::parse(text, odds.outcomes.len())
    })?;
    dialogue.engine.lab_mut().set_guess(setup, guess);
    dialogue.say(prediction::GUESS_KEPT)
}

fn show_working(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let (game, odds) = (setup.game(), dialogue.engine.odds(setup));
    if dialogue.engine.theory().is_hidden() {
        return dialogue.say(prediction::HIDDEN_FOR_A_GUESS);
    }
    if dialogue.style.spoken {
        dialogue.say_all(working::spoken(game, &odds))?;
    } else {
        let mut table = working::table(game, &odds, Outlet::Printed);
        working::fit(&mut table, dialogue.style.columns.unwrap_or(usize::MAX));
        dialogue.say_table(&table)?;
    }
    working::totals(game, &odds).iter().try_for_each(|line| dialogue.say_paragraph(line))?;
    let place = |word: &str| {
        odds.outcomes.iter().position(|outcome| Ok(outcome.value) == Amount::parse(word))
    };
    let range = dialogue.ask(prompts::WHICH_RANGE, |text| {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty() && *word != "to");
        match words.map(place).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [Some(only)] => Ok(Some(only..=only)),
            [Some(first), Some(last)] => Ok(Some(first.min(last)..=first.max(last))),
            _ => Err(prompts::NOT_A_RANGE),
        }
    })?;
    let (tally, theory) = (dialogue.engine.lab().observed(setup).tally, dialogue.engine.theory());
    dialogue.say_all(
        range.map(|range| working::range(game, &odds, &tally, range, theory, Outlet::Printed)),
    )
}

fn trials(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    dialogue.repeat_menu(&menus::TRIALS, TrialsChoice::Back, |dialogue, choice| match choice {
        TrialsChoice::Run(size) => {
            let mut trials = dialogue.engine.lab().plan_trials(setup, size);
            dialogue.engine.lab_mut().run_trials(&mut trials, size);
            show_statistics(dialogue, setup)
        }
        TrialsChoice::Export => {
            dialogue.say(files::exported(export::observed(&dialogue.engine, setup)))
        }
        TrialsChoice::Clear => {
            dialogue.engine.lab_mut().clear_counts(setup);
            dialogue.say(words::CLEARED)
        }
        TrialsChoice::Back => Ok(()),
    })
}

fn show_statistics(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let odds = dialogue.engine.odds(setup);
    let tally = dialogue.engine.lab().observed(setup).tally;
    if dialogue.engine.theory().is_hidden() {
        dialogue.say_all(words::so_far(
            setup.game(),
            &odds,
            &tally,
            Theory::Hidden,
            Outlet::Printed,
        ))?;
        return show(dialogue, setup);
    }
    if dialogue.style.spoken {
        dialogue.say_all(words::spoken_spread(setup.game(), &odds, &tally))?;
    } else {
        show(dialogue, setup)?;
        dialogue.gap()?;
        dialogue.say_table(&words::spread(&odds, &tally))?;
    }
    dialogue.say_paragraph(&words::verdict(&odds, &tally))?;
    words::unseen_jackpot(setup.game(), &odds, &tally, Outlet::Printed)
        .map_or(Ok(()), |warning| dialogue.say_paragraph(&warning))
}
