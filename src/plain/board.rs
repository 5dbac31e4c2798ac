//! Plays Plinko and the Galton board line by line.

use super::dialogue::{Dialogue, DialogueResult};
use super::paid::offer_refill;
use super::sound;
use crate::engine::dropped::Dropped;
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DiscPath, DropSlot};
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::wording::menus::{self, GaltonChoice, PlinkoChoice};
use crate::wording::{Outlet, prompts, questions, rounds, setup_title};

pub fn plinko(dialogue: &mut Dialogue) -> DialogueResult {
    dialogue.repeat_menu(&menus::PLINKO, PlinkoChoice::Quit, drop_plinko)
}

fn drop_plinko(dialogue: &mut Dialogue, choice: PlinkoChoice) -> DialogueResult {
    let board = dialogue.engine.rules().plinko.clone();
    let from = ask_slot(dialogue, &board)?;
    let mut answers = vec![menus::PLINKO.number_of(choice), from.number().into()];
    let is_many = choice == PlinkoChoice::ManyDiscs;
    let discs = ask_discs(dialogue, is_many, &mut answers)?;
    let pouring = dialogue.engine.arcade_mut().pour_plinko(from, discs);
    let dropped = match dialogue.engine.arcade_mut().drop_discs(pouring) {
        Ok(dropped) => dropped,
        Err(refusal) => {
            dialogue.say(refusal)?;
            return offer_refill(dialogue, Game::Plinko);
        }
    };
    dialogue.engine.save_now();
    show(dialogue, &board, &dropped, is_many)?;
    if dropped.shower.totals.rounds < discs {
        dialogue.say(rounds::RAN_OUT)?;
    }
    dialogue.offer_again(&answers)
}

pub fn galton(dialogue: &mut Dialogue, mut galton: Galton) -> DialogueResult {
    dialogue.repeat_menu(&menus::GALTON, GaltonChoice::Quit, |dialogue, choice| {
        galton = match choice {
            GaltonChoice::Rows => {
                let prompt = prompts::number(questions::ROWS, Limit::ROWS);
                dialogue.ask(&prompt, |text| galton.with_rows(Limit::ROWS.parse(text)?))?
            }
            GaltonChoice::Chance => {
                let right = dialogue.ask(prompts::CHANCE, str::parse)?;
                galton.with_right(right)
            }
            _ => return drop_galton(dialogue, galton, choice),
        };
        dialogue.topic = Some(Setup::Galton(galton));
        dialogue.say(format!("{}.", setup_title(Setup::Galton(galton))))
    })
}

fn drop_galton(dialogue: &mut Dialogue, galton: Galton, choice: GaltonChoice) -> DialogueResult {
    let mut answers = vec![menus::GALTON.number_of(choice)];
    let is_many = choice == GaltonChoice::ManyDiscs;
    let discs = ask_discs(dialogue, is_many, &mut answers)?;
    let pouring = dialogue.engine.arcade_mut().pour_galton(galton, discs);
    let dropped = match dialogue.engine.arcade_mut().drop_discs(pouring) {
        Ok(dropped) => dropped,
        Err(refusal) => return dialogue.say(refusal),
    };
    show(dialogue, &galton.board(), &dropped, is_many)?;
    dialogue.offer_again(&answers)
}

/// Asks which slot to drop from, and makes that slot the topic of help and the odds.
pub fn ask_slot(dialogue: &mut Dialogue, board: &Board) -> DialogueResult<DropSlot> {
    let limit = board.drop_limit();
    let prompt = prompts::number(questions::DROP_SLOT, limit);
    let from = dialogue.ask(&prompt, |text| board.drop_slot(limit.parse(text)?))?;
    dialogue.topic = Some(Setup::Plinko(from));
    Ok(from)
}

/// Returns how many discs to drop. If that had to be asked, it is added to `answers`.
fn ask_discs(
    dialogue: &mut Dialogue,
    is_many: bool,
    answers: &mut Vec<u64>,
) -> DialogueResult<u64> {
    if !is_many {
        return Ok(1);
    }
    let discs = dialogue.ask_number(questions::DISCS, Limit::DISCS)?;
    answers.push(discs);
    Ok(discs)
}

/// Tells the result of a drop, with the count in each pocket or else the path of its one disc.
pub fn show(
    dialogue: &mut Dialogue,
    board: &Board,
    dropped: &Dropped,
    is_many: bool,
) -> DialogueResult {
    let game = dropped.setup.game();
    let shower = &dropped.shower;
    let spoken = dialogue.style.spoken;
    let details = if is_many {
        pocket_counts(board, dropped, spoken)
    } else if spoken && dialogue.stall_discs.is_some() {
        // At the stall the path would stand between a listener and their score.
        Vec::new()
    } else if spoken {
        vec![rounds::path(shower.lead())]
    } else {
        picture(board, shower.lead())
    };
    let mut result = rounds::drop(game, board, shower.lead(), shower.totals, Outlet::Printed);
    if !shower.totals.staked.is_zero() {
        result = format!("{result} {}", rounds::balance(dialogue.engine.arcade().credits()));
    }
    dialogue.say_result(result, details)?;
    sound::play_drop(dialogue, dropped)
}

/// Says how many discs landed in each pocket. A listener is spared the empty ones.
fn pocket_counts(board: &Board, dropped: &Dropped, spoken: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for pocket in 0..board.values().len() {
        let discs = dropped.shower.tally.count(pocket);
        if discs > 0 || !spoken {
            lines.push(rounds::landed_in(dropped.setup.game(), pocket, discs, spoken));
        }
    }
    lines
}

/// Draws a disc's path in text, with an `O` for the disc in each row and a dot for each peg.
fn picture(board: &Board, path: DiscPath) -> Vec<String> {
    let draw_row = |row| {
        let disc = path.position(row);
        let mark = |column: u8| {
            if column == disc {
                'O'
            } else if column % 2 != disc % 2 {
                '.'
            } else {
                ' '
            }
        };
        let marks: String = (0..=board.right_wall()).map(mark).collect();
        marks.trim_end().to_owned()
    };
    (0..=path.bounces()).map(draw_row).collect()
}
