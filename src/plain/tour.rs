//! Plays the Tour line by line. An empty answer takes the suggestion.

use super::dialogue::{Dialogue, DialogueResult, PromptHelp};
use super::sound;
use crate::cues;
use crate::model::limit::{Limit, Quantity};
use crate::model::refusal::parse_yes_or_no;
use crate::model::tour::{DISCS, POCKETS, Place, Placement, ROWS, Stage, Tour, TourBoard};
use crate::wording::{capitalised, prompts, questions, refusals, tour as words};

pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.change_topic(None);
    dialogue.say_paragraph(words::COMMANDS)?;
    loop {
        dialogue.engine.tour_mut().open();
        play(dialogue)?;
        show_card(dialogue)?;
        dialogue.note_opened_choice();
        let again = dialogue.ask(words::ANOTHER, |text| {
            if text.is_empty() { Ok(false) } else { parse_yes_or_no(text) }
        })?;
        if !again {
            return Ok(());
        }
    }
}

/// Plays the present tour to its end.
fn play(dialogue: &mut Dialogue) -> DialogueResult {
    if dialogue.engine.tour().current().is_over() {
        dialogue.say(words::ending(dialogue.engine.tour().current()))?;
    }
    let mut announced_stop = None;
    while !dialogue.engine.tour().current().is_over() {
        let tour = dialogue.engine.tour().current().clone();
        if announced_stop != Some(tour.stop()) {
            announced_stop = Some(tour.stop());
            announce(dialogue, &tour)?;
        }
        if tour.stage() == Stage::Placing {
            place_peg(dialogue, &tour)?;
        } else {
            drop_disc(dialogue, &tour)?;
        }
    }
    Ok(())
}

/// Introduces a stop: its target, its board and, if it is being resumed, the score so far.
fn announce(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    dialogue.gap()?;
    dialogue.say_all([
        words::stop(tour),
        format!("{}. {}", words::stop_name(tour), words::pockets(tour.board())),
    ])?;
    if !dialogue.style.spoken {
        dialogue.say_all(picture(tour))?;
    }
    for kind in words::pegs(tour.board()) {
        dialogue.say_paragraph(&kind)?;
    }
    if tour.discs_left() < DISCS {
        dialogue.say(words::standing(tour))?;
    }
    Ok(())
}

/// Draws the board in text: the drop slots, the rows of pegs, and the pays of the pockets.
fn picture(tour: &Tour) -> Vec<String> {
    let slots = (0..POCKETS).map(|slot| slot.to_string());
    let mut lines = vec![spaced_out(slots)];
    for row in 0..ROWS {
        let marks = Place::all().filter(|place| place.row == row).map(|place| mark(tour, place));
        let indent = if row % 2 == 0 { "" } else { "   " };
        lines.push(format!("{indent}{}", spaced_out(marks)));
    }
    let pays = tour.board().pockets.iter().map(|pays| format!("[{pays}]"));
    lines.push(spaced_out(pays));
    lines
}

/// Returns a special peg's first two letters, a socket's number, or a dot for a plain peg.
fn mark(tour: &Tour, place: Place) -> String {
    if let Some(peg) = tour.board().peg(place) {
        return words::name(peg)[..2].to_owned();
    }
    match tour.sockets().iter().position(|&socket| socket == place) {
        Some(index) => format!("({})", index + 1),
        None => ".".into(),
    }
}

/// Sets marks side by side, each in the middle of six columns.
fn spaced_out(marks: impl Iterator<Item = String>) -> String {
    let line: String = marks.map(|mark| format!("{mark:^6}")).collect();
    line.trim_end().to_owned()
}

/// Asks for a number, where Enter alone gives the `usual` one. Meanwhile `c` gives the chance to
/// pass on `board` from the slot `aim`, and `o` gives it from every slot.
fn ask(
    dialogue: &mut Dialogue,
    question: &str,
    limit: Limit,
    usual: u64,
    board: &TourBoard,
    aim: u8,
) -> DialogueResult<u64> {
    let tour = dialogue.engine.tour().current().clone();
    let chances: Vec<f64> = (0..POCKETS as u8).map(|slot| tour.chance_on(board, slot)).collect();
    dialogue.prompt_help = Some(PromptHelp {
        help: format!("{} {}", words::about(), words::COMMANDS),
        odds: (0..).zip(&chances).map(|(slot, &chance)| words::chance_from(slot, chance)).collect(),
    });
    let prompt = prompts::with_usual(&format!("{question}, {}", refusals::range(limit)), usual);
    let answer = loop {
        let text = match dialogue.answer(&prompt) {
            Ok(text) => text.to_lowercase(),
            Err(interruption) => break Err(interruption),
        };
        match text.as_str() {
            "c" | "chance" => {
                let chance = chances[usize::from(aim)];
                dialogue.say(words::chance(chance, dialogue.engine.theory()))?;
            }
            "" => break Ok(usual),
            number => match limit.parse(number) {
                Ok(number) => break Ok(number),
                Err(refusal) => dialogue.say(refusal)?,
            },
        }
    };
    dialogue.prompt_help = None;
    answer
}

/// Asks which of the offered pegs to take and where to put it, and then places it.
fn place_peg(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let theory = dialogue.engine.theory();
    let aim = tour.best_aim(tour.board());
    let with_chance = |choice: String, placement| {
        let chance = match tour.board_with(placement) {
            Some(board) => tour.chance_on(&board, tour.best_aim(&board)),
            None => 0.0,
        };
        words::with_chance(&choice, chance, theory)
    };

    let mut pegs = Vec::new();
    for (offer, &peg) in tour.offers().iter().enumerate() {
        pegs.push(with_chance(words::explained(peg), tour.suggested_placement(Some(offer))));
    }
    let suggested_offer = tour.suggested_placement(None).offer;
    let offer = choose(dialogue, words::CHOOSE_A_PEG, &pegs, suggested_offer, tour.board(), aim)?;

    let mut places = Vec::new();
    for (socket, &place) in tour.sockets().iter().enumerate() {
        places.push(with_chance(capitalised(&words::place(place)), Placement { offer, socket }));
    }
    let suggested_socket = tour.suggested_placement(Some(offer)).socket;
    let socket = choose(dialogue, words::WHERE, &places, suggested_socket, tour.board(), aim)?;

    dialogue.engine.tour_mut().place_peg(Placement { offer, socket });
    dialogue.note_opened_choice();
    Ok(())
}

/// Offers a list, and returns the index of what is chosen. `board` and `aim` are as for [`ask`].
fn choose(
    dialogue: &mut Dialogue,
    title: &str,
    choices: &[String],
    suggested: usize,
    board: &TourBoard,
    aim: u8,
) -> DialogueResult<usize> {
    dialogue.change_topic(None);
    let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
    let limit = dialogue.offer(title, &choices)?;
    dialogue.note_opened_choice();
    let number = ask(dialogue, title, limit, suggested as u64 + 1, board, aim)?;
    Ok(number as usize - 1)
}

/// Asks for a slot, drops a disc from it, and tells what came of it.
fn drop_disc(dialogue: &mut Dialogue, tour: &Tour) -> DialogueResult {
    let limit = Limit { quantity: Quantity::Slot, min: 0, max: POCKETS as u64 - 1 };
    let suggested = tour.suggested_aim();
    let aim = tour.last_aim().unwrap_or(suggested);
    let slot =
        ask(dialogue, questions::DROP_SLOT, limit, suggested.into(), tour.board(), aim)? as u8;
    let Some(disc) = dialogue.engine.tour_mut().drop_disc(slot) else { return Ok(()) };
    let after = dialogue.engine.tour().current().clone();
    let was_first_disc = tour.discs_left() == DISCS;
    if was_first_disc {
        dialogue.say(words::chance(tour.chance(slot), dialogue.engine.theory()))?;
    }
    let fall = words::fall(&disc.fall);
    let verdict = words::verdict(tour, &after);
    if verdict.is_empty() {
        dialogue.say(format!("{fall} {}", words::standing(&after)))?;
    } else {
        dialogue.say(fall)?;
        dialogue.say_all(verdict)?;
    }
    sound::play_cues(dialogue, cues::tour::cues(&disc.fall, tour, &after))
}

/// Sums up a tour that is over, and closes it.
fn show_card(dialogue: &mut Dialogue) -> DialogueResult {
    let tour = dialogue.engine.tour().current().clone();
    let card = words::card(&tour, dialogue.engine.tour().best_score(), dialogue.engine.theory());
    dialogue.say(words::stops(&tour))?;
    dialogue.say_all(card.map(|(name, figure)| format!("{name}: {figure}.")))?;
    dialogue.say(words::how_to_share(&tour))?;
    dialogue.engine.tour_mut().close();
    Ok(())
}
