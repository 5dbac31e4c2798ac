//! Tests that play the app with a simulated clock, on ratatui's test backend.

mod classroom;
mod colour;
mod fit;
mod games;
mod hands;
mod layout;
mod moments;
mod monkey;
mod motion;
mod pixels;
mod player;
mod reach;
mod snapshots;
mod sound;
mod stall;
mod tour;
mod workshop;
