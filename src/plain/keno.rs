//! Keno, line by line.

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
use crate::wording::keno_pays;

use crate::wording::menus::{self, KenoChoice};
use crate::wording::{prompts, questions, rounds};

pub fn play(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult {
    let mut bet = ask_bet(dialogue, spots)?;
    paid::run(dialogue, bet.clone(), 1, show)?;
    dialogue.repeat_menu(&menus::KENO, KenoChoice::Quit, |dialogue, choice| {
        let mut games = 1;
        match choice {
            KenoChoice::Several => games = dialogue.ask_number(questions::GAMES, Limit::GAMES)?,
            KenoChoice::NewTicket => bet = ask_bet(dialogue, bet.ticket.spots())?,
            KenoChoice::Spots => {
                let changed = ask_spots(dialogue).and_then(|spots| ask_bet(dialogue, spots));
                bet = changed
                    .inspect_err(|_| dialogue.topic = Some(Setup::Keno(bet.ticket.spots())))?;
            }
            KenoChoice::Again | KenoChoice::Quit => {}
        }
        paid::run(dialogue, bet.clone(), games, show)
    })
}

fn ask_bet(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult<KenoBet> {
    dialogue.topic = Some(Setup::Keno(spots));
    dialogue.say_paragraph(&keno_pays(&dialogue.engine.odds(Setup::Keno(spots))))?;
    dialogue.say(rounds::balance(dialogue.engine.arcade().credits()))?;
    paid::offer_refill(dialogue, Game::Keno)?;
    if dialogue.engine.arcade().needs_refill(Game::Keno) {
        return Err(Interruption::Back);
    }
    let credits = dialogue.engine.arcade().credits();
    let prompt = prompts::wager(Amount::whole(credits.whole_part().min(Wager::LARGEST)));
    let wager = dialogue.ask(&prompt, |text| Wager::parse(text)?.within(credits))?;
    Ok(KenoBet { ticket: ask_ticket(dialogue, spots)?, wager })
}

fn ask_spots(dialogue: &mut Dialogue) -> DialogueResult<Spots> {
    let keno = dialogue.engine.rules().keno.clone();
    let offered: Vec<u8> = keno.offered_spots().map(Spots::count).collect();
    dialogue.ask(&prompts::spots(&offered), |text| keno.parse_spots(text))
}

fn ask_ticket(dialogue: &mut Dialogue, spots: Spots) -> DialogueResult<Ticket> {
    let mut picks = dialogue.engine.rules().keno.blank_ticket(spots);
    dialogue.say(prompts::how_to_pick(spots.count(), dialogue.engine.rules().keno.numbers()))?;
    loop {
        let answer = dialogue.answer(&prompts::pick(picks.numbers().len() + 1, spots.count()))?;
        let words: Vec<&str> =
            answer.split([',', ' ', '\t']).filter(|word| !word.is_empty()).collect();
        let (before, spoken) = (picks.numbers().len(), dialogue.style.spoken);
        let refusals = mark_all(dialogue, &mut picks, &words);
        dialogue.say_all(&refusals)?;
        match picks.ticket() {
            Ok(ticket) => return Ok(ticket),
            Err(too_few) if words.is_empty() => dialogue.say(too_few)?,
            Err(_) if picks.numbers().len() < before => {
                dialogue.say(prompts::picked_so_far(picks.numbers(), spoken))?
            }
            Err(_) if words.len() == 1 || refusals.is_empty() || picks.numbers().is_empty() => {}
            Err(_) => dialogue.say(prompts::picked_so_far(picks.numbers(), spoken))?,
        }
    }
}

/// A line with a pick too many is refused whole: which to leave out is not ours to guess.
fn mark_all(dialogue: &mut Dialogue, picks: &mut Picks, words: &[&str]) -> Vec<Refusal> {
    let (before, mut refusals) = (picks.clone(), Vec::new());
    for &word in words {
        match word {
            "u" | "U" | "undo" => picks.undo(),
            "r" | "R" => dialogue.engine.arcade_mut().quick_pick(picks),
            number => refusals.extend(picks.mark_typed(number).err()),
        }
    }
    if refusals.iter().any(|refusal| matches!(refusal, Refusal::TicketFull { .. })) {
        *picks = before;
    }
    refusals.dedup();
    refusals
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Draw>) -> DialogueResult {
    let (draw, spoken) = (&paid.round, dialogue.style.spoken);
    // A listener cannot glance from one list to the other.
    let matched = (spoken && draw.hits() > 0).then(|| rounds::matched(draw));
    dialogue.say_result(
        rounds::draw(paid),
        matched.into_iter().chain([rounds::picks(draw, spoken), rounds::board(draw, spoken)]),
    )
}
