//! Tests Party on the full screen.

use super::player::Player;
use super::start::Start;
use crate::cues;
use crate::engine::Entrance;
use crate::model::games::Game;
use crate::model::party::{Party, PartyBooth, PartySize};
use crate::model::tests::rules;
use crate::scene::{Kind, Mark};
use crate::sound::Sound;
use crate::store::settings::{Overrides, Theme};
use crate::ui::input::event::{Input, Key};

/// Starts a party at its first choice of booth.
fn begun(start: &Start, players: u64, rounds: u64) -> Player {
    let mut player = start.at(Entrance::Party(Some(PartySize::new(players, rounds))));
    player.steps("wait:1 enter wait:1");
    player
}

fn seeded() -> Start {
    Start { seed: 1, ..Start::default() }
}

fn party(player: &Player) -> &Party {
    player.engine().party().current().unwrap()
}

fn booths_played(player: &Player) -> Vec<PartyBooth> {
    party(player).turns().iter().map(|turn| turn.booth).collect()
}

/// A turn at each booth: three aimed discs, a spin, and a ticket with one number typed.
const ONE_OF_EACH: &str = "1 slot-0 enter wait:4 enter wait:4 slot-8 enter wait:4 enter \
    2 enter wait:9 enter 3 type:17 enter enter enter wait:9 enter";

#[test]
fn two_presses_start_a_party_and_enter_alone_plays_it_and_its_rematch() {
    let mut player = Start::default().after("party wait:1 enter");
    player.sees("Round 1 of 5. Player 1's turn.").sees("94.22%").sees("65.88%").sees("6.01%");
    let mut parties = Vec::new();
    for _ in 0..2 {
        for _ in 0..100 {
            if player.text().contains("Rematch") {
                break;
            }
            player.sees("Round ").sees("Player 1").sees("Player 2").steps("wait:0.4 enter");
        }
        assert_eq!(party(&player).turns().len(), 10);
        parties.push(party(&player).turns().to_vec());
        player.steps("wait:1 enter").sees("Round 1 of 5. Player 1's turn.");
    }
    assert_ne!(parties[0], parties[1]);
}

#[test]
fn a_party_is_classic_under_any_rules_and_leaves_no_trace() {
    let strange = rules(
        "plinko = { bounces = 4, values = [9, 9, 9] }\nslots.pays.row = 50\n\
         keno = { numbers = 12, draws = 4, spots = 3 }",
    );
    let mut pictures = Vec::new();
    for start in [seeded(), Start { rules: strange, ..seeded() }] {
        let mut player = begun(&start, 3, 1);
        let before = player.progress();
        pictures.push(player.steps(ONE_OF_EACH).steps("wait:5").text());
        assert_eq!(booths_played(&player), PartyBooth::ALL);
        assert_eq!(player.progress(), before);
        for game in Game::ALL {
            let setup = game.usual_setup(player.engine().rules());
            let lab = player.engine().lab();
            assert_eq!(lab.observed(&lab.single_rounds(setup)).tally.rounds(), 0);
        }
    }
    assert_eq!(pictures[0], pictures[1]);
}

/// `tests/binary/party.rs` makes the same choices line by line.
#[test]
fn the_seed_gives_the_scores_that_it_gives_line_by_line() {
    let mut player = begun(&Start { seed: 54, ..Start::default() }, 3, 1);
    player.steps(ONE_OF_EACH);
    assert_eq!([0, 1, 2].map(|seat| party(&player).score(seat).whole_part()), [9, 6, 99]);
}

#[test]
fn points_reach_the_scoreboard_only_once_they_are_seen() {
    let mut player = begun(&seeded(), 2, 1);
    player.steps("1 enter wait:1");
    assert!(!player.words().contains(&"+2".to_owned()));
    player.steps("wait:5").sees("for 2 points");
    assert!(player.words().contains(&"+2".to_owned()));
}

#[test]
fn esc_leaves_a_booth_until_a_disc_has_dropped_and_the_party_waits_at_the_menu() {
    let mut player = begun(&seeded(), 2, 5);
    player.steps("3 esc").sees("Play Keno").steps("1 enter esc").sees("Resume round 1");
    player.steps("party").sees("Drop").does_not_see("Other booth");
    assert_eq!(party(&player).discs().len(), 1);
}

#[test]
fn a_new_party_asks_first_and_keeps_the_names() {
    let mut player = Start::default().after("party down down down enter type:Zoë enter");
    player.steps("down enter type:ZOË enter").sees("Another player is called Zoë.");
    player.steps("type:0123456789 enter").sees("A name has room for 12 letters.");
    player.steps("esc wait:1").click("S T A R T").sees("Zoë's turn");
    player.steps("n").sees("End this party").steps("esc").sees("Zoë's turn");
    player.steps("n yes").sees("Name 1: Zoë");
    assert!(player.engine().party().current().is_none());
}

#[test]
fn the_mouse_alone_plays_a_party() {
    let mut player = Start::default().at(Entrance::Party(Some(PartySize::new(2, 1))));
    for words in ["S T A R T", "Long shot", "47", "63"] {
        player.steps("wait:1").click(words);
    }
    assert_eq!(player.marked(Mark::Picked), [47, 63]);
    for words in ["Draw", "Next", "Swings", "Spin", "Podium"] {
        player.steps("wait:10").click(words);
    }
    player.sees("Rematch");
    assert_eq!(booths_played(&player), [PartyBooth::Keno, PartyBooth::Slots]);
}

#[test]
fn one_switch_chooses_a_booth_picks_and_aims() {
    let overrides =
        Overrides { scan: Some(true), theme: Some(Theme::Mono), ..Overrides::default() };
    let size = Some(PartySize::new(2, 1));
    let mut player =
        Start { overrides, size: (60, 20), ..Start::default() }.at(Entrance::Party(size));
    let keno = ["► Keno ◄", "[Pick numbers]", "This row", "Enter Mark", "Enter Done"];
    let rest = ["[Quick pick]", "[Draw]", "[Next]", "[Play Plinko]", "[From slot", "[Drop]"];
    player.steps("enter wait:1");
    for words in keno.into_iter().chain(rest) {
        let is_lit = |player: &mut Player| {
            let text = player.text();
            let is_shown = text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words);
            player.wait(if is_shown { 0.0 } else { 0.6 });
            is_shown
        };
        assert!((0..200).any(|_| is_lit(&mut player)), "{words}\n{}", player.text());
        player.send(Input::Key(Key::Enter));
        player.wait(0.7);
    }
    assert_eq!(booths_played(&player), [PartyBooth::Keno]);
    assert_eq!(party(&player).discs().len(), 1);
}

#[test]
fn each_player_is_called_and_the_podium_has_a_fanfare_and_comes_to_rest() {
    let mut player = begun(&seeded(), 2, 1);
    for cue in [cues::party::call(1), cues::party::PODIUM] {
        player.steps("2 enter wait:9");
        player.app.cx.sounds.clear();
        player.steps("enter");
        assert_eq!(player.app.cx.sounds, [Sound::Cue(cue)]);
    }
    player.wait(5.0);
    assert_eq!(player.app.wake(), None);
}

#[test]
fn the_three_booths_have_room_for_their_names_in_the_same_style() {
    for columns in 80..=85 {
        let start = Start { size: (columns, 24), ..seeded() };
        for player in [start.at(Entrance::Party(None)), begun(&start, 2, 1)] {
            let mut widths = Vec::new();
            for thing in player.picture().things {
                if matches!(&thing.kind, Kind::Name(name) if name.figures > 0) {
                    widths.push(thing.place.width);
                }
            }
            assert_eq!(widths, [widths[0]; 3], "at {columns} columns");
        }
    }
}

#[test]
fn predicting_hides_the_chances() {
    begun(&seeded(), 2, 1).steps("predict").does_not_see("%").steps("1").does_not_see("%");
}
