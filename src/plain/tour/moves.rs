//! Asks for the two moves of the Tour, placing a peg and dropping a disc, and makes them.

use super::numbers::{ask, choose};
use crate::cues;
use crate::cues::tour::Moment;
use crate::model::limit::{Limit, Quantity};
use crate::model::tour::{DISCS, Fall, POCKETS, Placement, Stage, Tour};
use crate::plain::dialogue::{Dialogue, DialogueResult};
use crate::plain::sound;
use crate::wording::tour::{self as words, scoring, tokens};
use crate::wording::{capitalised, questions};

/// Asks which of the offered pegs to take and where to put it, and then places it.
pub fn place_peg(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let theory = dialogue.engine.theory();
    let outlook = tour.outlook();
    let with_prospect = |choice: String, placement| {
        words::with_prospect(&choice, tour.outlook_with(placement).best(), theory)
    };
    if !theory.is_hidden() {
        dialogue.say(words::without_a_peg(outlook.best(), theory))?;
    }
    if tour.tokens() > 0 {
        dialogue.say_paragraph(&tokens::how_to_spend(tour))?;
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

/// Asks for a slot, drops a disc from it, and tells what came of it.
pub fn drop_disc(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let limit = Limit { quantity: Quantity::Slot, min: 0, max: POCKETS as u64 - 1 };
    let outlook = tour.outlook();
    let suggested = tour.suggested_aim();
    // Where the board has moved, the last aim says nothing of the next.
    let aim = match tour.last_aim() {
        Some(last) if tour.motion().is_none() => last,
        _ => suggested,
    };
    if tour.is_at_deciding_disc() {
        dialogue.say(scoring::last_disc_needs(tour))?;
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
    if let Some(working) = scoring::working(fall) {
        dialogue.say_paragraph(&working)?;
    }
    let goes_on = after.stage() == Stage::Dropping;
    if goes_on {
        dialogue.say(format!("{} {}", words::fall(fall), words::standing(after)))?;
    } else {
        dialogue.say(words::fall(fall))?;
    }
    dialogue.say_all(Moment::of(before, after).map(scoring::moment))?;
    dialogue.say_all(tokens::earned_by_drop(before, after))?;
    if let Some(motion) = after.motion()
        && goes_on
    {
        for line in words::moved(motion, after.board()) {
            dialogue.say_paragraph(&line)?;
        }
    }
    dialogue.say_all(words::passed(before, after))
}
