//! Plays one turn of a party, at the booth that the player chooses.

use super::help::offer_help;
use crate::cues::{self, Cued};
use crate::model::games::ticket::Ticket;
use crate::model::limit::Limit;
use crate::model::odds::prediction::Theory;
use crate::model::party::{Party, PartyBooth};
use crate::model::refusal::Refusal;
use crate::plain::dialogue::{Dialogue, DialogueResult, Interruption};
use crate::plain::{keno, slots, sound};
use crate::wording::{party as words, prompts, questions, refusals, rounds};

/// What can be chosen at the start of a turn.
enum TurnChoice {
    Booth(PartyBooth),
    NewParty,
}

/// Plays one turn, or what is left of it, and tells its result.
pub fn play(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    dialogue.gap()?;
    dialogue.say_all([words::turn(party), words::scores(party), words::need(party)])?;
    let choice = if party.may_choose() {
        ask_booth(dialogue, party)?
    } else {
        TurnChoice::Booth(PartyBooth::Plinko)
    };
    let played = match choice {
        TurnChoice::Booth(PartyBooth::Plinko) => play_plinko(dialogue, party),
        TurnChoice::Booth(PartyBooth::Slots) => play_slots(dialogue, party),
        TurnChoice::Booth(PartyBooth::Keno) => play_keno(dialogue, party),
        TurnChoice::NewParty => return give_up(dialogue),
    };
    let Some(after) = dialogue.engine.party().current().cloned() else { return played };
    match played {
        Ok(()) => dialogue.say(words::result(party, &after)),
        // Until a disc has been dropped, going back leads to the booths.
        Err(Interruption::Back) if after.may_choose() => Ok(()),
        Err(interruption) => Err(interruption),
    }
}

/// Asks for a booth by its number or its name. The player may ask for a new party instead.
fn ask_booth(dialogue: &mut Dialogue, party: &Party) -> DialogueResult<TurnChoice> {
    let offers = |theory| PartyBooth::ALL.map(|booth| words::offer(party, booth, theory));
    let on_offer = offers(dialogue.engine.theory());
    dialogue.change_topic(None);
    let limit = dialogue.offer(words::BOOTHS, &on_offer.each_ref().map(String::as_str))?;
    offer_help(dialogue, offers(Theory::Shown).into());
    let suggestion = party.suggestion();
    let question = format!("{}, {}", words::BOOTH.label, refusals::range(limit));
    let prompt = prompts::with_usual(&question, words::booth_name(suggestion));
    dialogue.note_opened_choice();
    dialogue.ask_at_menu(&prompt, |text| {
        parse_choice(text, limit, suggestion).map_err(|refusal| refusal.to_string())
    })
}

fn parse_choice(text: &str, limit: Limit, suggestion: PartyBooth) -> Result<TurnChoice, Refusal> {
    let text = text.to_lowercase();
    let named = PartyBooth::ALL.into_iter().find(|booth| booth.game().id() == text);
    let booth = match (text.as_str(), named) {
        ("", _) => suggestion,
        ("n" | "new", _) => return Ok(TurnChoice::NewParty),
        (_, Some(booth)) => booth,
        (number, None) => PartyBooth::ALL[limit.parse(number)? as usize - 1],
    };
    Ok(TurnChoice::Booth(booth))
}

fn give_up(dialogue: &mut Dialogue) -> DialogueResult {
    if dialogue.confirm(words::GIVE_UP)? {
        dialogue.engine.party_mut().close();
    }
    Ok(())
}

/// Drops the discs that are left of the turn. The aim starts in the middle, and then stays put.
fn play_plinko(dialogue: &mut Dialogue, before: &Party) -> DialogueResult {
    let board = &before.booths().rules().plinko;
    let mut aim = board.middle();
    while let Some(party) = dialogue.engine.party().current()
        && is_same_turn(before, party)
    {
        let chances = board.drop_slots().map(|slot| words::chance_from(party, slot, Theory::Shown));
        let chances = chances.collect();
        let range = refusals::range(board.drop_limit());
        let question = format!("{}. {}, {range}", words::disc(party), questions::DROP_SLOT);
        offer_help(dialogue, chances);
        aim = dialogue.ask(&prompts::with_usual(&question, aim.number()), |text| {
            if text.is_empty() { Ok(aim) } else { board.drop_slot(board.drop_limit().parse(text)?) }
        })?;
        let Some(dropped) = dialogue.engine.party_mut().drop_disc(aim) else { break };
        let path = dropped.shower.lead();
        dialogue.say(words::landed(path.pocket(), dropped.shower.totals.won))?;
        sound::play_cues(dialogue, cues::fall::cues(path, dropped.setup, &board.odds(aim)))?;
    }
    Ok(())
}

/// Returns whether no turn has ended between two moments of a party.
fn is_same_turn(before: &Party, now: &Party) -> bool {
    before.turns().len() == now.turns().len()
}

fn play_slots(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    let Some(settled) = dialogue.engine.party_mut().spin() else { return Ok(()) };
    let spin = &settled.paid.round;
    let machine = &party.booths().rules().slots;
    dialogue.say_all(slots::grid(spin, dialogue.style.spoken))?;
    dialogue.say_all(spin.wins.iter().map(|win| words::win(win, machine)))?;
    let cheer = cues::party::cheer(party.booths(), PartyBooth::Slots, settled.paid.receipt.pay);
    sound::play_cues(dialogue, spin.cues(false, cheer))
}

fn play_keno(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    let ticket = ask_ticket(dialogue, party)?;
    let Some(settled) = dialogue.engine.party_mut().draw(&ticket) else { return Ok(()) };
    let draw = &settled.paid.round;
    let spoken = dialogue.style.spoken;
    dialogue.say_all([
        rounds::picks(draw, spoken),
        rounds::board(draw, spoken),
        words::hits(draw),
    ])?;
    let cheer = cues::party::cheer(party.booths(), PartyBooth::Keno, draw.pay);
    sound::play_cues(dialogue, draw.cues(false, cheer))
}

/// Asks for picks until the ticket is full. An empty answer fills the rest at random.
fn ask_ticket(dialogue: &mut Dialogue, party: &Party) -> DialogueResult<Ticket> {
    let mut picks = party.booths().blank_ticket();
    let spots = picks.spots().count();
    dialogue.say(prompts::how_to_pick(spots, party.booths().rules().keno.numbers()))?;
    loop {
        let text = dialogue.answer(&words::pick(picks.numbers().len() + 1, spots))?;
        if text.is_empty() {
            party.quick_pick(&mut picks);
        }
        let refusals =
            keno::mark_all(&mut picks, &keno::words_of(&text), |picks| party.quick_pick(picks));
        dialogue.say_all(refusals)?;
        if let Ok(ticket) = picks.ticket() {
            return Ok(ticket);
        }
    }
}
