//! Party: players take turns at the three games, under one scoreboard.

mod booths;
mod page;
mod podium;
mod scoreboard;
mod state;
mod turn;
mod turn_page;
mod view;

pub use state::PartyScreen;
