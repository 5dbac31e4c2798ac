//! Party: players take turns at the three games, under one scoreboard.

mod bindings;
mod booths;
mod page;
mod podium;
mod scoreboard;
mod state;
mod status;
mod turn;
mod turn_page;
mod view;

pub use state::PartyScreen;
