//! The workshop, line by line.

use super::dialogue::{Dialogue, Talk, stop_back};
use crate::model::rules::Rules;
use crate::model::rules::field::{Field, Subject, Value};
use crate::model::setup::Setup;
use crate::wording::{prompts, workshop as words};

/// `play` plays a game until the player leaves it.
pub fn run(dialogue: &mut Dialogue, play: fn(&mut Dialogue, Setup) -> Talk) -> Talk {
    let mut subject = Subject::Plinko;
    dialogue.turn_to(None);
    show(dialogue, subject)?;
    dialogue.menu(&words::MENU, |dialogue, choice| {
        match choice {
            1 => change(dialogue, subject)?,
            2 => {
                subject = Subject::ALL[dialogue.pick(
                    prompts::GAMES,
                    &Subject::ALL.map(|subject| words::subject(subject).into()),
                )?]
            }
            3 => choose_rules(dialogue)?,
            4 => {
                dialogue.engine.try_draft();
                stop_back(play(dialogue, subject.game().usual_setup(dialogue.engine.rules())))?;
                dialogue.turn_to(None);
            }
            _ => return save(dialogue),
        }
        show(dialogue, subject)
    })
}

fn show(dialogue: &mut Dialogue, subject: Subject) -> Talk {
    let (rules, theory) = (dialogue.engine.draft().rules(), dialogue.engine.theory());
    let odds = subject.game().usual_setup(rules).odds(rules);
    let title = format!(
        "{}. {}.",
        words::subject(subject),
        words::rules_are(&dialogue.engine.draft_title())
    );
    dialogue.say_all([
        title,
        words::verdict(&odds, theory),
        words::figures_in_a_line(&odds, theory),
    ])
}

fn change(dialogue: &mut Dialogue, subject: Subject) -> Talk {
    let draft = dialogue.engine.draft().clone();
    let fields: Vec<Field> = subject.fields(draft.rules()).concat();
    let field = fields[dialogue.pick(
        words::WHICH_VALUE,
        &Vec::from_iter(fields.iter().map(|&field| words::field_is(field, draft.rules()))),
    )?];
    let old = field.value(draft.rules());
    loop {
        let (prompt, read) = (words::prompt(field, &old), |text: &str| old.parse_like(text));
        let value = if matches!(old, Value::Text(_)) {
            dialogue.ask_name(&prompt, read)
        } else {
            dialogue.ask(&prompt, read)
        }?;
        match dialogue.engine.edit(field, &value) {
            Ok(()) => return Ok(()),
            Err(cause) => dialogue.say(cause)?,
        }
    }
}

fn choose_rules(dialogue: &mut Dialogue) -> Talk {
    let offers = dialogue.engine.offers();
    let offer = &offers
        [dialogue.pick(words::CHOOSE_RULES, &Vec::from_iter(offers.iter().map(words::offer)))?];
    if dialogue.engine.draft().is_edited() && !dialogue.confirm(words::LOSE_CHANGES)? {
        return Ok(());
    }
    let failure = dialogue.engine.choose(offer).err();
    dialogue.say_all(failure)
}

fn save(dialogue: &mut Dialogue) -> Talk {
    let name = dialogue.ask_name(words::NAME_PROMPT, Rules::parse_name)?;
    if dialogue.engine.would_replace(&name) && !dialogue.confirm(&words::replace_question(&name))? {
        return Ok(());
    }
    let (Ok(news) | Err(news)) = dialogue.engine.save_draft(&name);
    dialogue.say(news)
}
