//! Line-by-line play, for pipes, dumb terminals and screen readers. It only ever adds to its
//! output, and never redraws.

mod answers;
mod board;
mod crowd;
mod dialogue;
mod forms;
mod games;
mod host;
mod keno;
mod lab;
mod lines;
mod main_menu;
mod operator;
mod paid;
mod party;
mod records;
mod settings;
mod slots;
mod sound;
mod stall;
mod tour;
mod workshop;

pub use dialogue::OutputStyle;
pub use host::LineHost;

use std::io::{self, BufRead, Write};

use self::dialogue::{Dialogue, DialogueResult, Interruption, PromptCommands};
use self::stall::StallEnd;
use crate::engine::{Engine, Entrance, Exit};
use crate::model::rules::field::Subject;
use crate::wording::prompts;

/// Plays until the player quits or asks for the full screen, and then hands the engine back.
pub fn run(
    engine: Engine,
    entrance: Entrance,
    style: OutputStyle,
    host: &mut dyn LineHost,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> io::Result<(Engine, Exit)> {
    let commands = PromptCommands {
        odds: lab::odds,
        lesson: lab::lesson,
        add: lab::add_counts,
        sum: lab::choose_sum,
        sound: sound::command,
    };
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
    let open = dialogue.engine.attractions();
    let mut ended = match entrance {
        Entrance::Menu => Err(Interruption::Back),
        Entrance::Stall(settings) => match stall::run(dialogue, &settings)? {
            StallEnd::Quit => Ok(()),
            StallEnd::SetUp => workshop::run(dialogue, Subject::Stall),
        },
        Entrance::Game(setup) => games::play(dialogue, setup),
        Entrance::Tour(route) => tour::run(dialogue, route),
        Entrance::Party(size) => party::run(dialogue, size),
        Entrance::Workshop => workshop::run(dialogue, open.first_subject()),
        Entrance::StallSetUp => workshop::run(dialogue, Subject::Stall),
    };
    // The last choice of the first menu quits. A player who stays is taken to their changes.
    while ended.is_ok() {
        dialogue.quit()?;
        let changed = open.first_changed(dialogue.engine.workshop().draft().rules());
        ended = workshop::run(dialogue, changed.unwrap_or(open.first_subject()));
    }
    if let Err(Interruption::Back) = ended { main_menu::run(dialogue) } else { ended }
}
