//! Turns a key or a click into a message for a view.

pub mod bindings;
pub mod directions;
pub mod event;
pub mod focus;
pub mod global;
pub mod message;
pub mod places;
pub mod steps;
pub mod wheel;
