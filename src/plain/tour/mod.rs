//! Plays the Tour line by line. An empty answer takes the suggestion.

mod commands;
mod picture;

use self::commands::{Heard, try_command};
use self::picture::show_picture;
use super::dialogue::{Dialogue, DialogueResult, PromptHelp};
use super::sound;
use crate::cues;
use crate::cues::tour::Moment;
use crate::model::limit::{Limit, Quantity};
use crate::model::refusal::parse_yes_or_no;
use crate::model::tour::{DISCS, Fall, Outlook, POCKETS, Placement, Route, Stage, Tour};
use crate::wording::{
    capitalised, prompts, questions, refusals, tour as words, tour_routes, tour_scoring,
    tour_tokens,
};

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
        if !open_another(dialogue)? {
            return Ok(());
        }
    }
}

fn invite_to_next_route(dialogue: &mut Dialogue) -> DialogueResult {
    let tours = dialogue.engine.tour();
    let invitation = tour_routes::typed_invitation(tours.current().route(), tours.record());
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

/// Asks for a number, where Enter alone gives the `usual` one. Meanwhile `c` gives the chance to
/// pass from the slot `aim`, and `o` gives the whole outlook. It returns `None` if a command has
/// changed the tour instead.
fn ask(
    dialogue: &mut Dialogue,
    question: &str,
    limit: Limit,
    usual: u64,
    outlook: &Outlook,
    aim: u8,
) -> DialogueResult<Option<u64>> {
    let about = words::about(dialogue.engine.tour().current().route());
    dialogue.prompt_help = Some(PromptHelp {
        help: format!("{about} {} {}", words::COMMANDS, words::MORE_COMMANDS),
        odds: (0..POCKETS as u8).map(|slot| words::prospect_from(slot, outlook.at(slot))).collect(),
    });
    let prompt = prompts::with_usual(&format!("{question}, {}", refusals::range(limit)), usual);
    let answer = read_number(dialogue, &prompt, limit, usual, outlook.at(aim).chance);
    dialogue.prompt_help = None;
    answer
}

/// Prompts for [`ask`], until a line is a number or changes the tour.
fn read_number(
    dialogue: &mut Dialogue,
    prompt: &str,
    limit: Limit,
    usual: u64,
    chance: f64,
) -> DialogueResult<Option<u64>> {
    loop {
        match dialogue.answer(prompt)?.to_lowercase().as_str() {
            "" => return Ok(Some(usual)),
            "c" | "chance" => dialogue.say(words::chance(chance, dialogue.engine.theory()))?,
            text => match (try_command(dialogue, text)?, limit.parse(text)) {
                (Heard::Changed, _) => return Ok(None),
                (Heard::Answered, _) => {}
                (Heard::NotACommand, Ok(number)) => return Ok(Some(number)),
                (Heard::NotACommand, Err(refusal)) => dialogue.say(refusal)?,
            },
        }
    }
}

/// Asks which of the offered pegs to take and where to put it, and then places it.
fn place_peg(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let theory = dialogue.engine.theory();
    let outlook = tour.outlook();
    let with_prospect = |choice: String, placement| {
        words::with_prospect(&choice, tour.outlook_with(placement).best(), theory)
    };
    if !theory.is_hidden() {
        dialogue.say(words::without_a_peg(outlook.best(), theory))?;
    }
    if tour.tokens() > 0 {
        dialogue.say_paragraph(&tour_tokens::how_to_spend(tour))?;
    }

    let mut pegs = Vec::new();
    for (offer, &peg) in tour.offers().iter().enumerate() {
        pegs.push(with_prospect(words::explained(peg), tour.suggested_placement(Some(offer))));
    }
    let suggested = tour.suggested_placement(None).offer;
    let Some(offer) = choose(dialogue, words::CHOOSE_A_PEG, &pegs, suggested, &outlook)? else {
        return Ok(());
    };

    let mut places = Vec::new();
    for (socket, &place) in tour.sockets().iter().enumerate() {
        places.push(with_prospect(capitalised(&words::place(place)), Placement { offer, socket }));
    }
    let suggested = tour.suggested_placement(Some(offer)).socket;
    let Some(socket) = choose(dialogue, words::WHERE, &places, suggested, &outlook)? else {
        return Ok(());
    };

    dialogue.engine.tour_mut().place_peg(Placement { offer, socket });
    dialogue.note_opened_choice();
    Ok(())
}

/// Offers a list, and returns the index of what is chosen, unless a command changes the tour.
fn choose(
    dialogue: &mut Dialogue,
    title: &str,
    choices: &[String],
    suggested: usize,
    outlook: &Outlook,
) -> DialogueResult<Option<usize>> {
    dialogue.change_topic(None);
    let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
    let limit = dialogue.offer(title, &choices)?;
    dialogue.note_opened_choice();
    let number = ask(dialogue, title, limit, suggested as u64 + 1, outlook, outlook.best_slot())?;
    Ok(number.map(|number| number as usize - 1))
}

/// Asks for a slot, drops a disc from it, and tells what came of it.
fn drop_disc(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let limit = Limit { quantity: Quantity::Slot, min: 0, max: POCKETS as u64 - 1 };
    let outlook = tour.outlook();
    let suggested = tour.suggested_aim();
    // Where the board has moved, the last aim says nothing of the next.
    let aim = match tour.last_aim() {
        Some(last) if tour.motion().is_none() => last,
        _ => suggested,
    };
    if tour.is_at_deciding_disc() {
        dialogue.say(tour_scoring::last_disc_needs(tour))?;
    }
    let answer = ask(dialogue, questions::DROP_SLOT, limit, suggested.into(), &outlook, aim)?;
    let Some(slot) = answer.map(|slot| slot as u8) else { return Ok(()) };
    let Some(disc) = dialogue.engine.tour_mut().drop_disc(slot) else { return Ok(()) };
    let after = dialogue.engine.tour().current().clone();
    let was_first_disc = tour.discs_left() == DISCS;
    if was_first_disc {
        dialogue.say(words::chance(outlook.at(slot).chance, dialogue.engine.theory()))?;
    }
    tell_fall(dialogue, &disc.fall, tour, &after)?;
    sound::play_cues(dialogue, cues::tour::cues(&disc.fall, tour, &after))
}

/// Tells how a disc scored, what that means for the stop, and how the board has moved.
fn tell_fall(dialogue: &mut Dialogue, fall: &Fall, before: &Tour, after: &Tour) -> DialogueResult {
    if let Some(working) = tour_scoring::working(fall) {
        dialogue.say_paragraph(&working)?;
    }
    let goes_on = after.stage() == Stage::Dropping;
    if goes_on {
        dialogue.say(format!("{} {}", words::fall(fall), words::standing(after)))?;
    } else {
        dialogue.say(words::fall(fall))?;
    }
    dialogue.say_all(Moment::of(before, after).map(tour_scoring::moment))?;
    dialogue.say_all(tour_tokens::earned_by_drop(before, after))?;
    if let Some(motion) = after.motion()
        && goes_on
    {
        for line in words::moved(motion, after.board()) {
            dialogue.say_paragraph(&line)?;
        }
    }
    dialogue.say_all(words::passed(before, after))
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
        dialogue.say_table(&tour_routes::bests(&record))?;
    }
    if !record.recent().is_empty() {
        dialogue.say_table(&tour_routes::recent(&record))?;
    }
    Ok(())
}
