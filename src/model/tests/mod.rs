//! Tests of the rules, with no terminal, and the helpers that other tests share.

mod advice;
mod arcade;
mod comments;
mod crowd;
mod drafts;
pub mod effort;
mod keno;
mod merging;
mod numbers;
mod party;
mod plinko;
mod rules;
mod slots;
mod stall;
mod stall_plans;
mod statistics;
pub mod strategies;
mod totals;
mod tour;
pub mod tour_bots;
pub mod tour_route_bots;
mod tour_routes;

use crate::model::arcade::Arcade;
use crate::model::games::plinko::DropSlot;
use crate::model::games::shower::Shower;
use crate::model::games::ticket::Ticket;
use crate::model::odds::Fraction;
use crate::model::progress::Progress;
use crate::model::random::Seed;
use crate::model::refusal::Refusal;
use crate::model::rules::Rules;

/// Reads the text of a rules file that is known to be valid.
pub fn rules(text: &str) -> Rules {
    Rules::read(text.as_bytes(), "test").unwrap()
}

fn arcade(rules: &Rules, seed: u64) -> Arcade {
    Arcade::new(rules.clone(), Progress::fresh(rules), Seed(seed))
}

/// Drops Plinko discs in one step.
fn drop_plinko(arcade: &mut Arcade, from: DropSlot, discs: u64) -> Result<Shower, Refusal> {
    arcade.drop_discs(arcade.pour_plinko(from, discs))
}

fn fraction(numerator: u64, denominator: u64) -> Fraction {
    Fraction::new(numerator.into(), denominator.into())
}

fn ticket(rules: &Rules, numbers: &[u64]) -> Ticket {
    let spots = rules.keno.parse_spots(&numbers.len().to_string()).unwrap();
    let mut picks = rules.keno.blank_ticket(spots);
    for &number in numbers {
        picks.mark(number).unwrap();
    }
    picks.ticket().unwrap()
}

/// Returns the rules of a stall with a ladder of prizes, some of them in short supply.
pub fn fete() -> Rules {
    rules(include_str!("../../../tests/fixtures/fete.toml"))
}
