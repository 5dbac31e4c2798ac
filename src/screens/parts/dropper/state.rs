//! The state of a dropper, which decides how many discs drop and when.

use std::task::Poll;

use super::readings::Readings;
use super::source::Source;
use crate::cues::Cheer;
use crate::cues::time::{NEXT_FRAME, RealTime, STILL_GAP, StageTime};
use crate::model::games::Game;
use crate::model::games::pouring::Pouring;
use crate::model::limit::Limit;
use crate::model::refusal::Refusal;
use crate::repeats::Press;
use crate::screens::guess;
use crate::screens::parts::board::{DiscDrop, DiscDrops};
use crate::screens::parts::{celebration, purse};
use crate::ui::context::{Context, Holdings};
use crate::ui::dialogs::TextField;
use crate::ui::input::steps::DialTurn;
use crate::ui::view::{Reply, ask};
use crate::wording::{odds, questions, rounds};

/// In endless mode, the time from the last release of one drop to the start of the next.
const ENDLESS_GAP: StageTime = StageTime(0.7);

/// What the player can ask a dropper to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Drops the discs, or skips a shower that is still falling.
    Drop,
    /// Swaps Single Disc and Multi Disc, whichever way the dial is turned.
    Mode(DialTurn),
    Count(DialTurn),
    AskCount,
    SetCount(u64),
    /// Starts or stops endless mode.
    Endless,
    /// Clears the board and its histogram.
    Clear,
    /// Opens the screen on which the player guesses the histogram.
    Guess,
    Refill,
    Leave,
}

/// Whether discs go on dropping by themselves.
#[derive(Clone, Copy)]
enum Endless {
    Off,
    NextDropAt(StageTime),
}

/// A drop that has been asked for, and is still being worked out. Only a very large shower on a
/// biased board is pending for more than a moment.
struct PendingDrop {
    pouring: Pouring,
    /// Whether the purse pays for fewer discs than were asked for.
    is_cut_short: bool,
    /// Whether the player has already asked to skip the shower.
    is_skipped: bool,
}

/// Drops discs through a board: one at a time, in showers, or endlessly.
pub struct Dropper {
    pub source: Source,
    /// Whether a drop is a shower, and not a single disc.
    pub is_multi_disc: bool,
    /// The number of discs in a shower.
    count: u64,
    endless: Endless,
    pending: Option<PendingDrop>,
    pub drops: DiscDrops,
    pub readings: Readings,
}

impl Dropper {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            is_multi_disc: false,
            count: 100,
            endless: Endless::Off,
            pending: None,
            drops: DiscDrops::default(),
            readings: Readings::new(source),
        }
    }

    /// Returns what the header shows. While discs fall, it keeps pace with the cards.
    pub fn holdings(&self, cx: &Context) -> Holdings {
        if self.drops.have_landed() { cx.holdings() } else { self.readings.holdings }
    }

    /// Returns the number of discs in the next drop.
    pub(super) fn discs(&self) -> u64 {
        if self.is_multi_disc { self.count } else { 1 }
    }

    pub(super) fn is_endless(&self) -> bool {
        matches!(self.endless, Endless::NextDropAt(_))
    }

    /// Returns whether a shower is falling, or is about to.
    pub(super) fn is_showering(&self) -> bool {
        self.pending.is_some() || self.drops.running_shower().is_some()
    }

    /// Returns the drop that is still being worked out, if there is one.
    pub(super) fn pouring(&self) -> Option<&Pouring> {
        self.pending.as_ref().map(|pending| &pending.pouring)
    }

    /// Acts on a message. `wrap` makes a message of the dropper into one of the game's.
    pub fn update<M: Copy + PartialEq + 'static>(
        &mut self,
        message: Message,
        wrap: fn(Message) -> M,
        cx: &mut Context,
    ) -> Reply<M> {
        match message {
            Message::Drop if self.is_showering() => self.skip_showers(cx),
            // A held key must not empty the purse.
            Message::Drop if cx.press == Press::Held && !self.is_free(cx) => {}
            Message::Drop => {
                self.begin_drop(cx);
                if let Poll::Ready(Err(refusal)) = self.work_on_drop(cx) {
                    return self.refused(refusal, wrap(Message::Refill), cx);
                }
            }
            Message::Refill => purse::refill(Game::Plinko, cx),
            Message::Mode(_) => self.is_multi_disc = !self.is_multi_disc,
            Message::Count(DialTurn::Down) if !self.is_multi_disc => return Reply::Unused,
            Message::Count(DialTurn::Up) if self.discs() == Limit::DISCS.max => {
                return Reply::Unused;
            }
            Message::Count(turn) => {
                let count = turn.power_of_ten(self.discs(), Limit::DISCS.max);
                self.set_count(count);
            }
            Message::AskCount => {
                let field = TextField::number(questions::DISCS, Limit::DISCS);
                return ask(field, move |count| wrap(Message::SetCount(count)));
            }
            Message::SetCount(count) => self.set_count(count),
            Message::Endless if self.is_endless() => self.endless = Endless::Off,
            Message::Endless => self.endless = Endless::NextDropAt(cx.now()),
            Message::Clear => {
                self.clear_board(cx);
                let discs = cx.engine.lab().single_rounds(self.source.setup());
                cx.engine.lab_mut().clear_counts(&discs);
                cx.say(odds::CLEARED);
            }
            Message::Guess => return guess::open(self.source.setup(), cx),
            Message::Leave => {
                self.endless = Endless::Off;
                self.pending = None;
                self.drops.land_all(celebration::LENGTH, cx);
                return Reply::Close;
            }
        }
        Reply::Done
    }

    /// Lands the showers at once, and brings the next endless drop forward to follow them.
    fn skip_showers(&mut self, cx: &mut Context) {
        if let Some(pending) = &mut self.pending {
            pending.is_skipped = true;
        }
        self.drops.skip_showers(cx);
        if let Endless::NextDropAt(due) = self.endless {
            self.endless = Endless::NextDropAt(due.min(cx.now() + ENDLESS_GAP));
        }
    }

    /// Sets the number of discs. A count of one means Single Disc, and keeps the size of a shower.
    fn set_count(&mut self, count: u64) {
        self.is_multi_disc = count > 1;
        if self.is_multi_disc {
            self.count = count;
        }
    }

    /// Returns whether a disc costs nothing to drop.
    pub fn is_free(&self, cx: &Context) -> bool {
        self.source.is_galton() || cx.engine.rules().plinko.price().is_zero()
    }

    fn begin_drop(&mut self, cx: &mut Context) {
        let pouring = self.source.pour(self.discs(), cx);
        let is_cut_short = pouring.discs() < self.discs();
        self.pending = Some(PendingDrop { pouring, is_cut_short, is_skipped: false });
    }

    /// Works a little on the pending drop, and releases it once it is ready. It returns `Pending`
    /// if no drop was released or refused, which includes when none is pending.
    fn work_on_drop(&mut self, cx: &mut Context) -> Poll<Result<(), Refusal>> {
        match self.pending.take_if(|pending| pending.pouring.work().is_ready()) {
            Some(ready) => Poll::Ready(self.release(ready, cx)),
            None => Poll::Pending,
        }
    }

    /// Pays for a drop and starts to show it.
    fn release(&mut self, drop: PendingDrop, cx: &mut Context) -> Result<(), Refusal> {
        let dropped = cx.engine.arcade_mut().drop_discs(drop.pouring)?;
        if drop.is_cut_short {
            cx.say(rounds::RAN_OUT);
        }
        self.drops.add(dropped, cx);
        if drop.is_skipped {
            self.drops.skip_showers(cx);
        }
        if !self.is_free(cx) {
            // The price leaves the purse at once, however lately the figures were read.
            self.readings.holdings = cx.holdings();
        }
        Ok(())
    }

    /// Says why a drop was refused. The discs in the air land first, since the reason tells what is
    /// in the purse.
    fn refused<M: Copy + PartialEq + 'static>(
        &mut self,
        refusal: Refusal,
        refill: M,
        cx: &mut Context,
    ) -> Reply<M> {
        self.drops.land_all(StageTime::ZERO, cx);
        purse::refused(Game::Plinko, refusal, refill, cx)
    }

    /// Removes every disc. Those in the air land first, so that they are counted. A drop that has
    /// yet to be paid for is called off.
    fn clear_board(&mut self, cx: &mut Context) {
        self.pending = None;
        self.drops.land_all(StageTime::ZERO, cx);
        self.drops = DiscDrops::default();
    }

    /// Switches to another board, and clears the discs of the old one.
    pub fn change_board(&mut self, source: Source, cx: &mut Context) {
        if source == self.source {
            return;
        }
        self.clear_board(cx);
        self.source = source;
        if self.is_endless() {
            self.endless = Endless::NextDropAt(cx.now());
        }
    }

    /// Makes an endless drop if one is due, moves the discs on, and refreshes the figures.
    pub fn tick(&mut self, cx: &mut Context) {
        let is_endless_due = matches!(self.endless, Endless::NextDropAt(due) if due <= cx.now());
        if is_endless_due && self.pending.is_none() && cx.clock.is_moving() {
            self.begin_drop(cx);
        }
        match self.work_on_drop(cx) {
            Poll::Ready(Ok(())) if is_endless_due => {
                self.endless = Endless::NextDropAt(self.next_endless_drop(cx));
            }
            Poll::Ready(Err(_)) if is_endless_due => self.endless = Endless::Off,
            Poll::Ready(Err(refusal)) => cx.refuse(refusal),
            Poll::Ready(Ok(())) | Poll::Pending => {}
        }
        if cx.skips_rounds() {
            self.drops.land_all(celebration::LENGTH, cx);
        }
        self.drops.advance(cx);
        self.readings.refresh(self.source, &self.drops, cx);
    }

    /// Returns when an endless drop should follow the one that has just been made.
    fn next_endless_drop(&self, cx: &Context) -> StageTime {
        if cx.is_still() {
            return cx.now() + STILL_GAP;
        }
        // A shower that was skipped has nothing left to release.
        let falling = self.drops.latest().filter(|drop| !drop.is_over());
        let released = falling.map_or(cx.now(), DiscDrop::last_release);
        released + ENDLESS_GAP
    }

    /// Returns how a drop is cheered. Only a single disc is, since a shower's total is no surprise.
    pub fn cheer(&self, drop: &DiscDrop, cx: &Context) -> Cheer {
        if !drop.is_single() || self.source.is_galton() || cx.is_calm() {
            return Cheer::Nothing;
        }
        Cheer::of(&cx.engine.odds(drop.setup), drop.totals.won)
    }

    /// Returns how soon the screen must be drawn again, or `None` if it is at rest.
    pub fn wake(&self, cx: &Context) -> Option<RealTime> {
        if self.pending.is_some() {
            return Some(NEXT_FRAME);
        }
        if !cx.clock.is_moving() {
            return None;
        }
        match self.endless {
            Endless::NextDropAt(due) if cx.is_still() => Some(cx.real_time(due - cx.now())),
            Endless::NextDropAt(_) => Some(NEXT_FRAME),
            Endless::Off if self.is_cheering(cx) || self.drops.are_moving(cx.now()) => {
                Some(NEXT_FRAME)
            }
            Endless::Off => None,
        }
    }

    fn is_cheering(&self, cx: &Context) -> bool {
        let Some(drop) = self.drops.result() else { return false };
        cx.now() < drop.end() + self.cheer(drop, cx).length()
    }

    /// Returns the next moment at which a step stops while the game is paused.
    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        match self.drops.leader(after) {
            Some(leader) => leader.timeline.next_beat(after),
            // A pending drop is under way, though a step has nowhere to go yet.
            None => self.pending.is_some().then_some(after),
        }
    }
}
