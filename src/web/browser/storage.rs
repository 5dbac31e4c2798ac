//! The save, in the browser's storage. It is written at once, and every tab may write it.
//!
//! A write reads the save, adds to it, and stores it. Browsers have no lock for that, so two tabs
//! that write in the same instant can lose one of the writes. Each tab therefore notes in the save
//! how many writes it has made, and repeats any that turn out to be missing.

use std::collections::VecDeque;

use serde_json::{Map, Value, json};

use super::dom::{self, JsResult};
use super::shelf::Shelf;
use crate::cues::time::RealTime;
use crate::store::document::{Document, Unreadable};
use crate::store::storage::{PendingWrite, Storage, WriteReport};
use crate::store::{Notice, RulesSource, Store};
use crate::wording::page as words;

pub const SAVE: &str = "save.json";
const DAMAGED_SAVE: &str = "save.json.damaged";
/// The field of the save that has each tab's count of writes.
const TABS: &str = "tabs";
const MOST_TABS: usize = 16;
/// News of another tab's write comes within milliseconds. A write is remembered for this long.
const DOUBT: RealTime = RealTime(5.0);

/// One tab's hold on the save.
struct BrowserStorage {
    shelf: Shelf,
    tab: String,
    writes: u64,
    recent: VecDeque<RecentWrite>,
    reports: Vec<WriteReport>,
}

/// A write that another tab may yet have overwritten.
struct RecentWrite {
    /// Its place among this tab's writes, counted from 1.
    number: u64,
    time: RealTime,
    write: PendingWrite,
}

/// Opens the save. If it cannot be kept, play goes on, and the store has a notice that says so.
pub fn open(shelf: &Shelf) -> JsResult<Store> {
    let mut news = None;
    if let Some(text) = shelf.get(SAVE) {
        match Document::read(text.as_bytes(), SAVE) {
            Ok(_) => {}
            Err(Unreadable::Newer) => return Ok(Store::unavailable(Notice::Newer)),
            Err(Unreadable::Damaged | Unreadable::NeverASave) => {
                dom::download(DAMAGED_SAVE, text.as_bytes())?;
                // If this cannot be stored, the next write says so.
                let _ = replace_save(shelf, &Document::default());
                news = Some(Notice::MovedAside(words::DAMAGED_SAVE_PLACE.into()));
            }
        }
    }
    let refusal = shelf.refusal().map(cannot_write);
    let storage = BrowserStorage {
        shelf: shelf.clone(),
        tab: format!("{:016x}", dom::random_number()?),
        writes: 0,
        recent: VecDeque::new(),
        reports: vec![WriteReport { failure: refusal, ..WriteReport::default() }],
    };
    Ok(Store::open(Box::new(storage), saved_document(shelf), news))
}

pub fn saved_document(shelf: &Shelf) -> Option<Document> {
    Document::read(shelf.get(SAVE)?.as_bytes(), SAVE).ok()
}

pub fn replace_save(shelf: &Shelf, document: &Document) -> std::io::Result<()> {
    shelf.set(SAVE, &json!(document).to_string())
}

/// Returns the save as the text of a file, without what only tabs need.
pub fn save_as_file(shelf: &Shelf) -> Option<String> {
    let text = shelf.get(SAVE)?;
    let Ok(mut fields) = serde_json::from_str::<Map<String, Value>>(&text) else {
        return Some(text);
    };
    fields.shift_remove(TABS);
    serde_json::to_string_pretty(&fields).ok()
}

pub fn cannot_write(error: std::io::Error) -> Notice {
    Notice::CannotWrite(words::SAVE_PLACE.into(), error)
}

impl BrowserStorage {
    /// Adds to the save all of this tab's recent writes that it lacks.
    fn write_what_is_missing(&mut self) {
        let now = dom::now();
        self.recent.retain(|recent| now - recent.time < DOUBT);
        let stored = self.shelf.get(SAVE).map(|text| Document::read(text.as_bytes(), SAVE));
        let mut document = match stored {
            Some(Ok(document)) => document,
            Some(Err(Unreadable::Newer)) => {
                let failure = Some(Notice::Newer);
                return self.reports.push(WriteReport { failure, ..WriteReport::default() });
            }
            Some(Err(_)) | None => Document::default(),
        };
        let mut tabs = json!(document)[TABS].as_object().cloned().unwrap_or_default();
        let written = tabs.shift_remove(&self.tab).and_then(|count| count.as_u64()).unwrap_or(0);
        if self.recent.back().is_none_or(|latest| latest.number <= written) {
            return;
        }

        let mut report = WriteReport::default();
        for recent in self.recent.iter().filter(|recent| recent.number > written) {
            recent.write.add_to(&mut document, &mut report);
        }
        // The tab that wrote longest ago comes first.
        let forgotten = (tabs.len() + 1).saturating_sub(MOST_TABS);
        let mut tabs: Map<String, Value> = tabs.into_iter().skip(forgotten).collect();
        tabs.insert(self.tab.clone(), self.writes.into());
        let mut json = json!(document);
        json[TABS] = tabs.into();
        report.failure = self.shelf.set(SAVE, &json.to_string()).err().map(cannot_write);
        self.reports.push(report);
    }
}

impl Storage for BrowserStorage {
    fn read(&self) -> Option<Document> {
        saved_document(&self.shelf)
    }

    /// Every tab may save, so there is nothing to claim.
    fn claim(&mut self, _source: &RulesSource) {}

    fn write(&mut self, write: PendingWrite) {
        self.writes += 1;
        self.recent.push_back(RecentWrite { number: self.writes, time: dom::now(), write });
        self.write_what_is_missing();
    }

    fn flush(&self) {}

    fn take_reports(&mut self) -> Vec<WriteReport> {
        if self.shelf.take_news_of_other_tab() {
            self.write_what_is_missing();
        }
        std::mem::take(&mut self.reports)
    }
}
