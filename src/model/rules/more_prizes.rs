//! The prizes that a stall gains when their number is raised.

use super::Rules;
use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::stall::Rung;

/// A new prize is called this, with a number after it.
const STAND_IN: &str = "Gift";

/// Returns the stall's prizes, with enough added to make `count`. Those that were set aside come
/// back first. A new one never needs more than the one before it, so the best stay first.
pub fn with_more_prizes(rules: &Rules, set_aside: &[Rung], count: usize) -> Vec<Rung> {
    let mut prizes = rules.stall.prizes.clone();
    for prize in set_aside.iter().take(count.saturating_sub(prizes.len())) {
        let is_taken = has_label(&prizes, &prize.label);
        let label = if is_taken { unused_label(&prizes) } else { prize.label.clone() };
        prizes.push(Rung { label, ..prize.clone() });
    }
    while prizes.len() < count {
        let from = if prizes.is_empty() { top_level(rules) } else { Amount::ZERO };
        make_room_at_the_foot(&mut prizes);
        prizes.push(Rung { label: unused_label(&prizes), from, stock: None, cost: None });
    }
    prizes
}

/// Returns three quarters of the best total, which is hard to reach.
fn top_level(rules: &Rules) -> Amount {
    let best = rules.best_total(rules.stall.discs);
    Amount::whole(best.whole_part() * 3 / 4).min(Amount::MAX_PRICE)
}

/// Moves the last prize up from a total of nothing, unless the organiser has made it their own.
fn make_room_at_the_foot(prizes: &mut [Rung]) {
    let [.., above, last] = prizes else { return };
    let is_untouched =
        last.label.as_str().starts_with(STAND_IN) && last.stock.is_none() && last.cost.is_none();
    if is_untouched && last.from.is_zero() {
        last.from = Amount::whole(above.from.whole_part() * 2 / 3);
    }
}

fn unused_label(prizes: &[Rung]) -> Label {
    let mut number = prizes.len() + 1;
    loop {
        let label = Label::lossy(&format!("{STAND_IN} {number}"));
        if !has_label(prizes, &label) {
            return label;
        }
        number += 1;
    }
}

fn has_label(prizes: &[Rung], label: &Label) -> bool {
    prizes.iter().any(|prize| prize.label == *label)
}
