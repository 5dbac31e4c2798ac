//! What a screen or a dialog is, and what hosts one.
//!
//! A [`View`] has its own messages and its own layout. A [`Pane`] gives it a focus, clicks and
//! controls, and hides its types behind [`Layer`], which is all that the app sees.

mod arrangement;
mod contract;
mod layer;
mod pane;
mod pills;
mod places;

pub use contract::{Reply, View};
pub use layer::{Areas, Event, Form, Layer, Outcome, Profile};
pub use pane::{Pane, ask, dialog};
pub use places::{Focus, Places, Shape};
