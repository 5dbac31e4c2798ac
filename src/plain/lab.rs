//! The odds lab, line by line: the odds, free trials and export.

use super::dialogue::{Dialogue, Talk, stop_back};
use crate::engine::observations::TRIAL_SIZES;
use crate::model::setup::{Game, Setup};
use crate::wording::{files, odds as words, prompts};

pub fn odds(dialogue: &mut Dialogue) -> Talk {
    match dialogue.topic {
        Some(setup) => show(dialogue, setup),
        None => Game::ARCADE.iter().try_for_each(|&game| {
            let setup = game.usual_setup(dialogue.engine.rules());
            let worth = words::worth(game, &dialogue.engine.odds(setup));
            dialogue.say_paragraph(&format!("{}. {}", words::title(setup), worth.join(" ")))
        }),
    }
}

fn show(dialogue: &mut Dialogue, setup: Setup) -> Talk {
    let (game, odds) = (setup.game(), dialogue.engine.odds(setup));
    let tally = dialogue.engine.observed(setup).tally;
    let seen = Vec::from_iter((tally.rounds() > 0).then(|| words::seen_column(&odds, &tally)));
    dialogue.say(format!("{}.", words::title(setup)))?;
    if dialogue.voice.spoken {
        dialogue.say_all(words::spoken_table(game, &odds, &seen))?;
    } else {
        let mut table = words::table(game, &odds);
        table.0.extend(seen);
        let note = words::fit_table(&mut table, dialogue.voice.columns.unwrap_or(usize::MAX));
        dialogue.say_table(&table)?;
        dialogue.say_all(note)?;
    }
    dialogue.say_all(words::worth(game, &odds))
}

pub fn trials(dialogue: &mut Dialogue) -> Talk {
    let Some(setup) = dialogue.topic else { return dialogue.say(prompts::CHOOSE_A_GAME) };
    dialogue.in_trials = true;
    let result = dialogue.menu(&prompts::TRIALS, |dialogue, choice| {
        let engine = &mut dialogue.engine;
        match (TRIAL_SIZES.get(choice as usize - 1), choice) {
            (Some(&size), _) => {
                engine.run_trials(&mut engine.plan_trials(setup, size), size);
                show_statistics(dialogue, setup)
            }
            (None, 5) => dialogue.say(files::exported(dialogue.engine.export_observed(setup))),
            (None, _) => {
                engine.clear_counts(setup);
                dialogue.say(words::CLEARED)
            }
        }
    });
    dialogue.in_trials = false;
    stop_back(result)
}

fn show_statistics(dialogue: &mut Dialogue, setup: Setup) -> Talk {
    let odds = dialogue.engine.odds(setup);
    let tally = dialogue.engine.observed(setup).tally;
    if dialogue.voice.spoken {
        dialogue.say_all(words::spoken_spread(setup.game(), &odds, &tally))?;
    } else {
        show(dialogue, setup)?;
        dialogue.gap()?;
        dialogue.say_table(&words::spread(&odds, &tally))?;
    }
    dialogue.say_paragraph(&words::verdict(&odds, &tally))
}
