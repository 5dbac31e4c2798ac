//! Works out where the discs of a shower land, a little at a time.

use std::task::Poll;

use crate::model::games::Setup;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::games::shower::{Shower, Wave};
use crate::model::odds::Tally;
use crate::model::odds::stages::Stages;
use crate::model::random::Stream;

/// This limit keeps a million discs as small in memory as a few hundred.
const MOST_WAVES: u64 = 480;
/// From this many discs on, it is quicker to make tables of their bounces than to follow each one.
const WORTH_TABLES: u64 = 20_000;
/// A number of random words that takes only a few milliseconds to draw.
const SLICE: u64 = 1_500_000;

/// A shower that is still being worked out.
///
/// It draws from its own copy of the game's stream, and nothing is paid until it is handed back to
/// the arcade. So one that is abandoned costs nothing, and leaves the next drop as it would have been.
pub struct Pouring {
    setup: Setup,
    board: Board,
    from: DropSlot,
    discs: u64,
    stages: Option<Stages>,
    stream: Stream,
    waves: Vec<Wave>,
}

impl Pouring {
    /// Prepares to drop one disc or more, from a slot of the board that `setup` is played on.
    pub(in crate::model) fn new(
        setup: Setup,
        board: Board,
        from: DropSlot,
        discs: u64,
        stream: Stream,
    ) -> Self {
        let stages = (discs >= WORTH_TABLES).then(|| Stages::new(&board, from));
        Self { setup, board, from, discs, stages, stream, waves: Vec::new() }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn discs(&self) -> u64 {
        self.discs
    }

    /// Does a slice of the work, and says whether any is left.
    pub fn work(&mut self) -> Poll<()> {
        // One word decides every bounce of an even board. Any other board needs a word for each.
        let is_even = self.board.right().is_even();
        let words_per_disc = if is_even { 1 } else { u64::from(self.board.bounces()) };
        let mut spent = 0;
        while let Some(discs) = self.size_of_next_wave() {
            if spent >= SLICE {
                return Poll::Pending;
            }
            self.pour_wave(discs);
            spent += discs * words_per_disc;
        }
        Poll::Ready(())
    }

    /// Does whatever work is left. Returns the shower, and the stream as its last disc left it.
    pub(in crate::model) fn finish(mut self) -> (Shower, Stream) {
        while self.work().is_pending() {}
        (Shower::of_waves(self.waves), self.stream)
    }

    /// Returns how many discs the next wave has, or `None` after the last. The discs are shared
    /// among the waves as evenly as possible.
    fn size_of_next_wave(&self) -> Option<u64> {
        let waves = self.discs.min(MOST_WAVES);
        let discs_before = |wave: u64| self.discs * wave / waves;
        let next = self.waves.len() as u64;
        (next < waves).then(|| discs_before(next + 1) - discs_before(next))
    }

    fn pour_wave(&mut self, discs: u64) {
        let stream = &mut self.stream;
        let lead = self.board.drop_disc(self.from, stream);
        let mut tally = Tally::one(lead.pocket());
        for _ in 1..discs {
            let pocket = match &self.stages {
                Some(stages) => stages.drop_disc(stream).into(),
                None => self.board.drop_disc(self.from, stream).pocket(),
            };
            tally.record(pocket, 1);
        }
        self.waves.push(Wave::new(&self.board, self.board.price(), lead, tally));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::random::{Purpose, Seed};
    use crate::model::tests::rules;

    #[test]
    fn a_large_shower_lands_just_as_its_discs_would_one_by_one_however_it_is_sliced() {
        const DISCS: u64 = 70_000;
        for (text, is_slow) in [("", false), ("plinko = { bounces = 25, right = 0.37 }", true)] {
            let board = rules(text).plinko;
            let from = board.drop_slot(1).unwrap();
            let mut stream = Stream::new(Seed(1), Purpose::Trials);
            let mut pouring =
                Pouring::new(Setup::Plinko(from), board.clone(), from, DISCS, stream.clone());
            assert_eq!(pouring.work().is_pending(), is_slow);
            let (shower, mut stream_after) = pouring.finish();

            let mut one_by_one = Tally::default();
            for _ in 0..DISCS {
                one_by_one.record(board.drop_disc(from, &mut stream).pocket(), 1);
            }
            assert_eq!(shower.tally, one_by_one);
            assert_eq!(stream_after.word(), stream.word());
        }
    }
}
