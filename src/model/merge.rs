//! Joins what two windows have played from the same start, so that neither's play is lost.

use std::collections::BTreeMap;

pub trait Merge: Clone + PartialEq {
    /// Applies to this the change that led from `before` to `after`.
    fn apply_change(&mut self, before: &Self, after: &Self);
}

impl Merge for u64 {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        *self = self
            .saturating_add(after.saturating_sub(*before))
            .saturating_sub(before.saturating_sub(*after));
    }
}

impl<K: Ord + Clone, V: Merge + Default> Merge for BTreeMap<K, V> {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        for (key, after) in after {
            let before = before.get(key).cloned().unwrap_or_default();
            self.entry(key.clone()).or_default().apply_change(&before, after);
        }
    }
}

/// The items of `list`, less one for each that is in `others`.
pub fn without<T: PartialEq + Clone>(list: &[T], others: &[T]) -> Vec<T> {
    let mut left = list.to_vec();
    for other in others {
        left.iter().position(|item| item == other).map(|index| left.remove(index));
    }
    left
}
