//! Links that are read, refused and written.

use proptest::prelude::*;

use super::{Link, link_to};
use crate::engine::{Engine, Entrance};
use crate::model::games::{Game, Setup};
use crate::model::party::PartySize;
use crate::model::random::Seed;
use crate::model::rules::Rules;
use crate::model::tests::strategies::{any_rules, seeded};
use crate::model::tour::Route;
use crate::store::rules_files::RulesFile;
use crate::store::settings::{Overrides, Theme};
use crate::store::{RulesSource, Store};
use crate::terminal::storage::DiskFiles;

fn engine_with(rules: RulesFile, overrides: Overrides) -> Engine {
    let files = Box::new(DiskFiles::beside(None));
    let mut engine = Engine::new(Store::default(), Seed(1), overrides, files);
    engine.load_rules(rules);
    engine
}

fn mistake(fragment: &str) -> String {
    Link::read(fragment).err().expect("the link was accepted")
}

#[test]
fn a_link_carries_the_command_line() {
    let link = Link::read("galton&right=0.7&predict&seed=1&theme=day").unwrap();
    let Entrance::Game(Setup::Galton(galton)) = link.entrance else { panic!("no Galton board") };
    assert_eq!(galton.right.to_string(), "0.7");
    assert!(link.is_predicting);
    assert_eq!(link.seed, Some(Seed(1)));
    assert_eq!(link.overrides.theme, Some(Theme::Day));
    assert!(!link.keeps_progress);
}

#[test]
fn a_link_chooses_a_route_or_the_size_of_a_party() {
    let entrance = |fragment| Link::read(fragment).unwrap().entrance;
    assert!(matches!(entrance("tour&route=2"), Entrance::Tour(Some(Route::Second))));
    let Entrance::Party(size) = entrance("party&players=3") else { panic!("no party") };
    assert_eq!(size, Some(PartySize::new(3, PartySize::USUAL_ROUNDS)));
}

#[test]
fn case_dashes_order_and_stray_ampersands_make_no_difference() {
    let link = Link::read("&--Right=50%&GALTON&&rows=%33&").unwrap();
    let Entrance::Game(Setup::Galton(galton)) = link.entrance else { panic!("no Galton board") };
    assert!(galton.right.is_even());
    assert_eq!(galton.rows(), 3);
    assert!(link.keeps_progress);
}

#[test]
fn a_wrong_link_names_its_mistake() {
    for (fragment, expected) in [
        ("plinco", "Did you mean plinko?"),
        ("plinko&keno", "both plinko and keno"),
        ("plinko&from=9", "from=9: Choose a slot from 0 to 8."),
        ("slots&spots=3", "spots is only for keno."),
        ("tour&route=4", "route=4: "),
        ("party&players=5", "players=5: "),
        ("keno&rounds=5", "rounds is only for party."),
        ("theme=blue", "Choose from night, day"),
        ("slots&only=plinko", "slots is left out"),
        ("seed", "seed needs a value"),
        ("predict=1", "predict takes no value."),
        ("seed=1&seed=2", "seed is given twice."),
        ("rules=casnio", "Choose from classic, casino"),
        ("rules=%0Astarting_credits%3D0", "line 2"),
        ("stall&pin=abc", "Give 1 to 12 digits."),
    ] {
        let found = mistake(fragment);
        assert!(found.contains(expected), "{fragment}: {found}");
    }
}

#[test]
fn a_wrong_link_still_leaves_out_what_it_meant_to() {
    assert_eq!(Link::in_place_of("plinco&only=plinko,galton").only.to_string(), "plinko,galton");
}

#[test]
fn linked_rules_never_share_progress_with_others_of_their_name() {
    let source = |fragment| Link::read(fragment).unwrap().rules.unwrap().source;
    let saved = RulesFile::read(b"name = \"Fete\"", "fete".as_ref()).unwrap().source;
    let linked: RulesSource = source("rules=name%20%3D%20%22Fete%22");
    assert_ne!(linked, saved);
    assert_eq!(linked, source("stall&rules=name%20%3D%20%22Fete%22"));
    assert_ne!(linked, source("rules=name%20%3D%20%22Fete%22%0Astarting_credits%3D5"));
}

#[test]
fn a_copied_link_says_only_what_is_unusual() {
    let written = |fragment| {
        let link = Link::read(fragment).unwrap();
        let mut engine = engine_with(link.rules_or_classic(), link.overrides);
        engine.open_only(link.only);
        link_to(&link.entrance, &engine, link.seed)
    };
    for fragment in
        ["", "keno", "plinko&from=0&seed=7&theme=day", "slots&rules=casino", "only=plinko,galton"]
    {
        assert_eq!(written(fragment), fragment);
    }
    assert_eq!(written("galton&right=1/3"), "galton&rows=12&right=1%2F3");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_copied_link_leads_to_the_same_game(rules in any_rules(), game in 0..Game::ALL.len()) {
        let setup = Game::ALL[game].usual_setup(&rules);
        let engine = engine_with(RulesFile::of_preset(rules.clone()), Overrides::default());
        let link = Link::read(&link_to(&Entrance::Game(setup), &engine, None)).unwrap();
        let read = link.rules_or_classic().rules;
        prop_assert_eq!(Rules { name: rules.name.clone(), ..read }, rules);
        prop_assert!(matches!(link.entrance, Entrance::Game(same) if same == setup));
    }

    #[test]
    fn a_mistake_is_told_in_printable_words(fragment in "([a-z=&%0-9#-]|\\PC|%1B){0,30}") {
        if let Err(mistake) = Link::read(&fragment) {
            prop_assert!(!mistake.contains(char::is_control), "{mistake:?}");
        }
    }
}
