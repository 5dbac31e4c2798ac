//! The real terminal, and the loop that sleeps until there is something to do.

mod audio;
mod backend;
#[cfg(any(windows, test))]
mod bursts;
mod event_loop;
mod lines;
mod modes;
mod overhang;
mod pace;
#[cfg_attr(not(unix), path = "portable/mod.rs")]
#[cfg_attr(unix, path = "unix/mod.rs")]
mod platform;
mod progress;
mod session;
pub mod storage;
mod style_codes;
mod threads;
mod wake;

pub use lines::TerminalLines;
pub use session::run;
pub use threads::Threads;
