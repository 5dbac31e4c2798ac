//! A save that lives in memory, for tests.

use std::cell::RefCell;
use std::rc::Rc;

use super::document::Document;
use super::storage::{PendingWrite, Storage, WriteReport};
use super::{RulesSource, Store};

/// A save that windows share, as they do on one computer. All of them may write to it.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    save: Rc<RefCell<Option<Document>>>,
}

/// One window's hold on the save.
struct Window {
    storage: MemoryStorage,
    reports: Vec<WriteReport>,
}

impl MemoryStorage {
    pub fn open(&self) -> Store {
        let window = Window { storage: self.clone(), reports: Vec::new() };
        let document = window.read();
        Store::open(Box::new(window), document, None)
    }
}

impl Storage for Window {
    fn read(&self) -> Option<Document> {
        self.storage.save.borrow().clone()
    }

    fn claim(&mut self, _source: &RulesSource) {}

    fn write(&mut self, write: PendingWrite) {
        let mut save = self.storage.save.borrow_mut();
        let document = save.get_or_insert_default();
        let mut report = WriteReport::default();
        write.add_to(document, &mut report);
        self.reports.push(report);
    }

    fn flush(&self) {}

    fn take_reports(&mut self) -> Vec<WriteReport> {
        std::mem::take(&mut self.reports)
    }
}
