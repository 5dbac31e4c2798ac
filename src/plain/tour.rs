//! The Tour, line by line. An empty answer takes the suggestion.

use super::dialogue::{Dialogue, DialogueResult, PromptHelp};
use super::sound;
use crate::model::limit::{Limit, Quantity};
use crate::model::refusal::parse_yes_or_no;
use crate::model::tour::{DISCS, POCKETS, Place, Placement, ROWS, Stage, Tour, TourBoard};
use crate::wording::{capitalised, prompts, questions, refusals, tour as words};

pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.turn_to(None);
    dialogue.say_paragraph(words::COMMANDS)?;
    loop {
        dialogue.engine.tour_mut().open();
        play(dialogue)?;
        show_card(dialogue)?;
        let again = dialogue.ask(words::ANOTHER, |text| {
            if text.is_empty() { Ok(false) } else { parse_yes_or_no(text) }
        })?;
        if !again {
            return Ok(());
        }
    }
}

fn play(dialogue: &mut Dialogue) -> DialogueResult {
    let mut announced = None;
    if dialogue.engine.tour().current().is_over() {
        dialogue.say(words::ending(dialogue.engine.tour().current()))?;
    }
    while !dialogue.engine.tour().current().is_over() {
        let tour = dialogue.engine.tour().current().clone();
        if announced.replace(tour.stop()) != Some(tour.stop()) {
            announce(dialogue, &tour)?;
        }
        if tour.stage() == Stage::Placing {
            place(dialogue, &tour)
        } else {
            drop_disc(dialogue, &tour)
        }?;
    }
    Ok(())
}

fn announce(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    dialogue.gap()?;
    dialogue.say_all([
        words::stop(tour),
        format!("{}. {}", words::stop_name(tour), words::pockets(tour.board())),
    ])?;
    if !dialogue.style.spoken {
        dialogue.say_all(picture(tour))?;
    }
    words::pegs(tour.board()).iter().try_for_each(|kind| dialogue.say_paragraph(kind))?;
    dialogue.say_all((tour.discs_left() < DISCS).then(|| words::standing(tour)))
}

/// A special peg is its first two letters, and a socket its number.
fn picture(tour: &Tour) -> Vec<String> {
    let mark = |place: Place| match (
        tour.board().peg(place),
        tour.sockets().iter().position(|&socket| socket == place),
    ) {
        (Some(peg), _) => words::name(peg)[..2].to_owned(),
        (None, Some(socket)) => format!("({})", socket + 1),
        (None, None) => ".".into(),
    };
    let line = |row: u8, marks: Vec<String>| {
        let marks: String = marks.iter().map(|mark| format!("{mark:^6}")).collect();
        format!("{}{}", "   ".repeat(usize::from(row % 2)), marks.trim_end())
    };
    let pegs = (0..ROWS)
        .map(|row| line(row, Place::all().filter(|place| place.row == row).map(mark).collect()));
    let slots = line(0, (0..POCKETS).map(|slot| slot.to_string()).collect());
    [slots]
        .into_iter()
        .chain(pegs)
        .chain([line(0, tour.board().pockets.map(|pays| format!("[{pays}]")).into())])
        .collect()
}

/// `aim` is the slot that the chance is given for, on request.
fn ask(
    dialogue: &mut Dialogue,
    question: &str,
    limit: Limit,
    usual: u64,
    (board, aim): (&TourBoard, u8),
) -> DialogueResult<u64> {
    let tour = dialogue.engine.tour().current().clone();
    let chances = (0..POCKETS as u8).map(|slot| tour.chance_on(board, slot)).collect::<Vec<_>>();
    dialogue.prompt_help = Some(PromptHelp {
        help: format!("{} {}", words::about(), words::COMMANDS),
        odds: (0..).zip(&chances).map(|(slot, &chance)| words::chance_from(slot, chance)).collect(),
    });
    let prompt = prompts::with_usual(&format!("{question}, {}", refusals::range(limit)), usual);
    let answer = loop {
        match dialogue.answer(&prompt).map(|text| text.to_lowercase()) {
            Ok(text) if text == "c" || text == "chance" => {
                dialogue.say(words::chance(chances[usize::from(aim)], dialogue.engine.theory()))?
            }
            Ok(text) if text.is_empty() => break Ok(usual),
            Ok(text) => match limit.parse(&text) {
                Ok(number) => break Ok(number),
                Err(refusal) => dialogue.say(refusal)?,
            },
            Err(leave) => break Err(leave),
        }
    };
    dialogue.prompt_help = None;
    answer
}

fn place(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let (theory, present) = (dialogue.engine.theory(), (tour.board(), tour.best_aim(tour.board())));
    let with_chance = |choice: String, placement| {
        let chance = tour
            .board_with(placement)
            .map_or(0.0, |board| tour.chance_on(&board, tour.best_aim(&board)));
        words::with_chance(&choice, chance, theory)
    };
    let choose = |dialogue: &mut Dialogue, title, choices: Vec<String>, usual: usize| {
        dialogue.turn_to(None);
        let limit = dialogue.offer(title, &Vec::from_iter(choices.iter().map(String::as_str)))?;
        ask(dialogue, title, limit, usual as u64 + 1, present).map(|number| number as usize - 1)
    };
    let offers = tour.offers().iter().enumerate().map(|(offer, &peg)| {
        with_chance(words::explained(peg), tour.suggested_placement(Some(offer)))
    });
    let offer = choose(
        dialogue,
        words::CHOOSE_A_PEG,
        offers.collect(),
        tour.suggested_placement(None).offer,
    )?;
    let sockets = tour.sockets().iter().enumerate().map(|(socket, &place)| {
        with_chance(capitalised(&words::place(place)), Placement { offer, socket })
    });
    let socket = choose(
        dialogue,
        words::WHERE,
        sockets.collect(),
        tour.suggested_placement(Some(offer)).socket,
    )?;
    dialogue.engine.tour_mut().place_peg(Placement { offer, socket });
    Ok(())
}

fn drop_disc(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let (limit, usual) =
        (Limit { quantity: Quantity::Slot, min: 0, max: POCKETS as u64 - 1 }, tour.suggested_aim());
    let slot = ask(
        dialogue,
        questions::DROP_SLOT,
        limit,
        usual.into(),
        (tour.board(), tour.last_aim().unwrap_or(usual)),
    )? as u8;
    let Some(disc) = dialogue.engine.tour_mut().drop_disc(slot) else { return Ok(()) };
    let after = dialogue.engine.tour().current().clone();
    dialogue.say_all(
        (tour.discs_left() == DISCS)
            .then(|| words::chance(tour.chance(slot), dialogue.engine.theory())),
    )?;
    match words::verdict(tour, &after) {
        none if none.is_empty() => {
            dialogue.say(format!("{} {}", words::fall(&disc.fall), words::standing(&after)))?
        }
        verdict => dialogue.say_all([words::fall(&disc.fall)].into_iter().chain(verdict))?,
    }
    sound::play_cues(dialogue, crate::cues::tour::cues(&disc.fall, tour, &after))
}

fn show_card(dialogue: &mut Dialogue) -> DialogueResult {
    let tour = dialogue.engine.tour().current().clone();
    let card = words::card(&tour, dialogue.engine.tour().best_score(), dialogue.engine.theory());
    dialogue.say(words::stops(&tour))?;
    dialogue.say_all(card.map(|(name, figure)| format!("{name}: {figure}.")))?;
    dialogue.say(words::how_to_share(&tour))?;
    dialogue.engine.tour_mut().close();
    Ok(())
}
