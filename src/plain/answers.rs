//! On a terminal, Enter alone plays the same again, and a held or bouncing key does nothing.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

use crate::cues::time::RealTime;
use crate::repeats::{DOUBLE_PRESS, Press, Repeats};

/// What a line of input amounts to.
#[derive(Debug, PartialEq)]
pub enum HeardLine {
    Answer(String),
    /// The line came from a held or bouncing key.
    Ignored,
}

/// Turns lines of input into answers. It drops accidental repeats, and replays the answers of the
/// last round when Enter is pressed alone.
pub struct Answers {
    /// This is false for answers from a pipe, whose timing means nothing.
    is_typed: bool,
    /// The timing of the presses of Enter.
    enters: Repeats<()>,
    /// The timing of whole lines, each of which is known by its hash.
    lines: Repeats<u64>,
    /// The answers that would play the last round again. Any other answer clears them.
    again: Vec<u64>,
    /// The answers of a replay that have yet to be given.
    replay: VecDeque<u64>,
    /// Whether the player has been told that Enter plays again.
    has_offered: bool,
    /// Whether the next line answers a choice that the last one opened.
    is_choice_new: bool,
}

impl Answers {
    pub fn new(is_typed: bool) -> Self {
        Self {
            is_typed,
            enters: Repeats::of_lines(),
            lines: Repeats::of_lines(),
            again: Vec::new(),
            replay: VecDeque::new(),
            has_offered: false,
            is_choice_new: false,
        }
    }

    /// Notes the answers that Enter alone will give. Returns true if the player should be told of
    /// this, which happens only once.
    pub fn offer_again(&mut self, answers: &[u64]) -> bool {
        self.again = answers.into();
        let should_tell = self.is_typed && !self.has_offered;
        if should_tell {
            self.has_offered = true;
        }
        should_tell
    }

    /// Notes that Enter alone would now confirm a new choice, which a double press must not do.
    pub fn note_opened_choice(&mut self) {
        self.is_choice_new = true;
    }

    pub fn next_replayed(&mut self) -> Option<String> {
        self.replay.pop_front().map(|answer| answer.to_string())
    }

    /// Forgets the answers to replay, because the questions are no longer those that they were for.
    pub fn stop_replay(&mut self) {
        self.replay.clear();
        self.again.clear();
    }

    /// Judges a line that arrived at `time`. A repeat that comes within `guard` is ignored.
    pub fn hear(&mut self, text: String, time: RealTime, guard: RealTime) -> HeardLine {
        if !self.is_typed {
            return HeardLine::Answer(text);
        }
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let hash = hasher.finish();
        let is_choice_new = mem::take(&mut self.is_choice_new);
        let enter_guard = if is_choice_new { guard.max(DOUBLE_PRESS) } else { guard };
        let is_bounce = self.lines.is_bounce(hash, time, guard)
            || (text.is_empty() && self.enters.is_bounce((), time, enter_guard));
        self.lines.note(hash, time);
        // A line that was typed ends in a new press of Enter.
        if !text.is_empty() {
            self.enters = Repeats::of_lines();
        }
        let press = self.enters.note((), time);
        if press == Press::Held || is_bounce {
            return HeardLine::Ignored;
        }
        let again = mem::take(&mut self.again);
        if text.is_empty() {
            self.replay = again.into();
        }
        HeardLine::Answer(self.next_replayed().unwrap_or(text))
    }
}

#[cfg(test)]
mod tests {
    use super::{Answers, HeardLine};
    use crate::cues::time::RealTime;

    /// Counts the rounds that some timed lines would play, where the answer 1 plays a round.
    fn rounds_played(lines: &[(f64, &str)], guard: f64) -> usize {
        let mut answers = Answers::new(true);
        let mut rounds = 0;
        for &(time, text) in lines {
            answers.offer_again(&[1]);
            let heard = answers.hear(text.into(), RealTime(time), RealTime(guard));
            if heard == HeardLine::Answer("1".into()) {
                rounds += 1;
            }
        }
        rounds
    }

    #[test]
    fn a_held_enter_plays_once_more_at_most() {
        for rate in [5.0, 8.0, 30.0, 50.0] {
            for delay in [1.0 / rate, 0.5] {
                let mut lines = vec![(0.0, "1")];
                lines.extend((0..100).map(|repeat| (delay + f64::from(repeat) / rate, "")));
                assert!(rounds_played(&lines, 0.0) <= 2, "{rate}");
            }
        }
    }

    #[test]
    fn a_doubled_enter_does_not_answer_the_choice_that_it_opened() {
        let mut answers = Answers::new(true);
        answers.hear("3".into(), RealTime(0.0), RealTime::ZERO);
        answers.note_opened_choice();
        let mut enter_at = |time| answers.hear(String::new(), RealTime(time), RealTime::ZERO);
        assert_eq!(enter_at(0.3), HeardLine::Ignored);
        assert_eq!(enter_at(0.9), HeardLine::Answer(String::new()));
    }

    #[test]
    fn a_guard_drops_a_doubled_line() {
        let lines = [(0.0, "1"), (0.4, "1"), (0.8, ""), (2.0, "")];
        assert_eq!(rounds_played(&lines, 0.0), 4);
        assert_eq!(rounds_played(&lines, 0.5), 2);
    }
}
