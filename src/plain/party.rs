//! Plays Party line by line. An empty answer keeps a name, or takes the suggestion.

use super::dialogue::{Dialogue, DialogueResult, Interruption, PromptHelp};
use super::{forms, keno, slots, sound};
use crate::cues::time::StageTime;
use crate::cues::{self, Cued};
use crate::model::games::ticket::Ticket;
use crate::model::limit::Limit;
use crate::model::odds::prediction::Theory;
use crate::model::party::{Party, PartyBooth, PartySize};
use crate::model::refusal::{Refusal, parse_yes_or_no};
use crate::ui::forms::party::{Action, PartyForm};
use crate::ui::forms::{ByLine, Form, Prompt, Step, TextPrompt};
use crate::wording::{party as words, prompts, questions, refusals, rounds};

/// Plays parties until the players leave. A `size` replaces that of the plan.
pub fn run(dialogue: &mut Dialogue, size: Option<PartySize>) -> DialogueResult {
    if let Some(size) = size {
        dialogue.engine.party_mut().change_plan(|plan| plan.size = size);
    }
    dialogue.change_topic(None);
    let ended = play(dialogue);
    dialogue.prompt_help = None;
    ended
}

fn play(dialogue: &mut Dialogue) -> DialogueResult {
    loop {
        match dialogue.engine.party().current().cloned() {
            None => set_up(dialogue)?,
            Some(party) if party.is_over() => {
                show_podium(dialogue, &party)?;
                if !ask_for_rematch(dialogue)? {
                    return Ok(());
                }
                dialogue.engine.party_mut().begin();
            }
            Some(party) => take_turn(dialogue, &party)?,
        }
    }
}

/// Sets what `h` and `o` say. With no `odds` of the moment, `o` describes the booths.
fn offer_help(dialogue: &mut Dialogue, odds: Vec<String>) {
    let about = words::about(dialogue.engine.party().booths(), dialogue.engine.theory());
    let odds = if odds.is_empty() { vec![about.clone()] } else { odds };
    dialogue.prompt_help = Some(PromptHelp { help: format!("{about} {}", words::COMMANDS), odds });
}

/// Asks for each name in turn, and then begins the party.
fn set_up(dialogue: &mut Dialogue) -> DialogueResult {
    offer_help(dialogue, Vec::new());
    let size = words::size(dialogue.engine.party().plan().size);
    dialogue.say_paragraph(&format!("{size} {}", words::HOW_TO_SET_UP))?;
    let mut named = 0;
    loop {
        let rows = PartyForm.rows(&dialogue.engine);
        let mut names = rows.into_iter().filter(|row| row.by_line == ByLine::Listed);
        let Some(row) = names.nth(named) else { break };
        let Some(question) = question_of(dialogue, row.action) else { break };
        let text =
            dialogue.ask_name(&question.line_prompt, |text| Ok::<_, Refusal>(text.to_owned()))?;
        if change_size(dialogue, &text)? {
            continue;
        }
        if text.is_empty() || answer(dialogue, &question, &text)? {
            named += 1;
        }
    }
    dialogue.say_paragraph(&format!("{} {}", words::IDEA, words::COMMANDS))?;
    forms::perform(dialogue, &mut PartyForm, Action::Start)?;
    Ok(())
}

/// Returns the question that one of the form's actions asks.
fn question_of(dialogue: &mut Dialogue, action: Action) -> Option<TextPrompt<Action>> {
    match PartyForm.perform(action, &mut dialogue.engine) {
        Step::Ask(Prompt::Text(question)) => Some(question),
        _ => None,
    }
}

/// Answers one of the form's questions, and returns whether the answer was accepted.
fn answer(
    dialogue: &mut Dialogue,
    question: &TextPrompt<Action>,
    text: &str,
) -> DialogueResult<bool> {
    match (question.read)(text) {
        Ok(action) => forms::perform(dialogue, &mut PartyForm, action).map(|_| true),
        Err(reason) => dialogue.say(reason).map(|()| false),
    }
}

/// Acts on a line such as `players 3` or `rounds`, and returns whether it was one.
fn change_size(dialogue: &mut Dialogue, text: &str) -> DialogueResult<bool> {
    let (word, value) = text.split_once(' ').unwrap_or((text, ""));
    let is_called =
        |by_line: &ByLine| matches!(by_line, ByLine::Word(own) if own.eq_ignore_ascii_case(word));
    let rows = PartyForm.rows(&dialogue.engine);
    let Some(row) = rows.into_iter().find(|row| is_called(&row.by_line)) else { return Ok(false) };
    if value.is_empty() {
        forms::perform(dialogue, &mut PartyForm, row.action)?;
    } else if let Some(question) = question_of(dialogue, row.action) {
        answer(dialogue, &question, value.trim())?;
    }
    Ok(true)
}

/// Returns whether no turn has ended between two moments of a party.
fn is_same_turn(before: &Party, now: &Party) -> bool {
    before.turns().len() == now.turns().len()
}

/// Plays one turn, or what is left of it, and tells its result.
fn take_turn(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    dialogue.gap()?;
    dialogue.say_all([words::turn(party), words::scores(party), words::need(party)])?;
    let booth =
        if party.may_choose() { ask_booth(dialogue, party)? } else { Some(PartyBooth::Plinko) };
    let played = match booth {
        Some(PartyBooth::Plinko) => play_plinko(dialogue, party),
        Some(PartyBooth::Slots) => play_slots(dialogue, party),
        Some(PartyBooth::Keno) => play_keno(dialogue, party),
        None => return give_up(dialogue),
    };
    let Some(after) = dialogue.engine.party().current().cloned() else { return played };
    match played {
        Ok(()) => dialogue.say(words::result(party, &after)),
        // Until a disc has been dropped, going back leads to the booths.
        Err(Interruption::Back) if after.may_choose() => Ok(()),
        Err(interruption) => Err(interruption),
    }
}

/// Asks for a booth by its number or its name. It returns `None` if a new party is wanted.
fn ask_booth(dialogue: &mut Dialogue, party: &Party) -> DialogueResult<Option<PartyBooth>> {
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
        parse_booth(text, limit, suggestion).map_err(|refusal| refusal.to_string())
    })
}

fn parse_booth(
    text: &str,
    limit: Limit,
    suggestion: PartyBooth,
) -> Result<Option<PartyBooth>, Refusal> {
    let text = text.to_lowercase();
    let named = PartyBooth::ALL.into_iter().find(|booth| booth.game().id() == text);
    match text.as_str() {
        "" => Ok(Some(suggestion)),
        "n" | "new" => Ok(None),
        _ if named.is_some() => Ok(named),
        number => Ok(Some(PartyBooth::ALL[limit.parse(number)? as usize - 1])),
    }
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

/// Sums up a party that is over, and closes it.
fn show_podium(dialogue: &mut Dialogue, party: &Party) -> DialogueResult {
    dialogue.engine.party_mut().close();
    offer_help(dialogue, Vec::new());
    dialogue.gap()?;
    dialogue.say(words::ending(party))?;
    dialogue.say_all(party.ranking().into_iter().map(|player| words::standing(party, player)))?;
    dialogue.gap()?;
    dialogue.say_table(&words::booths_played(party))?;
    // The podium is told at once, so its fanfare takes the place of the last turn's sounds.
    sound::hush(dialogue)?;
    sound::play_cues(dialogue, vec![(StageTime::ZERO, cues::party::PODIUM)])
}

fn ask_for_rematch(dialogue: &mut Dialogue) -> DialogueResult<bool> {
    dialogue.note_opened_choice();
    dialogue
        .ask(words::ANOTHER, |text| if text.is_empty() { Ok(false) } else { parse_yes_or_no(text) })
}
