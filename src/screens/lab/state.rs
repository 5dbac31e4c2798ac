//! The state of the odds lab, and its messages.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::page::Tab;
use crate::engine::observations::Trials;
use crate::model::games::Setup;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use ratatui::layout::Size;

/// With this many batches waiting, they are run at once.
pub(super) const MOST_QUEUED: usize = 10;

pub(super) const WORKING_STAGE: Size = Size::new(96, 24);

pub struct LabScreen {
    pub(super) setup: Setup,
    pub(super) page: Tab,
    /// The outcome whose fraction is given in full.
    pub(super) chosen: usize,
    /// The other end of a marked range.
    pub(super) anchor: Option<usize>,
    pub(super) shows_working: bool,
    pub(super) queue: VecDeque<Trials>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Trials(u64),
    Page(DialTurn),
    Move(DialTurn),
    Choose(usize),
    Mark,
    Working,
    Crowd,
    Guess,
    Export,
    Clear,
    Back,
}

impl LabScreen {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            page: Tab::Table,
            chosen: 0,
            anchor: None,
            shows_working: false,
            queue: VecDeque::new(),
        }
    }

    pub(super) fn page(&self, cx: &Context) -> Tab {
        if self.shows_working && !cx.engine.theory().is_hidden() { Tab::Working } else { self.page }
    }

    pub(super) fn marked(&self) -> RangeInclusive<usize> {
        let anchor = self.anchor.unwrap_or(self.chosen);
        anchor.min(self.chosen)..=anchor.max(self.chosen)
    }

    /// Trials that were asked for are always run, so that a seed gives the same at any speed.
    pub(super) fn finish(&mut self, cx: &mut Context) {
        self.queue
            .drain(..)
            .for_each(|mut trials| cx.engine.lab_mut().run_trials(&mut trials, u64::MAX));
    }
}
