//! Keeps a result that takes longer than a frame to work out.

use std::cell::RefCell;
use std::rc::Rc;

/// A cache of one value, together with the key that it was worked out for.
pub struct Memo<K, V> {
    latest: RefCell<Option<(K, Rc<V>)>>,
}

impl<K: PartialEq, V> Memo<K, V> {
    pub fn empty() -> Self {
        Self { latest: RefCell::new(None) }
    }

    /// Returns the value for a key. It calls `work_out` only when the key has changed.
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> Rc<V> {
        let mut latest = self.latest.borrow_mut();
        if let Some((known_key, value)) = latest.as_ref()
            && *known_key == key
        {
            return Rc::clone(value);
        }
        let value = Rc::new(work_out());
        *latest = Some((key, Rc::clone(&value)));
        value
    }
}
