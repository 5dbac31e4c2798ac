//! Paid rounds back to back. Each is settled and saved as it starts, and no sooner.

use super::{Show, Showing};
use crate::model::bet::Bet;
use crate::model::money::{Credits, Paid, Totals};
use crate::model::number::Grouped;
use crate::model::refusal::Refusal;
use crate::old_tui::bindings::Binding;
use crate::old_tui::clock::STILL_GAP;
use crate::old_tui::overlays::Question;
use crate::old_tui::view::{Holdings, NEXT_FRAME, Reply};
use crate::old_tui::widgets::celebration;
use crate::old_tui::world::{Status, World};
use crate::wording::{capitalised, rounds, terms};

/// Stage seconds for which a result stands before the next round of a run.
const BREATHER: f64 = 0.7;
/// Skipping a run spends the rest of it. The first repeat of a held key looks like a new press, so
/// the skip waits this many real seconds to see whether more repeats follow.
const SECOND_THOUGHTS: f64 = 0.11;

pub struct Run<B: Bet> {
    pub showing: Option<Showing<B::Round>>,
    /// The bet, while it has rounds left.
    bet: Option<B>,
    /// Rounds not yet started, and so not yet paid for.
    left: u64,
    totals: Totals,
    cut_short: Option<Refusal>,
    /// The real time at which a skip was last asked for, and whether it still stands.
    skip_asked: (f64, bool),
}

impl<B: Bet> Default for Run<B> {
    fn default() -> Self {
        Self {
            showing: None,
            bet: None,
            left: 0,
            totals: Totals::default(),
            cut_short: None,
            skip_asked: (f64::MIN, false),
        }
    }
}

impl<B: Bet<Round: Show>> Run<B> {
    pub fn is_running(&self) -> bool {
        self.left > 0 || self.showing.as_ref().is_some_and(|showing| !showing.over)
    }

    /// Starts `wanted` rounds, or skips those that are running.
    pub fn play(&mut self, bet: B, wanted: u64, world: &mut World) -> Reply {
        if self.left > 0 {
            let repeats = world.key_held || world.time - self.skip_asked.0 < SECOND_THOUGHTS;
            self.skip_asked = (world.time, !repeats);
        } else if self.is_running() {
            self.reveal(0.0, world);
        } else if !world.key_held {
            return self.start(bet, wanted, world);
        }
        Reply::Done
    }

    fn start(&mut self, bet: B, wanted: u64, world: &mut World) -> Reply {
        let now = if world.skips_rounds() { wanted } else { 1 };
        match world.visit.settle(|arcade| bet.repeat(now, arcade)) {
            (none, Some(refusal)) if none.is_empty() => return Self::refused(refusal, world),
            settled => {
                *self = Self { bet: Some(bet), left: wanted, ..Self::default() };
                self.show(settled, world);
            }
        }
        Reply::Done
    }

    /// Says why there is no round, or offers the refill that would mend it.
    pub fn refused(refusal: Refusal, world: &mut World) -> Reply {
        if world.visit.arcade.needs_refill(B::GAME) {
            return Reply::open(Question::refill(&refusal, world));
        }
        world.refuse(refusal);
        Reply::Done
    }

    pub fn refill(world: &mut World) {
        world.visit.settle(|arcade| arcade.refill(B::GAME));
        world.say(rounds::refilled(world.visit.arcade.credits()));
    }

    /// Settles up to `count` more rounds in one write.
    fn settle(&mut self, count: u64, world: &mut World) {
        if let Some(bet) = self.bet.as_ref().filter(|_| self.left > 0) {
            let settled = world.visit.settle(|arcade| bet.repeat(count, arcade));
            self.show(settled, world);
        }
    }

    /// The last of the rounds goes on show; any before it are over at once.
    fn show(
        &mut self,
        (rounds, refusal): (Vec<Paid<B::Round>>, Option<Refusal>),
        world: &mut World,
    ) {
        for paid in rounds {
            self.reveal(0.0, world);
            self.showing = Some(Showing::new(paid, self.left + self.totals.rounds > 1, world));
            self.left -= 1;
        }
        if refusal.is_some() {
            (self.left, self.cut_short) = (0, refusal);
        }
    }

    /// Ends the round on show, as if that had been at least `ago` seconds back.
    fn reveal(&mut self, ago: f64, world: &mut World) {
        let Some(showing) = &mut self.showing else { return };
        showing.start = showing.start.min(world.now() - showing.timing.end - ago - 1e-9);
        if !std::mem::replace(&mut showing.over, true) {
            self.totals.add(showing.paid.receipt.into());
            world.visit.notebook.note_round(&showing.paid.round);
        }
    }

    /// Esc: stops the rest of a run, or else leaves the game.
    pub fn back(&mut self, world: &mut World) -> Reply {
        if std::mem::take(&mut self.left) > 0 {
            return Reply::Done;
        }
        self.reveal(celebration::LENGTH, world);
        Reply::Close
    }

    /// Stops, with nothing more spent, and clears the table. A result not yet seen is told.
    pub fn dismiss(&mut self, world: &mut World) {
        let was_running = self.is_running();
        self.left = 0;
        self.reveal(0.0, world);
        if let Some(showing) = self.showing.as_ref().filter(|_| was_running) {
            world.message = Some(self.result(&showing.paid));
        }
        *self = Self::default();
    }

    /// Real seconds until a skip that has been asked for takes effect.
    fn skip_delay(&self, world: &World) -> Option<f64> {
        (self.skip_asked.1 && self.left > 0)
            .then_some(self.skip_asked.0 + SECOND_THOUGHTS - world.time)
    }

    /// Stage seconds until the next round. A run that is switched to instant goes on as stills.
    fn next_round_delay(&self, world: &World) -> Option<f64> {
        let gap = if world.skips_rounds() { STILL_GAP } else { BREATHER };
        Some(gap - self.showing.as_ref().filter(|_| self.left > 0)?.since_end(world))
    }

    pub fn tick(&mut self, world: &mut World) {
        let skips = self.skip_delay(world).is_some_and(|delay| delay <= 0.0);
        if skips || self.next_round_delay(world).is_some_and(|delay| delay <= 0.0) {
            self.settle(if skips { self.left } else { 1 }, world);
        }
        let ended = self.showing.as_ref().is_some_and(|showing| showing.since_end(world) >= 0.0);
        if ended || skips || world.skips_rounds() {
            self.reveal(0.0, world);
        }
    }

    pub fn wake(&self, world: &World) -> Option<f64> {
        let showing = self.showing.as_ref()?;
        let lively = world.clock.is_paused()
            || self.is_running()
            || showing.since_end(world) < showing.cheer(world).length();
        let own = if world.skips_rounds() {
            self.next_round_delay(world)
        } else {
            NEXT_FRAME.filter(|_| lively && world.clock.is_moving())
        };
        own.into_iter().chain(self.skip_delay(world)).reduce(f64::min)
    }

    pub fn next_beat(&self, after: f64) -> Option<f64> {
        let Showing { start, timing, .. } = self.showing.as_ref().filter(|_| self.is_running())?;
        let next_round = (self.left > 0).then_some(timing.end + BREATHER);
        let beats = timing.beats.iter().copied().chain([timing.end]).chain(next_round);
        beats.map(|beat| start + beat).find(|&beat| beat > after)
    }

    /// What is settled and not yet counted out.
    pub fn unrevealed(&self, world: &World) -> u64 {
        self.showing
            .as_ref()
            .map_or(0, |showing| showing.paid.receipt.pay.0 - showing.pay_so_far(world).0)
    }

    pub fn holdings(&self, world: &World) -> Holdings {
        let settled = Holdings::settled(world);
        Holdings {
            credits: Credits(settled.credits.0.saturating_sub(self.unrevealed(world))),
            ..settled
        }
    }

    /// The result, or while a round runs, `meanwhile` with its place in the run.
    pub fn status(
        &self,
        world: &World,
        meanwhile: impl FnOnce(&Showing<B::Round>) -> String,
    ) -> Option<Status> {
        let showing = self.showing.as_ref()?;
        if !showing.over {
            let (noun, number) = (capitalised(terms(B::GAME).round), self.totals.rounds + 1);
            let place = format!("{noun} {} of {}. ", Grouped(number), Grouped(number + self.left));
            return Some(Status::plain(
                if showing.brisk { place } else { String::new() } + &meanwhile(showing),
            ));
        }
        // An old result would tell of a balance that has since changed.
        (showing.paid.receipt.balance == world.visit.arcade.credits())
            .then(|| self.result(&showing.paid))
    }

    fn result(&self, last: &Paid<B::Round>) -> Status {
        let reason = self
            .cut_short
            .as_ref()
            .map(|refusal| rounds::cut_short(refusal) + " ")
            .unwrap_or_default();
        if self.left > 0 || self.totals.rounds == 1 {
            return Status::result(reason + &Show::sentence(last), last.receipt.is_win());
        }
        Status::result(
            reason + &rounds::run(B::GAME, self.totals, last.receipt.balance),
            self.totals.won >= self.totals.staked,
        )
    }

    /// The label of the main button.
    pub fn play_label(&self, verb: &'static str, world: &World) -> &'static str {
        match (self.is_running(), world.visit.arcade.needs_refill(B::GAME)) {
            (true, _) => "Skip",
            (false, true) => "Refill",
            (false, false) => verb,
        }
    }

    pub fn back_binding(&self) -> Binding {
        Binding::back(if self.left > 0 { "Stop" } else { "Menu" }).help("Stop a run, go back")
    }
}
