//! A crowd's purses over time, for a chart.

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

impl Crowd {
    /// Plays the whole crowd, and records how its purses change.
    pub fn history(&self) -> History {
        let players: Vec<Player> = (0..self.plan.players).map(|player| self.play(player)).collect();
        let last_round = players.iter().map(|player| player.rounds).max().unwrap_or(0).max(1);
        let steps = last_round.min(MOST_MOMENTS);
        let rounds: Vec<u64> = (0..=steps).map(|step| last_round * step / steps).collect();
        let tracks: Vec<Vec<Amount>> =
            (0..self.plan.players).map(|player| self.track(player, &rounds)).collect();

        let mut moments = Vec::new();
        for (index, &round) in rounds.iter().enumerate() {
            let so_far = |(player, track): (&Player, &Vec<Amount>)| Player {
                purse: track[index],
                ending: if player.rounds <= round { player.ending } else { Ending::Stopped },
                rounds: player.rounds.min(round),
            };
            let players_so_far: Vec<Player> = players.iter().zip(&tracks).map(so_far).collect();
            moments.push(self.moment(round, &players_so_far));
        }
        History { moments }
    }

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
