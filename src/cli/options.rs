//! The options that every command takes, in groups, with the common ones first.

use std::path::PathBuf;

use clap::Args;

use super::values::{attractions, named, whole};
use crate::model::attractions::Attractions;
use crate::store::settings::{Graphics, RepeatGuard, Speed, Theme};

const PLAYING: &str = "Playing";
const ACCESS: &str = "Access";
const TERMINAL: &str = "Terminal";
const FILES: &str = "Files";

// The global options. Their order here is their order in the help.
#[derive(Args, Default)]
pub struct Options {
    /// A rules file, or a preset: classic, casino, gameshow, easy, prizes
    #[arg(long, global = true, help_heading = PLAYING, value_name = "PRESET|FILE")]
    pub rules: Option<PathBuf>,
    /// The colours
    #[arg(long, global = true, help_heading = PLAYING, ignore_case = true, value_parser = named::<Theme>())]
    pub theme: Option<Theme>,
    /// How fast things move; with instant, nothing does
    #[arg(long, global = true, help_heading = PLAYING, ignore_case = true, value_parser = named::<Speed>())]
    pub speed: Option<Speed>,
    /// Play sound; v switches it in the game
    #[arg(long, global = true, help_heading = PLAYING, overrides_with = "no_sound")]
    pub sound: bool,
    /// Play no sound
    #[arg(long, global = true, help_heading = PLAYING)]
    pub no_sound: bool,
    /// Repeatable play, from a fresh purse, leaving the save alone
    #[arg(long, global = true, help_heading = PLAYING, value_name = "N", value_parser = whole(0, u64::MAX), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Hide the theory until x reveals it, so that a class can guess first
    #[arg(long, global = true, help_heading = PLAYING)]
    pub predict: bool,
    /// Leave the rest out: any of plinko, slots, keno, galton, tour, party, stall, workshop
    #[arg(long, global = true, help_heading = PLAYING, value_name = "LIST", value_parser = attractions)]
    pub only: Option<Attractions>,

    /// Play line by line, with words in place of pictures
    #[arg(long, global = true, help_heading = ACCESS)]
    pub screen_reader: bool,
    /// Play line by line
    #[arg(long, global = true, help_heading = ACCESS)]
    pub plain: bool,
    /// Use the full screen, whatever was remembered
    #[arg(long, global = true, help_heading = ACCESS)]
    pub full_screen: bool,
    /// For one switch: the focus moves on by itself
    #[arg(long, global = true, help_heading = ACCESS, overrides_with = "no_scan")]
    pub scan: bool,
    /// The focus moves only when you move it
    #[arg(long, global = true, help_heading = ACCESS)]
    pub no_scan: bool,
    /// Ignore a key or click that repeats within this many milliseconds
    #[arg(long, global = true, help_heading = ACCESS, value_name = "MS", value_parser = whole(0, RepeatGuard::LONGEST.into()), allow_negative_numbers = true)]
    pub repeat_guard: Option<u64>,

    /// How pictures are sent; auto asks the terminal
    #[arg(long, global = true, help_heading = TERMINAL, ignore_case = true, value_parser = named::<Graphics>())]
    pub graphics: Option<Graphics>,
    /// Draw with ASCII only
    #[arg(long, global = true, help_heading = TERMINAL)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true, help_heading = TERMINAL)]
    pub no_mouse: bool,

    /// Write a report to this new file, as UTF-8
    #[arg(long, global = true, help_heading = FILES, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Keep progress in this file
    #[arg(long, global = true, help_heading = FILES, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Keep no progress
    #[arg(long, global = true, help_heading = FILES)]
    pub no_save: bool,
}
