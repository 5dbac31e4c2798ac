//! A crowd's purses over time, for a chart.

use super::players::{Counts, Crowd, Ending, Player, median};

/// A longer crowd is noted at this many evenly spaced rounds.
const MOST_MOMENTS: u64 = 120;

/// Everyone, after some number of rounds. Those who have stopped keep their last purse.
#[derive(Debug)]
pub struct Moment {
    pub round: u64,
    pub purses: Vec<f64>,
    pub median: f64,
    /// Half of the purses lie between these two.
    pub quartiles: [f64; 2],
    pub counts: Counts<u64>,
}

#[derive(Debug)]
pub struct History {
    /// From the start to the last round that anyone played. There are at least two.
    pub moments: Vec<Moment>,
}

impl Crowd {
    pub fn history(&self) -> History {
        let players: Vec<Player> = (0..self.plan.players).map(|player| self.play(player)).collect();
        let last = players.iter().map(|player| player.rounds).max().unwrap_or(0).max(1);
        let steps = last.min(MOST_MOMENTS);
        let rounds: Vec<u64> = (0..=steps).map(|step| last * step / steps).collect();
        let track = |player| {
            let mut track = vec![self.plan.purse];
            let ended = self.walk_with(player, |round, purse| {
                track.extend(
                    (rounds.get(track.len()) == Some(&round)).then(|| self.walk.amount(purse)),
                );
            });
            track.resize(rounds.len(), ended.purse);
            track
        };
        let tracks: Vec<_> = (0..self.plan.players).map(track).collect();
        let moment = |(index, &round): (usize, &u64)| {
            let so_far = |(player, track): (&Player, &Vec<_>)| Player {
                purse: track[index],
                ending: if player.rounds <= round { player.ending } else { Ending::Stopped },
                ..*player
            };
            let now: Vec<Player> = players.iter().zip(&tracks).map(so_far).collect();
            let purses: Vec<f64> = now.iter().map(|player| player.purse.to_float()).collect();
            let mut sorted = purses.clone();
            sorted.sort_unstable_by(f64::total_cmp);
            let quartiles = [sorted[sorted.len() / 4], sorted[sorted.len() - 1 - sorted.len() / 4]];
            Moment {
                round,
                median: median(sorted),
                quartiles,
                purses,
                counts: self.summary(&now).counts,
            }
        };
        History { moments: rounds.iter().enumerate().map(moment).collect() }
    }
}
