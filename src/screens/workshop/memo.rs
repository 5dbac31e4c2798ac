//! Keeps a result that takes longer than a frame to work out.

use std::cell::RefCell;
use std::rc::Rc;

pub struct Memo<K, V>(RefCell<Option<(K, Rc<V>)>>);

impl<K: PartialEq, V> Memo<K, V> {
    pub fn empty() -> Self {
        Self(RefCell::new(None))
    }

    /// It is worked out again only when the key has changed.
    pub fn get(&self, key: K, work_out: impl FnOnce() -> V) -> Rc<V> {
        let mut known = self.0.borrow_mut();
        known.take_if(|(old, _)| *old != key);
        known.get_or_insert_with(|| (key, Rc::new(work_out()))).1.clone()
    }
}
