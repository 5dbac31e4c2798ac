//! Questions and answers: what every prompt has in common.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::lines::{self, Line};

use crate::engine::Engine;
use crate::model::label::printable;
use crate::model::number::{Limit, Quantity};
use crate::model::refusal::Refusal;
use crate::model::setup::Setup;
use crate::wording::prompts::{self, Menu};
use crate::wording::table::Table;
use crate::wording::{self, figures::list};

const PAGE_WIDTH: usize = 79;

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// Words in place of pictures and tables.
    pub spoken: bool,
    /// Repeats each answer, because no terminal has shown it.
    pub echo: bool,
    /// Of the window, if there is one.
    pub columns: Option<usize>,
}

/// What the commands `o` and `t` do, at any prompt. They ask questions of their own.
pub struct Detours {
    pub odds: fn(&mut Dialogue) -> Talk,
    pub trials: fn(&mut Dialogue) -> Talk,
}

/// Why a question went unanswered.
#[derive(Debug)]
pub enum Leave {
    Back,
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Leave {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub type Talk<T = ()> = Result<T, Leave>;

/// Lets `b` go back this far and no further.
pub fn stop_back(result: Talk) -> Talk {
    match result {
        Err(Leave::Back) => Ok(()),
        other => other,
    }
}

pub struct Dialogue<'a> {
    pub engine: Engine,
    pub voice: Voice,
    /// What help, odds and trials are about. `None` at the main menu.
    pub topic: Option<Setup>,
    pub in_trials: bool,
    detours: Detours,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// The menu last offered, which a screen reader need not hear again.
    menu: String,
    at_menu: bool,
    wants_name: bool,
}

impl<'a> Dialogue<'a> {
    pub fn new(
        engine: Engine,
        voice: Voice,
        detours: Detours,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Self {
        Self {
            engine,
            voice,
            topic: None,
            in_trials: false,
            detours,
            input,
            output,
            menu: String::new(),
            at_menu: false,
            wants_name: false,
        }
    }

    pub fn say(&mut self, line: impl Display) -> Talk {
        Ok(writeln!(self.output, "{line}")?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> Talk {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Wrapped for the eye, or a sentence to a line for the ear.
    pub fn say_paragraph(&mut self, text: &str) -> Talk {
        self.say(if self.voice.spoken {
            text.replace(". ", ".\n")
        } else {
            textwrap::fill(text, PAGE_WIDTH.min(self.voice.columns.unwrap_or(PAGE_WIDTH)))
        })
    }

    pub fn say_table(&mut self, table: &Table) -> Talk {
        self.say_all(if self.voice.spoken { table.sentences() } else { table.lines() })
    }

    /// A blank line, which a screen reader would only announce.
    pub fn gap(&mut self) -> Talk {
        if self.voice.spoken { Ok(()) } else { self.say("") }
    }

    /// Asks until `read` accepts the answer.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> Talk<T> {
        loop {
            match read(&self.answer(prompt)?) {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.say(reason)?,
            }
        }
    }

    /// For a name or initials, where no letter is a command. Whole words still are.
    pub fn ask_name<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, E>,
    ) -> Talk<T> {
        self.wants_name = true;
        let answer = self.ask(prompt, read);
        self.wants_name = false;
        answer
    }

    pub fn ask_number(&mut self, question: &str, limit: Limit) -> Talk<u64> {
        self.ask(&prompts::number(question, limit), |text| limit.parse(text))
    }

    pub fn confirm(&mut self, question: &str) -> Talk<bool> {
        self.ask(&prompts::confirm(question), |text| match text.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err(prompts::YES_OR_NO),
        })
    }

    /// Lists numbered choices, and returns their range.
    pub fn offer(&mut self, title: &str, choices: &[&str]) -> Talk<Limit> {
        let numbered = (1..).zip(choices).map(|(number, choice)| format!("{number} {choice}"));
        let separator = if self.voice.spoken { ". " } else { "\n  " };
        let menu = format!(
            "{title}{separator}{}{}",
            list(numbered, separator),
            if self.voice.spoken { "." } else { "" }
        );
        if !self.voice.spoken || self.menu != menu {
            self.gap()?;
            self.say(&menu)?;
        }
        self.menu = menu;
        Ok(Limit { quantity: Quantity::Choice, min: 1, max: choices.len() as u64 })
    }

    /// The number of a choice, from 1.
    pub fn choose(&mut self, menu: &Menu) -> Talk<u64> {
        let limit = self.offer(menu.title, menu.choices)?;
        // A listener hears the menu only once, so the prompt says where they are.
        let question = if self.voice.spoken { menu.title } else { prompts::CHOOSE };
        self.ask_at_menu(&prompts::number(question, limit), |text| limit.parse(text))
    }

    /// Asks for a choice from the menu last offered.
    pub fn ask_at_menu<T>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, Refusal>,
    ) -> Talk<T> {
        self.at_menu = true;
        let answer = self.ask(prompt, read);
        self.at_menu = false;
        answer
    }

    /// Offers a menu again and again, until its last choice.
    pub fn menu(&mut self, menu: &Menu, mut act: impl FnMut(&mut Self, u64) -> Talk) -> Talk {
        loop {
            match self.choose(menu)? {
                last if last == menu.choices.len() as u64 => return Ok(()),
                choice => stop_back(act(self, choice))?,
            }
        }
    }

    /// The next line that is not one of the commands that work everywhere.
    pub fn answer(&mut self, prompt: &str) -> Talk<String> {
        loop {
            let text = self.line(prompt)?;
            match text.to_lowercase().as_str() {
                _ if self.wants_name && text.len() == 1 && text != "?" => return Ok(text),
                "?" | "help" => self.help()?,
                "o" | "odds" => (self.detours.odds)(self)?,
                "t" | "trials" if !self.in_trials => {
                    let here =
                        (self.menu.clone(), self.at_menu, std::mem::take(&mut self.wants_name));
                    (self.detours.trials)(self)?;
                    (self.menu, self.at_menu, self.wants_name) = here;
                }
                "b" | "back" => return Err(Leave::Back),
                "q" | "quit" => return Err(Leave::Quit),
                _ => return Ok(text),
            }
        }
    }

    fn line(&mut self, prompt: &str) -> Talk<String> {
        // All that has been played has been told by now.
        self.engine.reveal_all();
        loop {
            if let Some(notice) = self.engine.take_notice() {
                self.say(notice)?;
            }
            write!(self.output, "{prompt}").and_then(|()| self.output.flush())?;
            let line = lines::read(self.input)?;
            match &line {
                Line::Text(text) if self.voice.echo => self.say(printable(text))?,
                Line::Unreadable(_) if self.voice.echo => self.say("")?,
                Line::End => self.say("")?,
                _ => {}
            }
            match line {
                Line::Text(text) => return Ok(text),
                Line::Unreadable(reason) => self.say(reason)?,
                Line::End => return Err(Leave::Quit),
            }
        }
    }

    fn help(&mut self) -> Talk {
        if self.voice.spoken && self.at_menu {
            self.say(self.menu.clone())?;
        }
        let rules = self.engine.rules();
        self.say_paragraph(&match self.topic {
            Some(setup) => wording::rules::explain(setup, rules, &self.engine.odds(setup)),
            None => wording::rules::arcade(rules),
        })?;
        self.say_paragraph(prompts::COMMANDS)
    }

    /// Turns to a game: the last menu no longer applies.
    pub fn turn_to(&mut self, topic: Option<Setup>) {
        self.topic = topic;
        self.menu.clear();
    }
}
