//! Named texts in the browser's storage. What the browser refuses is held until the page closes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use crate::wording::page as words;

/// Pages that are opened from files may share one storage, so every name starts with this.
const PREFIX: &str = "funfair/";

/// The browser's storage. Its clones are all the same shelf.
#[derive(Clone)]
pub struct Shelf {
    /// It is `None` if the browser lets this page store nothing.
    storage: Option<web_sys::Storage>,
    /// The texts that could not be stored.
    held: Rc<RefCell<BTreeMap<String, String>>>,
    has_other_tab_written: Rc<Cell<bool>>,
}

impl Shelf {
    pub fn open() -> Self {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok().flatten());
        Self { storage, held: Rc::default(), has_other_tab_written: Rc::default() }
    }

    /// Returns the reason that nothing can be stored, if that is known from the start.
    pub fn refusal(&self) -> Option<io::Error> {
        self.storage.is_none().then(|| io::Error::other(words::STORAGE_REFUSED))
    }

    pub fn note_other_tab(&self) {
        self.has_other_tab_written.set(true);
    }

    /// Returns whether another tab has stored something since this was last asked.
    pub fn take_news_of_other_tab(&self) -> bool {
        self.has_other_tab_written.take()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        if let Some(text) = self.held.borrow().get(name) {
            return Some(text.clone());
        }
        self.storage.as_ref()?.get_item(&format!("{PREFIX}{name}")).ok().flatten()
    }

    /// Stores a text. If that fails, [`Self::get`] still returns it until the page closes.
    pub fn set(&self, name: &str, text: &str) -> io::Result<()> {
        let result = match &self.storage {
            None => Err(words::STORAGE_REFUSED),
            Some(storage) => {
                storage.set_item(&format!("{PREFIX}{name}"), text).or(Err(words::STORAGE_FULL))
            }
        };
        match result {
            Ok(()) => self.held.borrow_mut().remove(name),
            Err(_) => self.held.borrow_mut().insert(name.into(), text.into()),
        };
        result.map_err(io::Error::other)
    }

    /// Returns the names that start with some letters, in order.
    pub fn names(&self, start: &str) -> Vec<String> {
        let mut names: Vec<String> = self.held.borrow().keys().cloned().collect();
        if let Some(storage) = &self.storage {
            for index in 0..storage.length().unwrap_or(0) {
                let key = storage.key(index).ok().flatten().unwrap_or_default();
                names.extend(key.strip_prefix(PREFIX).map(String::from));
            }
        }
        names.retain(|name| name.starts_with(start));
        names.sort();
        names.dedup();
        names
    }
}
