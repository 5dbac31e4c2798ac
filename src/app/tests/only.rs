//! Tests that what `--only` leaves out can be neither seen nor reached.

use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use super::player::Player;
use super::start::Start;
use super::steps::key_named;
use crate::app::screen::Screen;
use crate::model::attractions::{Attraction, Attractions, OnlyFault};
use crate::model::games::Game;
use crate::model::tests::rules;
use crate::model::tests::strategies::seeded_and_slow;
use crate::wording::{stall_setup, workshop};

fn only(list: &str) -> Start {
    Start { attractions: Attractions::parse(list).unwrap(), ..Start::default() }
}

#[test]
fn a_list_is_read_in_any_order_and_written_back() {
    let open = Attractions::parse("Galton, party,plinko,galton").unwrap();
    assert_eq!(open.to_string(), "plinko,galton,party");
    assert_eq!(Attractions::parse(&open.to_string()), Ok(open));
    assert_eq!(Attractions::parse(","), Err(OnlyFault::Empty));
    assert_eq!(Attractions::parse("galton,workshop"), Err(OnlyFault::EmptyWorkshop));
}

#[test]
fn what_is_left_keeps_its_key_and_the_other_keys_do_nothing() {
    let mut player = only("plinko,galton").after("2 3 t w a");
    assert_eq!(player.title(), "Funfair");
    assert_eq!(player.steps("4").title(), "Galton board");
    assert_eq!(player.steps("esc enter").title(), "Galton board");
    assert_eq!(player.steps("esc 1").title(), "Plinko");
    assert_eq!(only("keno").after("1 3").title(), "Keno");
}

#[test]
fn a_purse_is_shown_only_if_something_spends_it() {
    for steps in ["", "help", "more", "records", "records help", "plinko", "workshop list-rules"] {
        let mut player = only("plinko,galton,workshop").after(steps);
        player.does_not_see("credit").does_not_see("purse").does_not_see("casino");
        player.does_not_see("stall");
    }
    let paid = Start { rules: rules("plinko.price = 1"), ..only("plinko") };
    paid.after("").sees("100 credits").steps("help").sees("Plinko uses a purse");
}

#[test]
fn a_stall_keeps_its_set_up_which_leads_to_no_other_form() {
    let mut player = only("stall,slots").stall_after("operator");
    assert_eq!(player.click("Set-up").steps("g").title(), stall_setup::TITLE);
}

fn assert_nothing_left_out_is_there(player: &mut Player, open: Attractions) {
    let present = match &player.app.screen {
        Screen::Workshop(_) if player.app.screen.layer().profile().title != workshop::TITLE => {
            Some(Attraction::Stall)
        }
        screen => screen.entrance().attraction(),
    };
    assert!(present.is_none_or(|present| open.has(present)), "{present:?} under {open}");
    for (attraction, name) in [
        (Attraction::Game(Game::Slots), "Slots"),
        (Attraction::Game(Game::Slots), "casino"),
        (Attraction::Game(Game::Keno), "Keno"),
        (Attraction::Game(Game::Galton), "Galton"),
        (Attraction::Tour, "Tour"),
        (Attraction::Party, "Party"),
        (Attraction::Workshop, "orkshop"),
    ] {
        // Whoever asks for Party asks for its three booths.
        let is_booth = open.has(Attraction::Party) && matches!(name, "Slots" | "Keno");
        // The question about unsaved changes names the workshop at the stall's set-up too.
        if !open.has(attraction) && !is_booth && !player.app.is_asking_to_quit() {
            player.does_not_see(name);
        }
    }
}

proptest! {
    #![proptest_config(seeded_and_slow(60))]

    #[test]
    fn no_keys_or_clicks_reach_what_is_left_out(
        names in subsequence(Attraction::ALL.map(Attraction::id).to_vec(), 1..6),
        moves in prop::collection::vec(
            (
                select("enter esc esc tab left right up down 1 2 3 4 a c g g m o r t w y ? operator"
                    .split(' ').collect::<Vec<_>>()),
                prop::option::weighted(0.15, any::<Index>()),
            ),
            50,
        ),
    ) {
        let Ok(open) = Attractions::parse(&names.join(",")) else { return Ok(()) };
        let mut player = Start { attractions: open, ..Start::default() }.after("");
        for (key, click) in moves {
            match click {
                None => player.press(key_named(key)),
                Some(index) => {
                    let targets = player.targets();
                    if let Some(target) = targets.get(index.index(targets.len().max(1))) {
                        player.click_at(target.as_position());
                    }
                }
            }
            assert_nothing_left_out_is_there(&mut player, open);
        }
    }
}
