//! The host for a real terminal. It supplies the input, the clock, the output, the sound and the
//! place of the save. The render loop is in [`event_loop`].

mod audio;
mod backend;
#[cfg(any(windows, test))]
mod bursts;
#[cfg(any(windows, test))]
mod console_events;
mod event_loop;
mod lines;
mod modes;
mod output;
mod overhang;
mod pace;
#[cfg_attr(not(unix), path = "portable/mod.rs")]
#[cfg_attr(unix, path = "unix/mod.rs")]
mod platform;
mod progress;
mod questions;
mod schedule;
mod session;
mod stopwatch;
pub mod storage;
mod style_codes;
mod threads;
mod wake;

pub use lines::TerminalLines;
pub use session::run;
pub use threads::Threads;
