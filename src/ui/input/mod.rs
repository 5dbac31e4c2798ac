//! From a key or a click to a message.

pub mod bindings;
pub mod directions;
pub mod event;
pub mod focus;
pub mod global;
pub mod steps;
pub mod wheel;
