//! The parts from which every screen is built: components, layout, key bindings, the focus, dialogs
//! and forms.

pub mod components;
pub mod context;
pub mod dialogs;
pub mod forms;
pub mod input;
pub mod layout;
pub mod timeline;
pub mod view;
pub mod widgets;
