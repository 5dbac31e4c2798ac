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
mod party;
mod settings;
mod slots;
mod sound;
mod stall;
mod tour;
mod workshop;

pub use dialogue::OutputStyle;
pub use host::LineHost;

use std::io::{self, BufRead, Write};

use self::dialogue::{
    Dialogue, DialogueResult, Interruption, MenuNumbers, PromptCommands, catch_back,
};
use self::stall::StallEnd;
use crate::engine::{Engine, Entrance, Exit};
use crate::model::attractions::{Attraction, Attractions};
use crate::model::games::{Game, Setup};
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
            StallEnd::SetUp => workshop::run(dialogue, Subject::Stall, play),
        },
        Entrance::Game(setup) => play(dialogue, setup),
        Entrance::Tour(route) => tour::run(dialogue, route),
        Entrance::Party(size) => party::run(dialogue, size),
        Entrance::Workshop => workshop::run(dialogue, open.first_subject(), play),
        Entrance::StallSetUp => workshop::run(dialogue, Subject::Stall, play),
    };
    // The last choice of the first menu quits. A player who stays is taken to their changes.
    while ended.is_ok() {
        dialogue.quit()?;
        let changed = open.first_changed(dialogue.engine.workshop().draft().rules());
        ended = workshop::run(dialogue, changed.unwrap_or(open.first_subject()), play);
    }
    if let Err(Interruption::Back) = ended { main_menu(dialogue) } else { ended }
}

/// What can be chosen at the main menu.
enum MenuChoice {
    Game(Game),
    Tour,
    Party,
    Workshop,
    Stall,
    Records,
    Settings,
    FullScreen,
    ScreenReader,
}

impl MenuChoice {
    fn is_open(&self, open: Attractions) -> bool {
        match self {
            Self::Game(game) => open.has_game(*game),
            Self::Tour => open.has(Attraction::Tour),
            Self::Party => open.has(Attraction::Party),
            Self::Workshop => open.has(Attraction::Workshop),
            Self::Stall => open.has(Attraction::Stall),
            Self::Records => !open.scored_games().is_empty(),
            Self::Settings | Self::FullScreen | Self::ScreenReader => true,
        }
    }
}

fn main_menu(dialogue: &mut Dialogue) -> DialogueResult {
    let open = dialogue.engine.attractions();
    let has_records = MenuChoice::Records.is_open(open);
    loop {
        dialogue.change_topic(None);
        let numbers = offer_attractions(dialogue, open)?;
        let has_full_screen = dialogue.style.has_full_screen;
        let prompt = prompts::game_or_records(&numbers.0, has_full_screen, has_records);
        let choice = dialogue.ask_at_menu(&prompt, |text| parse_choice(text, &numbers, open));
        catch_back(choice.and_then(|choice| act_on(dialogue, choice)))?;
    }
}

/// Lists what is open, and returns the numbers of the games. A game's number is always the same.
fn offer_attractions(dialogue: &mut Dialogue, open: Attractions) -> DialogueResult<MenuNumbers> {
    let games = (1..).zip(Game::ALL).filter(|&(_, game)| open.has_game(game));
    let games: Vec<_> = games.map(|(number, game)| (number, wording::game_name(game))).collect();
    let mut words = vec!["tour", "party", "stall", "workshop", "settings"];
    words.retain(|word| named_choice(word).is_some_and(|choice| choice.is_open(open)));
    if games.is_empty() {
        dialogue.gap()?;
        dialogue.say(prompts::just_type(&words))?;
        return Ok(MenuNumbers(Vec::new()));
    }
    let numbers = dialogue.offer_numbered(prompts::GAMES, &games)?;
    dialogue.say_all(prompts::or_type(&words))?;
    Ok(numbers)
}

/// Reads a word, a letter, or the name or number of a game.
fn parse_choice(
    text: &str,
    numbers: &MenuNumbers,
    open: Attractions,
) -> Result<MenuChoice, String> {
    let text = text.to_lowercase();
    match named_choice(&text) {
        Some(choice) if choice.is_open(open) => Ok(choice),
        Some(_) => Err(prompts::LEFT_OUT.into()),
        None => {
            let number = numbers.0[numbers.parse(&text)?];
            Ok(MenuChoice::Game(Game::ALL[number as usize - 1]))
        }
    }
}

/// Returns the choice that a word or a letter in lower case stands for.
fn named_choice(word: &str) -> Option<MenuChoice> {
    let choice = match word {
        "w" | "workshop" => MenuChoice::Workshop,
        "stall" => MenuChoice::Stall,
        "tour" => MenuChoice::Tour,
        "party" => MenuChoice::Party,
        "settings" => MenuChoice::Settings,
        "r" => MenuChoice::Records,
        "f" => MenuChoice::FullScreen,
        "l" => MenuChoice::ScreenReader,
        other => MenuChoice::Game(Game::from_id(other)?),
    };
    Some(choice)
}

fn act_on(dialogue: &mut Dialogue, choice: MenuChoice) -> DialogueResult {
    match choice {
        MenuChoice::Game(game) => play(dialogue, game.usual_setup(dialogue.engine.rules())),
        MenuChoice::Workshop => {
            let subject = dialogue.engine.attractions().first_subject();
            workshop::run(dialogue, subject, play)
        }
        MenuChoice::Stall => workshop::run(dialogue, Subject::Stall, play),
        MenuChoice::Tour => tour::run(dialogue, None),
        MenuChoice::Party => party::run(dialogue, None),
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
    dialogue.say(records::holdings(&dialogue.engine))?;
    dialogue.say_all(records::refills(&dialogue.engine))?;
    dialogue.say_table(&records::totals(&dialogue.engine))?;
    if dialogue.engine.attractions().has(Attraction::Tour) {
        tour::show_records(dialogue)?;
    }
    if dialogue.choose(&menus::RECORDS)? != RecordsChoice::Reset {
        return Ok(());
    }
    if let Err(reason) = dialogue.engine.check_may_correct() {
        return dialogue.say(reason.to_string());
    }
    if !dialogue.confirm(records::reset_question(&dialogue.engine))? {
        return Ok(());
    }
    match dialogue.engine.arcade_mut().reset_records() {
        Ok(()) => dialogue.say(records::RESET_DONE),
        Err(reason) => dialogue.say(reason.to_string()),
    }
}
