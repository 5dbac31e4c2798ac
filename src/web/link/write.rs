//! Writes the link that leads back to what is on show.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::{Engine, Entrance};
use crate::model::attractions::Attractions;
use crate::model::games::Setup;
use crate::model::party::PartySize;
use crate::model::random::Seed;
use crate::model::rules::{PRESETS, Rules};
use crate::store::settings::{Named, Settings};

/// Everything else in a value is percent-encoded, so that no chat program cuts the link short.
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_').remove(b',');

/// Returns the text that goes after the `#`. It leaves out whatever is as usual. `seed` is the seed
/// that play was asked to have, if it was.
pub fn link_to(entrance: &Entrance, engine: &Engine, mut seed: Option<Seed>) -> String {
    let mut parts = Vec::new();
    let mut rules = engine.rules();
    match entrance {
        Entrance::Menu => {}
        Entrance::Game(setup) => parts.extend(setup_parts(*setup, rules)),
        Entrance::Tour(route) => {
            parts.push("tour".into());
            // Without a route, the link would carry on with whichever tour its reader had left.
            parts.extend(route.map(|route| part("route", route.number())));
            seed = Some(engine.tour().current().seed());
        }
        Entrance::Party(_) => parts.extend(party_parts(engine.party().plan().size)),
        Entrance::Workshop => {
            parts.push("workshop".into());
            rules = engine.workshop().draft().rules();
        }
        Entrance::StallSetUp | Entrance::Stall(_) => {
            parts.push("stall".into());
            rules = engine.workshop().draft().rules();
        }
    }
    if engine.attractions() != Attractions::default() {
        parts.push(part("only", engine.attractions()));
    }
    if engine.theory().is_hidden() {
        parts.push("predict".into());
    }
    if let Some(Seed(seed)) = seed {
        parts.push(part("seed", seed));
    }
    let theme = engine.settings().theme;
    if theme != Settings::default().theme {
        parts.push(part("theme", theme.name()));
    }
    // The Tour has its own boards, and Party always plays by the classic rules.
    if *rules != Rules::default() && !matches!(entrance, Entrance::Tour(_) | Entrance::Party(_)) {
        parts.push(part("rules", rules_text(rules)));
    }
    parts.join("&")
}

fn part(name: &str, value: impl ToString) -> String {
    format!("{name}={}", utf8_percent_encode(&value.to_string(), ENCODED))
}

fn party_parts(size: PartySize) -> Vec<String> {
    let mut parts = vec!["party".to_owned()];
    if size != PartySize::default() {
        parts.push(part("players", size.players()));
        parts.push(part("rounds", size.rounds()));
    }
    parts
}

fn setup_parts(setup: Setup, rules: &Rules) -> Vec<String> {
    let mut parts = vec![setup.game().id().to_owned()];
    if setup == setup.game().usual_setup(rules) {
        return parts;
    }
    match setup {
        Setup::Plinko(from) => parts.push(part("from", from.number())),
        Setup::Slots => {}
        Setup::Keno(spots) => parts.push(part("spots", spots.count())),
        Setup::Galton(galton) => {
            parts.push(part("rows", galton.rows()));
            parts.push(part("right", galton.right));
        }
    }
    parts
}

/// Returns the name of a preset, or else the rules as a file with no comments.
fn rules_text(rules: &Rules) -> String {
    let mut presets = PRESETS.into_iter().map(|(name, _)| name);
    if let Some(name) = presets.find(|name| Rules::preset(name).as_ref() == Some(rules)) {
        return name.into();
    }
    let file = rules.to_file();
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.collect::<Vec<_>>().join("\n")
}
