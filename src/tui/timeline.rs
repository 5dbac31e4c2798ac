//! A settled round as timed cues. Pause, step, skip and the shown purse all read it.

use super::context::Context;
use super::time::StageTime;
use crate::engine::unseen::RoundId;
use crate::model::money::Credits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A disc strikes a peg in this row.
    Peg(u8),
    ReelStopped(usize),
    /// One of a spin's wins has its turn, by its place in their list.
    Win(usize),
    /// A Keno number is called.
    Number(u8),
    /// The pay is counted into the shown purse, from here to the end.
    Pay(Credits),
    /// The player has seen it all.
    Over,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// `None` for a demonstration, which counts for nothing.
    round: Option<RoundId>,
    start: StageTime,
    /// In order, each with its time from the start. The last is [`Cue::Over`].
    cues: Vec<(StageTime, Cue)>,
    passed: usize,
}

impl Timeline {
    pub fn new(round: Option<RoundId>, start: StageTime, cues: Vec<(StageTime, Cue)>) -> Self {
        Self { round, start, cues, passed: 0 }
    }

    pub fn start(&self) -> StageTime {
        self.start
    }

    pub fn end(&self) -> StageTime {
        self.start + self.cues.last().map_or(StageTime::ZERO, |last| last.0)
    }

    pub fn is_over(&self) -> bool {
        self.passed == self.cues.len()
    }

    /// The cues so far, each with when it came.
    pub fn passed(&self) -> impl DoubleEndedIterator<Item = (StageTime, Cue)> {
        self.cues[..self.passed].iter().map(|&(at, cue)| (self.start + at, cue))
    }

    /// Where a step should stop.
    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        let beats = self.cues[self.passed..].iter().filter(|(_, cue)| !matches!(cue, Cue::Pay(_)));
        beats.map(|&(at, _)| self.start + at).find(|&beat| beat > after)
    }

    /// Passes the cues that are due, and tells the engine what the player has now seen.
    pub fn advance(&mut self, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        let due = |&&(at, _): &&(StageTime, Cue)| self.start + at <= cx.now();
        self.passed += self.cues[self.passed..].iter().take_while(due).count();
        match (self.round, self.passed().find_map(pay_cue)) {
            (Some(round), _) if self.is_over() => cx.engine.reveal(round),
            (Some(round), Some((from, pay))) => {
                let share = f64::from(cx.now().share(from, self.end() - from));
                cx.engine.count_out(round, Credits((pay.0 as f64 * share) as u64));
            }
            _ => {}
        }
    }

    /// Ends it at once, as if that had been at least `ago` back.
    pub fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        let early = self.end() - (cx.now() - ago) + StageTime(1e-9);
        self.start = self.start - early.max(StageTime::ZERO);
        self.advance(cx);
    }
}

fn pay_cue((at, cue): (StageTime, Cue)) -> Option<(StageTime, Credits)> {
    if let Cue::Pay(pay) = cue { Some((at, pay)) } else { None }
}
