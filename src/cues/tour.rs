//! Times the fall of a disc in the Tour.

use super::cheer::Cheer;
use super::cue::{Cue, Cues};
use super::fall::RELEASE;
use super::time::StageTime;
use crate::model::tour::{DISCS, Fall, POCKETS, Peg, Stage, Strike, Tour, Worth};

/// How long a disc takes from one peg to the next.
pub const HOP: StageTime = StageTime(0.26);
/// How long a disc stays on a peg that changes its worth, so that the change can be read.
const DWELL: StageTime = StageTime(0.3);
/// How long a deciding disc waits for its drum roll.
const SUSPENSE: StageTime = StageTime(0.9);
/// How long a pocket shows its sum before the answer.
const RECKONING: StageTime = StageTime(0.6);
/// How long the answer stands before a board moves.
const BEFORE_MOVING: StageTime = StageTime(0.7);

/// The bells of the player's own pegs climb no further than this many steps.
const HIGHEST_BELL: usize = 8;

/// A turn in a stop's fortunes that one disc brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// The score crosses the target, with discs to spare or with a last disc that was sure to.
    TargetReached,
    /// A last disc that was in doubt carries the score to the target.
    JustInTime,
    /// The last disc leaves the score this far short of the target.
    Short(u32),
}

impl Moment {
    /// Returns what a drop has brought. `before` and `after` are the tour on either side of it.
    pub fn of(before: &Tour, after: &Tour) -> Option<Self> {
        if before.points_needed() == 0 {
            return None;
        }
        let short_by = before.target().saturating_sub(after.scores()[before.stop()]);
        match (short_by, before.discs_left()) {
            (0, 1) if before.is_at_deciding_disc() => Some(Self::JustInTime),
            (0, _) => Some(Self::TargetReached),
            (_, 1) => Some(Self::Short(short_by)),
            _ => None,
        }
    }
}

/// The times of one fall, counted from the drop.
pub struct Pace {
    /// The time at which the disc is let go.
    pub release: StageTime,
    /// The time of the strikes after each number of hops.
    beats: Vec<StageTime>,
}

impl Pace {
    /// Times a fall. `before` is the tour as it stood before the drop.
    pub fn new(Fall(strikes): &Fall, before: &Tour) -> Self {
        let release = if before.is_at_deciding_disc() { SUSPENSE } else { StageTime::ZERO };
        let mut beats = Vec::new();
        let mut next = release + RELEASE;
        for together in strikes.chunk_by(|one, other| one.hop == other.hop) {
            beats.push(next);
            let changes_worth = together.iter().any(|strike| strike.before != strike.after);
            next = next + if changes_worth { DWELL + HOP } else { HOP };
        }
        Self { release, beats }
    }

    /// Returns the time at which a disc has made this many hops.
    pub fn beat(&self, hops: u8) -> StageTime {
        self.beats[usize::from(hops)]
    }

    /// Returns the time at which the score of a disc that ends at this strike is given.
    pub fn answer(&self, strike: &Strike) -> StageTime {
        let has_a_sum = strike.pocket_pay().is_some() && strike.after != Worth::BARE;
        self.beat(strike.hop) + if has_a_sum { RECKONING } else { StageTime::ZERO }
    }
}

/// Returns whether the board moves after the disc that is dropped from this tour.
pub fn board_moves_after(before: &Tour) -> bool {
    before.motion().is_some() && before.discs_left() > 1
}

/// Returns the cues of one drop. `before` and `after` are the tour on either side of it.
pub fn cues(fall: &Fall, before: &Tour, after: &Tour) -> Cues {
    let pace = Pace::new(fall, before);
    let mut cues = Vec::new();
    if before.is_at_deciding_disc() {
        cues.push((StageTime::ZERO, Cue::DrumRoll));
    }
    cues.push((pace.release, Cue::Begins));
    cues.extend(strike_cues(fall, &pace, before.target()));
    cues.sort_by(|(StageTime(one), _), (StageTime(other), _)| one.total_cmp(other));

    let mut end = cues.last().map_or(StageTime::ZERO, |&(at, _)| at);
    if after.tokens() > before.tokens() {
        cues.push((end, Cue::Token));
    }
    if after.stage() == Stage::Lost {
        cues.push((end, Cue::FellShort));
    }
    if board_moves_after(before) {
        end = end + BEFORE_MOVING;
        cues.push((end, Cue::BoardMoves));
    }
    cues.push((end, Cue::Over(cheer(before, after))));
    cues
}

/// Returns a cue for each strike, and another for the answer to each pocket's sum.
fn strike_cues(Fall(strikes): &Fall, pace: &Pace, target: u32) -> Cues {
    let right_wall = 2 * (POCKETS - 1);
    // A disc that scores twice its fair share of the target has the highest rank.
    let fair_share = target as f32 / f32::from(DISCS);
    let mut cues = Vec::new();
    let mut bells_rung = 0;
    for strike in strikes {
        let struck = pace.beat(strike.hop);
        let across = f32::from(strike.at.position) / right_wall as f32;
        let knock = Cue::Peg { row: strike.at.row, across };
        match (strike.peg, strike.score) {
            (Some(Peg::Hole), _) => cues.push((struck, Cue::Swallowed { across })),
            (_, Some(score)) => {
                if pace.answer(strike) > struck {
                    cues.push((struck, knock));
                }
                let rank = (score as f32 / fair_share / 2.0).min(1.0);
                cues.push((pace.answer(strike), Cue::Landed { across, rank }));
            }
            _ if strike.stolen() > 0 => cues.push((struck, Cue::Robbed { across })),
            (Some(peg), _) if !peg.is_hazard() => {
                // Each of the player's own pegs rings a step higher than the last.
                let bell = HIGHEST_BELL.min(bells_rung);
                bells_rung += 1;
                let multiplies = strike.after.factor > strike.before.factor;
                let ring = if multiplies { Cue::Multiplied(bell) } else { Cue::Win(bell) };
                cues.push((struck, ring));
            }
            _ => cues.push((struck, knock)),
        }
    }
    cues
}

/// Returns the cheer for a drop that wins the tour, passes a stop or reaches the stop's target.
pub fn cheer(before: &Tour, after: &Tour) -> Cheer {
    match (after.stage(), Moment::of(before, after)) {
        (Stage::Complete, _) | (_, Some(Moment::JustInTime)) => Cheer::Storm,
        (Stage::Placing, _) => Cheer::Confetti,
        (_, Some(Moment::TargetReached)) => Cheer::Sparks,
        _ => Cheer::Nothing,
    }
}
