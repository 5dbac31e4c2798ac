//! What the host does itself: copying a link, opening and downloading files, and the full screen.

use std::path::Path;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{File, HtmlElement, HtmlInputElement};

use super::dom::{self, JsResult};
use super::files::BrowserFiles;
use super::host::{Host, with_host};
use super::storage::{self, SAVE};
use crate::engine::Unsaved;
use crate::store::document::Document;
use crate::ui::host::Service;
use crate::web::link::link_to;
use crate::wording::{controls, page as words, usage, workshop};

/// No more of a file than this is read. It is more than any save or rules file has.
const LARGEST_FILE: i32 = 8 << 20;

impl Host {
    pub fn serve(&mut self, service: Service) -> JsResult {
        match service {
            Service::CopyLink => self.copy_link(),
            Service::OpenFile => {
                dom::by_id::<HtmlInputElement>("picker")?.click();
                Ok(())
            }
            Service::DownloadSave => self.download_save(),
            Service::FullScreen => self.switch_full_screen(),
        }
    }

    /// Offers the full screen while a stall is open, and keeps the screen from going to sleep.
    pub fn follow_stall(&mut self) -> JsResult {
        let document = dom::document()?;
        let is_stall = self.session.app.is_unattended();
        let can_grow = document.fullscreen_enabled() && document.fullscreen_element().is_none();
        let button: HtmlElement = dom::by_id("full-screen")?;
        dom::set_text(&button, controls::FULL_SCREEN.label);
        dom::set_attribute(&button, "hidden", (!is_stall || !can_grow).then_some(""))?;
        self.wake_lock.hold(is_stall && !document.hidden());
        Ok(())
    }

    /// Reads a file that has been picked or dropped. Strangers at a stall may not open any.
    pub fn read_file(&mut self, file: &File) -> JsResult {
        if self.session.app.is_unattended() {
            return Ok(());
        }
        let name = file.name();
        let bytes = file.slice_with_i32_and_i32(0, LARGEST_FILE)?.array_buffer();
        dom::when_settled(&bytes, move |buffer| {
            with_host(|host| match buffer {
                Ok(buffer) => host.open_file(&name, &Uint8Array::new(&buffer).to_vec()),
                Err(_) => {
                    host.session.app.warn(words::unreadable_file(&name));
                    Ok(())
                }
            });
        });
        Ok(())
    }

    fn open_file(&mut self, name: &str, bytes: &[u8]) -> JsResult {
        let is_json =
            Path::new(name).extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        match Document::read(bytes, name) {
            Ok(document) => self.open_save(&document)?,
            Err(_) if is_json => self.session.app.warn(words::not_a_save(name)),
            Err(_) => match BrowserFiles::new(self.shelf.clone()).open(name, bytes) {
                Ok(rules) if self.may_lose_design()? => self.session.app.open_rules(rules),
                Ok(_) => {}
                Err(reason) => {
                    self.session.app.warn(usage::unusable_rules(Path::new(name), &reason))
                }
            },
        }
        Ok(())
    }

    fn open_save(&mut self, document: &Document) -> JsResult {
        if !self.session.keeps_progress {
            self.session.app.warn(words::SAVE_IS_OFF.into());
            return Ok(());
        }
        let has_save = self.shelf.get(SAVE).is_some();
        if has_save && !dom::window()?.confirm_with_message(words::REPLACE_SAVE)? {
            return Ok(());
        }
        if !self.may_lose_design()? {
            return Ok(());
        }
        let stored = storage::replace_save(&self.shelf, document);
        self.restart()?;
        match stored {
            Ok(()) => self.session.app.tell_briefly(words::SAVE_OPENED),
            Err(error) => self.session.app.warn(storage::cannot_write(error).to_string()),
        }
        Ok(())
    }

    /// Asks, if the workshop holds changes that have not been saved.
    pub fn may_lose_design(&self) -> JsResult<bool> {
        if self.session.app.unsaved() != Some(Unsaved::Design) {
            return Ok(true);
        }
        dom::window()?.confirm_with_message(workshop::LOSE_CHANGES)
    }

    fn download_save(&mut self) -> JsResult {
        let Some(text) = storage::save_as_file(&self.shelf) else {
            self.session.app.tell_briefly(words::NOTHING_SAVED);
            return Ok(());
        };
        dom::download(SAVE, text.as_bytes())?;
        self.session.app.tell_briefly(words::SAVE_DOWNLOADED);
        Ok(())
    }

    fn copy_link(&mut self) -> JsResult {
        let app = &self.session.app;
        let fragment = link_to(&app.entrance(), app.engine(), self.session.seed);
        let address = dom::window()?.location().href()?;
        let page = address.split('#').next().unwrap_or_default();
        let link = if fragment.is_empty() { page.into() } else { format!("{page}#{fragment}") };
        match dom::call_navigator("clipboard", "writeText", &link) {
            Ok(copied) => dom::when_settled(&copied, move |result| {
                with_host(|host| host.tell_of_link(&link, result.is_ok()));
            }),
            Err(_) => self.tell_of_link(&link, false)?,
        }
        Ok(())
    }

    fn tell_of_link(&mut self, link: &str, is_copied: bool) -> JsResult {
        if is_copied {
            self.session.app.tell_briefly(words::LINK_COPIED);
            return Ok(());
        }
        dom::window()?.history()?.replace_state_with_url(&JsValue::NULL, "", Some(link))?;
        self.session.app.tell_briefly(words::LINK_IN_ADDRESS_BAR);
        Ok(())
    }

    fn switch_full_screen(&mut self) -> JsResult {
        let document = dom::document()?;
        match document.document_element() {
            _ if document.fullscreen_element().is_some() => document.exit_fullscreen(),
            Some(page) if document.fullscreen_enabled() => page.request_fullscreen()?,
            _ => self.session.app.tell_briefly(words::NO_FULL_SCREEN),
        }
        Ok(())
    }
}
