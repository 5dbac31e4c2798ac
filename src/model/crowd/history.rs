//! A crowd's purses over time, for a chart.

use std::mem;
use std::task::Poll;

use super::players::{Counts, Crowd, Ending, Player, Summary, median};

/// After its start, a history has at most this many moments, at evenly spaced rounds.
const MOST_MOMENTS: u64 = 120;

/// The state of the crowd after some number of rounds. Players who have stopped keep their last
/// purse.
#[derive(Debug)]
pub struct Moment {
    pub round: u64,
    /// The purses of the first [`History::FOLLOWED`] players. The other figures count everyone.
    pub purses: Vec<f64>,
    pub median: f64,
    /// Half of the purses lie between these two.
    pub quartiles: [f64; 2],
    pub counts: Counts<u64>,
    /// The mean number of rounds that have been played so far.
    pub mean_rounds: f64,
}

/// The state of a crowd at evenly spaced rounds.
#[derive(Debug)]
pub struct History {
    /// These run from the start to the last round that anyone played. There are at least two.
    pub moments: Vec<Moment>,
    /// How each player ended.
    pub players: Vec<Player>,
}

impl History {
    /// The most players whose own purses are kept. More lines would only hide each other on a chart.
    pub const FOLLOWED: usize = 60;
}

/// The making of a crowd's history, which can be done a little at a time.
///
/// Each player is played twice: first to find the last round that anyone plays, and then to note
/// their purse at rounds that are evenly spaced up to that one. Then each of those rounds is summed
/// up. The memory that this takes depends on the players, and not on how long they play.
pub struct Recording {
    crowd: Crowd,
    players: Vec<Player>,
    /// Each player's purse at each of the noted rounds, in the walk's units.
    tracks: Vec<Vec<u64>>,
    moments: Vec<Moment>,
}

impl Recording {
    /// A number of rounds that takes only a few milliseconds to play.
    const SLICE: u64 = 600_000;
    /// Setting a player up takes about as long as this many rounds, however soon they stop.
    const COST_OF_A_PLAYER: u64 = 200;
    /// Summing up a moment takes about as long as this many rounds for each player.
    const COST_OF_A_PURSE: u64 = 30;

    pub fn new(crowd: Crowd) -> Self {
        Self { crowd, players: Vec::new(), tracks: Vec::new(), moments: Vec::new() }
    }

    /// Returns the share of the play that has been done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let plays = self.players.len() + self.tracks.len();
        plays as f64 / (2 * self.crowd.plan.players) as f64
    }

    /// Does a slice of the work, and returns the history if that was the last.
    pub fn work(&mut self) -> Poll<History> {
        let mut spent = 0;
        for number in self.players.len() as u64..self.crowd.plan.players {
            if spent >= Self::SLICE {
                return Poll::Pending;
            }
            let player = self.crowd.play(number);
            spent += Self::COST_OF_A_PLAYER + player.rounds;
            self.players.push(player);
        }
        let rounds = self.rounds_to_note();
        for (number, player) in self.players.iter().enumerate().skip(self.tracks.len()) {
            if spent >= Self::SLICE {
                return Poll::Pending;
            }
            self.tracks.push(self.crowd.track(number as u64, &rounds));
            spent += Self::COST_OF_A_PLAYER + player.rounds;
        }
        for (index, &round) in rounds.iter().enumerate().skip(self.moments.len()) {
            if spent >= Self::SLICE {
                return Poll::Pending;
            }
            self.moments.push(self.moment(index, round));
            spent += Self::COST_OF_A_PURSE * self.crowd.plan.players;
        }
        let moments = mem::take(&mut self.moments);
        let players = mem::take(&mut self.players);
        Poll::Ready(History { moments, players })
    }

    fn rounds_to_note(&self) -> Vec<u64> {
        let last_round = self.players.iter().map(|player| player.rounds).max().unwrap_or(0).max(1);
        let steps = last_round.min(MOST_MOMENTS);
        (0..=steps).map(|step| last_round * step / steps).collect()
    }

    /// Returns the moment after a round, which has this index among the noted rounds.
    fn moment(&self, index: usize, round: u64) -> Moment {
        let so_far = |(player, track): (&Player, &Vec<u64>)| Player {
            purse: self.crowd.walk.amount(track[index]),
            ending: if player.rounds <= round { player.ending } else { Ending::Stopped },
            rounds: player.rounds.min(round),
        };
        let players: Vec<Player> = self.players.iter().zip(&self.tracks).map(so_far).collect();
        self.crowd.moment(round, &players)
    }
}

impl Crowd {
    /// Returns a player's purse after each of these rounds, which rise from round 0. The purses are
    /// in the walk's units.
    fn track(&self, player: u64, rounds: &[u64]) -> Vec<u64> {
        let mut latest = self.walk.start;
        let mut track = Vec::with_capacity(rounds.len());
        track.push(latest);
        self.walk_with(player, |round, purse| {
            latest = purse;
            if rounds.get(track.len()) == Some(&round) {
                track.push(purse);
            }
        });
        track.resize(rounds.len(), latest);
        track
    }

    /// Sums up the players as they stand after a round.
    fn moment(&self, round: u64, players: &[Player]) -> Moment {
        let mut sorted: Vec<f64> = players.iter().map(|player| player.purse.to_float()).collect();
        let purses = sorted.iter().copied().take(History::FOLLOWED).collect();
        sorted.sort_unstable_by(f64::total_cmp);
        let quarter = sorted.len() / 4;
        let quartiles = [sorted[quarter], sorted[sorted.len() - 1 - quarter]];
        let Summary { counts, mean_rounds, .. } = self.summary(players);
        Moment { round, purses, median: median(sorted), quartiles, counts, mean_rounds }
    }
}
