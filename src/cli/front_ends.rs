//! Plays in one front end, and in the other whenever the player asks for that.

use super::errors::tell;
use std::io;

use color_eyre::eyre::WrapErr;
use color_eyre::{Result, Section};

use super::destination::Destination;
use crate::engine::{Engine, Entrance, Exit};
use crate::plain::{self, OutputStyle};
use crate::scene::Display;
use crate::terminal;
use crate::terminal::TerminalLines;
use crate::wording::failures;

pub struct FrontEnds {
    /// `None` where there can be no full screen.
    pub(super) display: Option<Display>,
    pub(super) style: OutputStyle,
    pub(super) is_plain: bool,
}

impl FrontEnds {
    /// Plays until the player quits.
    pub fn play(mut self, mut engine: Engine, mut entrance: Entrance) -> Result<()> {
        loop {
            let spoken = engine.settings().screen_reader;
            let ending = match self.display.filter(|_| !spoken && !self.is_plain) {
                Some(display) => terminal::run(engine, entrance, display, tell)
                    .wrap_err(failures::SCREEN)
                    .suggestion(failures::TRY_PLAIN)?,
                None => {
                    let style = OutputStyle { spoken, ..self.style };
                    Destination::default().write(|out| {
                        let mut host = TerminalLines::start();
                        plain::run(engine, entrance, style, &mut host, &mut io::stdin().lock(), out)
                    })?
                }
            };
            (engine, entrance, self.is_plain) = match ending {
                (engine, Exit::Switch) => (engine, Entrance::Menu, false),
                (_, Exit::Quit) => return Ok(()),
            };
            engine.reveal_all();
        }
    }
}
