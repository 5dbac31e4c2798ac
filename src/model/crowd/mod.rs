//! Many players who start with the same purse, and play one round after another.

mod exact;
mod history;
mod players;
mod walk;

pub use exact::{Exact, Reckoning};
pub use history::{History, Moment, Recording};
pub use players::{Counts, Crowd, CrowdPlan, Ending, Player, Summary};
