//! A settled round as timed cues. Pause, step, skip and the shown purse all read it.

use super::context::Context;
use crate::cues::time::StageTime;
use crate::cues::{Cue, Cues};
use crate::engine::unseen::RoundId;
use crate::model::amount::Amount;
use crate::sound::Sound;

#[derive(Clone, Debug)]
pub struct Timeline {
    /// `None` for a demonstration, which counts for nothing.
    round: Option<RoundId>,
    start: StageTime,
    cues: Cues,
    is_rain: bool,
    passed: usize,
}

impl Timeline {
    pub fn new(round: Option<RoundId>, start: StageTime, cues: Cues) -> Self {
        Self { round, start, cues, is_rain: false, passed: 0 }
    }

    /// Then it is heard only as one drop of rain.
    pub fn in_a_shower(self) -> Self {
        Self { is_rain: true, ..self }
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
        let beats = self.cues[self.passed..].iter().filter(|(_, cue)| cue.is_beat());
        beats.map(|&(at, _)| self.start + at).find(|&beat| beat > after)
    }

    /// Passes the cues that are due, and tells the engine what the player has now seen.
    pub fn advance(&mut self, cx: &mut Context) {
        let before = self.passed;
        self.pass(cx);
        cx.sounds.extend(
            self.cues[before..self.passed].iter().filter_map(|&(_, cue)| self.sound_of(cue)),
        );
    }

    fn sound_of(&self, cue: Cue) -> Option<Sound> {
        match cue {
            _ if self.round.is_none() => None,
            Cue::Landed { across, .. } if self.is_rain => Some(Sound::Rain(across)),
            _ => (!self.is_rain).then_some(Sound::Cue(cue)),
        }
    }

    fn pass(&mut self, cx: &mut Context) {
        if self.is_over() {
            return;
        }
        let due = |&&(at, _): &&(StageTime, Cue)| self.start + at <= cx.now();
        self.passed += self.cues[self.passed..].iter().take_while(due).count();
        match (self.round, self.passed().find_map(pay_cue)) {
            (Some(round), _) if self.is_over() => cx.engine.reveal(round),
            (Some(round), Some((from, pay))) => {
                let share = f64::from(cx.now().share(from, self.end() - from));
                cx.engine.count_out(round, Amount::whole((pay.to_float() * share) as u64));
            }
            _ => {}
        }
    }

    /// Ends it at once, as if that had been at least `ago` back.
    pub fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        let early = self.end() - (cx.now() - ago) + StageTime(1e-9);
        self.start = self.start - early.max(StageTime::ZERO);
        if !self.is_over() && self.round.is_some() {
            // A skip is silent. Where nothing is ever animated, the result is still heard.
            let results = self
                .cues
                .iter()
                .map(|&(_, cue)| cue)
                .filter(|cue| cue.is_result() && cx.skips_rounds());
            cx.sounds = [Sound::Hush]
                .into_iter()
                .chain(results.filter_map(|cue| self.sound_of(cue)))
                .collect();
        }
        self.pass(cx);
    }
}

fn pay_cue((at, cue): (StageTime, Cue)) -> Option<(StageTime, Amount)> {
    if let Cue::Pay(pay) = cue { Some((at, pay)) } else { None }
}
