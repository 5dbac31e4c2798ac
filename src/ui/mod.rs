//! The parts from which every screen is built: components, layout, key bindings, the focus, dialogs
//! and forms.

pub mod components;
pub mod context;
pub mod dialogs;
pub mod forms;
pub mod host;
pub mod input;
pub mod layout;
#[cfg_attr(
    not(target_family = "wasm"),
    allow(dead_code, reason = "only the page reads an outline")
)]
pub mod outline;
pub mod timeline;
pub mod view;
pub mod widgets;
