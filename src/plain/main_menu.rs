//! Offers the list of games, and the words that lead everywhere else.

use super::dialogue::{Dialogue, DialogueResult, Interruption, MenuNumbers, catch_back};
use super::{games, party, records, settings, tour, workshop};
use crate::model::attractions::{Attraction, Attractions};
use crate::model::games::Game;
use crate::model::rules::field::Subject;
use crate::wording::{game_name, prompts};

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

pub fn run(dialogue: &mut Dialogue) -> DialogueResult {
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
    let games: Vec<_> = games.map(|(number, game)| (number, game_name(game))).collect();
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
        MenuChoice::Game(game) => games::play(dialogue, game.usual_setup(dialogue.engine.rules())),
        MenuChoice::Workshop => {
            let subject = dialogue.engine.attractions().first_subject();
            workshop::run(dialogue, subject)
        }
        MenuChoice::Stall => workshop::run(dialogue, Subject::Stall),
        MenuChoice::Tour => tour::run(dialogue, None),
        MenuChoice::Party => party::run(dialogue, None),
        MenuChoice::Records => records::run(dialogue),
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
