//! The words that work at any of the Tour's prompts: for routes, tokens, pegs and giving up.

use super::picture::show_picture;
use crate::model::tour::{Purchase, Route, Stage};
use crate::plain::dialogue::{Dialogue, DialogueResult};
use crate::wording::tour::{self as words, routes, tokens};

/// What came of a line that may be one of the Tour's own commands.
pub enum Heard {
    NotACommand,
    /// It has been answered, and the question still stands.
    Answered,
    /// It has changed the tour, so the question no longer applies.
    Changed,
}

/// Carries out a line, which is in lower case, if it is one of the Tour's own commands.
pub fn try_command(dialogue: &mut Dialogue, text: &str) -> DialogueResult<Heard> {
    let typed: Vec<&str> = text.split_whitespace().collect();
    match typed[..] {
        ["route", number] => return take_route(dialogue, number),
        ["route" | "routes"] => list_routes(dialogue)?,
        ["buy", "peg" | "pegs"] => return buy(dialogue, Purchase::Offers),
        ["buy", "socket" | "sockets"] => return buy(dialogue, Purchase::Sockets),
        ["buy", ..] | ["tokens"] => {
            dialogue.say_paragraph(&tokens::how_to_spend(dialogue.engine.tour().current()))?;
        }
        ["give", "up"] => return give_up(dialogue),
        ["e" | "pegs"] => dialogue.say_all(words::all_kinds().map(words::kind_explained))?,
        _ => match words::all_kinds().find(|&peg| words::name(peg).eq_ignore_ascii_case(text)) {
            Some(peg) => dialogue.say(words::kind_explained(peg))?,
            None => return Ok(Heard::NotACommand),
        },
    }
    Ok(Heard::Answered)
}

/// Says why a command was not carried out.
fn decline(dialogue: &mut Dialogue, reason: &str) -> DialogueResult<Heard> {
    dialogue.say(reason)?;
    Ok(Heard::Answered)
}

fn list_routes(dialogue: &mut Dialogue) -> DialogueResult {
    let tours = dialogue.engine.tour();
    let line = |route| routes::listed(route, tours.may_take(route), tours.record()) + ".";
    dialogue.say_all(Route::ALL.map(line))?;
    dialogue.say(routes::HOW_TO_CHOOSE)
}

fn take_route(dialogue: &mut Dialogue, number: &str) -> DialogueResult<Heard> {
    let Some(route) = number.parse().ok().and_then(Route::from_number) else {
        return decline(dialogue, routes::HOW_TO_CHOOSE);
    };
    if !dialogue.engine.tour().may_take(route) {
        return decline(dialogue, &routes::locked(route));
    }
    dialogue.engine.tour_mut().take_route(route);
    Ok(Heard::Changed)
}

fn buy(dialogue: &mut Dialogue, purchase: Purchase) -> DialogueResult<Heard> {
    let before = dialogue.engine.tour().current().clone();
    if before.stage() != Stage::Placing {
        return decline(dialogue, tokens::NOT_NOW);
    }
    if before.tokens() < purchase.price() {
        return decline(dialogue, &tokens::too_dear(purchase, &before));
    }
    if dialogue.engine.tour_mut().buy(purchase) {
        let after = dialogue.engine.tour().current().clone();
        dialogue.say(tokens::bought(purchase, &after))?;
        if purchase == Purchase::Sockets {
            show_picture(dialogue, &after)?;
        }
    }
    Ok(Heard::Changed)
}

fn give_up(dialogue: &mut Dialogue) -> DialogueResult<Heard> {
    if !dialogue.engine.tour().current().is_under_way() {
        return decline(dialogue, words::NOTHING_TO_GIVE_UP);
    }
    if !dialogue.confirm(words::GIVE_UP_QUESTION)? {
        return Ok(Heard::Answered);
    }
    dialogue.engine.tour_mut().give_up();
    Ok(Heard::Changed)
}
