//! Plays in one front end, and in the other whenever the player asks for that.

use std::io;

use color_eyre::eyre::WrapErr;
use color_eyre::{Result, Section};

use super::destination::Destination;
use crate::engine::{Engine, Entrance, Exit};
use crate::plain::{self, OutputStyle};
use crate::scene::Display;
use crate::terminal;
use crate::wording::failures;

pub struct FrontEnds {
    /// `None` where there can be no full screen.
    pub(super) display: Option<Display>,
    pub(super) style: OutputStyle,
    pub(super) is_plain: bool,
}

impl FrontEnds {
    /// `tell` is given what the full screen has said about the save, to say again once it has gone.
    pub fn play(
        mut self,
        mut engine: Engine,
        mut entrance: Entrance,
        tell: fn(&str),
    ) -> Result<()> {
        loop {
            let spoken = engine.settings().screen_reader;
            let ending = match self.display.filter(|_| !spoken && !self.is_plain) {
                Some(display) => terminal::run(engine, entrance, display, tell)
                    .wrap_err(failures::SCREEN)
                    .suggestion(failures::TRY_PLAIN)?,
                None => {
                    let style = OutputStyle { spoken, ..self.style };
                    Destination::default().write(|out| {
                        plain::run(engine, entrance, style, &mut io::stdin().lock(), out)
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
