//! The real terminal, and the loop that sleeps until there is something to do.

mod backend;
mod event_loop;
mod input;
mod modes;
#[cfg_attr(not(unix), path = "portable.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod platform;
mod style_codes;
mod wake;

pub use event_loop::run;
