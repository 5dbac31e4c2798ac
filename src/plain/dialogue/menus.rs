//! Offers numbered menus, and reads the player's choice.

use super::{Dialogue, DialogueResult, QuestionKind, catch_back};
use crate::model::limit::Limit;
use crate::wording::figures::list;
use crate::wording::menus::NumberedMenu;
use crate::wording::prompts;

/// Choices with more letters than this in all get a line each, so that a listener can skip.
const LONGEST_SPOKEN_MENU: usize = 100;

/// The numbers of a menu's choices, in rising order. Those of anything left out are missing.
pub struct MenuNumbers(pub Vec<u64>);

impl MenuNumbers {
    /// Reads one of the numbers, and returns its place among them.
    pub fn parse(&self, text: &str) -> Result<usize, String> {
        let Self(numbers) = self;
        let highest = numbers.last().copied().unwrap_or(1);
        let number = Limit::between(1, highest).parse(text);
        let is_whole_range = highest == numbers.len() as u64;
        if is_whole_range && let Err(refusal) = &number {
            return Err(refusal.to_string());
        }
        let place = number.ok().and_then(|number| numbers.binary_search(&number).ok());
        place.ok_or_else(|| prompts::not_a_choice(numbers))
    }
}

impl Dialogue<'_> {
    /// Lists choices that are numbered from 1, and returns the range of their numbers.
    pub fn offer(&mut self, title: &str, choices: &[&str]) -> DialogueResult<Limit> {
        let numbered: Vec<(u64, &str)> = (1..).zip(choices.iter().copied()).collect();
        self.offer_numbered(title, &numbered)?;
        Ok(Limit::between(1, choices.len() as u64))
    }

    /// Lists choices, each under its own number, and returns those numbers.
    pub fn offer_numbered(
        &mut self,
        title: &str,
        choices: &[(u64, &str)],
    ) -> DialogueResult<MenuNumbers> {
        let menu = if self.style.spoken {
            spoken_menu(title, choices)
        } else {
            written_menu(title, choices)
        };
        let was_just_heard = self.style.spoken && self.last_menu == menu;
        if !was_just_heard {
            self.gap()?;
            self.say(&menu)?;
        }
        self.last_menu = menu;
        Ok(MenuNumbers(choices.iter().map(|&(number, _)| number).collect()))
    }

    /// Offers a menu, and returns what is chosen.
    pub fn choose<C: Copy>(&mut self, menu: &NumberedMenu<C>) -> DialogueResult<C> {
        let words = menu.choices.iter().map(|(_, words)| *words);
        let choices: Vec<(u64, &str)> = (1..).zip(words).collect();
        let numbers = self.offer_numbered(menu.title, &choices)?;
        let prompt = self.menu_prompt(menu.title, &numbers);
        let place = self.ask_at_menu(&prompt, |text| numbers.parse(text))?;
        let (choice, _) = menu.choices[place];
        Ok(choice)
    }

    /// Returns the prompt under a menu. A listener hears the menu only once, so their prompt says
    /// where they are.
    pub fn menu_prompt(&self, title: &str, numbers: &MenuNumbers) -> String {
        let question = if self.style.spoken { title } else { prompts::CHOOSE };
        prompts::choice(question, &numbers.0)
    }

    /// Offers a list that is made up on the spot, and returns the index of what is chosen.
    pub fn pick(&mut self, title: &str, choices: &[(u64, &str)]) -> DialogueResult<usize> {
        let numbers = self.offer_numbered(title, choices)?;
        let prompt = prompts::choice(prompts::CHOOSE, &numbers.0);
        self.ask_at_menu(&prompt, |text| numbers.parse(text))
    }

    /// Asks for a choice from the menu last offered.
    pub fn ask_at_menu<T>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, String>,
    ) -> DialogueResult<T> {
        self.ask_as(QuestionKind::Menu, prompt, read)
    }

    /// Offers a menu again and again, and acts on each choice, until `leave` is chosen.
    pub fn repeat_menu<C: Copy + PartialEq>(
        &mut self,
        menu: &NumberedMenu<C>,
        leave: C,
        mut act: impl FnMut(&mut Self, C) -> DialogueResult,
    ) -> DialogueResult {
        loop {
            let choice = self.choose(menu)?;
            if choice == leave {
                return Ok(());
            }
            catch_back(act(self, choice))?;
        }
    }
}

fn written_menu(title: &str, choices: &[(u64, &str)]) -> String {
    let separator = "\n  ";
    let numbered = choices.iter().map(|(number, choice)| format!("{number} {choice}"));
    format!("{title}{separator}{}", list(numbered, separator))
}

fn spoken_menu(title: &str, choices: &[(u64, &str)]) -> String {
    let letters: usize = choices.iter().map(|(_, choice)| choice.len()).sum();
    let separator = if letters > LONGEST_SPOKEN_MENU { ".\n" } else { ". " };
    let numbered = choices.iter().map(|(number, choice)| format!("{number}, {choice}"));
    format!("{title}{separator}{}.", list(numbered, separator))
}
