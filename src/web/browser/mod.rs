//! All of the page's host that needs a browser.

mod dom;
mod events;
mod files;
mod gesture;
mod host;
mod keys;
mod mirror;
mod picture;
mod pointer;
mod screen_reader;
mod services;
mod shelf;
mod speaker;
mod stage;
mod start_up;
mod storage;
mod text;
mod text_box;
mod view_elements;
mod wake_lock;

use crate::wording;

/// Starts the game, in the page that `assets/page/page.html` lays out.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        dom::show_failure(wording::page::CRASHED);
    }));
    if let Err(error) = host::install().and_then(|()| events::listen()) {
        web_sys::console::error_1(&error);
        dom::show_failure(wording::page::CRASHED);
    }
}
