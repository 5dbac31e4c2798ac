//! Tests that play the app with a simulated clock, on ratatui's test backend.

mod classroom;
mod colour;
mod double_presses;
mod fit;
mod games;
mod hands;
mod keyboards;
mod layout;
mod moments;
mod monkey;
mod motion;
mod one_switch;
mod pixels;
mod player;
mod purses;
mod reach;
mod scenes;
mod snapshots;
mod sound;
mod stall;
mod start;
mod steps;
mod tour;
mod windows;
mod typing;
mod workshop;
