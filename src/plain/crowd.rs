//! Asks for the plan of a crowd, plays it, and tells how it ended.

use std::fmt::Display;

use super::dialogue::{Dialogue, DialogueResult};
use crate::export;
use crate::model::crowd::{Crowd, CrowdPlan, Exact, Player};
use crate::model::games::Setup;
use crate::model::odds::prediction::Theory;
use crate::model::refusal::Refusal;
use crate::wording::{crowd as words, files, prompts};

pub fn play(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    if dialogue.engine.odds(setup).price.is_zero() {
        return dialogue.say(Refusal::FreeGame);
    }
    let plan = ask_plan(dialogue)?;
    let crowd = match dialogue.engine.lab_mut().gather_crowd(setup, plan) {
        Ok(crowd) => crowd,
        Err(refusal) => return dialogue.say(refusal),
    };
    let summary = crowd.summary(&everyone(&crowd));
    let theory = dialogue.engine.theory();
    let exact = exact_figures(&crowd, theory);
    dialogue.say(words::outcome(plan, summary.counts))?;
    dialogue.say_table(&words::table(plan, summary, exact))?;
    dialogue.say_all(words::findings(setup.game(), plan, summary, exact))?;
    if !theory.is_hidden() && exact.is_none() {
        dialogue.say(words::TOO_LONG)?;
    }
    dialogue.last_crowd = Some((setup, crowd));
    dialogue.say(words::HOW_TO_EXPORT)
}

/// Exports the crowd that was played last. Playing it again gives the same players.
pub fn export(dialogue: &mut Dialogue, _present: Setup) -> DialogueResult {
    let Some((setup, crowd)) = &dialogue.last_crowd else {
        return dialogue.say(words::PLAY_FIRST);
    };
    let exact = exact_figures(crowd, dialogue.engine.theory());
    let result = export::crowd(&dialogue.engine, *setup, crowd.plan, &everyone(crowd), exact);
    dialogue.say(files::exported(result))
}

/// Works out the exact figures, unless the theory is hidden or they would take too long.
fn exact_figures(crowd: &Crowd, theory: Theory) -> Option<Exact> {
    if theory.is_hidden() { None } else { crowd.exact(Crowd::PATIENT_BUDGET) }
}

fn everyone(crowd: &Crowd) -> Vec<Player> {
    (0..crowd.plan.players).map(|player| crowd.play(player)).collect()
}

fn ask_plan(dialogue: &mut Dialogue) -> DialogueResult<CrowdPlan> {
    let usual = CrowdPlan::usual(dialogue.engine.rules().starting_credits);
    let parse_players = |text: &str| CrowdPlan::WATCHED_PLAYERS.parse(text);
    let parse_rounds = |text: &str| CrowdPlan::WATCHED_ROUNDS.parse(text);
    let goal_prompt = prompts::with_usual(words::GOAL_IN_CREDITS, words::NO_GOAL);

    let players = ask(dialogue, words::HOW_MANY, usual.players, parse_players)?;
    let purse = ask(dialogue, words::WHICH_PURSE, usual.purse, CrowdPlan::parse_amount)?;
    let goal = dialogue.ask(&goal_prompt, CrowdPlan::parse_goal)?;
    let rounds = ask(dialogue, words::HOW_LONG, usual.rounds, parse_rounds)?;
    Ok(CrowdPlan { players, purse, goal, rounds, ..usual })
}

/// Asks a question at which Enter alone gives the usual answer.
fn ask<T: Copy + Display>(
    dialogue: &mut Dialogue,
    question: &str,
    usual: T,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> DialogueResult<T> {
    dialogue.ask(&prompts::with_usual(question, usual), |text| {
        if text.is_empty() { Ok(usual) } else { read(text) }
    })
}
