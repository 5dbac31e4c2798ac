//! Paid rounds on show, one after another. Each is settled and saved as it starts, and no sooner.

use super::celebration;
use super::celebration::Celebration;
use crate::cues::Cheer;
use crate::cues::Cued;
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::engine::run::{Run, Settled};
use crate::model::games::Game;
use crate::model::money::Paid;
use crate::model::refusal::Refusal;
use crate::model::round::Bet;
use crate::model::round::Round;
use crate::repeats::{Press, SLOWEST_REPEAT};
use crate::ui::components::{Chase, FigureStyle, Readout};
use crate::ui::context::{Context, Status};
use crate::ui::dialogs::Question;
use crate::ui::input::bindings::Binding;
use crate::ui::timeline::Timeline;
use crate::ui::view::{Reply, ask};
use crate::wording::controls::{self, Caption};
use crate::wording::{rounds, signs, status};

/// How long a result stands before the next round of a run.
const BREATHER: StageTime = StageTime(0.7);

/// A second press this soon after a run starts is taken for a slip.
const DOUBLE_PRESS: RealTime = RealTime(0.5);

/// How one kind of round is revealed.
pub trait Reveal: Round + Cued + Sized {
    /// Whether the rarest wins stop everything until they are dismissed.
    const HAS_JACKPOTS: bool;

    fn sentence(paid: &Paid<Self>) -> String;
}

pub struct ShownRound<R> {
    pub paid: Paid<R>,
    pub timeline: Timeline,
    pub is_quick: bool,
    cheer: Cheer,
}

pub struct RoundPlayer<B: Bet> {
    run: Option<Run<B>>,
    pub latest: Option<ShownRound<B::Round>>,
    /// A win that stands until the player has seen it off.
    pub jackpot: Option<Paid<B::Round>>,
    /// Skipping a run spends the rest of it, so it waits until this time for a sign of a held key.
    skip_due: Option<RealTime>,
    run_began: RealTime,
}

impl<B: Bet> Default for RoundPlayer<B> {
    fn default() -> Self {
        Self {
            run: None,
            latest: None,
            jackpot: None,
            skip_due: None,
            run_began: RealTime::LONG_AGO,
        }
    }
}

/// Says why there is no round, or offers the refill that would mend it.
pub fn refused<M: Copy + 'static>(
    game: Game,
    refusal: Refusal,
    refill: M,
    cx: &mut Context,
) -> Reply<M> {
    if cx.engine.arcade().needs_refill(game) {
        return ask(Question::refill(&refusal, cx), move |()| refill);
    }
    cx.refuse(refusal);
    Reply::Done
}

pub fn refill(game: Game, cx: &mut Context) {
    cx.engine.arcade_mut().refill(game);
    cx.say(rounds::refilled(cx.engine.arcade().credits()));
}

impl<B: Bet<Round: Reveal + Clone>> RoundPlayer<B> {
    /// Rounds not yet started, and so not yet paid for.
    fn left(&self) -> u64 {
        self.run.as_ref().map_or(0, Run::left)
    }

    pub fn is_running(&self) -> bool {
        self.left() > 0 || self.latest.as_ref().is_some_and(|latest| !latest.timeline.is_over())
    }

    /// Starts `wanted` rounds, or skips those that are running.
    pub fn play(&mut self, bet: B, wanted: u64, cx: &mut Context) -> Result<(), Refusal> {
        let is_held = cx.press == Press::Held;
        if cx.time - self.run_began < DOUBLE_PRESS {
            return Ok(());
        }
        if self.jackpot.is_some() {
            self.jackpot.take_if(|_| !is_held);
        } else if self.left() > 0 {
            let wait = if cx.press == Press::Unsure { SLOWEST_REPEAT } else { RealTime::ZERO };
            self.skip_due = (!is_held).then_some(cx.time + wait);
        } else if self.is_running() {
            self.finish_latest(StageTime::ZERO, cx);
        } else if !is_held {
            let mut run = Run::new(bet, wanted);
            let count = if cx.skips_rounds() { wanted } else { 1 };
            let settled = cx.engine.arcade_mut().play(&mut run, count)?;
            let run_began = if wanted > 1 { cx.time } else { RealTime::LONG_AGO };
            *self = Self { run: Some(run), run_began, ..Self::default() };
            self.show(settled, wanted > 1, cx);
        }
        Ok(())
    }

    /// The last of the rounds goes on show; any before it are over at once.
    fn show(&mut self, settled: Vec<Settled<B::Round>>, is_quick: bool, cx: &mut Context) {
        for Settled { id, paid } in settled {
            self.finish_latest(StageTime::ZERO, cx);
            let cheer = Cheer::of_round(&cx.engine.odds(paid.round.setup()), &paid.round);
            let timeline = Timeline::new(Some(id), cx.now(), paid.round.cues(is_quick, cheer));
            self.latest = Some(ShownRound { paid, timeline, is_quick, cheer });
        }
    }

    fn finish_latest(&mut self, ago: StageTime, cx: &mut Context) {
        self.move_latest(|timeline| timeline.skip(ago, cx));
    }

    fn move_latest(&mut self, moving: impl FnOnce(&mut Timeline)) {
        let Some(latest) = &mut self.latest else { return };
        let was_over = latest.timeline.is_over();
        moving(&mut latest.timeline);
        let is_jackpot = B::Round::HAS_JACKPOTS && latest.cheer == Cheer::Storm;
        let is_best =
            self.jackpot.as_ref().is_none_or(|best| best.receipt.pay < latest.paid.receipt.pay);
        if !was_over && latest.timeline.is_over() && is_jackpot && is_best {
            self.jackpot = Some(latest.paid.clone());
        }
    }

    fn stop(&mut self) {
        self.run.iter_mut().for_each(Run::stop);
    }

    /// Esc: stops the rest of a run, or else leaves the game.
    pub fn back<M>(&mut self, cx: &mut Context) -> Reply<M> {
        self.jackpot = None;
        if self.left() > 0 {
            self.stop();
            return Reply::Done;
        }
        self.finish_latest(celebration::LENGTH, cx);
        Reply::Close
    }

    /// Stops, with nothing more spent, and clears the table. A result not yet seen is told.
    pub fn dismiss(&mut self, cx: &mut Context) {
        let (was_running, seen_jackpot) = (self.is_running(), self.jackpot.take().is_some());
        self.stop();
        self.finish_latest(StageTime::ZERO, cx);
        if was_running {
            cx.message = self.result();
        }
        *self = Self { jackpot: self.jackpot.take().filter(|_| !seen_jackpot), ..Self::default() };
    }

    /// How long until a skip that has been asked for takes effect.
    fn skip_delay(&self, cx: &Context) -> Option<RealTime> {
        self.skip_due.filter(|_| self.left() > 0).map(|due| due - cx.time)
    }

    /// How long until the next round. A run that is switched to instant goes on as stills.
    fn next_round_delay(&self, cx: &Context) -> Option<StageTime> {
        let latest = self.latest.as_ref().filter(|_| self.left() > 0 && self.jackpot.is_none())?;
        Some(
            latest.timeline.end() + if cx.skips_rounds() { STILL_GAP } else { BREATHER } - cx.now(),
        )
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.move_latest(|timeline| timeline.advance(cx));
        let skips = self.skip_delay(cx).is_some_and(|delay| delay <= RealTime::ZERO);
        let is_due = self.next_round_delay(cx).is_some_and(|delay| delay <= StageTime::ZERO);
        if let Some(run) = self.run.as_mut().filter(|_| skips || is_due) {
            let settled = cx.engine.arcade_mut().play(run, if skips { run.left() } else { 1 });
            self.show(settled.unwrap_or_default(), true, cx);
        }
        if skips || cx.skips_rounds() {
            self.finish_latest(StageTime::ZERO, cx);
        }
    }

    pub fn wake(&self, cx: &Context) -> Option<RealTime> {
        let latest = self.latest.as_ref()?;
        let is_cheering = cx.now() < latest.timeline.end() + self.cheer(cx).length();
        let is_lively =
            cx.clock.is_paused() || is_cheering || (self.is_running() && self.jackpot.is_none());
        let own = if cx.skips_rounds() {
            self.next_round_delay(cx).map(|delay| cx.real(delay))
        } else {
            (is_lively && cx.clock.is_moving()).then_some(NEXT_FRAME)
        };
        own.into_iter().chain(self.skip_delay(cx)).reduce(RealTime::min)
    }

    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        let timeline = &self.latest.as_ref().filter(|_| self.jackpot.is_none())?.timeline;
        let next_round =
            Some(timeline.end() + BREATHER).filter(|&next| self.left() > 0 && next > after);
        timeline.next_beat(after).or(next_round)
    }

    /// The result, or while a round runs, `meanwhile` with its place in the run.
    pub fn status(
        &self,
        cx: &Context,
        meanwhile: impl FnOnce(&ShownRound<B::Round>) -> String,
    ) -> Option<Status> {
        let (latest, played) = (self.latest.as_ref()?, self.run.as_ref()?.totals().rounds);
        if latest.timeline.is_over() {
            // An old result would tell of a balance that has since changed.
            return self
                .result()
                .filter(|_| latest.paid.receipt.balance == cx.engine.arcade().credits());
        }
        let place = latest
            .is_quick
            .then(|| status::place_in_run(B::GAME, played, played + self.left()) + " ");
        Some(Status::plain(place.unwrap_or_default() + &meanwhile(latest)))
    }

    fn result(&self) -> Option<Status> {
        let (run, last) = (self.run.as_ref()?, &self.latest.as_ref()?.paid);
        let reason =
            run.cut_short().map(|refusal| rounds::cut_short(refusal) + " ").unwrap_or_default();
        let totals = run.totals();
        Some(if run.left() > 0 || totals.rounds == 1 {
            Status::result(reason + &Reveal::sentence(last), last.receipt.is_win())
        } else {
            Status::result(
                reason + &rounds::run(B::GAME, totals, last.receipt.balance),
                totals.won >= totals.staked,
            )
        })
    }

    /// The pay of a round that is over. A run ends on its total.
    pub fn readout(&self) -> Option<Readout> {
        let (run, latest) =
            (self.run.as_ref()?, self.latest.as_ref().filter(|latest| latest.timeline.is_over())?);
        let (totals, receipt) = (run.totals(), latest.paid.receipt);
        if run.left() == 0 && totals.rounds > 1 {
            let tone =
                if totals.won > totals.staked { FigureStyle::Gain } else { FigureStyle::Quiet };
            return Some(
                Readout::new(signs::rounds(B::GAME, totals.rounds), totals.won, tone)
                    .caption(signs::for_stake(totals)),
            );
        }
        let shortfall = signs::shortfall(receipt.stake, receipt.pay);
        let tone = if shortfall.is_some() { FigureStyle::Quiet } else { FigureStyle::Gain };
        Some(
            Readout::new(signs::last_round(B::GAME), receipt.pay, tone)
                .caption(shortfall.unwrap_or_default()),
        )
    }

    fn cheer(&self, cx: &Context) -> Cheer {
        self.latest.as_ref().filter(|_| !cx.is_calm()).map_or(Cheer::Nothing, |latest| latest.cheer)
    }

    pub fn celebration(&self, cx: &Context) -> Option<Celebration> {
        let ShownRound { paid, timeline, .. } = self.latest.as_ref()?;
        let odds = cx.engine.odds(paid.round.setup());
        let pays = odds.outcomes[odds.index_of(paid.round.outcome())].pays;
        Celebration::new(
            self.cheer(cx),
            celebration::strength(&odds, pays),
            cx.now() - timeline.end(),
        )
    }

    pub fn chase(&self, cx: &Context) -> Chase {
        Chase::during(self.latest.as_ref().map(|latest| &latest.timeline), cx)
    }

    pub fn main_binding<M: Copy>(&self, caption: Caption, message: M, cx: &Context) -> Binding<M> {
        Binding::main(caption, message).label(match self.jackpot {
            Some(_) => controls::CARRY_ON,
            None if self.is_running() => controls::SKIP,
            None if cx.engine.arcade().needs_refill(B::GAME) => controls::REFILL,
            None => caption.label,
        })
    }

    pub fn back_binding<M: Copy>(&self, message: M) -> Binding<M> {
        Binding::back(
            if self.left() > 0 { controls::STOP_RUN } else { controls::LEAVE_RUN },
            message,
        )
    }
}
