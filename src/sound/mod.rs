//! Cues as sound. Every note is worked out as it is played, so there are no sample files.

mod mixer;
mod note;
mod score;
mod speaker;

#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod output;

#[cfg(test)]
mod tests;

pub use score::Sound;
pub use speaker::Speaker;
