//! Makes the engine and chooses the front end, for a command that plays.

use std::path::PathBuf;

use super::choices::{GameFlags, setup};
use super::options::Options;
use super::{Environment, FrontEnds, Invocation, Task, Usage};
use crate::engine::stall::StallSettings;
use crate::engine::{Engine, Entrance};
use crate::model::games::Game;
use crate::plain::OutputStyle;
use crate::scene::DisplayAbilities;
use crate::store::Store;
use crate::store::settings::{Overrides, RepeatGuard};
use crate::terminal::storage::{self, DiskFiles};
use crate::wording::usage as words;

/// Reads a pair of flags such as `--sound` and `--no-sound`. Returns `None` if neither was given.
fn on_or_off(on: bool, off: bool) -> Option<bool> {
    if off {
        Some(false)
    } else if on {
        Some(true)
    } else {
        None
    }
}

impl Invocation {
    pub(super) fn play_game(self, game: Game, choices: &GameFlags) -> Result<Task, Usage> {
        let setup = setup(game, choices, &self.rules_file.rules)?;
        self.play(Entrance::Game(setup))
    }

    pub(super) fn play(self, entrance: Entrance) -> Result<Task, Usage> {
        if let Some(attraction) = entrance.attraction() {
            self.check_is_open(attraction)?;
        }
        let is_locked = matches!(entrance, Entrance::Stall(StallSettings { pin: Some(_), .. }));
        self.check_play_options(is_locked)?;
        let front_ends = self.front_ends();
        let store = self.store()?;
        let files = DiskFiles::beside(self.save_path().as_deref());
        let mut engine = Engine::new(store, self.seed, self.overrides(is_locked), Box::new(files));
        engine.open_only(self.options.only.unwrap_or_default());
        engine.load_rules(self.rules_file);
        if matches!(entrance, Entrance::Stall(_)) {
            match self.options.rules {
                Some(_) => engine.workshop_mut().remember_stall(),
                None => engine.workshop_mut().mention_own_stall(),
            }
        }
        if self.options.predict {
            engine.switch_theory();
        }
        Ok(Task::Play(Box::new(engine), entrance, front_ends))
    }

    /// Refuses options that clash. `is_locked` says whether this is a stall with a PIN.
    fn check_play_options(&self, is_locked: bool) -> Result<(), Usage> {
        if self.options.output.is_some() {
            return Err(Usage(words::OUTPUT_IS_FOR_REPORTS.into()));
        }
        let Options { plain, screen_reader, full_screen, .. } = self.options;
        if full_screen && (plain || screen_reader) {
            return Err(Usage(words::TWO_FRONT_ENDS.into()));
        }
        if is_locked && (plain || self.is_spoken() || !self.environment.can_fill_the_screen()) {
            return Err(Usage(words::PIN_NEEDS_SCREEN.into()));
        }
        Ok(())
    }

    /// Returns the settings that the options and the environment fix for this run.
    fn overrides(&self, is_locked: bool) -> Overrides {
        let options = &self.options;
        let is_front_end_chosen =
            self.is_spoken() || options.plain || options.full_screen || is_locked;
        Overrides {
            theme: options.theme,
            no_colour: self.environment.no_color,
            sound: on_or_off(options.sound, options.no_sound),
            scan: on_or_off(options.scan, options.no_scan),
            screen_reader: is_front_end_chosen.then_some(self.is_spoken()),
            repeat_guard: options.repeat_guard.map(|guard| RepeatGuard(guard as u16)),
            speed: options.speed,
            graphics: options.graphics,
            ascii: self.is_ascii(),
        }
    }

    fn front_ends(&self) -> FrontEnds {
        let Environment { input_is_terminal, columns, display, .. } = self.environment;
        let has_full_screen = self.environment.can_fill_the_screen();
        let display = DisplayAbilities { mouse: !self.options.no_mouse, ..display };
        FrontEnds {
            display: has_full_screen.then_some(display),
            style: OutputStyle {
                spoken: false,
                echo: !input_is_terminal,
                columns,
                has_full_screen,
            },
            is_plain: self.options.plain,
        }
    }

    /// Opens the save. A seeded game takes only its settings, and writes nothing.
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
