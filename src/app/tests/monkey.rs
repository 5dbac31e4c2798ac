//! Random keys, clicks, pastes, resizes and clock steps, under random rules.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::layout::Position;

use super::layout::assert_controls_are_apart_and_inside;
use super::player::{Player, SIZES, Start, key_named, usual_stall};
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::games::{Game, Setup};
use crate::model::progress::Progress;
use crate::model::tests::strategies::{any_rules, seeded};
use crate::scene::pixels::{CellSize, Pixels};
use crate::scene::{ColourDepth, Display};
use crate::store::settings::Named;
use crate::store::settings::{Graphics, Overrides, Speed, Theme};
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};
use crate::wording;

#[derive(Clone, Debug)]
enum Move {
    Input(Input),
    ClickControl(Index),
    Wait(f64),
}

fn any_move() -> impl Strategy<Value = Move> {
    let names = "enter enter enter enter space esc tab left right up down 1 2 3 4 0 9 a c f g m n o p r s t w x y b h . ctrl-s ? [ ] - + ctrl-o ctrl-g й";
    let keys: Vec<Key> =
        names.split(' ').map(key_named).chain([Key::Backspace, Key::BackTab]).collect();
    let mouse =
        select(&[Mouse::Move, Mouse::Press, Mouse::Release, Mouse::WheelUp, Mouse::WheelDown][..]);
    prop_oneof![
        20 => select(keys).prop_map(|key| Move::Input(Input::Key(key))),
        6 => any::<Index>().prop_map(Move::ClickControl),
        3 => (mouse, 0..130u16, 0..50u16).prop_map(|(mouse, x, y)| Move::Input(Input::Mouse(mouse, Position::new(x, y)))),
        1 => prop_oneof!["[0-9, ]{0,9}", any::<String>()].prop_map(|text| Move::Input(Input::Paste(text))),
        2 => prop_oneof![select(&SIZES[..]), (55..200u16, 17..70u16)].prop_map(|size| Move::Input(Input::Resize(size.0, size.1))),
        8 => prop_oneof![0.0..0.3, 0.0..5.0].prop_map(Move::Wait),
    ]
}

fn any_start() -> impl Strategy<Value = Start> {
    let look = (
        select(Theme::ALL),
        select(Speed::ALL),
        prop::bool::weighted(0.2),
        select(&[Graphics::Auto, Graphics::Auto, Graphics::Kitty, Graphics::Sixel][..]),
    );
    let display = (
        select(&[ColourDepth::True, ColourDepth::Indexed, ColourDepth::Sixteen][..]),
        any::<bool>(),
    );
    (any_rules(), any::<u64>(), look, display).prop_map(
        |(rules, seed, (theme, speed, ascii, graphics), (colours, console))| Start {
            rules,
            seed,
            overrides: Overrides {
                theme: Some(theme),
                speed: Some(speed),
                ascii,
                graphics: Some(graphics),
                ..Overrides::default()
            },
            display: Display { colours, console, ..Display::default() },
            ..Start::default()
        },
    )
}

fn make(player: &mut Player, next: Move) {
    match next {
        Move::Input(input) => player.send(input),
        Move::Wait(seconds) => player.wait(seconds),
        Move::ClickControl(index) => {
            let targets = player.targets();
            if let Some(&target) = targets.get(index.index(targets.len().max(1))) {
                player.click_at(target.as_position());
            }
        }
    }
}

fn has_just_cleared_counts(player: &Player) -> bool {
    [wording::odds::CLEARED, wording::records::RESET_DONE]
        .contains(&player.app.status().text.as_str())
}

fn assert_the_purse_adds_up(player: &Player, counts_were_cleared: bool) {
    let (engine, Progress { purse, priced_plinko: discs, .. }) =
        (player.engine(), player.progress());
    let [plinko, slots, keno] =
        [Game::Plinko, Game::Slots, Game::Keno].map(|game| engine.progress().totals(game));
    let start = engine.rules().starting_credits;
    assert_eq!(
        start + purse.refilled() + slots.won + keno.won + discs.won
            - slots.staked
            - keno.staked
            - discs.staked,
        purse.credits()
    );
    assert!(
        engine.arcade().shown_credits() <= purse.credits()
            && engine.arcade().shown_points() <= plinko.won
    );
    if !counts_were_cleared && discs.rounds == 0 {
        let landed = |setup| engine.lab().played(setup).total_pay(&engine.odds(setup));
        assert_eq!(
            engine.arcade().shown_points().hundredths(),
            engine.rules().plinko.drop_slots().map(Setup::Plinko).map(landed).sum()
        );
    }
}

fn assert_every_round_was_noted_once(player: &mut Player, counts_were_cleared: bool) {
    player.send(Input::Resize(80, 24));
    // Far enough apart for any repeat guard that was set.
    player.steps(&"esc wait:2 ".repeat(9));
    let (engine, progress) = (player.engine(), player.progress());
    let noted = |setup| engine.lab().played(setup).rounds();
    let discs: u64 = engine.rules().plinko.drop_slots().map(Setup::Plinko).map(noted).sum();
    let games: u64 = engine.rules().keno.offered_spots().map(Setup::Keno).map(noted).sum();
    let (noted, settled) = (
        [discs, noted(Setup::Slots), games],
        [
            progress.totals(Game::Plinko).rounds + progress.priced_plinko.rounds,
            progress.totals(Game::Slots).rounds,
            progress.totals(Game::Keno).rounds,
        ],
    );
    if !counts_were_cleared {
        assert_eq!(noted, settled);
    }
    assert_eq!(
        progress.stall.pays.values().map(|handout| handout.given).sum::<u64>(),
        progress.stall.discs
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_panics_the_purse_adds_up_and_every_disc_is_counted_once(
        start in any_start(), entrance in 0..15usize, moves in prop::collection::vec(any_move(), 0..120),
    ) {
        let mut player = match entrance {..4 => start.game(Game::ALL[entrance]),
            4 => start.at(Entrance::Menu),
            8 => start.at(Entrance::Tour),
            7 => start.at(Entrance::Workshop),
            9 => start.at(Entrance::StallSetUp),
            10 => start.scene(("the crowd", "2 o r")),
            11 => start.scene(("the guess", "1 x g")),
            12 => start.scene(("the lab", "3 o")),
            13 => start.scene(("stall's panel", "x wait:1 enter wait:9 ctrl-o")),
            _ => start.at(Entrance::Stall(StallSettings { one_button: entrance == 5, attended: entrance == 14, discs: 2, ..usual_stall() })),
        };
        let (mut cleared, first) = (false, player.engine().generation());
        for next in moves {
            make(&mut player, next);
            assert_controls_are_apart_and_inside(&mut player);
            // Other rules clear the counts too.
            cleared |= has_just_cleared_counts(&player) || player.engine().generation() != first;
            assert_the_purse_adds_up(&player, cleared);
        }
        player.send(Input::Reply(TerminalReply::CellSize(CellSize::new(3, 7).unwrap())));
        Pixels::default().show(player.frame().1.as_ref());
        prop_assert!(!player.text().contains(|c: char| c != '\n' && c.is_control()));
        assert_every_round_was_noted_once(&mut player, cleared);
    }
}
