//! The state of the odds lab, and its messages.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use ratatui::layout::Size;

use super::page::Tab;
use crate::engine::observations::{LARGEST_STEP, Trials};
use crate::model::games::Setup;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// With more batches of trials than this in the queue, they are hurried and a held key adds none.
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
    /// The messages that are waiting for those trials to finish.
    pub(super) waiting: VecDeque<Message>,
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
            waiting: VecDeque::new(),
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

    /// Returns whether a message must wait its turn behind trials that are still running. That
    /// keeps the results of a seed the same at any speed.
    pub(super) fn must_wait(&self, message: Message) -> bool {
        match message {
            Message::Export | Message::Clear | Message::Back | Message::Crowd | Message::Guess => {
                !self.queue.is_empty()
            }
            Message::Trials(_) => !self.waiting.is_empty() && !self.queue.is_empty(),
            _ => false,
        }
    }

    /// Runs some of the trials: enough to watch or, if nobody is watching, all that fit in a frame.
    pub(super) fn run_trials(&mut self, cx: &mut Context) {
        let is_hurried =
            cx.is_still() || !self.waiting.is_empty() || self.queue.len() > MOST_QUEUED;
        let Some(trials) = self.queue.front_mut() else { return };
        let budget = if is_hurried { trials.most_in_a_frame() } else { LARGEST_STEP };
        cx.engine.lab_mut().run_trials(trials, budget);
        self.queue.retain(|trials| trials.left() > 0);
    }
}
