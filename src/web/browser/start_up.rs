//! Makes the engine and the app from the page's link, its save and the browser's preferences.

use super::dom::{self, JsResult};
use super::files::BrowserFiles;
use super::shelf::Shelf;
use super::storage;
use crate::app::App;
use crate::cues::time::RealTime;
use crate::engine::{Engine, Entrance};
use crate::model::random::Seed;
use crate::scene::{ColourDepth, DisplayAbilities};
use crate::store::Store;
use crate::store::settings::{Overrides, Speed, Theme};
use crate::ui::host::{HostAbilities, Service};
use crate::web::link::Link;
use crate::wording;

const ABILITIES: HostAbilities = HostAbilities {
    can_quit: false,
    has_line_mode: false,
    has_terminal_settings: false,
    wants_outline: true,
    services: &[Service::CopyLink, Service::OpenFile, Service::DownloadSave, Service::FullScreen],
};

const DISPLAY: DisplayAbilities = DisplayAbilities {
    colours: ColourDepth::True,
    console: false,
    mouse: true,
    may_have_pixels: true,
};

/// The app, with what the host needs to remember of how it was started.
pub struct Session {
    pub app: App,
    /// The seed that the link gave, if it gave one.
    pub seed: Option<Seed>,
    pub keeps_progress: bool,
    began: RealTime,
}

impl Session {
    /// Returns the time since the app began.
    pub fn time(&self) -> RealTime {
        dom::now() - self.began
    }
}

/// Starts the app where the page's link says. A link with a mistake in it opens the menu, and the
/// mistake is shown there.
pub fn session_from_link(shelf: &Shelf) -> JsResult<Session> {
    let hash = dom::window()?.location().hash()?;
    let fragment = hash.trim_start_matches('#');
    let (link, mistake) = match Link::read(fragment) {
        Ok(link) => (link, None),
        Err(mistake) => (Link::in_place_of(fragment), Some(mistake)),
    };
    let store = if link.keeps_progress {
        storage::open(shelf)?
    } else {
        Store::with_settings_of(storage::saved_document(shelf))
    };
    let seed = match link.seed {
        Some(seed) => seed,
        None => Seed::short(dom::random_number()?),
    };
    let overrides = with_preferences(link.overrides, shelf);
    let files = Box::new(BrowserFiles::new(shelf.clone()));
    let mut engine = Engine::new(store, seed, overrides, files);
    engine.open_only(link.only);
    engine.load_rules(link.rules_or_classic());
    if matches!(link.entrance, Entrance::Stall(_)) && link.rules.is_none() {
        engine.workshop_mut().mention_own_stall();
    }
    if link.is_predicting {
        engine.switch_theory();
    }
    if let Some(mistake) = mistake {
        engine.warn(wording::page::wrong_link(&mistake));
    }

    let mut app = App::new(engine, link.entrance, DISPLAY);
    app.set_host(ABILITIES);
    Ok(Session { app, seed: link.seed, keeps_progress: link.keeps_progress, began: dom::now() })
}

/// Follows the browser's wishes for less motion and more contrast, unless the link or the player
/// has chosen otherwise.
fn with_preferences(mut overrides: Overrides, shelf: &Shelf) -> Overrides {
    let chosen = storage::saved_document(shelf).map(|document| document.settings().json);
    let is_chosen = |setting| chosen.as_ref().is_some_and(|json| json.get(setting).is_some());
    if dom::matches_media("(prefers-reduced-motion: reduce)") && !is_chosen("speed") {
        overrides.speed.get_or_insert(Speed::Instant);
    }
    if dom::matches_media("(prefers-contrast: more)") && !is_chosen("theme") {
        overrides.theme.get_or_insert(Theme::Contrast);
    }
    overrides
}
