//! The words for the Tour's tokens: earning them, and what they buy.

use crate::model::number::Grouped;
use crate::model::tour::{Purchase, Tour};
use crate::wording::figures::count;

pub const TOKENS: &str = "Tokens";
pub const SPEND: &str = "Spend tokens";
pub const NOT_NOW: &str = "Tokens are spent while you choose a peg.";

fn tokens(number: u32) -> String {
    count(number.into(), "token")
}

/// Returns the tokens in hand, with the score that earns the next once the target is reached.
pub fn in_hand(tour: &Tour) -> String {
    match tour.next_token_at() {
        Some(score) if tour.points_needed() == 0 => {
            format!("{}, +1 at {}", tour.tokens(), Grouped(score))
        }
        _ => tour.tokens().to_string(),
    }
}

/// Tells of the tokens that one drop has earned, if it has earned any.
pub fn earned_by_drop(before: &Tour, after: &Tour) -> Option<String> {
    let earned = after.tokens() - before.tokens();
    (earned > 0).then(|| format!("You earn {}, and have {}.", tokens(earned), after.tokens()))
}

/// Tells of the tokens that a stop has earned in all, if it has earned any.
pub fn earned_at(stop: usize, tour: &Tour) -> Option<String> {
    let earned = tour.tokens_from(stop);
    (earned > 0).then(|| format!("Spare points earned {} in all.", tokens(earned)))
}

pub fn gain(earned: u32) -> String {
    format!("+{}", tokens(earned))
}

/// Returns the label of the button that spends tokens.
pub fn spend(tour: &Tour) -> String {
    format!("Spend {}", tokens(tour.tokens()))
}

fn goods(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Offers => "pegs",
        Purchase::Sockets => "sockets",
    }
}

pub fn for_sale(purchase: Purchase) -> String {
    format!("Other {}, for {}", goods(purchase), tokens(purchase.price()))
}

pub fn too_dear(purchase: Purchase, tour: &Tour) -> String {
    let price = tokens(purchase.price());
    format!("Other {} cost {price}, and you have {}.", goods(purchase), tour.tokens())
}

pub fn bought(purchase: Purchase, tour: &Tour) -> String {
    format!("Here are other {}. You have {} left.", goods(purchase), tokens(tour.tokens()))
}

/// Says what to type to spend tokens.
pub fn how_to_spend(tour: &Tour) -> String {
    let [pegs, sockets] = Purchase::ALL.map(Purchase::price);
    format!(
        "You have {}. Type buy pegs for other pegs ({pegs}), \
         or buy sockets for other sockets ({sockets}).",
        tokens(tour.tokens())
    )
}
