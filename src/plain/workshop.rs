//! The workshop, line by line.

use super::dialogue::{Dialogue, DialogueResult, stop_back};
use crate::engine::stall::StallSettings;
use crate::model::games::Setup;
use crate::model::odds::prediction::Theory;
use crate::model::rules::Rules;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::plain::dialogue::PromptHelp;
use crate::wording::odds::spoken_table;
use crate::wording::{prompts, stall_setup, workshop as words};

/// `play` plays a game until the player leaves it.
pub fn run(
    dialogue: &mut Dialogue,
    mut subject: Subject,
    play: fn(&mut Dialogue, Setup) -> DialogueResult,
) -> DialogueResult {
    if subject == Subject::Stall {
        dialogue.engine.workshop_mut().recall_stall();
    }
    dialogue.turn_to(None);
    show(dialogue, subject)?;
    let ended = loop {
        let menu = if subject == Subject::Stall { &stall_setup::MENU } else { &words::MENU };
        let done = match dialogue.choose(menu) {
            Ok(1) => change(dialogue, subject),
            Ok(2) => dialogue
                .pick(prompts::GAMES, &Subject::ALL.map(|subject| words::subject(subject).into()))
                .map(|place| subject = Subject::ALL[place]),
            Ok(3) => choose_rules(dialogue),
            Ok(4) if subject == Subject::Stall => open_stall(dialogue),
            Ok(4) => try_game(dialogue, subject, play),
            Ok(5) => save(dialogue),
            left => break left.map(drop),
        };
        if let Err(leave) = stop_back(done.and_then(|()| show(dialogue, subject))) {
            break Err(leave);
        }
    };
    dialogue.prompt_help = None;
    ended
}

fn try_game(
    dialogue: &mut Dialogue,
    subject: Subject,
    play: fn(&mut Dialogue, Setup) -> DialogueResult,
) -> DialogueResult {
    dialogue.engine.workshop_mut().try_draft();
    stop_back(play(dialogue, subject.game().usual_setup(dialogue.engine.rules())))?;
    dialogue.turn_to(None);
    Ok(())
}

fn show(dialogue: &mut Dialogue, subject: Subject) -> DialogueResult {
    let (rules, theory) = (dialogue.engine.workshop().draft().rules(), dialogue.engine.theory());
    let mut lines = vec![format!(
        "{}. {}.",
        words::subject(subject),
        words::rules_are(&words::draft_title(&dialogue.engine))
    )];
    let (help, odds) = if subject == Subject::Stall {
        let forecast = stall_setup::forecast_in_words(rules, theory);
        lines.extend(forecast.clone());
        (stall_setup::ABOUT, forecast)
    } else {
        let odds = subject.game().usual_setup(rules).odds(rules);
        lines.extend([words::verdict(&odds, theory), words::figures_in_a_line(&odds, theory)]);
        (words::ABOUT, spoken_table(subject.game(), &odds, &[], Theory::Shown))
    };
    dialogue.prompt_help = Some(PromptHelp { help: help.into(), odds });
    dialogue.say_all(lines)
}

fn open_stall(dialogue: &mut Dialogue) -> DialogueResult {
    let name = dialogue.engine.workshop().stall_name();
    let replaces = dialogue.engine.workshop().draft().is_edited()
        && dialogue.engine.workshop().would_replace(&name);
    if !replaces || dialogue.confirm(&stall_setup::save_question(&name))? {
        dialogue.engine.workshop_mut().open_stall();
        let settings = StallSettings::new(&dialogue.engine.rules().stall);
        super::stall::run(dialogue, &settings)?;
        dialogue.turn_to(None);
    }
    Ok(())
}

fn change(dialogue: &mut Dialogue, subject: Subject) -> DialogueResult {
    let draft = dialogue.engine.workshop().draft().clone();
    let fields: Vec<RuleField> = subject.fields(draft.rules()).concat();
    let field = fields[dialogue.pick(
        words::WHICH_VALUE,
        &Vec::from_iter(fields.iter().map(|&field| words::field_is(field, draft.rules()))),
    )?];
    let old = field.value(draft.rules());
    loop {
        let (prompt, read) = (words::prompt(field, &old), |text: &str| old.parse_like(text));
        let value = if matches!(old, FieldValue::Text(_)) {
            dialogue.ask_name(&prompt, read)
        } else {
            dialogue.ask(&prompt, read)
        }?;
        match dialogue.engine.workshop_mut().edit(field, &value) {
            Ok(()) => return Ok(()),
            Err(cause) => dialogue.say(cause)?,
        }
    }
}

fn choose_rules(dialogue: &mut Dialogue) -> DialogueResult {
    let offers = dialogue.engine.workshop().offers();
    let offer = &offers
        [dialogue.pick(words::CHOOSE_RULES, &Vec::from_iter(offers.iter().map(words::offer)))?];
    if dialogue.engine.workshop().draft().is_edited() && !dialogue.confirm(words::LOSE_CHANGES)? {
        return Ok(());
    }
    let failure = dialogue.engine.workshop_mut().choose(offer).err();
    dialogue.say_all(failure)
}

fn save(dialogue: &mut Dialogue) -> DialogueResult {
    let name = dialogue.ask_name(words::NAME_PROMPT, Rules::parse_name)?;
    if dialogue.engine.workshop().would_replace(&name)
        && !dialogue.confirm(&words::replace_question(&name))?
    {
        return Ok(());
    }
    match dialogue.engine.workshop_mut().save_draft(&name) {
        Ok(path) => dialogue.say(words::saved(&path)),
        Err(failure) => dialogue.say(failure),
    }
}
