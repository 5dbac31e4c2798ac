//! The stall: a visitor's turn, and what the operator can do.

use super::Engine;
use super::boards::Dropped;
use super::unseen::HeldBack;
use crate::model::arcade::Arcade;
use crate::model::games::Setup;
use crate::model::games::plinko::DropSlot;
use crate::model::games::shower::Shower;
use crate::model::label::Label;
use crate::model::number::narrow;
use crate::model::refusal::Refusal;
use crate::model::stall::StallRules;
use crate::model::stall::{Initials, Turn};

/// How a stall is run.
#[derive(Clone, Debug)]
pub struct StallSettings {
    pub discs: u8,
    pub pin: Option<String>,
    /// Seconds until an abandoned turn ends.
    pub idle: Option<u32>,
    pub one_button: bool,
    /// The operator grants each turn.
    pub attended: bool,
}

impl StallSettings {
    pub const USUAL_IDLE: u32 = 60;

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
        let is_valid =
            (1..=12).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
        is_valid.then_some(text).ok_or(Refusal::NotAPin)
    }
}

impl Engine {
    /// Any turn under way is given up.
    pub fn begin_turn(&mut self, discs: u8) {
        self.reveal_all();
        self.catch_up();
        self.turn = self.progress().stall.next_turn(&self.rules().stall, discs);
        self.shown_turn = self.turn.clone();
    }

    /// The latest turn, with the disc that may still be falling.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The latest turn, as far as its discs have been seen to land.
    pub fn shown_turn(&self) -> &Turn {
        &self.shown_turn
    }

    /// Drops the visitor's next disc, if they have one left.
    pub fn drop_at_stall(&mut self, from: DropSlot) -> Option<Dropped> {
        let mut turn = self.turn.clone();
        let path = self.settle(|arcade| arcade.drop_at_stall(&mut turn, from))?;
        self.turn = turn.clone();
        let id = self.unseen.hold(HeldBack { turn: Some(turn), ..HeldBack::default() });
        let shower = Shower::of_one(&self.rules().plinko, path);
        Some(Dropped { setup: Setup::Plinko(from), shower, ids: vec![id] })
    }

    /// Puts a name to the latest turn's high score, if it has one.
    pub fn sign_turn(&mut self, initials: Initials) -> Result<(), Refusal> {
        let initials = initials.polite()?;
        if let Some(rank) = self.rank() {
            self.settle(|arcade| arcade.sign_score(rank, initials));
        }
        Ok(())
    }

    /// Of the latest turn among the high scores, as they stand now.
    pub fn rank(&self) -> Option<usize> {
        let number = self.turn.number()?;
        self.progress().stall.scores().iter().position(|score| score.turn == Some(number))
    }

    /// If it is the latest turn, that ends.
    pub fn void_turn(&mut self, number: u64) {
        self.settle(|arcade| arcade.void_turn(number));
        if self.turn.number() == Some(number) {
            self.begin_turn(0);
        }
    }

    pub fn restock(&mut self, prize: &Label, more: u64) {
        self.settle(|arcade| arcade.restock(prize, more));
    }

    /// `rank` counts from 0. The score stays.
    pub fn remove_name(&mut self, rank: usize) {
        self.settle(|arcade| arcade.sign_score(rank, Initials::NOBODY));
    }

    pub fn reset_day(&mut self) {
        self.begin_turn(0);
        self.settle(Arcade::reset_stall);
    }
}
