//! Plays the Tour line by line. An empty answer takes the suggestion.

mod commands;
mod moves;
mod numbers;
mod picture;

use self::commands::{Heard, try_command};
use self::moves::{drop_disc, place_peg};
use self::picture::show_picture;
use super::dialogue::{Dialogue, DialogueResult};
use crate::model::refusal::parse_yes_or_no;
use crate::model::tour::{DISCS, Route, Stage, Tour};
use crate::wording::tour::{self as words, routes};

pub fn run(dialogue: &mut Dialogue, route: Option<Route>) -> DialogueResult {
    dialogue.change_topic(None);
    dialogue.say_paragraph(words::COMMANDS)?;
    dialogue.say_paragraph(words::MORE_COMMANDS)?;
    dialogue.engine.tour_mut().open(route);
    if dialogue.engine.tour().current().moves().is_empty() {
        invite_to_next_route(dialogue)?;
    }
    loop {
        play(dialogue)?;
        show_card(dialogue)?;
        dialogue.note_opened_choice();
        numbers::offer_help(dialogue, Vec::new());
        let is_opened = open_another(dialogue);
        dialogue.prompt_help = None;
        if !is_opened? {
            return Ok(());
        }
    }
}

fn invite_to_next_route(dialogue: &mut Dialogue) -> DialogueResult {
    let tours = dialogue.engine.tour();
    let invitation = routes::typed_invitation(tours.current().route(), tours.record());
    dialogue.say_all(invitation)
}

/// Asks whether to play again, on the same route or another. Returns whether a tour was opened.
fn open_another(dialogue: &mut Dialogue) -> DialogueResult<bool> {
    loop {
        let text = dialogue.answer(words::ANOTHER)?;
        if text.is_empty() {
            return Ok(false);
        }
        match (try_command(dialogue, &text.to_lowercase())?, parse_yes_or_no(&text)) {
            (Heard::Changed, _) => return Ok(true),
            (Heard::Answered, _) => {}
            (Heard::NotACommand, Ok(false)) => return Ok(false),
            (Heard::NotACommand, Ok(true)) => {
                let route = dialogue.engine.tour().current().route();
                dialogue.engine.tour_mut().open(Some(route));
                return Ok(true);
            }
            (Heard::NotACommand, Err(refusal)) => dialogue.say(refusal)?,
        }
    }
}

/// Plays the present tour to its end.
fn play(dialogue: &mut Dialogue) -> DialogueResult {
    let mut announced = None;
    loop {
        let tour = dialogue.engine.tour().current().clone();
        if tour.is_over() {
            return dialogue.say(words::ending(&tour));
        }
        if announced != Some((tour.route(), tour.stop())) {
            announced = Some((tour.route(), tour.stop()));
            announce(dialogue, &tour)?;
        }
        if tour.stage() == Stage::Placing {
            place_peg(dialogue, &tour)?;
        } else {
            drop_disc(dialogue, &tour)?;
        }
    }
}

/// Introduces a stop: its target, its board and, if it is being resumed, the score so far.
fn announce(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    dialogue.gap()?;
    dialogue.say_all([
        words::stop(tour),
        format!("{}. {}", words::stop_title(tour), words::pockets(tour.board())),
    ])?;
    dialogue.say_all(tour.motion().map(words::after_each_disc))?;
    show_picture(dialogue, tour)?;
    for kind in words::pegs(tour.board()) {
        dialogue.say_paragraph(&kind)?;
    }
    if tour.discs_left() < DISCS {
        dialogue.say(words::standing(tour))?;
    }
    Ok(())
}

/// Sums up a tour that is over, and closes it.
fn show_card(dialogue: &mut Dialogue) -> DialogueResult {
    let tour = dialogue.engine.tour().current().clone();
    let card = words::card(&tour, dialogue.engine.tour().best_score(), dialogue.engine.theory());
    dialogue.say(words::stops(&tour))?;
    dialogue.say_all(card.map(|(name, figure)| format!("{name}: {figure}.")))?;
    dialogue.say(words::how_to_share(&tour))?;
    dialogue.engine.tour_mut().close();
    invite_to_next_route(dialogue)
}

/// Lists the best score on each route and the latest tours, once there are any.
pub fn show_records(dialogue: &mut Dialogue) -> DialogueResult {
    let record = dialogue.engine.tour().latest_record();
    if Route::ALL.into_iter().any(|route| record.best(route) > 0) {
        dialogue.say_table(&routes::bests(&record))?;
    }
    if !record.recent().is_empty() {
        dialogue.say_table(&routes::recent(&record))?;
    }
    Ok(())
}
