//! Keno.

mod caller;
mod cursor;
mod layout;
mod pay_table;
mod picker;
mod scene;
mod state;
mod view;

pub use state::Keno;
