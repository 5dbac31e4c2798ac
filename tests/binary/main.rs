//! Tests that run the built binary, through pipes and on a pseudo-terminal.

mod arguments;
mod by_ear;
mod classroom;
mod crowd;
mod home;
mod keeping;
mod lab;
mod layers;
mod lines;
mod only;
mod party;
mod reports;
mod save;
mod seeds;
mod stall;
mod tour;

#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod journeys;
#[cfg(unix)]
mod keyboards;
#[cfg(unix)]
mod pixels;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod workshop;
