//! The trait for a screen or a dialog, and the pane that hosts one.
//!
//! A [`View`] has its own messages and its own tree of components. A [`Pane`] gives it a focus,
//! clicks and controls, and hides its types behind [`Layer`], which is all that the app sees.

mod any_view;
mod arrangement;
mod bar;
mod builder;
mod contract;
mod control_maker;
mod exchange;
mod layer;
mod pane;
mod profile;

pub use builder::Ui;
pub use contract::{Reply, View};
pub use exchange::{Areas, Drawing, Event, PressControl};
pub use layer::{EventResult, Layer, Pane};
pub use pane::{ask, open};
pub use profile::{Profile, ViewKind};
