//! Keno, line by line.

use super::dialogue::{Dialogue, Leave, Talk};
use super::paid::{PaidGame, offer_refill};
use crate::model::keno::{Draw, Spots};
use crate::model::number::Limit;
use crate::model::purse::{Credits, LARGEST_AMOUNT, Paid};
use crate::model::refusal::Refusal;
use crate::model::setup::Setup;
use crate::model::ticket::{Picks, Ticket, Wager};
use crate::wording::figures::{count, list};
use crate::wording::{refusals, rounds};

struct Bet {
    ticket: Ticket,
    wager: Wager,
}

pub fn play(dialogue: &mut Dialogue, spots: Spots) -> Talk {
    let mut bet = Bet::ask(dialogue, spots)?;
    bet.play(dialogue, 1)?;
    let choices =
        ["The same ticket again", "Several games", "A new ticket", "Change spots", "Quit"];
    dialogue.menu("Keno", &choices, |dialogue, choice| {
        let mut games = 1;
        match choice {
            2 => games = dialogue.ask_number("How many games", Limit::GAMES)?,
            3 => bet = Bet::ask(dialogue, bet.ticket.spots())?,
            4 => {
                let changed = ask_spots(dialogue).and_then(|spots| Bet::ask(dialogue, spots));
                bet = changed
                    .inspect_err(|_| dialogue.topic = Some(Setup::Keno(bet.ticket.spots())))?;
            }
            _ => {}
        }
        bet.play(dialogue, games)
    })
}

impl Bet {
    fn ask(dialogue: &mut Dialogue, spots: Spots) -> Talk<Self> {
        dialogue.topic = Some(Setup::Keno(spots));
        dialogue.say_paragraph(&crate::wording::rules::keno_pays(
            &dialogue.visit.notebook.odds(Setup::Keno(spots)),
        ))?;
        dialogue.say(rounds::balance(dialogue.visit.arcade.credits()))?;
        if !offer_refill(dialogue, Wager::SMALLEST.credits())? {
            return Err(Leave::Back);
        }
        let credits = dialogue.visit.arcade.credits();
        let prompt = format!("Wager, 1 to {}: ", credits.min(Credits(LARGEST_AMOUNT)));
        let wager = dialogue.ask(&prompt, |text| Wager::parse(text)?.within(credits))?;
        Ok(Self { ticket: ask_ticket(dialogue, spots)?, wager })
    }

    fn play(&self, dialogue: &mut Dialogue, games: u64) -> Talk {
        let game = PaidGame {
            setup: Setup::Keno(self.ticket.spots()),
            least: Wager::SMALLEST.credits(),
            play: &|arcade| arcade.play_keno(&self.ticket, self.wager),
            outcome: |draw| draw.hits().into(),
            show,
        };
        game.run(dialogue, games)
    }
}

fn ask_spots(dialogue: &mut Dialogue) -> Talk<Spots> {
    let keno = dialogue.visit.rules().keno.clone();
    let offered: Vec<u8> = keno.offered_spots().map(Spots::count).collect();
    dialogue.ask(&format!("Spots, {}: ", refusals::runs(&offered)), |text| keno.parse_spots(text))
}

fn ask_ticket(dialogue: &mut Dialogue, spots: Spots) -> Talk<Ticket> {
    let keno = dialogue.visit.rules().keno.clone();
    let mut picks = Picks::new(&keno, spots);
    let wanted = count(spots.count().into(), "number");
    dialogue.say(format!(
        "Choose {wanted} from 1 to {}, or r to fill the rest at random.",
        keno.numbers()
    ))?;
    loop {
        let answer = dialogue.answer(&format!(
            "Pick {} of {}: ",
            picks.numbers().len() + 1,
            spots.count()
        ))?;
        let words: Vec<&str> = answer
            .split(|c: char| c == ',' || c.is_whitespace())
            .filter(|word| !word.is_empty())
            .collect();
        let (before, mut refusals) = (picks.clone(), Vec::<Refusal>::new());
        for word in &words {
            match *word {
                "r" | "R" => dialogue.visit.arcade.quick_pick(&mut picks),
                number => refusals.extend(picks.mark_typed(number).err()),
            }
        }
        refusals.dedup();
        // Which number the player would have left out is not ours to guess.
        if refusals.iter().any(|refusal| matches!(refusal, Refusal::TicketFull { .. })) {
            picks = before;
        }
        dialogue.say_all(&refusals)?;
        match picks.ticket() {
            Ok(ticket) => return Ok(ticket),
            Err(too_few) if words.is_empty() => dialogue.say(too_few)?,
            Err(_) if words.len() > 1 && !refusals.is_empty() => dialogue.say(format!(
                "So far: {}",
                if picks.numbers().is_empty() { "none".into() } else { list(picks.numbers(), " ") }
            ))?,
            Err(_) => {}
        }
    }
}

fn show(dialogue: &mut Dialogue, paid: &Paid<Draw>) -> Talk {
    let picks = paid.round.ticket.numbers();
    let mut board = paid.round.numbers.clone();
    board.sort_unstable();
    dialogue.say(format!("Picks: {}", list(picks, " ")))?;
    dialogue.say(format!("Board: {}", list(&board, " ")))?;
    // A listener cannot glance from one list to the other.
    if dialogue.voice.spoken && paid.round.hits() > 0 {
        dialogue.say(format!(
            "Matched: {}",
            list(picks.iter().filter(|pick| board.contains(pick)), " ")
        ))?;
    }
    dialogue.say(rounds::draw(paid))
}
