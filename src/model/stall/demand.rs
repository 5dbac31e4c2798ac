//! How many prizes a day's visitors ask for, when a prize that runs out passes its winners down.

/// A stock may fall short on this share of days. The excess keeps rounding from spoiling a tie.
const RISK: f64 = 0.05 + 1e-12;
/// Counts this much less likely than the likeliest are left out.
const NEGLIGIBLE: f64 = 1e-12;
/// With more visitors than this the exact risk is slow to find, so a bound above it stands in.
const MOST_VISITORS_FOR_EXACT_RISK: u64 = 5_000;

/// A prize of limited stock, with the chance that a visitor's total asks for it first.
#[derive(Clone, Copy)]
pub struct Supply {
    pub chance: f64,
    pub stock: u64,
}

/// Returns whether the last of some prizes, which are listed from the top down, lasts on 95 days
/// in 100.
///
/// It falls short just when some run of prizes that ends with it has more winners than stock. So
/// its risk is at least that of each run, and at most the sum of them, which settles most cases.
pub fn lasts(prizes: &[Supply], visitors: u64) -> bool {
    let mut run = Supply { chance: 0.0, stock: 0 };
    let mut sum_of_risks = 0.0;
    for prize in prizes.iter().rev() {
        run.chance += prize.chance;
        run.stock += prize.stock;
        let too_many = winners(run.chance, visitors).filter(|&(count, _)| count > run.stock);
        let risk: f64 = too_many.map(|(_, chance)| chance).sum();
        if risk > RISK {
            return false;
        }
        sum_of_risks += risk;
    }
    sum_of_risks <= RISK
        || (visitors <= MOST_VISITORS_FOR_EXACT_RISK && exact_risk(prizes, visitors) <= RISK)
}

/// Returns the chance that the last of the prizes falls short. It climbs the ladder, and keeps the
/// chance of each number of winners so far on the days when no run has had too many.
fn exact_risk(prizes: &[Supply], visitors: u64) -> f64 {
    let mut good_days = vec![1.0];
    let mut stock = 0;
    let mut chance_of_others = 1.0;
    for prize in prizes.iter().rev() {
        stock += prize.stock;
        let chance =
            if prize.chance < chance_of_others { prize.chance / chance_of_others } else { 1.0 };
        let mut next = vec![0.0; stock.min(visitors) as usize + 1];
        for (so_far, &weight) in (0..).zip(&good_days).filter(|(_, weight)| **weight > NEGLIGIBLE) {
            for (more, chance) in winners(chance, visitors - so_far) {
                if let Some(sum) = next.get_mut((so_far + more) as usize) {
                    *sum += weight * chance;
                }
            }
        }
        good_days = next;
        chance_of_others -= prize.chance;
    }
    1.0 - good_days.iter().sum::<f64>()
}

/// Returns how many winners of a prize are expected to find that it has gone.
pub fn expected_shortfall(prize: Supply, visitors: u64) -> f64 {
    let mean = prize.chance * visitors as f64;
    let excess = mean - prize.stock as f64;
    // So far from the stock, chance plays no part, and a huge day would be slow to add up.
    if excess.abs() > 10.0 * (mean.sqrt() + 2.0) {
        return excess.max(0.0);
    }
    let short = |(count, chance): (u64, f64)| count.saturating_sub(prize.stock) as f64 * chance;
    winners(prize.chance, visitors).map(short).sum()
}

/// Returns each likely number of winners, with its binomial chance.
fn winners(chance: f64, visitors: u64) -> impl Iterator<Item = (u64, f64)> {
    let chance = chance.clamp(0.0, 1.0);
    let odds = chance / (1.0 - chance);
    let ratio_to_next = |count: u64| (visitors - count) as f64 / (count + 1) as f64 * odds;
    let likeliest = (((visitors + 1) as f64 * chance) as u64).min(visitors);
    let mut terms = vec![(likeliest, 1.0)];
    terms.extend(fading((likeliest..visitors).map(|count| (count + 1, ratio_to_next(count)))));
    terms.extend(fading((0..likeliest).rev().map(|count| (count, ratio_to_next(count).recip()))));
    let sum: f64 = terms.iter().map(|(_, term)| term).sum();
    terms.into_iter().map(move |(count, term)| (count, term / sum))
}

/// Turns each count's ratio into the product of the ratios so far, until that is negligible.
fn fading(ratios: impl Iterator<Item = (u64, f64)>) -> impl Iterator<Item = (u64, f64)> {
    ratios.scan(1.0, |term, (count, ratio)| {
        *term *= ratio;
        (*term > NEGLIGIBLE).then_some((count, *term))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winners_that_are_passed_down_count_against_the_next_prize() {
        // Of three visitors, the second prize is short if two win it, or if two win the first
        // and the third wins either.
        let prizes = [Supply { chance: 0.2, stock: 1 }, Supply { chance: 0.13, stock: 1 }];
        let on_its_own = 3.0 * 0.13 * 0.13 * 0.87 + 0.13 * 0.13 * 0.13;
        let passed_down = 3.0 * 0.2 * 0.2 * 0.13 + 0.2 * 0.2 * 0.2;
        assert!((exact_risk(&prizes, 3) - on_its_own - passed_down).abs() < 1e-12);
        assert!(lasts(&prizes[1..], 3));
        assert!(!lasts(&prizes, 3));
    }
}
