//! Line-by-line play, for pipes, dumb terminals and screen readers. It only ever adds to its
//! output, and never redraws.

mod answers;
mod board;
mod crowd;
mod dialogue;
mod forms;
mod host;
mod keno;
mod lab;
mod lines;
mod operator;
mod paid;
mod settings;
mod slots;
mod sound;
mod stall;
mod tour;
mod workshop;

pub use dialogue::OutputStyle;
pub use host::LineHost;

use std::io::{self, BufRead, Write};

use self::dialogue::{Dialogue, DialogueResult, Interruption, PromptCommands, catch_back};
use self::stall::StallEnd;
use crate::engine::{Engine, Entrance, Exit};
use crate::model::games::{Game, Setup};
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;
use crate::model::rules::field::Subject;
use crate::wording::menus::{self, RecordsChoice};
use crate::wording::{self, prompts, records};

/// Plays until the player quits or asks for the full screen, and then hands the engine back.
pub fn run(
    engine: Engine,
    entrance: Entrance,
    style: OutputStyle,
    host: &mut dyn LineHost,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<(Engine, Exit)> {
    let commands = PromptCommands { odds: lab::odds, lesson: lab::lesson, sound: sound::command };
    let mut dialogue = Dialogue::new(engine, style, commands, host, input, output);
    match enter(&mut dialogue, entrance) {
        Err(Interruption::Failed(error)) => Err(error),
        Err(Interruption::Switch) => Ok((dialogue.engine, Exit::Switch)),
        Ok(()) | Err(Interruption::Back | Interruption::Quit) => Ok((dialogue.engine, Exit::Quit)),
    }
}

/// Starts where the command line asked. Going back from there leads to the main menu.
fn enter(dialogue: &mut Dialogue, entrance: Entrance) -> DialogueResult {
    // Saving now means that any trouble with the save is told before the first question.
    dialogue.engine.save_now();
    dialogue.say(prompts::WELCOME)?;
    dialogue.say_paragraph(prompts::COMMANDS)?;
    if matches!(entrance, Entrance::Game(_)) {
        dialogue.say(prompts::TRIALS_COMMAND)?;
    }
    let mut ended = match entrance {
        Entrance::Menu => Err(Interruption::Back),
        Entrance::Stall(settings) => match stall::run(dialogue, &settings)? {
            StallEnd::Quit => Ok(()),
            StallEnd::SetUp => workshop::run(dialogue, Subject::Stall, play),
        },
        Entrance::Game(setup) => play(dialogue, setup),
        Entrance::Tour => tour::run(dialogue),
        Entrance::Workshop => workshop::run(dialogue, Subject::Plinko, play),
        Entrance::StallSetUp => workshop::run(dialogue, Subject::Stall, play),
    };
    // The last choice of the first menu quits. A player who stays is taken to their changes.
    while ended.is_ok() {
        dialogue.quit()?;
        let changed = Subject::first_changed(dialogue.engine.workshop().draft().rules());
        ended = workshop::run(dialogue, changed.unwrap_or(Subject::Plinko), play);
    }
    if let Err(Interruption::Back) = ended { main_menu(dialogue) } else { ended }
}

/// What can be chosen at the main menu.
enum MenuChoice {
    Game(Game),
    Tour,
    Workshop(Subject),
    Records,
    Settings,
    FullScreen,
    ScreenReader,
}

fn main_menu(dialogue: &mut Dialogue) -> DialogueResult {
    loop {
        dialogue.change_topic(None);
        let limit = dialogue.offer(prompts::GAMES, &Game::ALL.map(wording::game_name))?;
        dialogue.say_all(prompts::or_type(&["tour", "stall", "workshop", "settings"]))?;
        let prompt = prompts::game_or_records(limit, dialogue.style.has_full_screen);
        let choice = dialogue.ask_at_menu(&prompt, |text| parse_choice(text, limit));
        catch_back(choice.and_then(|choice| act_on(dialogue, choice)))?;
    }
}

/// Reads a word, a letter, or the name or number of a game. `limit` is the range of the numbers.
fn parse_choice(text: &str, limit: Limit) -> Result<MenuChoice, Refusal> {
    let choice = match text.to_lowercase().as_str() {
        "w" | "workshop" => MenuChoice::Workshop(Subject::Plinko),
        "stall" => MenuChoice::Workshop(Subject::Stall),
        "tour" => MenuChoice::Tour,
        "settings" => MenuChoice::Settings,
        "r" => MenuChoice::Records,
        "f" => MenuChoice::FullScreen,
        "l" => MenuChoice::ScreenReader,
        other => match Game::from_id(other) {
            Some(game) => MenuChoice::Game(game),
            None => {
                let number = limit.parse(other)?;
                MenuChoice::Game(Game::ALL[number as usize - 1])
            }
        },
    };
    Ok(choice)
}

fn act_on(dialogue: &mut Dialogue, choice: MenuChoice) -> DialogueResult {
    match choice {
        MenuChoice::Game(game) => play(dialogue, game.usual_setup(dialogue.engine.rules())),
        MenuChoice::Workshop(subject) => workshop::run(dialogue, subject, play),
        MenuChoice::Tour => tour::run(dialogue),
        MenuChoice::Records => show_records(dialogue),
        MenuChoice::FullScreen => {
            dialogue.engine.remember_screen_reader(false);
            if dialogue.style.has_full_screen {
                Err(Interruption::Switch)
            } else {
                dialogue.say(prompts::NO_FULL_SCREEN)
            }
        }
        MenuChoice::Settings => settings::run(dialogue),
        MenuChoice::ScreenReader => settings::use_screen_reader(dialogue),
    }
}

fn play(dialogue: &mut Dialogue, setup: Setup) -> DialogueResult {
    dialogue.change_topic(Some(setup));
    match setup {
        Setup::Plinko(_) => board::plinko(dialogue),
        Setup::Slots => slots::play(dialogue),
        Setup::Keno(spots) => keno::play(dialogue, spots),
        Setup::Galton(galton) => board::galton(dialogue, galton),
    }
}

fn show_records(dialogue: &mut Dialogue) -> DialogueResult {
    let progress = dialogue.engine.progress().clone();
    dialogue.say_all([records::holdings(&progress), records::refills(&progress)])?;
    dialogue.say_table(&records::totals(&progress))?;
    if dialogue.choose(&menus::RECORDS)? != RecordsChoice::Reset {
        return Ok(());
    }
    if let Err(reason) = dialogue.engine.check_may_correct() {
        return dialogue.say(reason.to_string());
    }
    if !dialogue.confirm(records::RESET_QUESTION)? {
        return Ok(());
    }
    match dialogue.engine.arcade_mut().reset_records() {
        Ok(()) => dialogue.say(records::RESET_DONE),
        Err(reason) => dialogue.say(reason.to_string()),
    }
}
