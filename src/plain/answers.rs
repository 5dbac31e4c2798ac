//! On a terminal, Enter alone plays the same again, and a held or bouncing key does nothing.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::cues::time::RealTime;
use crate::repeats::{Press, Repeats};

#[derive(Debug, PartialEq)]
pub enum HeardLine {
    Answer(String),
    Nothing,
}

pub struct Answers {
    /// It is false for answers from a pipe, whose timing means nothing.
    is_typed: bool,
    enters: Repeats<()>,
    /// Each line by its hash.
    lines: Repeats<u64>,
    /// What would play the last round again, until any other answer comes.
    again: Vec<u64>,
    replay: VecDeque<u64>,
    has_offered: bool,
}

impl Answers {
    pub fn new(is_typed: bool) -> Self {
        let (enters, lines) = (Repeats::of_lines(), Repeats::of_lines());
        Self {
            is_typed,
            enters,
            lines,
            again: Vec::new(),
            replay: VecDeque::new(),
            has_offered: false,
        }
    }

    /// Returns true the first time that the offer stands.
    pub fn offer_again(&mut self, answers: &[u64]) -> bool {
        self.again = answers.into();
        self.is_typed && !std::mem::replace(&mut self.has_offered, true)
    }

    pub fn next_replayed(&mut self) -> Option<String> {
        self.replay.pop_front().map(|answer| answer.to_string())
    }

    /// For when the questions are no longer those that the answers were for.
    pub fn stop_replay(&mut self) {
        self.replay.clear();
        self.again.clear();
    }

    pub fn hear(&mut self, text: String, time: RealTime, guard: RealTime) -> HeardLine {
        if !self.is_typed {
            return HeardLine::Answer(text);
        }
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let is_bounce = self.lines.is_bounce(hasher.finish(), time, guard)
            || (text.is_empty() && self.enters.is_bounce((), time, guard));
        self.lines.note(hasher.finish(), time);
        // A line that was typed ends in a new press of Enter.
        if !text.is_empty() {
            self.enters = Repeats::of_lines();
        }
        if (self.enters.note((), time) == Press::Held) || is_bounce {
            return HeardLine::Nothing;
        }
        let again = std::mem::take(&mut self.again);
        if text.is_empty() {
            self.replay = again.into();
        }
        HeardLine::Answer(self.next_replayed().unwrap_or(text))
    }
}

#[test]
fn a_held_enter_plays_once_more_at_most_and_a_guard_drops_a_doubled_line() {
    let played = |lines: &[(f64, &str)], guard| {
        let mut answers = Answers::new(true);
        let heard = |&&(time, text): &&(f64, &str)| {
            answers.offer_again(&[1]);
            answers.hear(text.into(), RealTime(time), RealTime(guard))
                == HeardLine::Answer("1".into())
        };
        lines.iter().filter(heard).count()
    };
    for (rate, delay) in
        [5.0, 8.0, 30.0, 50.0].into_iter().flat_map(|rate| [(rate, 1.0 / rate), (rate, 0.5)])
    {
        let repeats = (0..100).map(|repeat| (delay + f64::from(repeat) / rate, ""));
        assert!(
            played(&Vec::from_iter([(0.0, "1")].into_iter().chain(repeats)), 0.0) <= 2,
            "{rate}"
        );
    }
    let lines = [(0.0, "1"), (0.4, "1"), (0.8, ""), (2.0, "")];
    assert_eq!([played(&lines, 0.0), played(&lines, 0.5)], [4, 2]);
}
