//! What the status line says of a dropper's discs.

use super::state::Dropper;
use crate::cues::time::StageTime;
use crate::screens::parts::board::DiscDrop;
use crate::ui::context::{Context, Status};
use crate::wording::{Outlet, rounds, status};

/// How long a result is told while other discs are still falling.
const RESULT_TIME: StageTime = StageTime(0.6);

impl Dropper {
    /// Returns what the status line says of the discs, or `None` before the first drop.
    pub fn status(&self, cx: &Context) -> Option<Status> {
        if let Some(pouring) = self.pouring() {
            return Some(Status::passing(status::dropping(pouring.discs(), pouring.setup())));
        }
        if cx.clock.is_paused()
            && let Some(leader) = self.drops.leader(cx.now())
        {
            let beats = leader.timeline.passed().filter(|(_, cue)| cue.is_beat()).count();
            // The first beat is the first peg, which the disc has not yet hopped off.
            let hops = beats.saturating_sub(1);
            return Some(Status::plain(status::turns_so_far(leader.path, hops)));
        }
        if let Some(drop) = self.result_to_tell(cx) {
            let game = drop.setup.game();
            let board = self.source.board(cx);
            let text = rounds::drop(game, &board, drop.lead(), drop.totals, Outlet::Screen);
            return Some(Status::result(text, drop.totals.won > drop.totals.staked));
        }
        let falling = self.drops.running_shower().or(self.drops.latest())?;
        Some(Status::passing(status::dropping(falling.totals.rounds, falling.setup)))
    }

    /// Returns the drop that landed last, unless discs that are still falling matter more.
    fn result_to_tell(&self, cx: &Context) -> Option<&DiscDrop> {
        if self.drops.running_shower().is_some() {
            return None;
        }
        let drop = self.drops.result()?;
        let is_recent = cx.now() < drop.end() + RESULT_TIME;
        (self.drops.have_landed() || self.is_endless() || is_recent).then_some(drop)
    }
}
