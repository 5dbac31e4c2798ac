//! A crowd's purses over time, for a chart.

use std::task::Poll;

use super::players::{Counts, Crowd, Ending, Player, Summary, median};
use crate::model::amount::Amount;

/// After its start, a history has at most this many moments, at evenly spaced rounds.
const MOST_MOMENTS: u64 = 120;

/// The state of the crowd after some number of rounds. Players who have stopped keep their last
/// purse.
#[derive(Debug)]
pub struct Moment {
    pub round: u64,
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
}

/// The making of a crowd's history, which can be done a little at a time.
///
/// Each player is played twice: first to find the last round that anyone plays, and then to note
/// their purse at rounds that are evenly spaced up to that one.
pub struct Recording {
    crowd: Crowd,
    players: Vec<Player>,
    tracks: Vec<Vec<Amount>>,
}

impl Recording {
    /// A number of rounds that takes only a few milliseconds to play.
    const SLICE: u64 = 600_000;

    pub fn new(crowd: Crowd) -> Self {
        Self { crowd, players: Vec::new(), tracks: Vec::new() }
    }

    /// Does a slice of the work, and returns the history if that was the last.
    pub fn work(&mut self) -> Poll<History> {
        let mut spent = 0;
        for number in self.players.len() as u64..self.crowd.plan.players {
            if spent >= Self::SLICE {
                return Poll::Pending;
            }
            let player = self.crowd.play(number);
            spent += player.rounds;
            self.players.push(player);
        }
        let rounds = self.rounds_to_note();
        for (number, player) in self.players.iter().enumerate().skip(self.tracks.len()) {
            if spent >= Self::SLICE {
                return Poll::Pending;
            }
            self.tracks.push(self.crowd.track(number as u64, &rounds));
            spent += player.rounds;
        }
        Poll::Ready(self.history(&rounds))
    }

    fn rounds_to_note(&self) -> Vec<u64> {
        let last_round = self.players.iter().map(|player| player.rounds).max().unwrap_or(0).max(1);
        let steps = last_round.min(MOST_MOMENTS);
        (0..=steps).map(|step| last_round * step / steps).collect()
    }

    fn history(&self, rounds: &[u64]) -> History {
        let mut moments = Vec::new();
        for (index, &round) in rounds.iter().enumerate() {
            let so_far = |(player, track): (&Player, &Vec<Amount>)| Player {
                purse: track[index],
                ending: if player.rounds <= round { player.ending } else { Ending::Stopped },
                rounds: player.rounds.min(round),
            };
            let players_so_far: Vec<Player> =
                self.players.iter().zip(&self.tracks).map(so_far).collect();
            moments.push(self.crowd.moment(round, &players_so_far));
        }
        History { moments }
    }
}

impl Crowd {
    /// Returns a player's purse after each of these rounds, which rise from round 0.
    fn track(&self, player: u64, rounds: &[u64]) -> Vec<Amount> {
        let mut track = vec![self.plan.purse];
        let ended = self.walk_with(player, |round, purse| {
            if rounds.get(track.len()) == Some(&round) {
                track.push(self.walk.amount(purse));
            }
        });
        track.resize(rounds.len(), ended.purse);
        track
    }

    /// Sums up the players as they stand after a round.
    fn moment(&self, round: u64, players: &[Player]) -> Moment {
        let purses: Vec<f64> = players.iter().map(|player| player.purse.to_float()).collect();
        let mut sorted = purses.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        let quarter = sorted.len() / 4;
        let quartiles = [sorted[quarter], sorted[sorted.len() - 1 - quarter]];
        let Summary { counts, mean_rounds, .. } = self.summary(players);
        Moment { round, purses, median: median(sorted), quartiles, counts, mean_rounds }
    }
}
