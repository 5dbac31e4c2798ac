//! How the engine saves each change, and takes in what another window has saved.

use super::Engine;
use super::notice::{EngineNotice, InUseElsewhere};
use crate::model::arcade::Arcade;
use crate::model::progress::Progress;

impl Engine {
    /// Returns once everything is on disk, or has failed to get there.
    pub fn save_now(&self) {
        self.store.flush();
    }

    /// Returns whether nothing had ever been saved when the program started.
    pub fn is_first_start(&self) -> bool {
        self.store.is_new()
    }

    /// Returns whether progress should be kept, and is not.
    pub fn is_unsaved(&self) -> bool {
        self.store.is_failing()
    }

    /// Checks that this window may correct or reset the books. One that waits for another window
    /// may only add play, because what it shows is out of date.
    pub fn check_may_correct(&mut self) -> Result<(), InUseElsewhere> {
        let is_waiting = self.source.is_some() && self.store.is_in_use_elsewhere();
        if is_waiting { Err(InUseElsewhere) } else { Ok(()) }
    }

    /// Takes in what another window played while this one could not save. It is never done in the
    /// middle of a stall's turn, whose rank it would move.
    pub(super) fn catch_up(&mut self) {
        if let Some(source) = &self.source
            && let Some(progress) = self.store.catch_up(source, self.arcade.progress())
        {
            self.arcade.replace_progress(progress);
        }
    }

    /// Takes in what another window has saved. While a round or a stall's turn is on show, that is
    /// left for the next round to do.
    pub fn take_in_other_play(&mut self) {
        let is_at_rest = self.unseen.oldest().is_none() && self.stall().turn().discs_left() == 0;
        if let Some(source) = &self.source
            && is_at_rest
            && let Some(progress) = self.store.saved_progress(source, self.arcade.progress())
        {
            self.arcade.replace_progress(progress);
        }
    }

    /// Settles a correction to the books, if this window may make one.
    pub(super) fn correct(
        &mut self,
        correction: impl FnOnce(&mut Arcade),
    ) -> Result<(), InUseElsewhere> {
        self.check_may_correct()?;
        self.settle(correction);
        Ok(())
    }

    /// Settles a reset, and tells the player if another window's play has outlasted it. `part`
    /// picks out what the reset clears.
    pub(super) fn reset<T: PartialEq>(
        &mut self,
        reset: impl FnOnce(&mut Arcade),
        part: impl Fn(&Progress) -> T,
    ) -> Result<(), InUseElsewhere> {
        self.correct(reset)?;
        let cleared = part(self.progress());
        self.catch_up();
        if part(self.progress()) != cleared {
            self.notices.push(EngineNotice::OtherPlayIsKept);
        }
        Ok(())
    }

    /// Changes the arcade, and returns once the result is on disk, so that quitting cannot undo it.
    pub(super) fn settle<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let result = self.settle_lazily(play);
        self.save_now();
        result
    }

    /// Changes the arcade, and lets the result be saved a moment later. That is enough for free
    /// play.
    pub(super) fn settle_lazily<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let before = self.progress().clone();
        let result = play(&mut self.arcade);
        if let Some(source) = &self.source {
            self.store.keep(source, before, self.arcade.progress());
        }
        result
    }
}
