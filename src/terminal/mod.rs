//! The real terminal, and the loop that sleeps until there is something to do.

mod backend;
#[cfg(any(windows, test))]
mod bursts;
mod event_loop;
mod modes;
mod overhang;
mod pace;
#[cfg_attr(not(unix), path = "portable/mod.rs")]
#[cfg_attr(unix, path = "unix/mod.rs")]
mod platform;
mod session;
pub mod storage;
mod style_codes;
mod wake;

pub use session::run;
