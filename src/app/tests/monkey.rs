//! Plays the app with random keys, clicks, pastes, resizes and waits, under random rules.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::layout::Position;

use super::layout::assert_controls_are_apart_and_inside;
use super::player::Player;
use super::scenes::SIZES;
use super::start::{Start, usual_stall};
use super::steps::key_named;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::games::{Game, Setup};
use crate::model::tests::strategies::{any_rules, seeded_and_slow};
use crate::scene::pixels::{CellSize, Pixels};
use crate::scene::{ColourDepth, DisplayAbilities};
use crate::store::settings::{Graphics, Named, Overrides, Speed, Theme};
use crate::ui::input::event::{Input, Key, Mouse, TerminalReply};
use crate::wording;

/// One random thing that happens to the app.
#[derive(Clone, Debug)]
enum Move {
    Input(Input),
    ClickControl(Index),
    Wait(f64),
}

fn any_move() -> impl Strategy<Value = Move> {
    // Enter is listed four times, so that it is pressed most often.
    let names = "enter enter enter enter space esc tab left right up down 1 2 3 4 0 9 \
        a c f g m n o p r s t w x y b h . save-rules ? [ ] - + operator next-turn й";
    let keys: Vec<Key> =
        names.split(' ').map(key_named).chain([Key::Backspace, Key::BackTab]).collect();
    let key = select(keys).prop_map(Input::Key);
    let actions =
        select(&[Mouse::Move, Mouse::Press, Mouse::Release, Mouse::WheelUp, Mouse::WheelDown][..]);
    let mouse = (actions, 0..130u16, 0..50u16)
        .prop_map(|(action, x, y)| Input::Mouse(action, Position::new(x, y)));
    let paste = prop_oneof!["[0-9, ]{0,9}", any::<String>()].prop_map(Input::Paste);
    let size = prop_oneof![select(&SIZES[..]), (55..200u16, 17..70u16)];
    let resize = size.prop_map(|(columns, rows)| Input::Resize(columns, rows));
    prop_oneof![
        20 => key.prop_map(Move::Input),
        6 => any::<Index>().prop_map(Move::ClickControl),
        3 => mouse.prop_map(Move::Input),
        1 => paste.prop_map(Move::Input),
        2 => resize.prop_map(Move::Input),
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
            display: DisplayAbilities { colours, console, ..DisplayAbilities::default() },
            ..Start::default()
        },
    )
}

/// How many different places [`enter`] can start the app in.
const ENTRANCES: usize = 16;

/// Starts the app in the place that has this number.
fn enter(start: &Start, entrance: usize) -> Player {
    let stall = |one_button, attended| {
        let settings = StallSettings { one_button, attended, discs: 2, ..usual_stall() };
        start.at(Entrance::Stall(settings))
    };
    match entrance {
        0..4 => start.game(Game::ALL[entrance]),
        4 => start.at(Entrance::Menu),
        5 => stall(true, false),
        6 => stall(false, false),
        7 => start.at(Entrance::Workshop),
        8 => start.at(Entrance::Tour(None)),
        9 => start.at(Entrance::StallSetUp),
        10 => start.after("slots odds crowd"),
        11 => start.after("plinko predict guess"),
        12 => start.after("keno odds"),
        13 => start.stall_after("any-key wait:1 enter wait:9 operator"),
        14 => start.after("party wait:1 enter"),
        _ => stall(false, true),
    }
}

fn make_move(player: &mut Player, next: Move) {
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

fn assert_the_purse_adds_up(player: &Player) {
    let engine = player.engine();
    let progress = engine.progress();
    let mut credits = engine.rules().starting_credits + progress.purse.refilled();
    let paid = [progress.totals(Game::Slots), progress.totals(Game::Keno), progress.priced_plinko];
    for totals in paid {
        credits += totals.won;
    }
    for totals in paid {
        credits = credits - totals.staked;
    }
    assert_eq!(credits, progress.purse.credits());
    assert!(engine.arcade().shown_credits() <= credits);
    assert!(engine.arcade().shown_points() <= progress.points());
}

/// The difference between what has been played and what the lab has counted. Only clearing the
/// counts may change it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Uncounted {
    /// The points that the player has been shown, in hundredths.
    points: u128,
    /// The rounds of Plinko, Slots and Keno. It includes any that are still on show.
    rounds: [u64; 3],
}

fn uncounted(player: &Player) -> Uncounted {
    let engine = player.engine();
    let progress = engine.progress();
    let counted = |setup| engine.lab().played(setup).rounds();
    let counted_pay = |setup| engine.lab().played(setup).total_pay(&engine.odds(setup));
    let plinko = || engine.rules().plinko.drop_slots().map(Setup::Plinko);
    let keno = engine.rules().keno.offered_spots().map(Setup::Keno);

    let discs = progress.totals(Game::Plinko).rounds + progress.priced_plinko.rounds;
    let rounds = [
        discs - plinko().map(counted).sum::<u64>(),
        progress.totals(Game::Slots).rounds - counted(Setup::Slots),
        progress.totals(Game::Keno).rounds - keno.map(counted).sum::<u64>(),
    ];
    // Discs with a price win credits, and no points.
    let is_free = engine.rules().plinko.price().is_zero();
    let counted_points = if is_free { plinko().map(counted_pay).sum() } else { 0 };
    let shown_points = engine.arcade().shown_points().hundredths();
    Uncounted { points: shown_points - counted_points, rounds }
}

/// Leaves every screen, so that all rounds end, and then checks the counts.
fn assert_every_round_was_counted_once(player: &mut Player, cleared: Uncounted) {
    player.send(Input::Resize(80, 24));
    // The presses are far enough apart for any repeat guard that was set.
    player.steps(&"esc wait:2 ".repeat(9));
    assert_eq!(uncounted(player), cleared);
    let stall = player.progress().stall;
    assert_eq!(stall.pays.values().map(|handout| handout.given).sum::<u64>(), stall.discs);
}

proptest! {
    #![proptest_config(seeded_and_slow(150))]

    #[test]
    fn nothing_panics_the_purse_adds_up_and_every_disc_is_counted_once(
        start in any_start(),
        entrance in 0..ENTRANCES,
        moves in prop::collection::vec(any_move(), 0..120),
    ) {
        let mut player = enter(&start, entrance);
        let mut cleared = uncounted(&player);
        for next in moves {
            let generation = player.engine().generation();
            make_move(&mut player, next);
            assert_controls_are_apart_and_inside(&mut player);
            // A change of rules clears the counts too.
            if has_just_cleared_counts(&player) || player.engine().generation() != generation {
                player.app.cx.engine.reveal_all();
                cleared = uncounted(&player);
            }
            assert_the_purse_adds_up(&player);
            assert_eq!(uncounted(&player).points, cleared.points);
        }
        player.send(Input::Reply(TerminalReply::CellSize(CellSize::new(3, 7).unwrap())));
        Pixels::default().show(player.pixel_picture().as_ref());
        prop_assert!(!player.text().contains(|c: char| c != '\n' && c.is_control()));
        assert_every_round_was_counted_once(&mut player, cleared);
    }
}
