//! Tests the rules of the layout, at any size and under any rules: nothing overlaps, leaves its
//! card or is cut without a sign, and every control can be reached.

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Rect;

use super::layout::assert_controls_are_apart_and_inside;
use super::player::Player;
use super::scenes::{SCENES, SIZES};
use super::start::{Start, usual_stall};
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::tests::effort::sample;
use crate::model::tests::strategies::{any_rules, seeded_and_slow};
use crate::model::tests::{fete, rules};
use crate::scene::{Align, Kind, Region, Role, Scene, Thing, Words, width};
use crate::store::settings::{Graphics, Overrides, Theme};
use crate::ui::input::event::{Input, Key};
use crate::ui::view::ViewKind;

/// Places in pixels are fractions, which may be out by this much.
const ROUNDING: f32 = 0.05;

fn overlap(a: Region, b: Region) -> bool {
    a.within(b).short_side() > ROUNDING
}

fn is_inside(inner: Region, outer: Region) -> bool {
    let shared = inner.within(outer);
    shared.width >= inner.width - ROUNDING && shared.height >= inner.height - ROUNDING
}

/// Returns the cards, booths and signs, which other things stand on.
fn panels(scene: &Scene) -> Vec<&Thing> {
    let is_panel = |thing: &&Thing| matches!(thing.kind, Kind::Card | Kind::Booth(_) | Kind::Sign);
    scene.scenery.iter().chain(&scene.things).filter(is_panel).collect()
}

/// A piece of text in a scene.
struct Text<'a> {
    words: &'a Words,
    /// The room that it was given.
    place: Region,
    /// The part of that room that it covers, if it is written on one line.
    taken: Region,
}

/// Returns each piece of text that is not blank.
fn texts(scene: &Scene) -> Vec<Text<'_>> {
    let mut texts = Vec::new();
    for Thing { place, kind, .. } in &scene.things {
        let (Kind::Words(words) | Kind::Name(words)) = kind else { continue };
        let needed = f32::from(width(&words.text));
        let mut row = place.centred(place.width, 1.9);
        let taken = match words.align {
            Align::Left => row.take_left(needed),
            Align::Centre => row.centred(needed, row.height),
            Align::Right => row.take_right(needed),
        };
        if !words.text.trim().is_empty() {
            texts.push(Text { words, place: *place, taken });
        }
    }
    texts
}

fn is_a_number(text: &str) -> bool {
    let is_part = |letter: char| letter.is_ascii_digit() || "+-.,%…".contains(letter);
    text.chars().all(is_part)
        && text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '+')
}

/// Returns what is wrong with a scene's layout, if anything is.
fn fault(scene: &Scene) -> Option<String> {
    panel_fault(scene).or_else(|| text_fault(scene))
}

/// Describes the first panel that leaves the page or overlaps another.
fn panel_fault(scene: &Scene) -> Option<String> {
    let panels = panels(scene);
    for (index, panel) in panels.iter().enumerate() {
        if !is_inside(panel.place, scene.area.into()) {
            return Some(format!("{panel:?} leaves the page"));
        }
        // A card or a sign may stand wholly inside a booth.
        let crosses = |other: &&&Thing| {
            overlap(panel.place, other.place) && !is_inside(panel.place, other.place)
        };
        if let Some(other) = panels[..index].iter().find(crosses) {
            return Some(format!("{panel:?} overlaps {other:?}"));
        }
    }
    None
}

/// Describes the first text that leaves its card, overlaps another or is cut.
fn text_fault(scene: &Scene) -> Option<String> {
    let panels = panels(scene);
    let texts = texts(scene);
    for (index, &Text { words, place, taken }) in texts.iter().enumerate() {
        let leaves = |panel: &&Thing| overlap(taken, panel.place) && !is_inside(taken, panel.place);
        if !is_inside(taken, scene.area.into()) || panels.iter().any(leaves) {
            return Some(format!("{:?} at {place:?} leaves its card", words.text));
        }
        if let Some(other) = texts[..index].iter().find(|other| overlap(taken, other.taken)) {
            return Some(format!("{:?} overlaps {:?}", words.text, other.words.text));
        }
        let is_too_wide = f32::from(width(&words.text)) > place.width + ROUNDING;
        if is_a_number(&words.text) && (is_too_wide || words.text.contains('…')) {
            return Some(format!("the number {:?} is cut", words.text));
        }
        // Only a place of several rows wraps its words, and marks a cut by itself.
        if is_too_wide && place.cells().height < 2 {
            return Some(format!("{:?} is cut without a sign", words.text));
        }
    }
    None
}

#[track_caller]
fn assert_it_fits(player: &mut Player, name: &str) {
    assert_controls_are_apart_and_inside(player);
    if let Some(fault) = fault(&player.picture()) {
        panic!("{name} at {}: {fault}\n{}", player.window(), player.text());
    }
}

/// Checks that Tab leads to each control in turn, and that each is then on show with the cursor
/// beside it.
fn assert_every_control_can_be_reached(player: &mut Player, name: &str) {
    if player.view_kind() == ViewKind::Kiosk {
        return;
    }
    let controls = player.app.top().controls(&player.app.cx);
    for _ in controls.iter().filter(|control| control.message().is_some()) {
        player.send(Input::Key(Key::Tab));
        let drawing = player.app.top().draw(player.app.areas(), true, &player.app.cx);
        let is_on_a_target = |at| drawing.targets.iter().any(|target: &Rect| target.contains(at));
        let is_on_the_board = player.view_kind().has_board() && drawing.cursor.is_some();
        let is_reached = drawing.cursor.is_some_and(is_on_a_target) || is_on_the_board;
        assert!(is_reached, "{name} at {}\n{}", player.window(), player.text());
    }
}

/// Returns the overrides for pixel art, line art and pixels, which each lay a board out in their
/// own way.
fn looks() -> [Overrides; 3] {
    [
        Overrides::default(),
        Overrides { theme: Some(Theme::Mono), ..Overrides::default() },
        Overrides { graphics: Some(Graphics::Kitty), ..Overrides::default() },
    ]
}

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![
        2 => select(&SIZES[..]),
        3 => (60..=130u16, 20..=36u16),
        2 => (60..=300u16, 20..=100u16),
    ]
}

proptest! {
    #![proptest_config(seeded_and_slow(300))]

    #[test]
    fn any_screen_fits_any_window_under_any_rules(
        rules in any_rules(),
        scene in select(&SCENES[..]),
        overrides in select(looks().to_vec()),
        sizes in prop::collection::vec(any_size(), 4),
    ) {
        let mut player = Start { rules, overrides, ..Start::default() }.scene(scene);
        for (columns, rows) in sizes {
            player.send(Input::Resize(columns, rows));
            assert_it_fits(&mut player, scene.name);
        }
        assert_every_control_can_be_reached(&mut player, scene.name);
    }
}

#[test]
fn every_screen_fits_the_sizes_that_it_is_designed_for() {
    let others = [(60, 60), (78, 22), (100, 26), (190, 50), (300, 20), (300, 100)];
    for scene in sample(SCENES, 3) {
        for overrides in looks() {
            let mut player = Start { overrides, ..Start::default() }.scene(scene);
            for (columns, rows) in sample(SIZES.into_iter().chain(others), 12) {
                player.send(Input::Resize(columns, rows));
                assert_it_fits(&mut player, scene.name);
            }
        }
    }
}

#[test]
#[cfg_attr(not(feature = "thorough"), ignore = "a long run, for `cargo thorough`")]
fn a_party_of_four_with_the_longest_names_fits_from_start_to_podium() {
    let names = ["a", "b", "c", "d"].map(|last| format!("down enter type:Wwwwwwwwwww{last} enter"));
    let set_up = format!("party down right right down left left left left {}", names.join(" "));
    let steps = [
        "up up up up up up enter",
        "1 enter wait:4",
        "enter wait:4 enter wait:4 enter",
        "2 enter wait:9",
        "enter 3 enter enter wait:9",
        "enter 2 enter wait:9 enter wait:5",
    ];
    for overrides in looks() {
        let mut player = Start { overrides, ..Start::default() }.after(&set_up);
        for steps in [""].into_iter().chain(steps) {
            player.steps(steps);
            for (columns, rows) in SIZES.into_iter().chain([(60, 60), (78, 22), (116, 28)]) {
                player.send(Input::Resize(columns, rows));
                assert_it_fits(&mut player, steps);
            }
        }
        player.sees("Rematch");
    }
}

#[test]
fn the_check_sees_each_kind_of_fault() {
    let card = Rect::new(0, 0, 10, 3);
    let words = |text: &str| Kind::from(Words::new(text, Role::Text).left());
    for (place, kind, found) in [
        (Rect::new(5, 1, 10, 3), Kind::Card, "overlaps"),
        (Rect::new(30, 0, 20, 3), Kind::Card, "leaves the page"),
        (Rect::new(7, 2, 6, 1), words("across"), "leaves its card"),
        (Rect::new(3, 1, 4, 1), words("over"), "overlaps"),
        (Rect::new(1, 2, 4, 1), words("12,000"), "the number"),
        (Rect::new(1, 2, 4, 1), words("Teddy bear"), "without a sign"),
    ] {
        let mut scene = Scene::new(Rect::new(0, 0, 40, 10));
        scene.add(card, Kind::Card);
        scene.add(Rect::new(1, 1, 8, 1), words("first"));
        assert_eq!(fault(&scene), None);
        scene.add(place, kind);
        assert!(fault(&scene).is_some_and(|fault| fault.contains(found)), "{found}");
    }
}

#[test]
fn keno_shows_every_pay_or_says_how_many_are_out_of_view() {
    let mut player = Start::default().after("keno more-spots more-spots more-spots");
    for pay in ["100,000", "4,500", "1,000", " 100 ", " 20 ", "8.9M", "163k", "66.8%"] {
        player.sees(pay);
    }
    player.does_not_see("more");
    Start::default().after("keno").sees("40,979");
    let pays: Vec<String> = (1..=20).map(|hits| format!("{hits} = {hits}")).collect();
    let rules = rules(&format!("keno.spots = 20\nkeno.pays.20 = {{ {} }}", pays.join(", ")));
    Start { rules, ..Start::default() }.after("keno").sees("▼ 14 more");
}

#[test]
fn in_pixels_the_type_of_a_table_grows_with_the_window() {
    let type_height = |size| {
        let overrides = Overrides { graphics: Some(Graphics::Kitty), ..Overrides::default() };
        let mut player = Start { size, overrides, ..Start::default() }.after("plinko odds working");
        let scene = player.pixel_picture().unwrap().scene;
        let fraction =
            texts(&scene).into_iter().find(|text| text.words.text == "924/4096").unwrap();
        scene.in_window(fraction.place).height
    };
    assert!(type_height((190, 50)) >= 1.9 * type_height((80, 24)));
}

#[test]
fn at_80x24_slots_gives_its_sum_and_the_working_all_its_rows() {
    Start::default().after("slots enter wait:9").sees("Sum is 11").sees("Real ones pay less");
    let mut working = Start::default().after("plinko odds trials-10000 wait:1 working");
    working.sees("Total").sees("Std dev").does_not_see("more");
}

#[test]
fn an_attended_stall_shows_its_receipt_in_any_low_window() {
    let settings = StallSettings { attended: true, ..usual_stall() };
    let mut player = Start { rules: fete(), ..Start::default() }.at(Entrance::Stall(settings));
    player.steps("next-turn wait:1 enter wait:5 enter wait:5 enter wait:99");
    for columns in [60, 80, 120] {
        for rows in 20..=24 {
            player.send(Input::Resize(columns, rows));
            assert!(player.words().contains(&"TURN 1".into()), "{}", player.text());
        }
    }
}
