//! Turns the text of a link into what it asks for.

use std::path::Path;

use super::Link;
use super::parts::Parts;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::attractions::Attractions;
use crate::model::games::{Game, Setup};
use crate::model::label::Label;
use crate::model::limit::Limit;
use crate::model::party::PartySize;
use crate::model::random::Seed;
use crate::model::rules::{PRESETS, Rules};
use crate::model::stall::StallRules;
use crate::model::tour::Route;
use crate::store::RulesSource;
use crate::store::hash::fnv1a;
use crate::store::rules_files::RulesFile;
use crate::store::settings::{Overrides, RepeatGuard};
use crate::wording::page as words;

/// The words that say where to go.
const PLACES: [&str; 8] =
    ["plinko", "slots", "keno", "galton", "tour", "party", "stall", "workshop"];

/// The options that apply everywhere.
const COMMON_OPTIONS: [&str; 12] = [
    "only",
    "rules",
    "theme",
    "speed",
    "sound",
    "no-sound",
    "seed",
    "predict",
    "scan",
    "no-scan",
    "repeat-guard",
    "no-save",
];

/// The other options, each with the place that it is for.
const PLACE_OPTIONS: [(&str, &str); 12] = [
    ("from", "plinko"),
    ("spots", "keno"),
    ("rows", "galton"),
    ("right", "galton"),
    ("route", "tour"),
    ("players", "party"),
    ("rounds", "party"),
    ("discs", "stall"),
    ("pin", "stall"),
    ("idle", "stall"),
    ("one-button", "stall"),
    ("attended", "stall"),
];

impl Link {
    /// Returns the link to use in place of a wrong one. It opens the menu, and still leaves out
    /// whatever the wrong link's `only` does, since a teacher may be relying on that.
    pub fn in_place_of(fragment: &str) -> Self {
        let mut links = fragment.split('&').filter_map(|part| Self::read(part).ok());
        let only = links.find(|link| link.only != Attractions::default()).map(|link| link.only);
        Self { only: only.unwrap_or_default(), ..Self::default() }
    }

    /// Reads the text after a link's `#`, or returns a sentence that names its first mistake.
    pub fn read(fragment: &str) -> Result<Self, String> {
        let mut known = [&PLACES[..], &COMMON_OPTIONS].concat();
        known.extend(PLACE_OPTIONS.map(|(option, _)| option));
        let mut parts = Parts::new(fragment, &known)?;

        let seed = parts.value("seed", |text| Limit::between(0, u64::MAX).parse(text))?;
        let mut link = Self {
            entrance: Entrance::Menu,
            rules: parts.text("rules")?.map(|text| read_rules(&text)).transpose()?,
            only: parts.value("only", Attractions::parse)?.unwrap_or_default(),
            overrides: read_overrides(&mut parts)?,
            seed: seed.map(Seed),
            is_predicting: parts.flag("predict")?,
            keeps_progress: !parts.flag("no-save")? && seed.is_none(),
        };
        link.entrance = read_entrance(&mut parts, &link.rules_or_classic().rules)?;
        if let Some(attraction) = link.entrance.attraction() {
            link.only.check(attraction).map_err(|fault| fault.to_string())?;
        }
        match PLACE_OPTIONS.into_iter().find(|(option, _)| parts.has(option)) {
            Some((option, place)) => Err(words::belongs_to(option, place)),
            None => Ok(link),
        }
    }
}

/// Reads the name of a preset, or the whole text of a rules file.
fn read_rules(text: &str) -> Result<RulesFile, String> {
    if let Some(preset) = Rules::preset(text.trim()) {
        return Ok(RulesFile::of_preset(preset));
    }
    if !text.contains(['=', '#', '[']) {
        let presets = PRESETS.map(|(name, _)| name);
        return Err(words::bad_value("rules", text, words::choose_among(&presets)));
    }
    let file = RulesFile::read(text.as_bytes(), Path::new(words::LINKED_RULES))
        .map_err(|fault| words::bad_rules(fault.line, fault.cause))?;
    // Their progress is kept under a name that comes from all their text. So a link finds its own
    // progress again, and can never touch that of other rules with the same name.
    let name = format!("link {:016x}", fnv1a(file.text.as_bytes()));
    Ok(RulesFile { source: RulesSource::File(Label::lossy(&name)), place: None, ..file })
}

fn read_overrides(parts: &mut Parts) -> Result<Overrides, String> {
    let guards = Limit::between(0, RepeatGuard::LONGEST.into());
    let guard = parts.value("repeat-guard", |text| guards.parse(text))?;
    Ok(Overrides {
        theme: parts.named("theme")?,
        speed: parts.named("speed")?,
        sound: parts.switch("sound")?,
        scan: parts.switch("scan")?,
        repeat_guard: guard.map(|milliseconds| RepeatGuard(milliseconds as u16)),
        ..Overrides::default()
    })
}

fn read_entrance(parts: &mut Parts, rules: &Rules) -> Result<Entrance, String> {
    let mut places = Vec::new();
    for place in PLACES {
        if parts.flag(place)? {
            places.push(place);
        }
    }
    Ok(match places[..] {
        [first, second, ..] => return Err(words::two_places(first, second)),
        ["tour"] => Entrance::Tour(read_route(parts)?),
        ["party"] => Entrance::Party(Some(read_party_size(parts)?)),
        ["workshop"] => Entrance::Workshop,
        ["stall"] => Entrance::Stall(read_stall(parts, &rules.stall)?),
        _ => match places.first().and_then(|place| Game::from_id(place)) {
            Some(game) => Entrance::Game(read_setup(game, parts, rules)?),
            None => Entrance::Menu,
        },
    })
}

fn read_route(parts: &mut Parts) -> Result<Option<Route>, String> {
    let routes = Limit::between(1, Route::HIGHEST_NUMBER);
    let number = parts.value("route", |text| routes.parse(text))?;
    Ok(number.and_then(Route::from_number))
}

fn read_party_size(parts: &mut Parts) -> Result<PartySize, String> {
    let players = parts.value("players", |text| PartySize::PLAYERS.parse(text))?;
    let rounds = parts.value("rounds", |text| PartySize::ROUNDS.parse(text))?;
    let players = players.unwrap_or(PartySize::USUAL_PLAYERS);
    let rounds = rounds.unwrap_or(PartySize::USUAL_ROUNDS);
    Ok(PartySize::new(players, rounds))
}

fn read_setup(game: Game, parts: &mut Parts, rules: &Rules) -> Result<Setup, String> {
    Ok(match game.usual_setup(rules) {
        Setup::Plinko(middle) => {
            let board = &rules.plinko;
            let from =
                parts.value("from", |text| board.drop_slot(board.drop_limit().parse(text)?))?;
            Setup::Plinko(from.unwrap_or(middle))
        }
        Setup::Slots => Setup::Slots,
        Setup::Keno(usual) => {
            let spots = parts.value("spots", |text| rules.keno.parse_spots(text))?;
            Setup::Keno(spots.unwrap_or(usual))
        }
        Setup::Galton(usual) => {
            let board = parts.value("rows", |text| usual.with_rows(Limit::ROWS.parse(text)?))?;
            let right = parts.value("right", str::parse)?;
            Setup::Galton(board.unwrap_or(usual).with_right(right.unwrap_or(usual.right)))
        }
    })
}

fn read_stall(parts: &mut Parts, rules: &StallRules) -> Result<StallSettings, String> {
    let mut settings = StallSettings::new(rules);
    if let Some(discs) = parts.value("discs", |text| StallRules::DISCS.parse(text))? {
        settings.discs = discs as u8;
    }
    if let Some(seconds) = parts.value("idle", |text| StallSettings::IDLE_SECONDS.parse(text))? {
        settings.idle = (seconds > 0).then_some(seconds as u32);
    }
    settings.pin = parts.value("pin", StallSettings::parse_pin)?;
    settings.one_button = parts.flag("one-button")?;
    settings.attended |= parts.flag("attended")?;
    Ok(settings)
}
