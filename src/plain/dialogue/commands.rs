//! The commands that work at any prompt, such as help, the odds and going back.

use std::mem;

use super::{Dialogue, DialogueResult, Interruption, QuestionKind, catch_back};
use crate::model::games::Setup;
use crate::wording::{self, prediction, prompts};

impl Dialogue<'_> {
    /// Carries out a line if it is a command, and returns whether it was one.
    pub(super) fn try_command(&mut self, text: &str) -> DialogueResult<bool> {
        if self.question_kind == QuestionKind::Name && text.len() == 1 && text != "?" {
            return Ok(false);
        }
        let command = text.to_lowercase();
        if let Some(("v" | "volume", volume)) = command.split_once(' ') {
            (self.commands.sound)(self, volume)?;
            return Ok(true);
        }
        if self.try_lab_command(&command)? {
            return Ok(true);
        }
        match command.as_str() {
            "?" | "h" | "help" => self.help()?,
            "v" | "sound" => (self.commands.sound)(self, "")?,
            "o" | "odds" => (self.commands.odds)(self)?,
            "x" => {
                self.engine.switch_theory();
                let can_guess = self.studied().is_some() && self.summed.is_none();
                self.say(prediction::switched(self.engine.theory(), can_guess))?;
            }
            "t" | "trials" if self.is_at_main_menu() => self.say(prompts::CHOOSE_A_GAME)?,
            "t" | "trials" if self.studied().is_none() => self.say(prompts::NO_TRIALS)?,
            "b" | "back" => return Err(Interruption::Back),
            "q" | "quit" => self.quit()?,
            word => return self.try_lesson(word),
        }
        Ok(true)
    }

    /// Ends the conversation, unless the player would lose changes and decides to stay. Answers
    /// from a pipe were written beforehand, so they are not asked.
    pub fn quit(&mut self) -> DialogueResult {
        let is_typed = !self.style.echo;
        let unsaved = self.engine.unsaved();
        if !is_typed || unsaved.is_none() || self.question_kind == QuestionKind::Quitting {
            return Err(Interruption::Quit);
        }
        let interrupted = mem::replace(&mut self.question_kind, QuestionKind::Quitting);
        let answer = self.confirm(wording::questions::quit(unsaved));
        self.question_kind = interrupted;
        match answer {
            Ok(true) => Err(Interruption::Quit),
            Ok(false) | Err(Interruption::Back) => Ok(()),
            Err(interruption) => Err(interruption),
        }
    }

    /// Returns whether the prompt has no topic and no help of its own, as at the main menu.
    fn is_at_main_menu(&self) -> bool {
        self.topic.is_none() && self.prompt_help.is_none()
    }

    /// Returns the game that lessons are about. They go with their game, so a stall has none when
    /// Plinko is left out.
    fn studied(&self) -> Option<Setup> {
        self.topic.filter(|setup| self.engine.attractions().has_game(setup.game()))
    }

    /// Carries out `add` or `sum`, and returns whether the line was one of them. The question that
    /// it interrupted is left ready to be asked again.
    fn try_lab_command(&mut self, line: &str) -> DialogueResult<bool> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match (word, self.question_kind) {
            // Both words make good initials, and neither may begin inside the other.
            (_, QuestionKind::Name | QuestionKind::List) => return Ok(false),
            ("add", _) => self.commands.add,
            ("sum", _) => self.commands.sum,
            _ => return Ok(false),
        };
        if self.is_at_main_menu() {
            self.say(prompts::CHOOSE_A_GAME)?;
            return Ok(true);
        }
        let Some(setup) = self.studied() else { return Ok(false) };
        let question_kind = self.question_kind;
        let ended = command(self, setup, rest.trim());
        self.question_kind = question_kind;
        catch_back(ended)?;
        Ok(true)
    }

    /// Gives the lesson that a word asks for, and returns whether there was one to give. The
    /// question that it interrupted is left ready to be asked again.
    fn try_lesson(&mut self, word: &str) -> DialogueResult<bool> {
        let Some(lesson) = (self.commands.lesson)(word) else { return Ok(false) };
        let Some(setup) = self.studied() else { return Ok(false) };
        let Some(letter) = word.chars().next() else { return Ok(false) };
        if self.open_lessons.contains(&letter) {
            return Ok(false);
        }

        let menu = self.last_menu.clone();
        let question_kind = mem::replace(&mut self.question_kind, QuestionKind::Ordinary);
        self.open_lessons.push(letter);
        let ended = lesson(self, setup);
        self.open_lessons.pop();
        self.last_menu = menu;
        self.question_kind = question_kind;

        catch_back(ended)?;
        Ok(true)
    }

    fn help(&mut self) -> DialogueResult {
        if self.style.spoken && self.question_kind == QuestionKind::Menu {
            self.say(self.last_menu.clone())?;
        }
        self.say_paragraph(&self.explanation())?;
        self.say_paragraph(prompts::COMMANDS)?;
        let has_lessons = if self.is_at_main_menu() {
            !self.engine.attractions().booths().is_empty()
        } else {
            self.studied().is_some()
        };
        if has_lessons {
            self.say_paragraph(prompts::LESSON_COMMANDS)?;
        } else {
            self.say_paragraph(prompts::THEORY_COMMAND)?;
        }
        self.say_paragraph(prompts::MORE_COMMANDS)
    }

    /// Explains where the player is: at the stall, in a game, somewhere with help of its own, or at
    /// the main menu.
    fn explanation(&self) -> String {
        let rules = self.engine.rules();
        if let Some(discs) = self.stall_discs {
            wording::rules::stall_help(discs, rules)
        } else if let Some(setup) = self.topic {
            let odds = self.engine.odds(setup);
            wording::rules::explain(setup, rules, &odds, self.engine.theory())
        } else if let Some(prompt_help) = &self.prompt_help {
            prompt_help.help.clone()
        } else {
            wording::rules::arcade(&self.engine)
        }
    }
}
