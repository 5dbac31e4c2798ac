//! The chance of each score.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreOdds(Vec<f64>);

impl ScoreOdds {
    pub(super) fn add(&mut self, score: u32, chance: f64) {
        let score = score as usize;
        if self.0.len() <= score {
            self.0.resize(score + 1, 0.0);
        }
        self.0[score] += chance;
    }

    /// Those that can happen.
    pub fn iter(&self) -> impl Iterator<Item = (u32, f64)> {
        (0..).zip(self.0.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Of the sum of two discs that fall apart from each other.
    pub(super) fn plus(&self, other: &Self) -> Self {
        let (mut sum, others) = (Self::default(), Vec::from_iter(other.iter()));
        for (score, chance) in self.iter() {
            others.iter().for_each(|(more, share)| sum.add(score + more, chance * share));
        }
        sum
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(score, chance)| f64::from(score) * chance).sum()
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.iter().map(|(score, chance)| (f64::from(score) - mean).powi(2) * chance).sum()
    }

    /// That so many such discs score at least `needed` in all. It is 0 or 1 only where that is certain.
    pub fn chance_to_reach(&self, needed: u32, discs: u8) -> f64 {
        let (needed, scores) = (needed as usize, Vec::from_iter(self.iter()));
        // The chance of each total so far. The last place gathers all that are enough.
        let mut totals = vec![0.0; needed + 1];
        totals[0] = 1.0;
        for _ in 0..discs {
            let before = std::mem::replace(&mut totals, vec![0.0; needed + 1]);
            for (total, chance) in
                before.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0)
            {
                scores.iter().for_each(|&(score, share)| {
                    totals[needed.min(total + score as usize)] += chance * share
                });
            }
        }
        let (short, enough) = (totals[..needed].iter().sum::<f64>(), totals[needed]);
        if short == 0.0 { 1.0 } else { enough.min(1.0 - f64::EPSILON) }
    }
}
