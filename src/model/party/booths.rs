//! The three booths of a party, and the exact odds of a turn at each.

use num_bigint::BigInt;

use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::plinko::DropSlot;
use crate::model::games::ticket::{Picks, Spots, Wager};
use crate::model::odds::convolution::Convolution;
use crate::model::odds::{Odds, Outcome, to_float};
use crate::model::rules::Rules;

// These stakes make the three booths pay about the same on average.
/// The number of discs in a turn of Plinko.
pub const DISCS: usize = 3;
/// The points that a turn of Slots scores for each credit that the machine would pay.
pub const SLOTS_MULTIPLE: u64 = 3;
const KENO_SPOTS: Spots = Spots::TWO;
pub(super) const KENO_WAGER: Wager = Wager::NINE;

/// A game that can be chosen for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyBooth {
    Plinko,
    Slots,
    Keno,
}

impl PartyBooth {
    /// The booths, from the steadiest to the wildest.
    pub const ALL: [Self; 3] = [Self::Plinko, Self::Slots, Self::Keno];

    pub fn game(self) -> Game {
        match self {
            Self::Plinko => Game::Plinko,
            Self::Slots => Game::Slots,
            Self::Keno => Game::Keno,
        }
    }
}

/// The classic rules, with the odds of the points that a turn scores under them.
#[derive(Debug)]
pub struct Booths {
    rules: Rules,
    /// The odds by the slot, and then by the number of discs, from none to all.
    plinko: Vec<Vec<Odds>>,
    slots: Odds,
    keno: Odds,
}

impl Booths {
    pub fn classic() -> Self {
        let rules = Rules::default();
        let from_slot = |slot| {
            let disc = rules.plinko.odds(slot);
            (0..=DISCS).map(|discs| total_of(&disc, discs, 1)).collect()
        };
        let plinko = rules.plinko.drop_slots().map(from_slot).collect();
        let slots = total_of(&rules.slots.odds(), 1, SLOTS_MULTIPLE);
        let keno = total_of(&rules.keno.odds(KENO_SPOTS), 1, KENO_WAGER.count());
        Self { rules, plinko, slots, keno }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn blank_ticket(&self) -> Picks {
        self.rules.keno.blank_ticket(KENO_SPOTS)
    }

    /// Returns the odds of a whole turn. In Plinko, every disc drops from the middle.
    pub fn odds(&self, booth: PartyBooth) -> &Odds {
        match booth {
            PartyBooth::Plinko => self.disc_odds(self.rules.plinko.middle(), DISCS),
            PartyBooth::Slots => &self.slots,
            PartyBooth::Keno => &self.keno,
        }
    }

    /// Returns the most that a turn at a booth can score.
    pub fn top_score(&self, booth: PartyBooth) -> Amount {
        self.odds(booth).outcomes.last().map_or(Amount::ZERO, |outcome| outcome.pays)
    }

    /// Returns the odds of the total of some discs that all drop from one slot.
    pub(super) fn disc_odds(&self, from: DropSlot, discs: usize) -> &Odds {
        &self.plinko[usize::from(from.number())][discs]
    }
}

/// Returns the odds of what some rounds pay together, with each pay multiplied.
fn total_of(round: &Odds, rounds: usize, multiple: u64) -> Odds {
    let ways_by_pay = round.outcomes.iter().map(|one| (one.pays * multiple, one.ways.clone()));
    let mut totals = Convolution::<BigInt>::new(ways_by_pay, Amount::MAX);
    for _ in 0..rounds {
        totals.add_round();
    }
    let all: BigInt = totals.weights.iter().map(|(_, ways)| ways).sum();
    let outcomes =
        totals.weights.into_iter().map(|(total, ways)| Outcome::new(total, total, ways, &all));
    Odds::new(Amount::ZERO, outcomes.collect())
}

/// Returns the chance that `so_far` and the points to come add up to at least `wanted`. It is summed
/// in fractions, so that a certainty is exactly 1.
pub(super) fn chance_to_reach(to_come: &Odds, so_far: Amount, wanted: Amount) -> f64 {
    let enough = to_come.outcomes.iter().filter(|outcome| so_far + outcome.pays >= wanted);
    to_float(&enough.map(|outcome| &outcome.chance).sum())
}
