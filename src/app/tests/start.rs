//! The ways in which a test starts the app.

use super::player::Player;
use super::scenes::TestScene;
use crate::app::App;
use crate::engine::stall::StallSettings;
use crate::engine::{Engine, Entrance};
use crate::model::attractions::Attractions;
use crate::model::games::Game;
use crate::model::games::plinko::DiscPath;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::tests::{fete, rules};
use crate::scene::{ColourDepth, DisplayAbilities};
use crate::store::Store;
use crate::store::memory::MemoryStorage;
use crate::store::rules_files::RulesFile;
use crate::store::settings::Overrides;
use crate::terminal::storage::DiskFiles;

/// A seed whose first spin of Slots wins on five lines.
const LUCKY_SEED: u64 = 254;

/// Everything that is decided before the app starts.
#[derive(Clone, Debug)]
pub struct Start {
    pub rules: Rules,
    pub attractions: Attractions,
    pub seed: u64,
    /// The columns and rows of the window.
    pub size: (u16, u16),
    pub overrides: Overrides,
    pub display: DisplayAbilities,
    pub files: DiskFiles,
    /// With none, nothing is kept, as under `--no-save`.
    pub save: Option<MemoryStorage>,
}

impl Default for Start {
    fn default() -> Self {
        let display = DisplayAbilities {
            colours: ColourDepth::True,
            console: false,
            ..DisplayAbilities::default()
        };
        Self {
            rules: Rules::default(),
            attractions: Attractions::default(),
            seed: LUCKY_SEED,
            size: (80, 24),
            overrides: Overrides::default(),
            display,
            files: no_files(),
            save: None,
        }
    }
}

impl Start {
    /// Returns a fresh engine, with no app around it.
    pub fn engine(&self) -> Engine {
        let files = Box::new(self.files.clone());
        let store = self.save.as_ref().map_or_else(Store::default, MemoryStorage::open);
        let mut engine = Engine::new(store, Seed(self.seed), self.overrides, files);
        engine.open_only(self.attractions);
        engine.load_rules(RulesFile::of_preset(self.rules.clone()));
        engine
    }

    /// Returns the path that the first Plinko disc will take, if it drops from the middle slot.
    pub fn first_plinko_path(&self) -> DiscPath {
        let mut engine = self.engine();
        let pouring = engine.arcade_mut().pour_plinko(self.rules.plinko.middle(), 1);
        let dropped = engine.arcade_mut().drop_discs(pouring).unwrap();
        dropped.shower.lead()
    }

    /// Starts the app at an entrance.
    pub fn at(&self, entrance: Entrance) -> Player {
        let app = App::new(self.engine(), entrance, self.display);
        Player::new(app, self.size)
    }

    /// Starts the app in a game, with its usual set-up.
    pub fn game(&self, game: Game) -> Player {
        self.at(Entrance::Game(game.usual_setup(&self.rules)))
    }

    /// Starts the app at the menu, and follows a script.
    pub fn after(&self, steps: &str) -> Player {
        let mut player = self.at(Entrance::Menu);
        player.steps(steps);
        player
    }

    /// Starts the app at the usual stall, always with seed 1, and follows a script.
    pub fn stall_after(&self, steps: &str) -> Player {
        let start = Self { seed: 1, ..self.clone() };
        let mut player = start.at(Entrance::Stall(usual_stall()));
        player.steps(steps);
        player
    }

    /// Starts the app, and goes to a scene.
    pub fn scene(&self, scene: TestScene) -> Player {
        let mut start = self.clone();
        if let Some(only) = scene.only() {
            start.attractions = Attractions::parse(&only).unwrap();
        }
        if scene.uses_the_fete() {
            start.rules.stall = fete().stall;
        }
        if scene.wins_the_top_prize() {
            start.rules.stall = rules("stall.prizes = [{ label = 'Giant teddy' }]").stall;
        }
        if scene.starts_at_the_stall() {
            start.stall_after(scene.steps)
        } else {
            start.after(scene.steps)
        }
    }
}

/// Returns folders in which nothing is found, and nothing can be written.
pub fn no_files() -> DiskFiles {
    // This is a file and not a folder, so an export fails and leaves nothing behind.
    let exports = std::env::current_exe().unwrap();
    DiskFiles { kept: None, nearby: None, exports }
}

/// Returns the settings that a stall has under the default rules.
pub fn usual_stall() -> StallSettings {
    StallSettings::new(&Rules::default().stall)
}
