//! One run of the arcade: the model joined to its save. Both front ends play through this.

use std::path::PathBuf;

use crate::model::arcade::{Arcade, Progress};
use crate::model::notebook::Notebook;
use crate::model::random::Seed;
use crate::model::rules::Rules;

use crate::store::settings::{Overrides, Settings};
use crate::store::{RulesSource, Store};

pub use crate::engine::Entrance;

pub struct Visit {
    pub arcade: Arcade,
    pub notebook: Notebook,
    pub store: Store,
    pub seed: Seed,
    /// Where CSV files are exported to: the current folder.
    pub exports: PathBuf,
    settings: Settings,
    shelf: RulesSource,
}

impl Visit {
    pub fn new(
        rules: Rules,
        shelf: RulesSource,
        seed: Seed,
        store: Store,
        overrides: Overrides,
    ) -> Self {
        let progress = store.progress(&shelf).cloned().unwrap_or_else(|| Progress::fresh(&rules));
        Self {
            notebook: Notebook::new(rules.clone(), seed),
            arcade: Arcade::new(rules, progress, seed),
            settings: overrides.over(store.settings()),
            store,
            seed,
            exports: ".".into(),
            shelf,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.arcade.rules()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Saves only what `change` sets, so that a flag never slips into the save.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.store.change_settings(change);
    }

    /// Plays, and returns once the result is on disk: quitting can then undo nothing.
    pub fn settle<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let result = self.play_free(play);
        self.store.flush();
        result
    }

    /// Plays, and leaves the saving to be done a moment later.
    pub fn play_free<T>(&mut self, play: impl FnOnce(&mut Arcade) -> T) -> T {
        let result = play(&mut self.arcade);
        self.store.keep(&self.shelf, self.arcade.progress());
        result
    }
}
