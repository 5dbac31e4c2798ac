//! The state of the crowd, and its messages.

use std::task::Poll;

use super::chart::Chart;
use super::counts::Count;
use crate::cues::time::{RealTime, StageTime};
use crate::model::crowd::{
    Counts, Crowd, CrowdPlan, Ending, Exact, History, Moment, Reckoning, Recording,
};
use crate::model::games::Setup;
use crate::model::number::Grouped;
use crate::model::refusal::Refusal;
use crate::scene::Role;
use crate::ui::context::Context;
use crate::ui::input::steps::DialTurn;
use crate::wording::crowd as words;
use crate::wording::table::{Column, TextTable};

/// How long a crowd takes to play out.
const PLAYBACK_LENGTH: StageTime = StageTime(8.0);
/// Figures change no faster than this, so that they never flash.
const FIGURE_GAP: RealTime = RealTime(0.34);

/// The screen on which a crowd is planned, and then watched as it plays.
pub struct CrowdScreen {
    pub(super) setup: Setup,
    pub(super) plan: CrowdPlan,
    pub(super) chances: Chances,
    pub(super) progress: Progress,
}

/// How far the work on the plan's exact chances has got.
pub(super) enum Chances {
    Working(Box<Reckoning>),
    Known(Exact),
    /// They would take too long to work out, or no crowd can play under the plan.
    Unknown,
}

/// How far a crowd has got under the present plan.
pub(super) enum Progress {
    NotStarted,
    /// The crowd is playing, and is not yet ready to be shown.
    Recording(Box<Recording>),
    Showing(Playback),
}

/// A crowd's finished play, which is uncovered little by little.
pub(super) struct Playback {
    pub history: History,
    pub began: RealTime,
}

/// A part of the plan that has a dial of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanDial {
    Players,
    Purse,
    Goal,
    Rounds,
}

/// What a control of the crowd's screen, or one of its dialogs, sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Starts a crowd, or skips to the end of the one that is playing.
    Start,
    Turn(PlanDial, DialTurn),
    /// Opens a field in which to type a dial's value.
    Ask(PlanDial),
    Set(CrowdPlan),
    Export,
    Back,
}

pub(super) const DIALS: [PlanDial; 4] =
    [PlanDial::Players, PlanDial::Purse, PlanDial::Goal, PlanDial::Rounds];

impl Chances {
    /// Begins to work out the chances of a crowd.
    fn of(crowd: Crowd) -> Self {
        Self::Working(Box::new(Reckoning::new(crowd, Crowd::QUICK_BUDGET)))
    }
}

impl CrowdScreen {
    /// Returns the screen with the usual plan, or a refusal for a game that is free to play.
    pub fn new(setup: Setup, cx: &Context) -> Result<Self, Refusal> {
        let plan = CrowdPlan::usual(cx.engine.rules().starting_credits);
        let crowd = Crowd::new(&cx.engine.odds(setup), plan, cx.engine.seed(), 0)?;
        Ok(Self { setup, plan, chances: Chances::of(crowd), progress: Progress::NotStarted })
    }

    /// Returns the exact chances, once they are known.
    pub(super) fn exact(&self) -> Option<Exact> {
        match self.chances {
            Chances::Known(exact) => Some(exact),
            Chances::Working(_) | Chances::Unknown => None,
        }
    }

    fn playback(&self) -> Option<&Playback> {
        match &self.progress {
            Progress::Showing(playback) => Some(playback),
            Progress::NotStarted | Progress::Recording(_) => None,
        }
    }

    pub(super) fn is_recording(&self) -> bool {
        matches!(self.progress, Progress::Recording(_))
    }

    pub(super) fn is_working(&self) -> bool {
        self.is_recording() || matches!(self.chances, Chances::Working(_))
    }

    /// Does a slice of any work that is under way.
    pub(super) fn work(&mut self, now: RealTime) {
        if let Progress::Recording(recording) = &mut self.progress
            && let Poll::Ready(history) = recording.work()
        {
            self.progress = Progress::Showing(Playback { history, began: now });
        }
        if let Chances::Working(reckoning) = &mut self.chances
            && let Poll::Ready(exact) = reckoning.work()
        {
            self.chances = exact.map_or(Chances::Unknown, Chances::Known);
        }
    }

    /// Changes the plan and clears the chart. Raising the purse to the goal removes the goal.
    pub(super) fn set_plan(&mut self, mut plan: CrowdPlan, cx: &Context) {
        let is_purse_raised = plan.purse > self.plan.purse;
        if is_purse_raised && plan.goal.is_some_and(|goal| goal <= plan.purse) {
            plan.goal = None;
        }
        let has_same_chances = self.plan == CrowdPlan { players: self.plan.players, ..plan };
        if !has_same_chances {
            let crowd = Crowd::new(&cx.engine.odds(self.setup), plan, cx.engine.seed(), 0);
            self.chances = crowd.map_or(Chances::Unknown, Chances::of);
        }
        self.plan = plan;
        self.progress = Progress::NotStarted;
    }

    /// Returns how much of the crowd's play has been uncovered at some time, from 0 to 1.
    fn shown(&self, time: RealTime, cx: &Context) -> f32 {
        match self.playback() {
            None => 0.0,
            Some(_) if cx.is_still() => 1.0,
            Some(playback) => time.share(playback.began, cx.real_time(PLAYBACK_LENGTH)),
        }
    }

    pub(super) fn is_running(&self, cx: &Context) -> bool {
        self.playback().is_some() && self.shown(cx.time, cx) < 1.0
    }

    /// Returns the moment that the figures describe, which moves on once in each `FIGURE_GAP`.
    pub(super) fn moment(&self, cx: &Context) -> Option<&Moment> {
        let playback = self.playback()?;
        let elapsed = cx.time - playback.began;
        let whole_gaps = (elapsed.0 / FIGURE_GAP.0).floor();
        let last_update = playback.began + FIGURE_GAP * whole_gaps;
        let shown = if self.is_running(cx) { self.shown(last_update, cx) } else { 1.0 };
        let moments = &playback.history.moments;
        let index = (shown * (moments.len() - 1) as f32) as usize;
        moments.get(index)
    }

    pub(super) fn chart(&self, cx: &Context) -> Chart<'_> {
        let moments: &[Moment] = match self.playback() {
            Some(playback) => &playback.history.moments,
            None => &[],
        };
        Chart { game: self.setup.game(), plan: self.plan, moments, shown: self.shown(cx.time, cx) }
    }

    /// Returns the counts on show. Until the crowd starts, everyone is still playing.
    fn seen(&self, cx: &Context) -> Counts<u64> {
        match self.moment(cx) {
            Some(moment) => moment.counts,
            None => Counts { stopped: self.plan.players, ..Counts::default() },
        }
    }

    /// Returns the exact figures, unless the class is predicting them.
    fn shown_exact(&self, cx: &Context) -> Option<Exact> {
        cx.engine.theory().allows(self.exact()?)
    }

    /// Returns a count for each way that play can end.
    pub(super) fn counts(&self, cx: &Context) -> Vec<Count> {
        let seen = self.seen(cx);
        let exact = self.shown_exact(cx);
        let count = |&ending: &Ending| Count {
            name: words::ending_name(ending),
            role: match ending {
                Ending::Broke => Role::Pink,
                Ending::Reached => Role::Blue,
                Ending::Stopped => Role::Gold,
            },
            players: seen.of(ending),
            seen: words::seen_share(seen.of(ending), self.plan.players),
            exact: words::exactly(exact.map(|exact| exact.chances.of(ending))),
        };
        Ending::under(self.plan).iter().map(count).collect()
    }

    /// Returns the figures that are not endings: who is ahead, and the mean length of play.
    pub(super) fn asides(&self, cx: &Context) -> TextTable {
        let ahead = self.seen(cx).ahead;
        let mean_rounds = self.moment(cx).map(|moment| moment.mean_rounds);
        let exact = self.shown_exact(cx);
        let names = [
            format!("{}: {}", words::AHEAD, Grouped(ahead)),
            words::mean_length(self.setup.game()),
        ];
        let seen = [words::seen_share(ahead, self.plan.players), words::seen_mean(mean_rounds)];
        let exact = [
            words::exactly(exact.map(|exact| exact.chances.ahead)),
            words::exact_mean(exact.map(|exact| exact.mean_rounds)),
        ];
        TextTable(vec![Column::words("", names), Column::words("", seen), Column::words("", exact)])
    }
}
