//! What the Slots and Keno screens share.

mod run;
mod showing;

pub use run::Run;
pub use showing::{Show, Showing, Timing};
