//! Makes the engine and chooses the front end, for a command that plays.

use super::choices::{GameFlags, setup};
use super::options::Options;
use super::{Environment, FrontEnds, Invocation, Task, Usage};
use crate::engine::stall::StallSettings;
use crate::engine::{Engine, Entrance};
use crate::model::games::Game;
use crate::plain::OutputStyle;
use crate::scene::Display;
use crate::store::Store;
use crate::store::settings::{Overrides, RepeatGuard};
use crate::terminal::storage::{self, DiskFiles};
use crate::wording::usage as words;
use std::path::PathBuf;

impl Invocation {
    pub(super) fn play_game(self, game: Game, choices: &GameFlags) -> Result<Task, Usage> {
        let setup = setup(game, choices, &self.design.rules)?;
        self.play(Entrance::Game(setup))
    }

    pub(super) fn play(self, entrance: Entrance) -> Result<Task, Usage> {
        if self.options.output.is_some() {
            return Err(Usage(words::OUTPUT_IS_FOR_REPORTS.into()));
        }
        let Options { plain, screen_reader, full_screen, .. } = self.options;
        if full_screen && (plain || screen_reader) {
            return Err(Usage(words::TWO_FRONT_ENDS.into()));
        }
        let is_locked = matches!(entrance, Entrance::Stall(StallSettings { pin: Some(_), .. }));
        if is_locked && (plain || self.spoken() || !self.environment.can_fill_the_screen()) {
            return Err(Usage(words::PIN_NEEDS_SCREEN.into()));
        }
        let either = |on: bool, off: bool| (on || off).then_some(!off);
        let overrides = Overrides {
            theme: self.options.theme,
            no_colour: self.environment.no_color,
            sound: either(self.options.sound, self.options.no_sound),
            scan: either(self.options.scan, self.options.no_scan),
            screen_reader: (self.spoken() || plain || full_screen || is_locked)
                .then_some(self.spoken()),
            repeat_guard: self.options.repeat_guard.map(|guard| RepeatGuard(guard as u16)),
            speed: self.options.speed,
            graphics: self.options.graphics,
            ascii: self.ascii(),
        };
        let mut engine = Engine::new(
            self.store()?,
            self.seed,
            overrides,
            Box::new(DiskFiles::beside(self.save_path().as_deref())),
        );
        engine.load_rules(self.design);
        if matches!(entrance, Entrance::Stall(_)) && self.options.rules.is_none() {
            engine.workshop_mut().mention_own_stall();
        }
        if self.options.predict {
            engine.switch_theory();
        }
        let Environment { input_is_terminal, columns, display, .. } = self.environment;
        let display = self
            .environment
            .can_fill_the_screen()
            .then_some(Display { mouse: !self.options.no_mouse, ..display });
        let style = OutputStyle {
            spoken: false,
            echo: !input_is_terminal,
            columns,
            has_full_screen: display.is_some(),
        };
        Ok(Task::Play(Box::new(engine), entrance, FrontEnds { display, style, is_plain: plain }))
    }

    fn store(&self) -> Result<Store, Usage> {
        let Options { save, no_save, seed, .. } = &self.options;
        let path = self.save_path();
        match (no_save, seed) {
            (true, _) if save.is_some() => Err(Usage(words::SAVE_AND_NO_SAVE.into())),
            (true, _) => Ok(Store::default()),
            (false, Some(_)) => Ok(storage::open_for_settings(path.as_deref())),
            (false, None) => Ok(storage::open(path.as_deref())),
        }
    }

    fn save_path(&self) -> Option<PathBuf> {
        self.options.save.clone().or_else(storage::usual_path)
    }
}
