//! Works out the chances behind a forecast, a little at a time, and keeps them while they hold.

use std::task::Poll;

use super::forecast::Forecast;
use super::ladder::Ladder;
use crate::model::amount::Amount;
use crate::model::games::plinko::{Board, DropSlot};
use crate::model::odds::convolution::Convolution;
use crate::model::odds::prizes;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// Each bit of each exact fraction in a board's odds takes about as long as this many additions.
const WORK_PER_BIT: u64 = 12;

/// All that the chances of a stall's prizes depend on. A title, a price or a stock is no part of it.
#[derive(Clone, PartialEq)]
struct Basis {
    board: Board,
    discs: u8,
    /// The lowest total that wins each rung of the ladder, from the top down.
    levels: Vec<Amount>,
}

impl Basis {
    fn new(rules: &Rules, discs: u8) -> Self {
        let ladder = Ladder::new(&rules.stall.prizes);
        let levels: Vec<Amount> = ladder.rungs().iter().map(|rung| rung.from).collect();
        // With no ladder, the chances are those of one disc.
        let discs = if levels.is_empty() { 1 } else { discs };
        Self { board: rules.stall_board(), discs, levels }
    }
}

/// The work on one forecast, as far as it has come.
#[derive(Clone)]
pub struct Forecaster {
    basis: Basis,
    /// The chance of each prize from each slot that has been dealt with.
    by_slot: Result<Vec<Vec<f64>>, Refusal>,
    /// The totals from the next slot, if they have been begun.
    totals: Option<Convolution<f64>>,
}

impl Default for Forecaster {
    fn default() -> Self {
        Self::begin(Basis::new(&Rules::default(), 1))
    }
}

impl Forecaster {
    /// A number of additions that takes only a few milliseconds.
    pub const SLICE: u64 = 600_000;

    fn begin(basis: Basis) -> Self {
        Self { basis, by_slot: Ok(Vec::new()), totals: None }
    }

    /// Spends about `budget` additions on the forecast for turns of so many discs.
    pub fn work(&mut self, rules: &Rules, discs: u8, budget: u64) {
        let basis = Basis::new(rules, discs);
        if basis != self.basis {
            *self = Self::begin(basis);
        }
        let mut spent = 0;
        while spent < budget
            && let Some(slot) = self.next_slot()
        {
            match self.step(slot) {
                Ok(work) => spent += work,
                Err(refusal) => self.by_slot = Err(refusal),
            }
        }
    }

    /// Returns the forecast, or the reason that there is none, if the work on it is done.
    pub fn outlook(&self, rules: &Rules, discs: u8) -> Poll<Result<Forecast, Refusal>> {
        if self.next_slot().is_some() || self.basis != Basis::new(rules, discs) {
            return Poll::Pending;
        }
        Poll::Ready(self.forecast(rules, discs))
    }

    /// Does all the work that is left, and returns the forecast.
    pub fn finish(&mut self, rules: &Rules, discs: u8) -> Result<Forecast, Refusal> {
        self.work(rules, discs, u64::MAX);
        self.forecast(rules, discs)
    }

    fn forecast(&self, rules: &Rules, discs: u8) -> Result<Forecast, Refusal> {
        let by_slot = self.by_slot.as_ref().map_err(Refusal::clone)?;
        Ok(Forecast::new(rules, discs, by_slot))
    }

    fn next_slot(&self) -> Option<DropSlot> {
        let done = self.by_slot.as_ref().ok()?.len();
        self.basis.board.drop_slots().nth(done)
    }

    /// Takes the next step for a slot, and returns how much work that was.
    fn step(&mut self, slot: DropSlot) -> Result<u64, Refusal> {
        let Basis { board, discs, levels } = &self.basis;
        let (chances, work) = match &mut self.totals {
            Some(totals) if totals.rounds < *discs => return Ok(totals.try_add_round()? as u64),
            Some(totals) => (rung_chances(levels, totals), totals.weights.len() as u64),
            None => {
                let odds = board.odds(slot);
                let work = odds.all_ways().bits() * odds.outcomes.len() as u64 * WORK_PER_BIT;
                if let Some(&top) = levels.first() {
                    let pays = odds.outcomes.iter().map(|pocket| (pocket.pays, pocket.probability));
                    self.totals = Some(Convolution::<f64>::new(pays, top));
                    return Ok(work);
                }
                let labels = prizes::labels(board).into_iter();
                (labels.map(|label| prizes::chance_of_prize(&odds, label)).collect(), work)
            }
        };
        self.totals = None;
        if let Ok(by_slot) = &mut self.by_slot {
            by_slot.push(chances);
        }
        Ok(work)
    }
}

/// Returns the chance that a turn wins each rung of a ladder with these levels.
fn rung_chances(levels: &[Amount], totals: &Convolution<f64>) -> Vec<f64> {
    let mut chances = vec![0.0; levels.len()];
    for &(total, chance) in &totals.weights {
        if let Some(rung) = levels.iter().position(|&level| total >= level) {
            chances[rung] = f64::min(chances[rung] + chance, 1.0);
        }
    }
    chances
}
