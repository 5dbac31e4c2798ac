//! Plays a settled round back as timed cues, which can be paused, stepped through or skipped.

use super::context::Context;
use crate::cues::time::StageTime;
use crate::cues::{Cue, Cues};
use crate::engine::unseen::RoundId;
use crate::model::amount::Amount;
use crate::sound::Sound;

/// A skip moves a timeline back by this much extra, so that rounding leaves no cue still to come.
const ROUNDING_MARGIN: StageTime = StageTime(1e-9);

/// The cues of one round, and how many of them have been passed.
#[derive(Clone, Debug)]
pub struct Timeline {
    /// The round that is shown. A demonstration has none, since it counts for nothing.
    round: Option<RoundId>,
    start: StageTime,
    cues: Cues,
    is_in_shower: bool,
    /// The number of cues that have been passed.
    passed: usize,
}

impl Timeline {
    pub fn new(round: Option<RoundId>, start: StageTime, cues: Cues) -> Self {
        Self { round, start, cues, is_in_shower: false, passed: 0 }
    }

    /// Marks the round as one disc among many, so that only its landing is heard, as a drop of
    /// rain.
    pub fn in_a_shower(self) -> Self {
        Self { is_in_shower: true, ..self }
    }

    pub fn start(&self) -> StageTime {
        self.start
    }

    pub fn end(&self) -> StageTime {
        self.start + self.cues.last().map_or(StageTime::ZERO, |&(at, _)| at)
    }

    pub fn is_over(&self) -> bool {
        self.passed == self.cues.len()
    }

    /// Returns the cues that have been passed, each with the time at which it came.
    pub fn passed(&self) -> impl DoubleEndedIterator<Item = (StageTime, Cue)> {
        self.cues[..self.passed].iter().map(|&(at, cue)| (self.start + at, cue))
    }

    /// Returns the next time at which a step should stop.
    pub fn next_beat(&self, after: StageTime) -> Option<StageTime> {
        let beats = self.cues[self.passed..].iter().filter(|(_, cue)| cue.is_beat());
        beats.map(|&(at, _)| self.start + at).find(|&beat| beat > after)
    }

    /// Passes the cues that are due, and queues their sounds.
    pub fn advance(&mut self, cx: &mut Context) {
        let before = self.passed;
        self.pass_due_cues(cx);
        for &(_, cue) in &self.cues[before..self.passed] {
            if let Some(sound) = self.sound_of(cue) {
                cx.sounds.push(sound);
            }
        }
    }

    fn sound_of(&self, cue: Cue) -> Option<Sound> {
        let is_demonstration = self.round.is_none();
        if is_demonstration {
            return None;
        }
        if !self.is_in_shower {
            return Some(Sound::Cue(cue));
        }
        match cue {
            Cue::Landed { across, .. } => Some(Sound::Rain(across)),
            _ => None,
        }
    }

    /// Passes the cues that are due, and tells the engine what the player has now seen.
    fn pass_due_cues(&mut self, cx: &mut Context) {
        if self.is_over() || cx.now() < self.start {
            return;
        }
        let due = |&&(at, _): &&(StageTime, Cue)| self.start + at <= cx.now();
        self.passed += self.cues[self.passed..].iter().take_while(due).count();
        let Some(round) = self.round else { return };
        // A shower has hundreds of timelines, and none of them counts out a pay.
        if self.is_over() {
            cx.engine.reveal(round);
        } else if !self.is_in_shower
            && let Some((from, pay)) = self.passed().find_map(pay_cue)
        {
            let share = f64::from(cx.now().share(from, self.end() - from));
            let so_far = Amount::whole((pay.to_float() * share) as u64);
            cx.engine.count_out(round, so_far);
        }
    }

    /// Ends the round at once, as if it had ended at least this long ago.
    pub fn skip(&mut self, ago: StageTime, cx: &mut Context) {
        let early = self.end() - (cx.now() - ago) + ROUNDING_MARGIN;
        self.start = self.start - early.max(StageTime::ZERO);
        if !self.is_over() && self.round.is_some() {
            // A skip is silent. Where nothing is ever animated, the result is still heard.
            cx.sounds = vec![Sound::Hush];
            if cx.skips_rounds() {
                let results = self.cues.iter().filter(|(_, cue)| cue.is_result());
                cx.sounds.extend(results.filter_map(|&(_, cue)| self.sound_of(cue)));
            }
        }
        self.pass_due_cues(cx);
    }
}

/// Returns the time and the amount of a cue, if it is the one that starts to count out the pay.
fn pay_cue((at, cue): (StageTime, Cue)) -> Option<(StageTime, Amount)> {
    if let Cue::Pay(pay) = cue { Some((at, pay)) } else { None }
}
