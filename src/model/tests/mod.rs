//! Tests of the rules, with no terminal, and the helpers that other tests share.

mod arcade;
mod keno;
mod numbers;
mod plinko;
mod rules;
mod slots;
mod stall;
mod statistics;
pub mod strategies;

use super::arcade::{Arcade, Progress};
use super::odds::Fraction;
use super::rules::Rules;
use super::stream::Seed;
use super::ticket::{Picks, Ticket};

pub fn rules(text: &str) -> Rules {
    Rules::read(text.as_bytes(), "test").unwrap()
}

fn arcade(rules: &Rules, seed: u64) -> Arcade {
    Arcade::new(rules.clone(), Progress::fresh(rules), Seed(seed))
}

fn fraction(above: u64, below: u64) -> Fraction {
    Fraction::new(above.into(), below.into())
}

fn ticket(rules: &Rules, numbers: &[u64]) -> Ticket {
    let spots = rules.keno.parse_spots(&numbers.len().to_string()).unwrap();
    let mut picks = Picks::new(&rules.keno, spots);
    for &number in numbers {
        picks.mark(number).unwrap();
    }
    picks.ticket().unwrap()
}
