//! A crowd, line by line.

use super::dialogue::{Dialogue, DialogueResult};
use crate::model::crowd::{Crowd, CrowdPlan};
use crate::model::games::Setup;
use crate::model::refusal::Refusal;
use crate::wording::{crowd as words, prompts};

pub fn play(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    let (game, usual) = (setup.game(), CrowdPlan::usual(dialogue.engine.rules().starting_credits));
    if dialogue.engine.odds(setup).price.is_zero() {
        return dialogue.say(Refusal::FreeGame);
    }
    let plan = CrowdPlan {
        players: ask(dialogue, words::HOW_MANY, usual.players, |text| {
            CrowdPlan::WATCHED_PLAYERS.parse(text)
        })?,
        purse: ask(dialogue, words::WHICH_PURSE, usual.purse, CrowdPlan::parse_amount)?,
        goal: dialogue.ask(
            &prompts::with_usual(words::GOAL_IN_CREDITS, words::NO_GOAL),
            CrowdPlan::parse_goal,
        )?,
        rounds: ask(dialogue, words::HOW_LONG, usual.rounds, |text| {
            CrowdPlan::WATCHED_ROUNDS.parse(text)
        })?,
        ..usual
    };
    let crowd = match dialogue.engine.lab_mut().gather_crowd(setup, plan) {
        Ok(crowd) => crowd,
        Err(refusal) => return dialogue.say(refusal),
    };
    let summary =
        crowd.summary(&Vec::from_iter((0..plan.players).map(|player| crowd.play(player))));
    let exact =
        dialogue.engine.theory().allows(&crowd).map(|crowd| crowd.exact(Crowd::PATIENT_BUDGET));
    dialogue.say(words::outcome(plan, summary.counts))?;
    dialogue.say_table(&words::table(plan, summary, exact.flatten()))?;
    dialogue.say_all(words::averages(game, summary, exact.flatten()))?;
    dialogue.say_all(matches!(exact, Some(None)).then_some(words::TOO_LONG))
}

fn ask<T: Copy + std::fmt::Display>(
    dialogue: &mut Dialogue,
    question: &str,
    usual: T,
    read: impl Fn(&str) -> Result<T, Refusal>,
) -> DialogueResult<T> {
    dialogue.ask(&prompts::with_usual(question, usual), |text| {
        if text.is_empty() { Ok(usual) } else { read(text) }
    })
}
