//! The stall: a visitor's turn, and what the operator can do.

use super::Engine;
use super::dropped::Dropped;
use super::notice::InUseElsewhere;
use super::unseen::HeldBack;
use crate::model::arcade::Arcade;
use crate::model::games::Setup;
use crate::model::games::plinko::DropSlot;
use crate::model::games::shower::Shower;
use crate::model::label::Label;
use crate::model::limit::Limit;
use crate::model::number::narrow;
use crate::model::refusal::Refusal;
use crate::model::stall::{Initials, StallRules, Turn};

/// The most digits in an operator's PIN.
const LONGEST_PIN: usize = 12;

/// The settings with which a stall is run.
#[derive(Clone, Debug)]
pub struct StallSettings {
    /// The number of discs in a turn.
    pub discs: u8,
    pub pin: Option<String>,
    /// The number of seconds after which an abandoned turn ends.
    pub idle: Option<u32>,
    pub one_button: bool,
    /// Whether the operator grants each turn.
    pub attended: bool,
}

impl StallSettings {
    pub const USUAL_IDLE: u32 = 60;
    /// A turn can be left idle for up to a day. With 0, it never ends by itself.
    pub const IDLE_SECONDS: Limit = Limit::between(0, 86_400);

    pub fn new(rules: &StallRules) -> Self {
        Self {
            discs: rules.discs,
            pin: None,
            idle: Some(Self::USUAL_IDLE),
            one_button: false,
            attended: rules.attended,
        }
    }

    pub fn parse_pin(text: &str) -> Result<String, Refusal> {
        let text: String = text.chars().map(narrow).collect();
        let has_valid_length = (1..=LONGEST_PIN).contains(&text.len());
        let is_all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
        if has_valid_length && is_all_digits { Ok(text) } else { Err(Refusal::NotAPin) }
    }
}

/// The settings that are no part of a stall's rules. They are held while its form is on show.
#[derive(Clone, Debug)]
pub struct StallChoices {
    pub pin: Option<String>,
    pub idle: Option<u32>,
    pub one_button: bool,
}

impl Default for StallChoices {
    fn default() -> Self {
        Self { pin: None, idle: Some(StallSettings::USUAL_IDLE), one_button: false }
    }
}

/// The stall's latest turn.
#[derive(Default)]
pub(super) struct StallState {
    settled: Turn,
    /// The same turn, as far as its discs have been seen to land.
    pub shown: Turn,
}

/// Reads the stall's latest turn.
#[derive(Clone, Copy)]
pub struct StallRef<'a> {
    engine: &'a Engine,
}

/// Plays the stall's turns, and carries out what the operator asks.
pub struct StallMut<'a> {
    engine: &'a mut Engine,
}

impl Engine {
    pub fn stall(&self) -> StallRef<'_> {
        StallRef { engine: self }
    }

    pub fn stall_mut(&mut self) -> StallMut<'_> {
        StallMut { engine: self }
    }
}

impl<'a> StallRef<'a> {
    /// Returns the latest turn, with the disc that may still be falling.
    pub fn turn(self) -> &'a Turn {
        &self.engine.stall.settled
    }

    /// Returns the latest turn, as far as its discs have been seen to land.
    pub fn shown_turn(self) -> &'a Turn {
        &self.engine.stall.shown
    }

    pub fn choices(self) -> &'a StallChoices {
        &self.engine.stall_choices
    }

    /// Returns whether the latest turn has won the stall's best prize.
    pub fn has_won_top_prize(self) -> bool {
        self.turn().prizes().iter().any(|prize| self.engine.rules().is_top_prize(prize))
    }

    /// Returns the latest turn's place among the high scores as they stand now, counted from 0.
    pub fn rank(self) -> Option<usize> {
        let number = self.turn().number()?;
        let scores = self.engine.progress().stall.scores();
        scores.iter().position(|score| score.turn == Some(number))
    }
}

impl StallMut<'_> {
    pub fn choices(&mut self) -> &mut StallChoices {
        &mut self.engine.stall_choices
    }

    /// Begins a visitor's turn. Any turn that is under way is given up.
    pub fn begin_turn(&mut self, discs: u8) {
        self.engine.reveal_all();
        self.engine.catch_up();
        let turn = self.engine.progress().stall.next_turn(&self.engine.rules().stall, discs);
        self.engine.stall = StallState { shown: turn.clone(), settled: turn };
    }

    /// Drops the visitor's next disc, if they have one left.
    pub fn drop_disc(&mut self, from: DropSlot) -> Option<Dropped> {
        let mut turn = self.engine.stall.settled.clone();
        let path = self.engine.settle(|arcade| arcade.drop_at_stall(&mut turn, from))?;
        self.engine.stall.settled = turn.clone();
        let id = self.engine.unseen.hold(HeldBack { turn: Some(turn), ..HeldBack::default() });
        let shower = Shower::of_one(&self.engine.rules().plinko, path);
        Some(Dropped { setup: Setup::Plinko(from), shower, ids: vec![id] })
    }

    /// Puts a name to the latest turn's high score, if it has one.
    pub fn sign_turn(&mut self, initials: Initials) -> Result<(), Refusal> {
        let initials = initials.polite()?;
        if let Some(rank) = self.engine.stall().rank() {
            self.engine.settle(|arcade| arcade.sign_score(rank, initials));
        }
        Ok(())
    }

    /// Voids a turn. If it is the latest one, that ends.
    pub fn void_turn(&mut self, number: u64) -> Result<(), InUseElsewhere> {
        self.engine.correct(|arcade| arcade.void_turn(number))?;
        if self.engine.stall.settled.number() == Some(number) {
            self.end_turn();
        }
        Ok(())
    }

    pub fn restock(&mut self, prize: &Label, more: u64) -> Result<(), InUseElsewhere> {
        self.engine.correct(|arcade| arcade.restock(prize, more))
    }

    pub fn undo_restock(&mut self, prize: &Label, fewer: u64) -> Result<(), InUseElsewhere> {
        self.engine.correct(|arcade| arcade.undo_restock(prize, fewer))
    }

    /// Takes the name off a high score, and leaves the score. `rank` counts from 0.
    pub fn remove_name(&mut self, rank: usize) -> Result<(), InUseElsewhere> {
        self.engine.correct(|arcade| arcade.sign_score(rank, Initials::NOBODY))
    }

    pub fn reset_day(&mut self) -> Result<(), InUseElsewhere> {
        self.engine.reset(Arcade::reset_stall, |progress| progress.stall.visitors)?;
        self.end_turn();
        Ok(())
    }

    /// Ends the latest turn, by beginning one that has no discs.
    fn end_turn(&mut self) {
        self.begin_turn(0);
    }
}
