//! Turns cues into sound. Every note is worked out as it is played, so there are no sample files.

mod mixer;
mod note;
mod score;

#[cfg(test)]
mod tests;

pub use mixer::Mixer;
pub use score::Sound;
