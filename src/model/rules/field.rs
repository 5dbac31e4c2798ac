//! The values of the rules, one at a time, as a form shows and changes them.

use super::Rules;
use super::limits;
use crate::model::amount::Amount;
use crate::model::games::Game;
use crate::model::games::chance::Chance;
use crate::model::games::slots::Pattern;
use crate::model::games::ticket::Wager;
use crate::model::label::Label;
use crate::model::limit::Limit;
use crate::model::odds::Odds;
use crate::model::refusal::{Refusal, parse_yes_or_no};
use crate::model::stall::StallRules;

/// What a form can be about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Plinko,
    Slots,
    Keno,
    Stall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleField {
    StartingCredits,
    DiscPrice,
    Pockets,
    Bounces,
    Right,
    PocketPay(usize),
    PocketPrize(usize),
    SpinPrice,
    SumOver,
    LinePay(Pattern),
    /// By the symbol, counted from 0.
    Weight(usize),
    Numbers,
    Draws,
    Spots,
    /// For so many hits, with the usual number of spots.
    HitsPay(u8),
    Title,
    TurnDiscs,
    TurnPrice,
    Attended,
    /// How many the stall has.
    Prizes,
    /// By its place in the file.
    Prize(usize, PrizePart),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizePart {
    Label,
    From,
    Stock,
    Cost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    Whole(u64, Limit),
    Amount(Amount),
    Chance(Chance),
    /// `None` for none.
    Text(Option<Label>),
    Switch(bool),
    /// `None` for no limit.
    Stock(Option<u64>),
}

impl Subject {
    pub const ALL: [Self; 4] = [Self::Plinko, Self::Slots, Self::Keno, Self::Stall];

    pub fn game(self) -> Game {
        match self {
            Self::Plinko | Self::Stall => Game::Plinko,
            Self::Slots => Game::Slots,
            Self::Keno => Game::Keno,
        }
    }

    /// Returns the odds of its game, played in the usual way.
    pub fn odds(self, rules: &Rules) -> Odds {
        self.game().usual_setup(rules).odds(rules)
    }

    /// The first whose rules are not the classic ones.
    pub fn first_changed(rules: &Rules) -> Option<Self> {
        let classic = Rules::default();
        let changes = [
            rules.plinko != classic.plinko,
            rules.slots != classic.slots,
            rules.keno != classic.keno,
            rules.stall != classic.stall,
        ];
        Self::ALL
            .into_iter()
            .zip(changes)
            .find_map(|(subject, is_changed)| is_changed.then_some(subject))
    }

    /// In groups, the most telling first.
    pub fn fields(self, rules: &Rules) -> Vec<Vec<RuleField>> {
        use RuleField::*;
        let pockets = 0..rules.plinko.values.len();
        let lines = Pattern::ALL.into_iter().filter(|&pattern| pattern != Pattern::RisingDiagonal);
        match self {
            Self::Plinko => vec![
                [DiscPrice, Pockets, Bounces, Right]
                    .into_iter()
                    .chain(pockets.clone().map(PocketPay))
                    .collect(),
                pockets.map(PocketPrize).chain([StartingCredits]).collect(),
            ],
            Self::Slots => vec![
                [SpinPrice]
                    .into_iter()
                    .chain(lines.map(LinePay))
                    .chain([SumOver])
                    .chain((0..3).map(Weight))
                    .chain([StartingCredits])
                    .collect(),
            ],
            Self::Stall => {
                let parts = [PrizePart::Label, PrizePart::From, PrizePart::Stock, PrizePart::Cost];
                let prizes = (0..rules.stall.prizes.len())
                    .flat_map(|prize| parts.map(|part| Prize(prize, part)));
                let mut first: Vec<_> = [Title, TurnDiscs, TurnPrice, Attended, Prizes]
                    .into_iter()
                    .chain(prizes)
                    .collect();
                // The first prize goes with the rest of the stall, and the others in threes.
                let others = first.split_off(first.len().min(5 + parts.len()));
                [first].into_iter().chain(others.chunks(3 * parts.len()).map(Vec::from)).collect()
            }
            Self::Keno => vec![
                [Numbers, Draws, Spots]
                    .into_iter()
                    .chain((0..=rules.keno.spots).map(HitsPay))
                    .chain([StartingCredits])
                    .collect(),
            ],
        }
    }
}

impl RuleField {
    pub fn value(self, rules: &Rules) -> FieldValue {
        let (board, machine, keno) = (&rules.plinko, &rules.slots, &rules.keno);
        match self {
            Self::StartingCredits => {
                FieldValue::Whole(rules.starting_credits.whole_part(), limits::STARTING_CREDITS)
            }
            Self::DiscPrice => FieldValue::Amount(board.price),
            Self::Pockets => FieldValue::Whole(board.values.len() as u64, limits::POCKETS),
            Self::Bounces => FieldValue::Whole(board.bounces.into(), limits::BOUNCES),
            Self::Right => FieldValue::Chance(board.right),
            Self::PocketPay(pocket) => {
                FieldValue::Amount(board.values.get(pocket).copied().unwrap_or_default())
            }
            Self::PocketPrize(pocket) => FieldValue::Text(board.prize(pocket).cloned()),
            Self::SpinPrice => FieldValue::Amount(machine.price),
            Self::SumOver => FieldValue::Whole(machine.sum_over.into(), limits::SUM_OVER),
            Self::LinePay(pattern) => FieldValue::Amount(machine.pays(pattern)),
            Self::Weight(symbol) => FieldValue::Whole(machine.weights[symbol], limits::WEIGHT),
            Self::Numbers => FieldValue::Whole(keno.numbers.into(), limits::NUMBERS),
            Self::Draws => FieldValue::Whole(keno.draws.into(), limits::DRAWS),
            Self::Spots => FieldValue::Whole(keno.spots.into(), limits::SPOTS),
            Self::Title => FieldValue::Text(rules.stall.title.clone()),
            Self::TurnDiscs => FieldValue::Whole(rules.stall.discs.into(), StallRules::DISCS),
            Self::TurnPrice => FieldValue::Amount(rules.stall.price),
            Self::Attended => FieldValue::Switch(rules.stall.attended),
            Self::Prizes => FieldValue::Whole(
                rules.stall.prizes.len() as u64,
                Limit::between(0, StallRules::MOST_PRIZES as u64),
            ),
            Self::Prize(place, part) => {
                rules.stall.prizes.get(place).map_or(FieldValue::Text(None), |prize| match part {
                    PrizePart::Label => FieldValue::Text(Some(prize.label.clone())),
                    PrizePart::From => FieldValue::Amount(prize.from),
                    PrizePart::Stock => FieldValue::Stock(prize.stock),
                    PrizePart::Cost => FieldValue::Amount(prize.cost.unwrap_or_default()),
                })
            }
            Self::HitsPay(hits) => {
                FieldValue::Amount(keno.pay(keno.usual_spots(), hits, Wager::SMALLEST))
            }
        }
    }
}

impl FieldValue {
    /// Another value of the same kind.
    pub fn parse_like(&self, text: &str) -> Result<Self, Refusal> {
        Ok(match *self {
            Self::Whole(_, limit) => Self::Whole(limit.parse(text)?, limit),
            Self::Amount(_) => Self::Amount(
                Amount::parse(text)
                    .ok()
                    .filter(|&amount| amount <= Amount::LARGEST)
                    .ok_or(Refusal::NotAPay)?,
            ),
            Self::Chance(_) => Self::Chance(text.parse()?),
            Self::Text(_) => Self::Text(Label::typed(text)?),
            Self::Switch(_) => Self::Switch(parse_yes_or_no(text)?),
            Self::Stock(_) if text.trim().is_empty() => Self::Stock(None),
            Self::Stock(_) => Self::Stock(Some(StallRules::STOCK.parse(text)?)),
        })
    }

    /// Returns the next value above this one, or the next below it.
    pub fn stepped(&self, up: bool) -> Self {
        match *self {
            Self::Whole(number, limit) => Self::Whole(limit.step(number, up), limit),
            Self::Amount(amount) => {
                // A step down from 2.50 leads to 2, just as it would from 3.
                let rounds_up = !up && !amount.is_whole();
                let whole = amount.whole_part() + u64::from(rounds_up);
                let limit = Limit::between(0, Amount::LARGEST.whole_part());
                Self::Amount(Amount::whole(limit.step(whole, up)))
            }
            Self::Chance(chance) => Self::Chance(chance.stepped(up)),
            Self::Text(_) => self.clone(),
            Self::Switch(is_on) => Self::Switch(!is_on),
            // On the dial, "no limit" stands where 0 would.
            Self::Stock(stock) => {
                match Limit::between(0, StallRules::STOCK.max).step(stock.unwrap_or(0), up) {
                    0 => Self::Stock(None),
                    stock => Self::Stock(Some(stock)),
                }
            }
        }
    }
}
