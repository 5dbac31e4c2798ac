//! Plinko and the Galton board, line by line.

use super::dialogue::{Dialogue, Talk};
use crate::model::games::galton::Galton;
use crate::model::games::plinko::{Board, DropSlot, Path};
use crate::model::games::shower::Shower;
use crate::model::number::Limit;
use crate::model::setup::Setup;
use crate::wording::figures::count;
use crate::wording::{self, rounds};

pub fn plinko(dialogue: &mut Dialogue) -> Talk {
    let board = dialogue.visit.rules().plinko.clone();
    dialogue.menu("Plinko", &["Single Disc", "Multi Disc", "Quit"], |dialogue, choice| {
        let from = ask_slot(dialogue, &board)?;
        let discs = ask_discs(dialogue, choice == 2)?;
        let shower = dialogue.visit.settle(|arcade| arcade.drop_plinko(from, discs.unwrap_or(1)));
        show(dialogue, Setup::Plinko(from), &board, &shower, discs.is_some())
    })
}

pub fn galton(dialogue: &mut Dialogue, mut galton: Galton) -> Talk {
    let choices = ["One disc", "Many discs", "Change the rows", "Change the chance", "Quit"];
    dialogue.menu("Galton board", &choices, |dialogue, choice| {
        galton = match choice {
            3 => dialogue
                .ask(&format!("Rows, {}: ", wording::refusals::range(Limit::ROWS)), |text| {
                    galton.with_rows(Limit::ROWS.parse(text)?)
                })?,
            4 => galton.with_right(dialogue.ask("Chance of going right, 0 to 1: ", str::parse)?),
            _ => {
                let discs = ask_discs(dialogue, choice == 2)?;
                let shower = dialogue.visit.arcade.drop_galton(galton, discs.unwrap_or(1));
                return show(
                    dialogue,
                    Setup::Galton(galton),
                    &galton.board(),
                    &shower,
                    discs.is_some(),
                );
            }
        };
        dialogue.topic = Some(Setup::Galton(galton));
        dialogue.say(format!("{}.", wording::odds::title(Setup::Galton(galton))))
    })
}

pub fn ask_slot(dialogue: &mut Dialogue, board: &Board) -> Talk<DropSlot> {
    let limit = board.drop_limit();
    let prompt = format!("Drop from slot, {}: ", wording::refusals::range(limit));
    let from = dialogue.ask(&prompt, |text| board.drop_slot(limit.parse(text)?))?;
    dialogue.topic = Some(Setup::Plinko(from));
    Ok(from)
}

fn ask_discs(dialogue: &mut Dialogue, many: bool) -> Talk<Option<u64>> {
    many.then(|| dialogue.ask_number("How many discs", Limit::DISCS)).transpose()
}

fn show(dialogue: &mut Dialogue, setup: Setup, board: &Board, shower: &Shower, many: bool) -> Talk {
    dialogue.visit.notebook.note(setup, &shower.tally);
    if many {
        let (name, spoken) =
            (|slot| wording::odds::outcome_name(setup.game(), slot as u64), dialogue.voice.spoken);
        let counts = (0..board.values().len()).map(|slot| (slot, shower.tally.count(slot)));
        let worth_saying = counts.filter(|&(_, discs)| discs > 0 || !spoken);
        dialogue.say_all(
            worth_saying.map(|(slot, discs)| format!("{}: {}", name(slot), count(discs, "disc"))),
        )?;
    } else {
        show_path(dialogue, board, shower.lead())?;
    }
    dialogue.say(rounds::drop(setup.game(), board, shower.lead(), shower.totals))
}

pub fn show_path(dialogue: &mut Dialogue, board: &Board, path: Path) -> Talk {
    if dialogue.voice.spoken {
        return dialogue.say(rounds::path(path));
    }
    dialogue.say_all((0..=path.bounces()).map(|row| {
        let disc = path.position(row);
        let mark = |column: u8| match column {
            _ if column == disc => 'O',
            _ if column % 2 != disc % 2 => '.',
            _ => ' ',
        };
        (0..=board.right_wall()).map(mark).collect::<String>().trim_end().to_owned()
    }))
}
