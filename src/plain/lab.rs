//! The odds lab, line by line: the odds, free trials and export.

use super::dialogue::{Dialogue, Talk, stop_back};
use crate::model::notebook::TRIAL_SIZES;
use crate::model::setup::{Game, Setup};
use crate::sheet;
use crate::wording::odds as words;

pub fn odds(dialogue: &mut Dialogue) -> Talk {
    match dialogue.topic {
        Some(setup) => show(dialogue, setup),
        None => Game::ARCADE.iter().try_for_each(|&game| {
            let setup = game.usual_setup(dialogue.visit.rules());
            let worth = words::worth(game, &dialogue.visit.notebook.odds(setup));
            dialogue.say_paragraph(&format!("{}. {}", words::title(setup), worth.join(" ")))
        }),
    }
}

fn show(dialogue: &mut Dialogue, setup: Setup) -> Talk {
    let (game, odds) = (setup.game(), dialogue.visit.notebook.odds(setup));
    let tally = dialogue.visit.notebook.observed(setup).tally;
    let seen = Vec::from_iter((tally.rounds() > 0).then(|| words::seen_column(&odds, &tally)));
    dialogue.say(format!("{}.", words::title(setup)))?;
    if dialogue.voice.spoken {
        dialogue.say_all(words::spoken_table(game, &odds, &seen))?;
    } else {
        let mut table = words::table(game, &odds);
        table.0.extend(seen);
        dialogue.say_table(&table)?;
    }
    dialogue.say_all(words::worth(game, &odds))
}

pub fn trials(dialogue: &mut Dialogue) -> Talk {
    let Some(setup) = dialogue.topic else { return dialogue.say("Choose a game first.") };
    // In words, so that a screen reader does not run a choice's number into its size.
    let choices =
        ["One trial", "A hundred", "Ten thousand", "A million", "Export to CSV", "Clear", "Back"];
    dialogue.in_trials = true;
    let result = dialogue.menu("Free trials", &choices, |dialogue, choice| {
        let notebook = &mut dialogue.visit.notebook;
        match (TRIAL_SIZES.get(choice as usize - 1), choice) {
            (Some(&size), _) => {
                notebook.run(&mut notebook.trials(setup, size), size);
                show_statistics(dialogue, setup)
            }
            (None, 5) => dialogue.say(sheet::export_observed(&dialogue.visit, setup)),
            (None, _) => {
                notebook.clear(setup);
                dialogue.say(words::CLEARED)
            }
        }
    });
    dialogue.in_trials = false;
    stop_back(result)
}

fn show_statistics(dialogue: &mut Dialogue, setup: Setup) -> Talk {
    let odds = dialogue.visit.notebook.odds(setup);
    let tally = dialogue.visit.notebook.observed(setup).tally;
    if dialogue.voice.spoken {
        dialogue.say_all(words::spoken_spread(setup.game(), &odds, &tally))?;
    } else {
        show(dialogue, setup)?;
        dialogue.gap()?;
        dialogue.say_table(&words::spread(&odds, &tally))?;
    }
    dialogue.say_paragraph(&words::verdict(&odds, &tally))
}
