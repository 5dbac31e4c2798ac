//! Questions and answers: what every prompt has in common.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use super::LineHost;
use super::answers::{Answers, HeardLine};
use super::lines::{self, InputLine};
use crate::cues::time::RealTime;
use crate::engine::Engine;
use crate::model::games::Setup;
use crate::model::label::printable;
use crate::model::limit::Limit;
use crate::model::refusal::{Refusal, parse_yes_or_no};
use crate::sound::Sound;
use crate::wording::figures::list;
use crate::wording::files;
use crate::wording::menus::NumberedMenu;
use crate::wording::prompts::{self};
use crate::wording::table::TextTable;
use crate::wording::{self, prediction};

const PAGE_WIDTH: usize = 79;
/// Choices with more letters than this in all get a line each, so that a listener can skip.
const LONGEST_SPOKEN_MENU: usize = 100;

#[derive(Clone, Copy, Debug)]
pub struct OutputStyle {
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
pub struct PromptCommands {
    pub odds: fn(&mut Dialogue) -> DialogueResult,
    pub sound: fn(&mut Dialogue, &str) -> DialogueResult,
    /// The lesson that a word asks for, if it asks for one.
    pub lesson: fn(&str) -> Option<Lesson>,
}

/// A detour about the present game, with questions of its own.
pub type Lesson = fn(&mut Dialogue, Setup) -> DialogueResult;

/// What help and the odds say on the Tour and in the workshop, where no game is being played.
#[derive(Clone)]
pub struct PromptHelp {
    pub help: String,
    pub odds: Vec<String>,
}

/// Why a question went unanswered.
#[derive(Debug)]
pub enum Interruption {
    Back,
    Quit,
    /// To the other front end.
    Switch,
    Failed(io::Error),
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

pub type DialogueResult<T = ()> = Result<T, Interruption>;

/// Lets `b` go back this far and no further.
pub fn stop_back(result: DialogueResult) -> DialogueResult {
    match result {
        Err(Interruption::Back) => Ok(()),
        other => other,
    }
}

pub struct Dialogue<'a> {
    pub engine: Engine,
    pub style: OutputStyle,
    /// What help, odds and trials are about. `None` at the main menu.
    pub topic: Option<Setup>,

    pub prompt_help: Option<PromptHelp>,
    pub host: &'a mut dyn LineHost,
    pub answers: Answers,
    commands: PromptCommands,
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
        style: OutputStyle,
        commands: PromptCommands,
        host: &'a mut dyn LineHost,
        input: &'a mut dyn BufRead,
        output: &'a mut dyn Write,
    ) -> Self {
        Self {
            engine,
            style,
            topic: None,
            prompt_help: None,
            lessons: Vec::new(),
            host,
            answers: Answers::new(!style.echo),
            commands,
            input,
            output,
            menu: String::new(),
            at_menu: false,
            wants_name: false,
        }
    }

    pub fn say(&mut self, line: impl Display) -> DialogueResult {
        let line = line.to_string();
        // Without a full stop, speech runs on into the next line.
        let is_open = self.style.spoken && !line.is_empty() && !line.ends_with(['.', '?', '!']);
        Ok(writeln!(self.output, "{line}{}", if is_open { "." } else { "" })?)
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = impl Display>) -> DialogueResult {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Wrapped for the eye, or a sentence to a line for the ear.
    pub fn say_paragraph(&mut self, text: &str) -> DialogueResult {
        self.say(if self.style.spoken {
            text.replace(". ", ".\n")
        } else {
            textwrap::fill(text, PAGE_WIDTH.min(self.style.columns.unwrap_or(PAGE_WIDTH)))
        })
    }

    /// A listener gets the result first, and may cut the rest short. A reader finds it by the prompt.
    pub fn say_result(
        &mut self,
        result: String,
        details: impl IntoIterator<Item = String>,
    ) -> DialogueResult {
        let mut lines = Vec::from_iter(details);
        lines.insert(if self.style.spoken { 0 } else { lines.len() }, result);
        self.say_all(lines)
    }

    pub fn say_table(&mut self, table: &TextTable) -> DialogueResult {
        self.say_all(if self.style.spoken { table.sentences() } else { table.lines() })
    }

    /// A blank line, which a screen reader would only announce.
    pub fn gap(&mut self) -> DialogueResult {
        if self.style.spoken { Ok(()) } else { self.say("") }
    }

    /// Asks until `read` accepts the answer.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> DialogueResult<T> {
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
    ) -> DialogueResult<T> {
        self.wants_name = true;
        let answer = self.ask(prompt, read);
        self.wants_name = false;
        answer
    }

    pub fn ask_number(&mut self, question: &str, limit: Limit) -> DialogueResult<u64> {
        self.ask(&prompts::number(question, limit), |text| limit.parse(text))
    }

    pub fn confirm(&mut self, question: &str) -> DialogueResult<bool> {
        self.answers.stop_replay();
        self.ask(&prompts::confirm(question), parse_yes_or_no)
    }

    /// Lists numbered choices, and returns their range.
    pub fn offer(&mut self, title: &str, choices: &[&str]) -> DialogueResult<Limit> {
        let numbered = (1..).zip(choices).map(|(number, choice)| {
            format!("{number}{} {choice}", if self.style.spoken { "," } else { "" })
        });
        let separator = match self.style.spoken {
            true if choices.concat().len() > LONGEST_SPOKEN_MENU => ".\n",
            true => ". ",
            false => "\n  ",
        };
        let menu = format!(
            "{title}{separator}{}{}",
            list(numbered, separator),
            if self.style.spoken { "." } else { "" }
        );
        if !self.style.spoken || self.menu != menu {
            self.gap()?;
            self.say(&menu)?;
        }
        self.menu = menu;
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

    /// A listener hears the menu only once, so the prompt says where they are.
    pub fn menu_prompt(&self, title: &str, limit: Limit) -> String {
        prompts::number(if self.style.spoken { title } else { prompts::CHOOSE }, limit)
    }

    /// The place of a choice in a list that is made up on the spot, from 0.
    pub fn pick(&mut self, title: &str, choices: &[String]) -> DialogueResult<usize> {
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
    ) -> DialogueResult<T> {
        self.at_menu = true;
        let answer = self.ask(prompt, read);
        self.at_menu = false;
        answer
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
            stop_back(act(self, choice))?;
        }
    }

    /// The next line that is not one of the commands that work everywhere.
    pub fn answer(&mut self, prompt: &str) -> DialogueResult<String> {
        loop {
            let text = self.line(prompt)?;
            match text.to_lowercase().as_str() {
                _ if self.wants_name && text.len() == 1 && text != "?" => return Ok(text),
                "?" | "h" | "help" => self.help()?,
                "v" | "sound" => (self.commands.sound)(self, "")?,
                other if other.starts_with("v ") || other.starts_with("volume ") => {
                    (self.commands.sound)(self, other.split_once(' ').unwrap_or_default().1)?
                }
                "o" | "odds" => (self.commands.odds)(self)?,
                "x" => {
                    self.engine.switch_theory();
                    self.say(prediction::switched(self.engine.theory(), self.topic.is_some()))?;
                }
                "t" | "trials" if self.topic.is_none() => self.say(prompts::CHOOSE_A_GAME)?,
                "b" | "back" => return Err(Interruption::Back),
                "q" | "quit" => return Err(Interruption::Quit),
                word => match (self.commands.lesson)(word).zip(self.topic) {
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
    fn take_lesson(&mut self, lesson: Lesson, setup: Setup, word: &str) -> DialogueResult {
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

    fn line(&mut self, prompt: &str) -> DialogueResult<String> {
        // All that has been played has been told by now.
        self.engine.reveal_all();
        if let Some(answer) = self.answers.next_replayed() {
            return Ok(answer);
        }
        loop {
            if let Some(notice) = files::notices(self.engine.take_notices()) {
                self.say(notice)?;
            }
            write!(self.output, "{prompt}").and_then(|()| self.output.flush())?;
            let line = self.read_line()?;
            match &line {
                InputLine::Text(text) if self.style.echo => {
                    writeln!(self.output, "{}", printable(text))?
                }
                InputLine::Unreadable(_) if self.style.echo => self.say("")?,
                InputLine::End => self.say("")?,
                _ => {}
            }
            match line {
                InputLine::Text(text) => return Ok(text),
                InputLine::Unreadable(reason) => self.say(reason)?,
                InputLine::End => return Err(Interruption::Quit),
            }
        }
    }

    /// The next line that is not a bounce or a held key. It stops the sound of the last round.
    fn read_line(&mut self) -> io::Result<InputLine> {
        let settings = self.engine.settings();
        loop {
            let line = match lines::read(self.input)? {
                InputLine::Text(text) => {
                    let guard = RealTime(settings.repeat_guard.seconds());
                    match self.answers.hear(text, self.host.now(), guard) {
                        HeardLine::Answer(text) => InputLine::Text(text),
                        HeardLine::Nothing => continue,
                    }
                }
                other => other,
            };
            self.host.play(vec![(RealTime::ZERO, Sound::Hush)], settings);
            return Ok(line);
        }
    }

    /// After a round: these answers would play the same again.
    pub fn offer_again(&mut self, answers: &[u64]) -> DialogueResult {
        let is_news = self.answers.offer_again(answers);
        self.say_all(is_news.then_some(prompts::AGAIN))
    }

    fn help(&mut self) -> DialogueResult {
        if self.style.spoken && self.at_menu {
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
            None => self.prompt_help.as_ref().map_or_else(
                || wording::rules::arcade(rules),
                |prompt_help| prompt_help.help.clone(),
            ),
        })?;
        self.say_paragraph(prompts::COMMANDS)?;
        let has_own_help = self.topic.is_none() && self.prompt_help.is_some();
        self.say_paragraph(if has_own_help {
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
