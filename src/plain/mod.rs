//! Line-by-line play, for pipes, dumb terminals and screen readers. It only ever appends.

mod board;
mod dialogue;
mod keno;
mod lab;
mod lines;
mod paid;
mod slots;
mod stall;

use std::io::{self, BufRead, Write};

use dialogue::{COMMANDS, Dialogue, Leave, Talk, stop_back};

use crate::model::arcade::Arcade;
use crate::model::setup::{Game, Setup};
use crate::visit::{Entrance, Visit};
use crate::wording::{self, records};

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// Words in place of pictures and tables.
    pub spoken: bool,
    /// Repeats each answer, because no terminal has shown it.
    pub echo: bool,
}

pub fn run(
    visit: Visit,
    entrance: Entrance,
    voice: Voice,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<()> {
    match enter(&mut Dialogue::new(visit, voice, input, output), entrance) {
        Err(Leave::Failed(error)) => Err(error),
        _ => Ok(()),
    }
}

fn enter(dialogue: &mut Dialogue, entrance: Entrance) -> Talk {
    dialogue.say("Welcome to Funfair.")?;
    dialogue.say_paragraph(COMMANDS)?;
    match entrance {
        Entrance::Menu => main_menu(dialogue),
        Entrance::Stall(settings) => stall::run(dialogue, &settings),
        Entrance::Game(setup) => match play(dialogue, setup) {
            Err(Leave::Back) => main_menu(dialogue),
            ended => ended,
        },
    }
}

fn main_menu(dialogue: &mut Dialogue) -> Talk {
    loop {
        dialogue.turn_to(None);
        let limit = dialogue.offer("Games", &Game::ALL.map(wording::game_name))?;
        let prompt = format!("Choose, {}, or r for records: ", wording::refusals::range(limit));
        let choice = dialogue.ask_at_menu(&prompt, |text| match text {
            "r" | "R" => Ok(None),
            number => limit.parse(number).map(|number| Some(Game::ALL[number as usize - 1])),
        });
        stop_back(choice.and_then(|choice| match choice {
            Some(game) => play(dialogue, game.usual_setup(dialogue.visit.rules())),
            None => show_records(dialogue),
        }))?;
    }
}

fn play(dialogue: &mut Dialogue, setup: Setup) -> Talk {
    dialogue.turn_to(Some(setup));
    match setup {
        Setup::Plinko(_) => board::plinko(dialogue),
        Setup::Slots => slots::play(dialogue),
        Setup::Keno(spots) => keno::play(dialogue, spots),
        Setup::Galton(galton) => board::galton(dialogue, galton),
    }
}

fn show_records(dialogue: &mut Dialogue) -> Talk {
    let progress = dialogue.visit.arcade.progress().clone();
    dialogue.say_all([records::holdings(&progress), records::refills(&progress)])?;
    dialogue.say_table(&records::totals(&progress))?;
    if dialogue.choose("Records", &["Back", "Reset"])? == 2
        && dialogue.confirm(records::RESET_QUESTION)?
    {
        dialogue.visit.settle(Arcade::reset);
        dialogue.say(records::RESET_DONE)?;
    }
    Ok(())
}
