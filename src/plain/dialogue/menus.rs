//! Offers numbered menus, and reads the player's choice.

use super::{Dialogue, DialogueResult, QuestionKind, catch_back};
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;
use crate::wording::figures::list;
use crate::wording::menus::NumberedMenu;
use crate::wording::prompts;

/// Choices with more letters than this in all get a line each, so that a listener can skip.
const LONGEST_SPOKEN_MENU: usize = 100;

impl Dialogue<'_> {
    /// Lists numbered choices, and returns the range of their numbers.
    pub fn offer(&mut self, title: &str, choices: &[&str]) -> DialogueResult<Limit> {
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
        Ok(Limit::between(1, choices.len() as u64))
    }

    /// Offers a menu, and returns what is chosen.
    pub fn choose<C: Copy>(&mut self, menu: &NumberedMenu<C>) -> DialogueResult<C> {
        let words: Vec<&str> = menu.choices.iter().map(|(_, words)| *words).collect();
        let limit = self.offer(menu.title, &words)?;
        let prompt = self.menu_prompt(menu.title, limit);
        let number = self.ask_at_menu(&prompt, |text| limit.parse(text))?;
        let (choice, _) = menu.choices[number as usize - 1];
        Ok(choice)
    }

    /// Returns the prompt under a menu. A listener hears the menu only once, so their prompt says
    /// where they are.
    pub fn menu_prompt(&self, title: &str, limit: Limit) -> String {
        let question = if self.style.spoken { title } else { prompts::CHOOSE };
        prompts::number(question, limit)
    }

    /// Offers a list that is made up on the spot, and returns the index of what is chosen.
    pub fn pick(&mut self, title: &str, choices: &[String]) -> DialogueResult<usize> {
        let words: Vec<&str> = choices.iter().map(String::as_str).collect();
        let limit = self.offer(title, &words)?;
        let prompt = prompts::number(prompts::CHOOSE, limit);
        let number = self.ask_at_menu(&prompt, |text| limit.parse(text))?;
        Ok(number as usize - 1)
    }

    /// Asks for a choice from the menu last offered.
    pub fn ask_at_menu<T>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, Refusal>,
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

fn written_menu(title: &str, choices: &[&str]) -> String {
    let separator = "\n  ";
    let numbered = (1..).zip(choices).map(|(number, choice)| format!("{number} {choice}"));
    format!("{title}{separator}{}", list(numbered, separator))
}

fn spoken_menu(title: &str, choices: &[&str]) -> String {
    let separator = if choices.concat().len() > LONGEST_SPOKEN_MENU { ".\n" } else { ". " };
    let numbered = (1..).zip(choices).map(|(number, choice)| format!("{number}, {choice}"));
    format!("{title}{separator}{}.", list(numbered, separator))
}
