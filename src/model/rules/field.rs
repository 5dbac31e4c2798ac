//! The values of the rules, one at a time, as a form shows and changes them.

use super::{Rules, limits};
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

/// The part of the rules that one form edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Plinko,
    Slots,
    Keno,
    Stall,
}

/// One value of the rules that a form can show and change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleField {
    StartingCredits,
    DiscPrice,
    Pockets,
    Bounces,
    /// The chance that a Plinko disc bounces to the right.
    Right,
    PocketPay(usize),
    PocketPrize(usize),
    SpinPrice,
    /// The sum that a grid must exceed to win the pay for its sum.
    SumOver,
    LinePay(Pattern),
    /// The weight of one symbol on the reels. Symbols are counted from 0.
    Weight(usize),
    Numbers,
    Draws,
    Spots,
    /// The Keno pay for so many hits, with the usual number of spots.
    HitsPay(u8),
    Title,
    TurnDiscs,
    TurnPrice,
    Currency,
    Attended,
    Visitors,
    /// The number of prizes that the stall has.
    Prizes,
    /// One part of the prize at this position in the file.
    Prize(usize, PrizePart),
}

/// One of the values that describe a prize at the stall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrizePart {
    Label,
    From,
    Stock,
    Cost,
}

/// The value of a field. Its kind decides how it is typed and stepped.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    Whole(u64, Limit),
    Amount(Amount),
    Chance(Chance),
    /// A label, which may be left blank.
    Text(Option<Label>),
    Switch(bool),
    /// The stock of a prize, or `None` if there is no limit.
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

    /// Returns whether its part of these rules differs from the classic ones.
    pub fn is_changed(self, rules: &Rules) -> bool {
        let classic = Rules::default();
        match self {
            Self::Plinko => rules.plinko != classic.plinko,
            Self::Slots => rules.slots != classic.slots,
            Self::Keno => rules.keno != classic.keno,
            Self::Stall => rules.stall != classic.stall,
        }
    }

    /// Returns the subject's fields in groups, with the most important first.
    pub fn fields(self, rules: &Rules) -> Vec<Vec<RuleField>> {
        match self {
            Self::Plinko => plinko_fields(rules),
            Self::Slots => vec![slots_fields(rules)],
            Self::Keno => vec![keno_fields(rules)],
            Self::Stall => stall_fields(rules),
        }
    }
}

fn plinko_fields(rules: &Rules) -> Vec<Vec<RuleField>> {
    let pockets = 0..rules.plinko.values.len();
    let mut board =
        vec![RuleField::DiscPrice, RuleField::Pockets, RuleField::Bounces, RuleField::Right];
    board.extend(pockets.clone().map(RuleField::PocketPay));
    let mut extras: Vec<RuleField> = pockets.map(RuleField::PocketPrize).collect();
    extras.push(RuleField::StartingCredits);
    vec![board, extras]
}

fn slots_fields(rules: &Rules) -> Vec<RuleField> {
    // The two diagonals share one pay, so only one of them has a field.
    let lines = Pattern::ALL.into_iter().filter(|&pattern| pattern != Pattern::RisingDiagonal);
    let mut fields = vec![RuleField::SpinPrice];
    fields.extend(lines.map(RuleField::LinePay));
    fields.push(RuleField::SumOver);
    fields.extend((0..rules.slots.weights.len()).map(RuleField::Weight));
    fields.push(RuleField::StartingCredits);
    fields
}

fn keno_fields(rules: &Rules) -> Vec<RuleField> {
    let mut fields = vec![RuleField::Numbers, RuleField::Draws, RuleField::Spots];
    fields.extend((0..=rules.keno.spots).map(RuleField::HitsPay));
    fields.push(RuleField::StartingCredits);
    fields
}

/// Returns the stall's own fields with those of its first prize, and then the other prizes in threes.
fn stall_fields(rules: &Rules) -> Vec<Vec<RuleField>> {
    const PARTS: [PrizePart; 4] =
        [PrizePart::Label, PrizePart::From, PrizePart::Stock, PrizePart::Cost];
    const PRIZES_PER_GROUP: usize = 3;

    let mut prize_fields = (0..rules.stall.prizes.len())
        .flat_map(|prize| PARTS.map(|part| RuleField::Prize(prize, part)));
    let mut first_group = vec![
        RuleField::Title,
        RuleField::TurnDiscs,
        RuleField::TurnPrice,
        RuleField::Currency,
        RuleField::Attended,
        RuleField::Visitors,
        RuleField::Prizes,
    ];
    first_group.extend(prize_fields.by_ref().take(PARTS.len()));
    let others: Vec<RuleField> = prize_fields.collect();

    let mut groups = vec![first_group];
    groups.extend(others.chunks(PRIZES_PER_GROUP * PARTS.len()).map(Vec::from));
    groups
}

impl RuleField {
    /// Returns the value that the field has in these rules.
    pub fn value(self, rules: &Rules) -> FieldValue {
        let Rules { plinko: board, slots: machine, keno, .. } = rules;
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
            Self::Currency => FieldValue::Text(rules.stall.currency.clone()),
            Self::Visitors => FieldValue::Whole(rules.stall.visitors, StallRules::VISITORS),
            Self::Attended => FieldValue::Switch(rules.stall.attended),
            Self::Prizes => FieldValue::Whole(
                rules.stall.prizes.len() as u64,
                Limit::between(0, StallRules::MOST_PRIZES as u64),
            ),
            Self::Prize(place, part) => {
                let Some(prize) = rules.stall.prizes.get(place) else {
                    return FieldValue::Text(None);
                };
                match part {
                    PrizePart::Label => FieldValue::Text(Some(prize.label.clone())),
                    PrizePart::From => FieldValue::Amount(prize.from),
                    PrizePart::Stock => FieldValue::Stock(prize.stock),
                    PrizePart::Cost => FieldValue::Amount(prize.cost.unwrap_or_default()),
                }
            }
            Self::HitsPay(hits) => {
                FieldValue::Amount(keno.pay(keno.usual_spots(), hits, Wager::SMALLEST))
            }
        }
    }
}

impl FieldValue {
    /// Reads text as another value of the same kind as this one.
    pub fn parse_like(&self, text: &str) -> Result<Self, Refusal> {
        Ok(match *self {
            Self::Whole(_, limit) => Self::Whole(limit.parse(text)?, limit),
            Self::Amount(_) => Self::Amount(Amount::typed(text, Refusal::NotAPay)?),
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
                let limit = Limit::between(0, Amount::MAX_PRICE.whole_part());
                Self::Amount(Amount::whole(limit.step(whole, up)))
            }
            Self::Chance(chance) => Self::Chance(chance.stepped(up)),
            Self::Text(_) => self.clone(),
            Self::Switch(is_on) => Self::Switch(!is_on),
            // When a stock is stepped, "no limit" takes the place of 0.
            Self::Stock(stock) => {
                match Limit::between(0, StallRules::STOCK.max).step(stock.unwrap_or(0), up) {
                    0 => Self::Stock(None),
                    stock => Self::Stock(Some(stock)),
                }
            }
        }
    }
}
