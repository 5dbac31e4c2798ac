//! A save that lives in memory, for tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::document::Document;
use super::storage::{PendingWrite, Storage, WriteReport};
use super::{RulesSource, Store};

/// A storage whose clones share one save, as windows on one computer do.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    save: Rc<RefCell<Option<Document>>>,
}

impl MemoryStorage {
    pub fn open(&self) -> Store {
        Store::open(Box::new(self.clone()), self.read(), None)
    }
}

impl Storage for MemoryStorage {
    fn read(&self) -> Option<Document> {
        self.save.borrow().clone()
    }

    fn claim(&mut self, _source: &RulesSource) {}

    fn write(&mut self, write: PendingWrite) {
        let mut save = self.save.borrow_mut();
        let document = save.get_or_insert_default();
        match write {
            PendingWrite::Progress(change) => {
                document.apply(&change);
            }
            PendingWrite::Settings(settings) => document.choose(&settings),
            PendingWrite::Tour(record) => document.keep_tour(&record),
        }
    }

    fn flush(&self) {}

    fn take_reports(&mut self) -> Vec<WriteReport> {
        Vec::new()
    }
}
