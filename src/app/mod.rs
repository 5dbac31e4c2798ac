//! The app: which screen is showing, the dialogs over it, and the time.
//!
//! [`screen`] has the state enum. A host drives the app through four calls: [`App::advance`] with
//! the time, [`App::handle`] with each input, [`App::draw`] when it is stale, and [`App::wake`] to
//! learn how long it may sleep. [`host`] has the few other calls, and [`host_services`] those that
//! only the page makes. None of them needs a terminal, so tests can play the app too.

mod actions;
mod capabilities;
mod dialogs;
mod double_press;
mod draw;
mod host;
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page makes these calls")
)]
mod host_services;
mod input;
mod request;
mod scanning;
mod screen;
mod state;
mod time;

#[cfg(test)]
mod tests;

pub use host::Drawn;
pub use request::HostRequest;
pub use state::App;
