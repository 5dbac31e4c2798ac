//! Plays in one front end, and in the other whenever the player asks for that.

use std::io;

use color_eyre::eyre::WrapErr;
use color_eyre::{Result, Section};

use super::destination::Destination;
use super::errors::tell;
use crate::engine::{Engine, Entrance, Exit};
use crate::plain::{self, OutputStyle};
use crate::scene::DisplayAbilities;
use crate::terminal::{self, TerminalLines};
use crate::wording::failures;

/// What is needed to start either front end: the full screen, or line-by-line play.
pub struct FrontEnds {
    /// What the full screen can show, or `None` where there can be no full screen.
    pub(super) display: Option<DisplayAbilities>,
    pub(super) style: OutputStyle,
    /// Whether `--plain`, or a key in a small window, asked for line-by-line play. It holds until
    /// the player switches.
    pub(super) is_plain: bool,
}

impl FrontEnds {
    /// Plays until the player quits.
    pub fn play(mut self, mut engine: Engine, mut entrance: Entrance) -> Result<()> {
        loop {
            let exit;
            (engine, exit) = self.play_in_one(engine, entrance)?;
            match exit {
                Exit::Quit => return Ok(()),
                Exit::Switch => {
                    entrance = Entrance::Menu;
                    self.is_plain = false;
                }
                Exit::Plain(place) => {
                    entrance = place;
                    self.is_plain = true;
                }
            }
            engine.reveal_all();
        }
    }

    /// Plays in the front end that the settings call for, until the player leaves it.
    fn play_in_one(&self, engine: Engine, entrance: Entrance) -> Result<(Engine, Exit)> {
        let spoken = engine.settings().screen_reader;
        let wants_lines = spoken || self.is_plain;
        if let Some(display) = self.display
            && !wants_lines
        {
            return terminal::run(engine, entrance, display, tell)
                .wrap_err(failures::SCREEN)
                .suggestion(failures::TRY_PLAIN);
        }
        let style = OutputStyle { spoken, ..self.style };
        Destination::default().write(|out| {
            let mut host = TerminalLines::start();
            plain::run(engine, entrance, style, &mut host, &mut io::stdin().lock(), out)
        })
    }
}
