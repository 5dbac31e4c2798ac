//! Plays Keno line by line.

use super::dialogue::{Dialogue, DialogueResult, Interruption};
use super::paid;
use crate::model::amount::Amount;
use crate::model::games::keno::Draw;
use crate::model::games::ticket::{Picks, Spots, Ticket, Wager};
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::money::Paid;
use crate::model::refusal::Refusal;
use crate::model::round::KenoBet;
use crate::wording::menus::{self, KenoChoice};
use crate::wording::{keno_pays, prompts, questions, rounds};

pub fn play(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult {
    let mut bet = ask_bet(dialogue, spots)?;
    paid::run(dialogue, bet.clone(), 1, show)?;
    dialogue.repeat_menu(&menus::KENO, KenoChoice::Quit, |dialogue, choice| {
        let mut games = 1;
        match choice {
            KenoChoice::Several => games = dialogue.ask_number(questions::GAMES, Limit::GAMES)?,
            KenoChoice::NewTicket => bet = ask_bet(dialogue, bet.ticket.spots())?,
            KenoChoice::Spots => bet = change_spots(dialogue, bet.ticket.spots())?,
            KenoChoice::Again | KenoChoice::Quit => {}
        }
        paid::run(dialogue, bet.clone(), games, show)
    })
}

/// Asks for a new number of spots, and a bet to go with it. If the player backs out, the old number
/// of spots is the topic again.
fn change_spots(dialogue: &mut Dialogue, old_spots: Spots) -> DialogueResult<KenoBet> {
    let bet = ask_spots(dialogue).and_then(|spots| ask_bet(dialogue, spots));
    if bet.is_err() {
        dialogue.topic = Some(Setup::Keno(old_spots));
    }
    bet
}

/// Asks for a wager and a ticket. It goes back if the purse is too low and a refill is declined.
fn ask_bet(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult<KenoBet> {
    let setup = Setup::Keno(spots);
    dialogue.topic = Some(setup);
    let pays = keno_pays(&dialogue.engine.odds(setup));
    dialogue.say_paragraph(&pays)?;
    dialogue.say(rounds::balance(dialogue.engine.arcade().credits()))?;
    paid::offer_refill(dialogue, Game::Keno)?;
    if dialogue.engine.arcade().needs_refill(Game::Keno) {
        return Err(Interruption::Back);
    }
    let credits = dialogue.engine.arcade().credits();
    let largest_wager = credits.whole_part().min(Wager::LARGEST);
    let prompt = prompts::wager(Amount::whole(largest_wager));
    let wager = dialogue.ask(&prompt, |text| Wager::parse(text)?.within(credits))?;
    let ticket = ask_ticket(dialogue, spots)?;
    Ok(KenoBet { ticket, wager })
}

fn ask_spots(dialogue: &mut Dialogue) -> DialogueResult<Spots> {
    let keno = dialogue.engine.rules().keno.clone();
    let offered: Vec<u8> = keno.offered_spots().map(Spots::count).collect();
    dialogue.ask(&prompts::spots(&offered), |text| keno.parse_spots(text))
}

/// Asks for picks, any number to a line, until the ticket is full.
fn ask_ticket(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult<Ticket> {
    let mut picks = dialogue.engine.rules().keno.blank_ticket(spots);
    let highest = dialogue.engine.rules().keno.numbers();
    dialogue.say(prompts::how_to_pick(spots.count(), highest))?;
    loop {
        let picked_before = picks.numbers().len();
        let answer = dialogue.answer(&prompts::pick(picked_before + 1, spots.count()))?;
        let words = words_of(&answer);
        let quick_pick = |picks: &mut Picks| dialogue.engine.arcade_mut().quick_pick(picks);
        let refusals = mark_all(&mut picks, &words, quick_pick);
        dialogue.say_all(&refusals)?;
        let too_few = match picks.ticket() {
            Ok(ticket) => return Ok(ticket),
            Err(too_few) => too_few,
        };

        // After an undo, or a line that was partly refused, it is not obvious which picks stand.
        let picked = picks.numbers();
        let has_undone = picked.len() < picked_before;
        let is_partly_refused = words.len() > 1 && !refusals.is_empty() && !picked.is_empty();
        if words.is_empty() {
            dialogue.say(too_few)?;
        } else if has_undone || is_partly_refused {
            dialogue.say(prompts::picked_so_far(picked, dialogue.style.spoken))?;
        }
    }
}

/// Splits a line of picks at its commas and spaces.
pub fn words_of(line: &str) -> Vec<&str> {
    line.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect()
}

/// Acts on each word of a line, and returns the refusals. A line with too many picks is refused as
/// a whole, because only the player knows which to leave out.
pub fn mark_all(
    picks: &mut Picks,
    words: &[&str],
    mut quick_pick: impl FnMut(&mut Picks),
) -> Vec<Refusal> {
    let before = picks.clone();
    let mut refusals = Vec::new();
    for &word in words {
        match word {
            "u" | "U" | "undo" => picks.undo(),
            "r" | "R" => quick_pick(picks),
            number => {
                if let Err(refusal) = picks.mark_typed(number) {
                    refusals.push(refusal);
                }
            }
        }
    }
    if refusals.iter().any(|refusal| matches!(refusal, Refusal::TicketFull { .. })) {
        *picks = before;
    }
    refusals.dedup();
    refusals
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Draw>) -> DialogueResult {
    let draw = &paid.round;
    let spoken = dialogue.style.spoken;
    let mut details = Vec::new();
    // A listener cannot glance from one list to the other.
    if spoken && draw.hits() > 0 {
        details.push(rounds::matched(draw));
    }
    details.push(rounds::picks(draw, spoken));
    details.push(rounds::board(draw, spoken));
    dialogue.say_result(rounds::draw(paid), details)
}
