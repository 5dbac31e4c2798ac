//! Joins what two windows have played from the same start, so that neither's play is lost.

use std::collections::BTreeMap;

/// A saved value that two windows can change at the same time.
pub trait Merge: Clone + PartialEq {
    /// Changes this value in the same way that `before` was changed to make `after`.
    fn apply_change(&mut self, before: &Self, after: &Self);
}

impl Merge for u64 {
    fn apply_change(&mut self, before: &Self, after: &Self) {
        let gained = after.saturating_sub(*before);
        let lost = before.saturating_sub(*after);
        *self = self.saturating_add(gained).saturating_sub(lost);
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

/// Returns the items of `list`, with one copy removed for each item of `others`.
pub fn without<T: PartialEq + Clone>(list: &[T], others: &[T]) -> Vec<T> {
    let mut left = list.to_vec();
    for other in others {
        if let Some(index) = left.iter().position(|item| item == other) {
            left.remove(index);
        }
    }
    left
}
