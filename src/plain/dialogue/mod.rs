//! The conversation with a player, in questions and answers.
//!
//! This file holds its state. The files beside it write lines, ask questions, offer menus and carry
//! out the commands that work at any prompt.

mod commands;
mod menus;
mod output;
mod questions;

pub use menus::MenuNumbers;

use std::io::{self, BufRead, Write};

use super::LineHost;
use super::answers::Answers;
use crate::engine::Engine;
use crate::model::crowd::Crowd;
use crate::model::games::Setup;

/// Says how the output should be written for whoever is reading it.
#[derive(Clone, Copy, Debug)]
pub struct OutputStyle {
    /// Whether words take the place of pictures and tables, for a screen reader.
    pub spoken: bool,
    /// Whether each answer is repeated, because no terminal has shown it.
    pub echo: bool,
    /// The width of the window, if there is one.
    pub columns: Option<usize>,
    /// Whether the player could switch to the full screen.
    pub has_full_screen: bool,
}

/// The functions behind the commands that work at any prompt. They are handed in, because the
/// modules that hold them depend on this one.
#[derive(Clone, Copy)]
pub struct PromptCommands {
    pub odds: fn(&mut Dialogue) -> DialogueResult,
    pub sound: fn(&mut Dialogue, &str) -> DialogueResult,
    /// Returns the lesson that a word asks for, if it asks for one.
    pub lesson: fn(&str) -> Option<Lesson>,
    pub add: LabCommand,
    pub sum: LabCommand,
}

/// A detour about the present game, such as free trials, with questions of its own.
pub type Lesson = fn(&mut Dialogue, Setup) -> DialogueResult;

/// A command about the present game, which is given the rest of its line.
pub type LabCommand = fn(&mut Dialogue, Setup, &str) -> DialogueResult;

/// What help and the odds say on the Tour, in a party and in the workshop, which have no topic.
#[derive(Clone)]
pub struct PromptHelp {
    pub help: String,
    pub odds: Vec<String>,
}

/// The reason why a question went unanswered.
#[derive(Debug)]
pub enum Interruption {
    Back,
    Quit,
    /// The player wants the full screen.
    Switch,
    Failed(io::Error),
}

impl From<io::Error> for Interruption {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// The result of a part of the conversation, which the player may interrupt at any prompt.
pub type DialogueResult<T = ()> = Result<T, Interruption>;

/// Treats going back as a normal ending, so that `b` goes back this far and no further.
pub fn catch_back(result: DialogueResult) -> DialogueResult {
    match result {
        Err(Interruption::Back) => Ok(()),
        other => other,
    }
}

/// The kind of question that is being asked, which changes how some commands work.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QuestionKind {
    Ordinary,
    /// A choice from a menu. Help repeats the menu for a screen reader.
    Menu,
    /// A name or initials. A single letter is an answer, and not a command.
    Name,
    /// A part of a list, which may be pasted. A line that is the same as the last is no bounce.
    List,
    /// Whether to quit and lose the workshop's changes. Quitting again means yes.
    Quitting,
}

/// A conversation with one player, over an input and an output.
pub struct Dialogue<'a> {
    pub engine: Engine,
    pub style: OutputStyle,
    /// The game that help, the odds and the lessons are about, if one is being played.
    pub topic: Option<Setup>,
    /// How many rounds the odds and the lessons add up, if they are about totals.
    pub summed: Option<u8>,
    /// What help and the odds say while there is no topic, if not the usual words on the arcade.
    pub prompt_help: Option<PromptHelp>,
    /// The number of discs in a turn, while a stall is open.
    pub stall_discs: Option<u8>,
    /// The crowd that was last played in the present game, with the choices that it played under.
    pub last_crowd: Option<(Setup, Crowd)>,
    pub host: &'a mut dyn LineHost,
    answers: Answers,
    commands: PromptCommands,
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
    /// The text of the menu last offered, which a screen reader need not hear again.
    last_menu: String,
    question_kind: QuestionKind,
    /// The first letter of each lesson that is under way, so that none begins inside itself.
    open_lessons: Vec<char>,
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
            summed: None,
            prompt_help: None,
            stall_discs: None,
            last_crowd: None,
            host,
            answers: Answers::new(!style.echo),
            commands,
            input,
            output,
            last_menu: String::new(),
            question_kind: QuestionKind::Ordinary,
            open_lessons: Vec::new(),
        }
    }

    /// Moves on to another game, or to none. The last menu and the last round no longer apply.
    pub fn change_topic(&mut self, topic: Option<Setup>) {
        self.topic = topic;
        self.last_crowd = None;
        self.summed = None;
        self.last_menu.clear();
        self.answers.stop_replay();
    }
}
