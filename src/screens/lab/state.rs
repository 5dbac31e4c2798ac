//! The state of the odds lab, and its messages.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use ratatui::layout::Size;

use super::page::Tab;
use crate::engine::observations::Trials;
use crate::model::games::Setup;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// When this many batches of trials are waiting, they are all run at once.
pub(super) const MOST_QUEUED: usize = 10;

/// The size of stage that the page of working is designed for.
pub(super) const WORKING_STAGE: Size = Size::new(96, 24);

/// The screen that compares one game's exact odds with what has been seen.
pub struct LabScreen {
    pub(super) setup: Setup,
    /// The page that the View dial is on. The working may be covering it.
    pub(super) tab: Tab,
    /// The outcome whose fraction is given in full.
    pub(super) chosen: usize,
    /// Where the marked range starts, if one is being marked. It ends at the chosen outcome.
    pub(super) anchor: Option<usize>,
    pub(super) shows_working: bool,
    /// The batches of trials that have been asked for and are not yet finished.
    pub(super) queue: VecDeque<Trials>,
}

/// What a control of the lab sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Runs this many free trials.
    Trials(u64),
    Page(DialTurn),
    /// Chooses the outcome above or below.
    Move(DialTurn),
    Choose(usize),
    /// Starts a marked range at the chosen outcome, or removes the range.
    Mark,
    /// Shows or hides the working.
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
            tab: Tab::Table,
            chosen: 0,
            anchor: None,
            shows_working: false,
            queue: VecDeque::new(),
        }
    }

    /// Returns the page that is on show. The working is never shown while the odds are hidden.
    pub(super) fn shown_tab(&self, cx: &Context) -> Tab {
        if self.shows_working && !cx.engine.theory().is_hidden() { Tab::Working } else { self.tab }
    }

    /// Returns the marked outcomes. With no range, that is only the chosen one.
    pub(super) fn marked(&self) -> RangeInclusive<usize> {
        let anchor = self.anchor.unwrap_or(self.chosen);
        anchor.min(self.chosen)..=anchor.max(self.chosen)
    }

    /// Runs all the waiting trials now. None is dropped, so a seed gives one result at any speed.
    pub(super) fn finish_trials(&mut self, cx: &mut Context) {
        for mut trials in self.queue.drain(..) {
            cx.engine.lab_mut().run_trials(&mut trials, u64::MAX);
        }
    }
}
