//! Starts, skips and stops the runs of Slots and Keno.

use super::round::{Reveal, ShownRound};
use super::run::{ShownRun, Skip};
use crate::cues::Cheer;
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::engine::run::{Run, Settled};
use crate::model::money::Paid;
use crate::model::refusal::Refusal;
use crate::model::round::{Bet, Round};
use crate::repeats::{DOUBLE_PRESS, Press, SLOWEST_REPEAT};
use crate::screens::parts::celebration::{self, Celebration};
use crate::ui::components::{Chase, Readout};
use crate::ui::context::{Context, Status};
use crate::ui::input::bindings::Binding;
use crate::ui::timeline::Timeline;
use crate::ui::view::Reply;
use crate::wording::controls::{self, Caption};

/// How long a result stands before the next round of a run.
const BREATHER: StageTime = StageTime(0.7);

/// Plays the rounds of Slots or Keno, and shows them one after another.
pub struct RoundPlayer<B: Bet> {
    state: State<B>,
    /// A win that stands until the player has dismissed it. It outlasts the round that won it.
    pub jackpot: Option<Paid<B::Round>>,
}

/// Whether a run is on show.
enum State<B: Bet> {
    /// Nothing has been played since the table was cleared.
    Idle,
    Showing(Box<ShownRun<B>>),
}

impl<B: Bet> Default for RoundPlayer<B> {
    fn default() -> Self {
        Self { state: State::Idle, jackpot: None }
    }
}

impl<B: Bet<Round: Reveal + Clone>> RoundPlayer<B> {
    fn shown(&self) -> Option<&ShownRun<B>> {
        match &self.state {
            State::Idle => None,
            State::Showing(shown) => Some(shown),
        }
    }

    /// Returns the round that is on show, whether or not it is over.
    pub fn latest(&self) -> Option<&ShownRound<B::Round>> {
        self.shown().map(|shown| &shown.latest)
    }

    /// Returns the number of rounds that have not started, and so have not been paid for.
    fn rounds_left(&self) -> u64 {
        self.shown().map_or(0, |shown| shown.run.left())
    }

    /// Returns whether a round is still being shown, or has yet to start.
    pub fn is_running(&self) -> bool {
        self.rounds_left() > 0 || self.latest().is_some_and(|latest| !latest.timeline.is_over())
    }

    /// Starts `wanted` rounds, or skips those that are running.
    pub fn play(&mut self, bet: B, wanted: u64, cx: &mut Context) -> Result<(), Refusal> {
        let is_held = cx.press == Press::Held;
        if let State::Showing(shown) = &self.state
            && shown.latest.is_quick
            && cx.time - shown.began < DOUBLE_PRESS
        {
            return Ok(());
        }
        if self.jackpot.is_some() {
            if !is_held {
                self.jackpot = None;
            }
        } else if let State::Showing(shown) = &mut self.state
            && shown.run.left() > 0
        {
            shown.skip = match cx.press {
                Press::Fresh => Skip::DueAt(cx.time),
                Press::Unsure => Skip::DueAt(cx.time + SLOWEST_REPEAT),
                Press::Held => Skip::NotWanted,
            };
        } else if self.is_running() {
            self.finish_latest(StageTime::ZERO, cx);
        } else if !is_held {
            self.start_run(Run::new(bet, wanted), cx)?;
        }
        Ok(())
    }

    fn start_run(&mut self, mut run: Run<B>, cx: &mut Context) -> Result<(), Refusal> {
        let is_quick = run.left() > 1;
        let count = if cx.skips_rounds() { run.left() } else { 1 };
        let mut settled = cx.engine.arcade_mut().play(&mut run, count)?.into_iter();
        if let Some(first) = settled.next() {
            let latest = ShownRound::new(first, is_quick, cx);
            let shown = ShownRun { run, latest, began: cx.time, skip: Skip::NotWanted };
            self.state = State::Showing(Box::new(shown));
            self.show_next(settled, cx);
        }
        Ok(())
    }

    /// Puts the last of some more rounds on show. Any before it are over at once.
    fn show_next(&mut self, rounds: impl IntoIterator<Item = Settled<B::Round>>, cx: &mut Context) {
        for settled in rounds {
            self.finish_latest(StageTime::ZERO, cx);
            if let State::Showing(shown) = &mut self.state {
                shown.latest = ShownRound::new(settled, true, cx);
            }
        }
    }

    /// Ends the round on show, as if it had ended this long ago.
    fn finish_latest(&mut self, ago: StageTime, cx: &mut Context) {
        self.move_timeline(|timeline| timeline.skip(ago, cx));
    }

    /// Moves the round on show, and notes its jackpot if that brings it to its end.
    fn move_timeline(&mut self, change: impl FnOnce(&mut Timeline)) {
        let State::Showing(shown) = &mut self.state else { return };
        let latest = &mut shown.latest;
        let was_over = latest.timeline.is_over();
        change(&mut latest.timeline);
        let has_just_ended = !was_over && latest.timeline.is_over();
        let is_jackpot = B::Round::HAS_JACKPOTS && latest.cheer == Cheer::Storm;
        let is_best =
            self.jackpot.as_ref().is_none_or(|best| best.receipt.pay < latest.paid.receipt.pay);
        if has_just_ended && is_jackpot && is_best {
            self.jackpot = Some(latest.paid.clone());
        }
    }

    fn stop_run(&mut self) {
        if let State::Showing(shown) = &mut self.state {
            shown.run.stop();
        }
    }

    /// Answers Esc, which stops the rest of a run, or else leaves the game.
    pub fn back<M>(&mut self, cx: &mut Context) -> Reply<M> {
        self.jackpot = None;
        if self.rounds_left() > 0 {
            self.stop_run();
            return Reply::Done;
        }
        self.finish_latest(celebration::LENGTH, cx);
        Reply::Close
    }

    /// Stops, with nothing more spent, and clears the table. A result not yet seen is told.
    pub fn dismiss(&mut self, cx: &mut Context) {
        let was_running = self.is_running();
        let had_seen_jackpot = self.jackpot.is_some();
        self.stop_run();
        self.finish_latest(StageTime::ZERO, cx);
        if was_running {
            cx.message = self.shown().map(ShownRun::result);
        }
        if had_seen_jackpot {
            self.jackpot = None;
        }
        self.state = State::Idle;
    }

    /// Returns the time until a skip that has been asked for takes effect.
    fn skip_delay(&self, cx: &Context) -> Option<RealTime> {
        let shown = self.shown()?;
        match shown.skip {
            Skip::DueAt(due) if shown.run.left() > 0 => Some(due - cx.time),
            Skip::DueAt(_) | Skip::NotWanted => None,
        }
    }

    /// Returns the time until the next round. A run that is switched to instant goes on as stills.
    fn next_round_delay(&self, cx: &Context) -> Option<StageTime> {
        if self.rounds_left() == 0 || self.jackpot.is_some() {
            return None;
        }
        let gap = if cx.skips_rounds() { STILL_GAP } else { BREATHER };
        Some(self.latest()?.timeline.end() + gap - cx.now())
    }

    /// Moves the round on show forward, and starts any rounds that are due.
    pub fn tick(&mut self, cx: &mut Context) {
        self.move_timeline(|timeline| timeline.advance(cx));
        let skips = self.skip_delay(cx).is_some_and(|delay| delay <= RealTime::ZERO);
        let is_due = self.next_round_delay(cx).is_some_and(|delay| delay <= StageTime::ZERO);
        if let State::Showing(shown) = &mut self.state
            && (skips || is_due)
        {
            let count = if skips { shown.run.left() } else { 1 };
            // A refusal after the first round only cuts the run short, which its result tells.
            let settled = cx.engine.arcade_mut().play(&mut shown.run, count).unwrap_or_default();
            self.show_next(settled, cx);
        }
        if skips || cx.skips_rounds() {
            self.finish_latest(StageTime::ZERO, cx);
        }
    }

    /// Returns how soon the screen must be drawn again, or `None` if it is at rest.
    pub fn wake(&self, cx: &Context) -> Option<RealTime> {
        let is_cheering = cx.now() < self.latest()?.timeline.end() + self.cheer(cx).length();
        let is_playing = self.is_running() && self.jackpot.is_none();
        let is_lively = cx.clock.is_paused() || is_cheering || is_playing;
        let next_picture = if cx.skips_rounds() {
            self.next_round_delay(cx).map(|delay| cx.real_time(delay))
        } else if is_lively && cx.clock.is_moving() {
            Some(NEXT_FRAME)
        } else {
            None
        };
        next_picture.into_iter().chain(self.skip_delay(cx)).reduce(RealTime::min)
    }

    /// Returns the next moment at which a step stops while the game is paused.
    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        if self.jackpot.is_some() {
            return None;
        }
        let timeline = &self.latest()?.timeline;
        if let Some(beat) = timeline.next_beat(after) {
            return Some(beat);
        }
        let next_round = timeline.end() + BREATHER;
        (self.rounds_left() > 0 && next_round > after).then_some(next_round)
    }

    /// Returns the result. While a round runs, it returns `meanwhile` with its place in the run.
    pub fn status(
        &self,
        cx: &Context,
        meanwhile: impl FnOnce(&ShownRound<B::Round>) -> String,
    ) -> Option<Status> {
        self.shown()?.status(cx, meanwhile)
    }

    /// Returns the pay of a round that is over. A run ends on its total.
    pub fn readout(&self) -> Option<Readout> {
        self.shown()?.readout()
    }

    fn cheer(&self, cx: &Context) -> Cheer {
        match self.latest() {
            Some(latest) if !cx.is_calm() => latest.cheer,
            _ => Cheer::Nothing,
        }
    }

    /// Returns the sparks and confetti of the latest round, for as long as they last.
    pub fn celebration(&self, cx: &Context) -> Option<Celebration> {
        let ShownRound { paid, timeline, .. } = self.latest()?;
        let odds = cx.engine.odds(paid.round.setup());
        let pays = odds.outcomes[odds.index_of(paid.round.outcome())].pays;
        let strength = celebration::strength(&odds, pays);
        Celebration::new(self.cheer(cx), strength, cx.now() - timeline.end())
    }

    /// Returns the state of the lights round the booth, which run during a round.
    pub fn chase(&self, cx: &Context) -> Chase {
        Chase::during(self.latest().map(|latest| &latest.timeline), cx)
    }

    /// Returns the main button, labelled with what a press would do now.
    pub fn main_binding<M: Copy>(&self, caption: Caption, message: M, cx: &Context) -> Binding<M> {
        let label = match self.jackpot {
            Some(_) => controls::CARRY_ON,
            None if self.is_running() => controls::SKIP,
            None if cx.engine.arcade().needs_refill(B::GAME) => controls::REFILL,
            None => caption.label,
        };
        Binding::main(caption, message).label(label)
    }

    /// Returns the binding of Esc, labelled with what a press would do now.
    pub fn back_binding<M: Copy>(&self, message: M) -> Binding<M> {
        let caption = if self.rounds_left() > 0 { controls::STOP_RUN } else { controls::LEAVE_RUN };
        Binding::back(caption, message)
    }
}
