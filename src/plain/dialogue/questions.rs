//! Asks questions, and reads lines until each has an answer.

use std::fmt::Display;
use std::io;

use super::{Dialogue, DialogueResult, Interruption, QuestionKind};
use crate::cues::time::RealTime;
use crate::model::label::printable;
use crate::model::limit::Limit;
use crate::model::refusal::parse_yes_or_no;
use crate::plain::answers::HeardLine;
use crate::plain::lines::{self, InputLine};
use crate::sound::Sound;
use crate::wording::{files, prompts};

impl Dialogue<'_> {
    /// Asks until `read` accepts the answer.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        mut read: impl FnMut(&str) -> Result<T, E>,
    ) -> DialogueResult<T> {
        loop {
            let text = self.answer(prompt)?;
            match read(&text) {
                Ok(answer) => return Ok(answer),
                Err(reason) => self.say(reason)?,
            }
        }
    }

    /// Asks a question of a special kind.
    pub(super) fn ask_as<T, E: Display>(
        &mut self,
        kind: QuestionKind,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, E>,
    ) -> DialogueResult<T> {
        self.question_kind = kind;
        let answer = self.ask(prompt, read);
        self.question_kind = QuestionKind::Ordinary;
        answer
    }

    /// Asks for a name or initials. No single letter is a command there, but whole words still are.
    pub fn ask_name<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, E>,
    ) -> DialogueResult<T> {
        self.ask_as(QuestionKind::Name, prompt, read)
    }

    /// Asks for the next line of a list.
    pub fn ask_for_list<T, E: Display>(
        &mut self,
        prompt: &str,
        read: impl FnMut(&str) -> Result<T, E>,
    ) -> DialogueResult<T> {
        self.ask_as(QuestionKind::List, prompt, read)
    }

    pub fn ask_number(&mut self, question: &str, limit: Limit) -> DialogueResult<u64> {
        self.ask(&prompts::number(question, limit), |text| limit.parse(text))
    }

    /// Asks for a yes or a no, which a replayed answer never gives.
    pub fn confirm(&mut self, question: &str) -> DialogueResult<bool> {
        self.answers.stop_replay();
        self.ask(&prompts::confirm(question), parse_yes_or_no)
    }

    /// Notes the answers that would play the last round again, so that Enter alone can give them.
    pub fn offer_again(&mut self, answers: &[u64]) -> DialogueResult {
        let is_first_offer = self.answers.offer_again(answers);
        if is_first_offer {
            self.say(prompts::AGAIN)?;
        }
        Ok(())
    }

    /// Notes that Enter alone would now confirm a new choice, which a double press must not do.
    pub fn note_opened_choice(&mut self) {
        self.answers.note_opened_choice();
    }

    /// Returns the next line that is not one of the commands that work at any prompt.
    pub fn answer(&mut self, prompt: &str) -> DialogueResult<String> {
        loop {
            let text = self.prompt_for_line(prompt)?;
            let was_command = self.try_command(&text)?;
            if !was_command {
                return Ok(text);
            }
        }
    }

    /// Returns the next replayed answer, or else prompts until a line can be read.
    fn prompt_for_line(&mut self, prompt: &str) -> DialogueResult<String> {
        // All that has been played has been told by now.
        self.engine.reveal_all();
        if let Some(answer) = self.answers.next_replayed() {
            return Ok(answer);
        }
        loop {
            if let Some(notice) = files::notices(self.engine.take_notices()) {
                self.say(notice)?;
            }
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            match self.read_line()? {
                InputLine::Text(text) => {
                    if self.style.echo {
                        writeln!(self.output, "{}", printable(&text))?;
                    }
                    return Ok(text);
                }
                InputLine::Unreadable(reason) => {
                    if self.style.echo {
                        self.say("")?;
                    }
                    self.say(reason)?;
                }
                InputLine::End => {
                    self.say("")?;
                    return Err(Interruption::Quit);
                }
            }
        }
    }

    /// Reads the next line that is not from a bouncing or held key, and stops any sound.
    fn read_line(&mut self) -> io::Result<InputLine> {
        let settings = self.engine.settings();
        loop {
            let line = match lines::read(self.input)? {
                InputLine::Text(text) => {
                    let guard = match self.question_kind {
                        QuestionKind::List => RealTime::ZERO,
                        _ => RealTime(settings.repeat_guard.seconds()),
                    };
                    match self.answers.hear(text, self.host.now(), guard) {
                        HeardLine::Answer(text) => InputLine::Text(text),
                        HeardLine::Ignored => continue,
                    }
                }
                other => other,
            };
            self.host.play(vec![(RealTime::ZERO, Sound::Hush)], settings);
            return Ok(line);
        }
    }
}
