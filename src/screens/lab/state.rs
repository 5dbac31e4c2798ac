//! The state of the odds lab, and its messages.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::task::Poll;

use ratatui::layout::Size;

use super::page::Tab;
use crate::engine::observations::{LARGEST_STEP, Trials};
use crate::model::games::Setup;
use crate::model::odds::experiment::Experiment;
use crate::model::odds::sum::{MOST_IN_THE_LAB, Summation};
use crate::model::odds::{Odds, Tally};
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;

/// With more batches of trials than this in the queue, they are hurried and a held key adds none.
pub(super) const MOST_QUEUED: usize = 10;

/// The size of stage that the page of working is designed for.
pub(super) const WORKING_STAGE: Size = Size::new(96, 24);

/// The screen that compares one game's exact odds with what has been seen.
pub struct LabScreen {
    pub(super) setup: Setup,
    /// The odds of the totals, if the lab is adding rounds up.
    totals: Option<Rc<Odds>>,
    /// The totals that have been asked for, while they are being worked out.
    pub(super) summation: Option<Summation>,
    /// The page that the View dial is on. The working may be covering it.
    pub(super) tab: Tab,
    /// The outcome whose fraction is given in full.
    pub(super) chosen: usize,
    /// Where the marked range starts, if one is being marked. It ends at the chosen outcome.
    pub(super) anchor: Option<usize>,
    pub(super) shows_working: bool,
    /// The batches of trials that have been asked for and are not yet finished.
    pub(super) queue: VecDeque<Trials>,
    /// The messages that are waiting for those trials, or the totals, to finish.
    pub(super) waiting: VecDeque<Message>,
}

/// What a control of the lab sends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Runs this many free trials.
    Trials(u64),
    Page(DialTurn),
    /// Chooses the outcome above or below.
    Move(DialTurn),
    Choose(usize),
    /// Starts a marked range at the chosen outcome, or removes the range.
    Mark,
    AskRange,
    SetRange(RangeInclusive<usize>),
    AskCounts,
    AddCounts(Tally),
    /// Adds up one round more, or one fewer.
    Sum(DialTurn),
    AskSum,
    /// Adds up this many rounds, or goes back to single rounds if it is 0.
    SetSum(u64),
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
            totals: None,
            summation: None,
            tab: Tab::Table,
            chosen: 0,
            anchor: None,
            shows_working: false,
            queue: VecDeque::new(),
            waiting: VecDeque::new(),
        }
    }

    pub(super) fn experiment(&self, cx: &Context) -> Experiment {
        match &self.totals {
            Some(odds) => Experiment { setup: self.setup, odds: odds.clone() },
            None => cx.engine.lab().single_rounds(self.setup),
        }
    }

    /// Returns how many rounds each total adds up, if the outcomes are totals.
    pub(super) fn summed(&self) -> Option<u8> {
        self.totals.as_ref()?.summed
    }

    /// Begins to work out the totals of so many rounds, or goes back to single rounds for 0.
    pub(super) fn set_sum(&mut self, rounds: u64, cx: &mut Context) {
        if rounds == 0 {
            self.totals = None;
            self.chosen = 0;
            self.anchor = None;
            return;
        }
        let round = cx.engine.odds(self.setup);
        self.summation = Some(Summation::new(&round, rounds as u8, MOST_IN_THE_LAB));
        self.work_on_totals(cx);
    }

    /// Does a slice of the work on the totals, and turns to them once they are ready.
    pub(super) fn work_on_totals(&mut self, cx: &mut Context) {
        let Some(summation) = &mut self.summation else { return };
        let Poll::Ready(answer) = summation.advance() else { return };
        self.summation = None;
        match answer {
            Ok(odds) => {
                // The first of many totals are too rare to be of interest, but the place of the
                // mean would give the theory away.
                let mean =
                    odds.outcomes.iter().rposition(|total| total.value.to_float() <= odds.mean);
                self.chosen = cx.engine.theory().allows(mean).flatten().unwrap_or(0);
                self.anchor = None;
                self.totals = Some(Rc::new(odds));
            }
            Err(refusal) => cx.refuse(refusal),
        }
    }

    /// Returns whether trials are running or totals are being worked out.
    pub(super) fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.summation.is_some()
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

    /// Returns whether a message must wait its turn behind work that is under way. That keeps the
    /// results of a seed the same at any speed.
    pub(super) fn must_wait(&self, message: &Message) -> bool {
        match message {
            Message::Export
            | Message::Clear
            | Message::Crowd
            | Message::Guess
            | Message::AddCounts(_)
            | Message::Sum(_)
            | Message::SetSum(_) => self.is_busy(),
            Message::Back => !self.queue.is_empty() || (self.is_busy() && !self.waiting.is_empty()),
            // These are about the outcomes, which totals that are still to come would replace.
            Message::Trials(_) | Message::AskRange | Message::AskCounts => {
                self.summation.is_some() || (self.is_busy() && !self.waiting.is_empty())
            }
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
