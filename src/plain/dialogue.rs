//! Questions and answers: what every prompt has in common.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::answers::{Answers, HeardLine};
use super::lines::{self, InputLine};
use crate::cues::time::RealTime;
use crate::engine::Engine;
use crate::model::games::Setup;
use crate::model::label::printable;
use crate::model::limit::Limit;
use crate::model::refusal::{Refusal, parse_yes_or_no};
use crate::sound::{Sound, Speaker};
use crate::wording::figures::list;
use crate::wording::prompts::{self, NumberedMenu};
use crate::wording::table::TextTable;
use crate::wording::{self, prediction};

const PAGE_WIDTH: usize = 79;
/// Choices with more letters than this in all get a line each, so that a listener can skip.
const LONGEST_SPOKEN_MENU: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    /// Words in place of pictures and tables.
    pub spoken: bool,
    /// Repeats each answer, because no terminal has shown it.
    pub echo: bool,
    /// Of the window, if there is one.
    pub columns: Option<usize>,
    pub has_full_screen: bool,
}

/// What the commands that work at any prompt do.
#[derive(Clone, Copy)]
pub struct Detours {
    pub odds: fn(&mut Dialogue) -> Talk,
    pub sound: fn(&mut Dialogue, &str) -> Talk,
    /// The lesson that a word asks for, if it asks for one.
    pub lesson: fn(&str) -> Option<Lesson>,
}

/// A detour about the present game, with questions of its own.
pub type Lesson = fn(&mut Dialogue, Setup) -> Talk;

/// What help and the odds say on the Tour and in the workshop, where no game is being played.
#[derive(Clone)]
pub struct Aside {
    pub help: String,
    pub odds: Vec<String>,
}

/// Why a question went unanswered.
#[derive(Debug)]
pub enum Leave {
    Back,
    Quit,
    /// To the other front end.
    Switch,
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

    pub aside: Option<Aside>,
    pub speaker: Speaker,
    pub answers: Answers,
    detours: Detours,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// The menu last offered, which a screen reader need not hear again.
    menu: String,
    at_menu: bool,
    /// Those under way, by their letters. None can be begun inside itself.
    lessons: Vec<char>,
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
            aside: None,
            lessons: Vec::new(),
            speaker: Speaker::default(),
            answers: Answers::new(!voice.echo),
            detours,
            input,
            output,
            menu: String::new(),
            at_menu: false,
            wants_name: false,
        }
    }

    pub fn say(&mut self, line: impl Display) -> Talk {
        let line = line.to_string();
        // Without a full stop, speech runs on into the next line.
        let is_open = self.voice.spoken && !line.is_empty() && !line.ends_with(['.', '?', '!']);
        Ok(writeln!(self.output, "{line}{}", if is_open { "." } else { "" })?)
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

    /// A listener gets the result first, and may cut the rest short. A reader finds it by the prompt.
    pub fn say_result(
        &mut self,
        result: String,
        details: impl IntoIterator<Item = String>,
    ) -> Talk {
        let mut lines = Vec::from_iter(details);
        lines.insert(if self.voice.spoken { 0 } else { lines.len() }, result);
        self.say_all(lines)
    }

    pub fn say_table(&mut self, table: &TextTable) -> Talk {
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
        self.answers.stop_replay();
        self.ask(&prompts::confirm(question), parse_yes_or_no)
    }

    /// Lists numbered choices, and returns their range.
    pub fn offer(&mut self, title: &str, choices: &[&str]) -> Talk<Limit> {
        let numbered = (1..).zip(choices).map(|(number, choice)| {
            format!("{number}{} {choice}", if self.voice.spoken { "," } else { "" })
        });
        let separator = match self.voice.spoken {
            true if choices.concat().len() > LONGEST_SPOKEN_MENU => ".\n",
            true => ". ",
            false => "\n  ",
        };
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
        Ok(Limit::between(1, choices.len() as u64))
    }

    /// The number of a choice, from 1.
    pub fn choose(&mut self, menu: &NumberedMenu) -> Talk<u64> {
        let limit = self.offer(menu.title, menu.choices)?;
        self.ask_at_menu(&self.menu_prompt(menu.title, limit), |text| limit.parse(text))
    }

    /// A listener hears the menu only once, so the prompt says where they are.
    pub fn menu_prompt(&self, title: &str, limit: Limit) -> String {
        prompts::number(if self.voice.spoken { title } else { prompts::CHOOSE }, limit)
    }

    /// The place of a choice in a list that is made up on the spot, from 0.
    pub fn pick(&mut self, title: &str, choices: &[String]) -> Talk<usize> {
        let limit = self.offer(title, &Vec::from_iter(choices.iter().map(String::as_str)))?;
        Ok(self.ask_at_menu(&prompts::number(prompts::CHOOSE, limit), |text| limit.parse(text))?
            as usize
            - 1)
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
    pub fn menu(
        &mut self,
        menu: &NumberedMenu,
        mut act: impl FnMut(&mut Self, u64) -> Talk,
    ) -> Talk {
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
                "?" | "h" | "help" => self.help()?,
                "v" | "sound" => (self.detours.sound)(self, "")?,
                other if other.starts_with("v ") || other.starts_with("volume ") => {
                    (self.detours.sound)(self, other.split_once(' ').unwrap_or_default().1)?
                }
                "o" | "odds" => (self.detours.odds)(self)?,
                "x" => {
                    self.engine.switch_theory();
                    self.say(prediction::switched(self.engine.theory(), self.topic.is_some()))?;
                }
                "t" | "trials" if self.topic.is_none() => self.say(prompts::CHOOSE_A_GAME)?,
                "b" | "back" => return Err(Leave::Back),
                "q" | "quit" => return Err(Leave::Quit),
                word => match (self.detours.lesson)(word).zip(self.topic) {
                    Some((lesson, setup))
                        if !self.lessons.iter().any(|begun| word.starts_with(*begun)) =>
                    {
                        self.take_lesson(lesson, setup, word)?
                    }
                    _ => return Ok(text),
                },
            }
        }
    }

    /// Then the question that it broke into is asked again.
    fn take_lesson(&mut self, lesson: Lesson, setup: Setup, word: &str) -> Talk {
        let here = (
            self.menu.clone(),
            std::mem::take(&mut self.at_menu),
            std::mem::take(&mut self.wants_name),
        );
        self.lessons.extend(word.chars().next());
        let result = stop_back(lesson(self, setup));
        self.lessons.pop();
        (self.menu, self.at_menu, self.wants_name) = here;
        result
    }

    fn line(&mut self, prompt: &str) -> Talk<String> {
        // All that has been played has been told by now.
        self.engine.reveal_all();
        if let Some(answer) = self.answers.next_replayed() {
            return Ok(answer);
        }
        loop {
            if let Some(notice) = self.engine.take_notice() {
                self.say(notice)?;
            }
            write!(self.output, "{prompt}").and_then(|()| self.output.flush())?;
            let line = self.read_line()?;
            match &line {
                InputLine::Text(text) if self.voice.echo => {
                    writeln!(self.output, "{}", printable(text))?
                }
                InputLine::Unreadable(_) if self.voice.echo => self.say("")?,
                InputLine::End => self.say("")?,
                _ => {}
            }
            match line {
                InputLine::Text(text) => return Ok(text),
                InputLine::Unreadable(reason) => self.say(reason)?,
                InputLine::End => return Err(Leave::Quit),
            }
        }
    }

    /// The next line that is not a bounce or a held key. It stops the sound of the last round.
    fn read_line(&mut self) -> io::Result<InputLine> {
        let settings = self.engine.settings();
        loop {
            let line = match lines::read(self.input)? {
                InputLine::Text(text) => {
                    match self.answers.hear(text, RealTime(settings.repeat_guard.seconds())) {
                        HeardLine::Answer(text) => InputLine::Text(text),
                        HeardLine::Nothing => continue,
                    }
                }
                other => other,
            };
            self.speaker.play([(RealTime::ZERO, Sound::Hush)], settings);
            return Ok(line);
        }
    }

    /// After a round: these answers would play the same again.
    pub fn offer_again(&mut self, answers: &[u64]) -> Talk {
        let is_news = self.answers.offer_again(answers);
        self.say_all(is_news.then_some(prompts::AGAIN))
    }

    fn help(&mut self) -> Talk {
        if self.voice.spoken && self.at_menu {
            self.say(self.menu.clone())?;
        }
        let rules = self.engine.rules();
        self.say_paragraph(&match self.topic {
            Some(setup) => wording::rules::explain(
                setup,
                rules,
                &self.engine.odds(setup),
                self.engine.theory(),
            ),
            None => self
                .aside
                .as_ref()
                .map_or_else(|| wording::rules::arcade(rules), |aside| aside.help.clone()),
        })?;
        self.say_paragraph(prompts::COMMANDS)?;
        let is_aside = self.topic.is_none() && self.aside.is_some();
        self.say_paragraph(if is_aside {
            prompts::THEORY_COMMAND
        } else {
            prompts::LESSON_COMMANDS
        })?;
        self.say_paragraph(prompts::MORE_COMMANDS)
    }

    /// Turns to a game: the last menu no longer applies.
    pub fn turn_to(&mut self, topic: Option<Setup>) {
        self.topic = topic;
        self.menu.clear();
        self.answers.stop_replay();
    }
}
