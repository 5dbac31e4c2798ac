//! Plinko and the Galton board, line by line.

use super::dialogue::{Dialogue, DialogueResult};
use super::paid::offer_refill;
use super::sound;
use crate::engine::dropped::Dropped;
use crate::model::games::Game;
use crate::model::games::Setup;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::model::limit::Limit;
use crate::wording::setup_title;

use crate::wording::{prompts, questions, rounds};

pub fn plinko(dialogue: &mut Dialogue) -> DialogueResult {
    let board = dialogue.engine.rules().plinko.clone();
    dialogue.menu(&prompts::PLINKO, |dialogue, choice| {
        let from = ask_slot(dialogue, &board)?;
        let discs = ask_discs(dialogue, choice == 2)?;
        let dropped = match dialogue.engine.arcade_mut().drop_plinko(from, discs.unwrap_or(1)) {
            Ok(dropped) => dropped,
            Err(refusal) => {
                return dialogue.say(refusal).and_then(|()| offer_refill(dialogue, Game::Plinko));
            }
        };
        dialogue.engine.save_now();
        show(dialogue, &board, &dropped, discs.is_some())?;
        dialogue
            .say_all((Some(dropped.shower.totals.rounds) < discs).then_some(rounds::RAN_OUT))?;
        dialogue
            .offer_again(&Vec::from_iter([choice, from.number().into()].into_iter().chain(discs)))
    })
}

pub fn galton(dialogue: &mut Dialogue, mut galton: Galton) -> DialogueResult {
    dialogue.menu(&prompts::GALTON, |dialogue, choice| {
        galton = match choice {
            3 => dialogue.ask(&prompts::number(questions::ROWS, Limit::ROWS), |text| {
                galton.with_rows(Limit::ROWS.parse(text)?)
            })?,
            4 => galton.with_right(dialogue.ask(prompts::CHANCE, str::parse)?),
            _ => {
                let discs = ask_discs(dialogue, choice == 2)?;
                let dropped = dialogue.engine.arcade_mut().drop_galton(galton, discs.unwrap_or(1));
                show(dialogue, &galton.board(), &dropped, discs.is_some())?;
                return dialogue.offer_again(&Vec::from_iter([choice].into_iter().chain(discs)));
            }
        };
        dialogue.topic = Some(Setup::Galton(galton));
        dialogue.say(format!("{}.", setup_title(Setup::Galton(galton))))
    })
}

pub fn ask_slot(dialogue: &mut Dialogue, board: &Board) -> DialogueResult<DropSlot> {
    let limit = board.drop_limit();
    let prompt = prompts::number(questions::DROP_SLOT, limit);
    let from = dialogue.ask(&prompt, |text| board.drop_slot(limit.parse(text)?))?;
    dialogue.topic = Some(Setup::Plinko(from));
    Ok(from)
}

fn ask_discs(dialogue: &mut Dialogue, many: bool) -> DialogueResult<Option<u64>> {
    many.then(|| dialogue.ask_number(questions::DISCS, Limit::DISCS)).transpose()
}

pub fn show(
    dialogue: &mut Dialogue,
    board: &Board,
    dropped: &Dropped,
    many: bool,
) -> DialogueResult {
    let (Dropped { setup, shower, .. }, spoken) = (dropped, dialogue.style.spoken);
    let counts = (0..board.values().len()).map(|slot| (slot, shower.tally.count(slot)));
    let details = match (many, spoken) {
        (true, _) => counts
            .filter(|&(_, discs)| discs > 0 || !spoken)
            .map(|(slot, discs)| rounds::landed_in(setup.game(), slot, discs, spoken))
            .collect(),
        (false, true) => vec![rounds::path(shower.lead())],
        (false, false) => picture(board, shower.lead()),
    };
    let mut result = rounds::drop(setup.game(), board, shower.lead(), shower.totals);
    if !shower.totals.staked.is_zero() {
        result = format!("{result} {}", rounds::balance(dialogue.engine.arcade().credits()));
    }
    dialogue.say_result(result, details)?;
    sound::of_drop(dialogue, dropped)
}

fn picture(board: &Board, path: DiscPath) -> Vec<String> {
    let row = |row| {
        let disc = path.position(row);
        let mark = |column: u8| match column {
            _ if column == disc => 'O',
            _ if column % 2 != disc % 2 => '.',
            _ => ' ',
        };
        (0..=board.right_wall()).map(mark).collect::<String>().trim_end().to_owned()
    };
    (0..=path.bounces()).map(row).collect()
}
