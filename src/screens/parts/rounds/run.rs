//! A run of rounds on show, and what the status line and the cards say of it.

use super::round::{Reveal, ShownRound};
use crate::cues::time::RealTime;
use crate::engine::run::Run;
use crate::model::round::Bet;
use crate::ui::components::{FigureStyle, Readout};
use crate::ui::context::{Context, Status};
use crate::wording::{rounds, signs, status};

/// A run of one round or more, with the latest of them on show.
pub struct ShownRun<B: Bet> {
    pub run: Run<B>,
    pub latest: ShownRound<B::Round>,
    pub began: RealTime,
    pub skip: Skip,
}

/// Skipping a run spends the rest of it, so a skip waits for any sign that the key is being held.
#[derive(Clone, Copy)]
pub enum Skip {
    NotWanted,
    DueAt(RealTime),
}

impl<B: Bet<Round: Reveal>> ShownRun<B> {
    /// Tells how the latest round ended, or how the whole run did once it is over.
    pub fn result(&self) -> Status {
        let last = &self.latest.paid;
        let totals = self.run.totals();
        let reason = match self.run.cut_short() {
            Some(refusal) => rounds::cut_short(refusal) + " ",
            None => String::new(),
        };
        if self.run.left() > 0 || totals.rounds == 1 {
            let result = Status::result(reason + &Reveal::sentence(last), last.receipt.is_win());
            return Status { is_passing: self.run.left() > 0, ..result };
        }
        let summary = rounds::run(B::GAME, totals, last.receipt.balance);
        Status::result(reason + &summary, totals.won >= totals.staked)
    }

    /// Returns the result. While a round runs, it returns `meanwhile` with its place in the run.
    pub fn status(
        &self,
        cx: &Context,
        meanwhile: impl FnOnce(&ShownRound<B::Round>) -> String,
    ) -> Option<Status> {
        let ShownRun { run, latest, .. } = self;
        if latest.timeline.is_over() {
            // An old result would tell of a balance that has since changed.
            let is_current = latest.paid.receipt.balance == cx.engine.arcade().credits();
            return is_current.then(|| self.result());
        }
        if !latest.is_quick {
            return Some(Status::passing(meanwhile(latest)));
        }
        let played = run.totals().rounds;
        let place = status::place_in_run(B::GAME, played, played + run.left());
        Some(Status::passing(format!("{place} {}", meanwhile(latest))))
    }

    /// Returns the pay of a round that is over. A run ends on its total.
    pub fn readout(&self) -> Option<Readout> {
        let ShownRun { run, latest, .. } = self;
        if !latest.timeline.is_over() {
            return None;
        }
        let totals = run.totals();
        if run.left() == 0 && totals.rounds > 1 {
            let style =
                if totals.won > totals.staked { FigureStyle::Gain } else { FigureStyle::Quiet };
            let readout = Readout::new(signs::rounds(B::GAME, totals.rounds), totals.won, style);
            return Some(readout.caption(signs::for_stake(totals)));
        }
        let receipt = latest.paid.receipt;
        let shortfall = signs::shortfall(receipt.stake, receipt.pay);
        let style = if shortfall.is_some() { FigureStyle::Quiet } else { FigureStyle::Gain };
        let readout = Readout::new(signs::last_round(B::GAME), receipt.pay, style);
        Some(readout.caption(shortfall.unwrap_or_default()))
    }
}
