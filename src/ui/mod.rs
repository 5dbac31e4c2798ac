//! What every screen is built from: components, layout, key bindings, the focus and simple dialogs.

pub mod components;
pub mod context;
pub mod dialogs;
pub mod input;
pub mod layout;
pub mod timeline;
pub mod view;
pub mod widgets;
