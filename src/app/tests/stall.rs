use super::player::no_files;
use ratatui::layout::Position;
use std::collections::BTreeMap;

use super::player::{Player, Start, usual_stall};
use crate::app::HostRequest;
use crate::app::screen::Screen;
use crate::engine::Entrance;
use crate::engine::stall::StallSettings;
use crate::model::random::{Purpose, Seed, Stream};
use crate::model::rules::Rules;
use crate::model::stall::Ledger;
use crate::scene::{Kind, Side};
use crate::screens::stall::state::{StallPhase, StallScreen};
use crate::terminal::storage::DiskFiles;
use crate::ui::input::event::{Input, Key};

const THREE_DISCS: &str = "x wait:1 enter wait:3 enter wait:3 enter wait:7";

fn open(settings: StallSettings) -> Player {
    Start { rules: Rules::preset("prizes").unwrap(), seed: 1, ..Start::default() }
        .at(Entrance::Stall(settings))
}

fn locked() -> StallSettings {
    StallSettings { pin: Some("2468".into()), ..usual_stall() }
}

fn stall(player: &Player) -> &StallScreen {
    let Screen::Stall(stall) = &player.app.screen else { panic!("the stall has been left") };
    &stall.view
}

fn names(player: &Player) -> Vec<String> {
    player.progress().stall.scores().iter().map(|score| score.initials.to_string()).collect()
}

/// Every key that a keyboard has, apart from Ctrl-O.
fn visitors_keys() -> Vec<Key> {
    let named = [
        Key::Enter,
        Key::Esc,
        Key::Tab,
        Key::BackTab,
        Key::Backspace,
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::F1,
        Key::Other,
    ];
    named
        .into_iter()
        .chain((' '..='~').map(Key::Char))
        .chain(('a'..='z').filter(|&c| c != 'o').map(Key::Ctrl))
        .collect()
}

#[test]
fn demo_discs_count_for_nothing_and_touch_no_stream() {
    let mut watched = open(usual_stall());
    watched.steps("wait:60").sees("PRESS ANY KEY");
    assert_eq!(watched.progress().stall, Ledger::default());
    assert_eq!(
        watched.steps(THREE_DISCS).progress(),
        open(usual_stall()).steps(THREE_DISCS).progress()
    );
}

#[test]
fn initials_go_in_by_typing_by_arrows_or_by_mouse() {
    let mut player = open(usual_stall());
    player
        .steps(THREE_DISCS)
        .sees("Your initials")
        .steps("j o e enter wait:5")
        .sees("PRESS ANY KEY");
    player.steps(THREE_DISCS).steps("up enter down enter up up enter wait:5").steps(THREE_DISCS);
    let things = player.picture().things;
    let mut ups =
        things.iter().filter(|thing| matches!(thing.kind, Kind::Arrow { side: Side::Up, .. }));
    player.click_at(ups.nth(1).unwrap().place.centre().cell()).click("Done");
    let mut names = names(&player);
    names.sort();
    assert_eq!(names, ["ABA", "B-C", "JOE"]);
}

#[test]
fn a_visitor_who_walks_away_keeps_the_initials_that_they_set() {
    for (steps, name) in [("", "---"), ("up enter up enter up", "BBB")] {
        assert_eq!(
            names(open(usual_stall()).steps(THREE_DISCS).steps(steps).steps("wait:61")),
            [name]
        );
    }
}

#[test]
fn each_prize_is_announced() {
    let rules = crate::model::tests::rules("[plinko]\nvalues = [1, 1]\nprizes = [\"熊\", \"熊\"]");
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(usual_stall()))
        .steps("x wait:1 enter wait:3")
        .sees("Prize: 熊")
        .steps("enter wait:3 enter wait:6 a b c enter")
        .sees("Turn 1: 3 points. Prize: 熊  x3.")
        .steps("wait:5")
        .sees("Turn 1: 3 points. Prize: 熊  x3.");
}

#[test]
fn mashed_keys_do_not_spill_into_the_initials_or_the_next_turn() {
    let mut player = open(usual_stall());
    player.steps(&"enter space x ".repeat(400));
    assert_eq!((stall(&player).phase, player.progress().stall.discs), (StallPhase::Result, 3));
    player.steps("wait:2").steps(&"enter space ".repeat(200));
    assert_eq!((stall(&player).phase, player.progress().stall.visitors), (StallPhase::Thanks, 1));
    player.steps("wait:2");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
}

#[test]
fn an_abandoned_turn_ends_after_a_countdown_that_any_key_cancels() {
    let mut player = open(usual_stall());
    player
        .steps("x wait:55")
        .sees("This turn ends in 5.")
        .steps("enter wait:45")
        .sees("3 discs left");
    player.steps("wait:16");
    assert_eq!((stall(&player).phase, player.progress().stall.discs), (StallPhase::Idle, 0));
    let mut patient = open(StallSettings { idle: None, ..usual_stall() });
    assert_eq!(patient.steps("x wait:9999").sees("3 discs left").app.wake(), None);
}

#[test]
fn one_button_sweeps_every_slot_and_plays_a_whole_turn() {
    let mut player = open(StallSettings { one_button: true, ..usual_stall() });
    player.steps("space");
    let mut aimed = Vec::new();
    for _ in 0..70 {
        aimed.push(stall(player.steps("wait:0.1")).aim.number());
    }
    aimed.dedup();
    assert_eq!(aimed[..14], [4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1]);
    player.steps("space wait:3 space wait:3 space wait:6 space wait:0.8 space space");
    assert_eq!((stall(&player).phase, names(&player).len()), (StallPhase::Thanks, 1));
    assert!(names(&player)[0].ends_with("BA"), "{:?}", names(&player));
}

#[test]
fn with_a_pin_no_key_quits_suspends_or_opens_anything() {
    for steps in ["", "x", "x wait:1 enter", THREE_DISCS] {
        for key in visitors_keys() {
            let mut player = open(locked());
            player.steps(steps).press(key);
            assert_eq!((player.app.request, player.title()), (None, "Stall"), "{key}");
        }
    }
}

#[test]
fn only_the_pin_opens_the_operators_panel_and_it_closes_by_itself() {
    let mut player = open(locked());
    player.steps("ctrl-o 1 enter").sees("That is not the PIN.").steps("ctrl-c q");
    assert_eq!((player.app.request, player.title()), (None, "Stall"));
    player
        .steps("ctrl-o 2 4 6 8")
        .sees("****")
        .steps("enter")
        .sees("Operator's panel")
        .steps("wait:121");
    assert_eq!(player.title(), "Stall");
    assert_eq!(
        open(usual_stall()).steps("ctrl-o").sees("Operator's panel").steps("ctrl-c").app.request,
        Some(HostRequest::Quit)
    );
}

#[test]
fn the_operator_removes_a_name_and_resets_the_day_after_being_asked() {
    let mut player = open(usual_stall());
    player
        .steps(THREE_DISCS)
        .steps("b o o enter ctrl-o")
        .sees("1 visitor dropped 3 discs.")
        .sees("Teddy");
    player.click("BOO").click("Remove");
    assert_eq!(names(&player), ["---"]);
    player.click("Reset the day");
    assert_eq!(player.progress().stall.discs, 3);
    player.click("y Reset");
    assert_eq!(player.progress().stall, Ledger::default());
}

fn fete_stall(attended: bool) -> Player {
    let rules = crate::model::tests::rules(
        "plinko.values = [2, 2]\nstall = { title = 'The fete', price = 1, prizes = [{ label = 'Teddy', from = 6, stock = 1, cost = 4.5 }, { label = 'Sticker' }] }",
    );
    Start { rules, ..Start::default() }
        .at(Entrance::Stall(StallSettings { attended, ..usual_stall() }))
}

#[test]
fn a_prize_that_runs_out_leaves_the_ladder_until_it_is_voided_or_restocked() {
    let mut player = fete_stall(false);
    let offers_teddy = |player: &mut Player| player.words().contains(&"Teddy".into());
    assert!(offers_teddy(&mut player) && player.words().contains(&"The fete".into()));
    player
        .steps(THREE_DISCS)
        .steps("a l enter enter wait:5")
        .sees("Turn 1: 6 points. Prize: Teddy. Low stock. Teddy: 0 left.");
    assert!(!offers_teddy(&mut player));
    player.steps(THREE_DISCS).sees("Turn 2: 6 points. Prize: Sticker.").steps("wait:61 ctrl-o");
    player
        .sees("Takings 2.00. Prizes cost 4.50. Loss 2.50.")
        .click("Turns")
        .click("Turn 1: 6")
        .click("y Void");
    assert!(offers_teddy(player.sees("Turn 1 is void.").sees("Profit 1.00.").steps("esc")));
    player
        .steps("ctrl-o")
        .click("Restock")
        .click("Teddy: 1 left")
        .steps("9 enter")
        .sees("Teddy: 10 left.");
}

#[test]
fn attended_only_the_operator_starts_a_turn_and_the_receipt_stands_until_then() {
    let mut player = fete_stall(true);
    let mash = |player: &mut Player| {
        visitors_keys()
            .into_iter()
            .filter(|key| !matches!(key, Key::Ctrl('g' | 'c' | 'z')))
            .for_each(|key| player.press(key));
        player.click_at(Position::new(20, 10));
    };
    mash(&mut player);
    assert_eq!((stall(&player).phase, player.progress().stall.discs), (StallPhase::Idle, 0));
    player.steps("ctrl-g wait:1 z wait:3 ctrl-g wait:70");
    mash(&mut player);
    assert!(
        ["TURN 1", "2 points", "Sticker"]
            .iter()
            .all(|words| player.words().contains(&words.to_string()))
    );
    assert_eq!(stall(player.click("Next turn")).phase, StallPhase::Aiming);
}

#[test]
fn voiding_the_turn_under_way_ends_it_and_rude_initials_are_asked_for_again() {
    let mut player = fete_stall(false);
    player.steps("x wait:1 enter wait:3 ctrl-o").click("Turns").steps("enter y esc");
    assert_eq!(stall(&player).phase, StallPhase::Idle);
    player
        .steps(THREE_DISCS)
        .steps("b u m enter")
        .sees("Choose other initials.")
        .steps("b u m wait:61");
    assert_eq!(names(&player), ["---"]);
}

#[test]
fn an_organiser_sets_up_a_stall_from_the_menu_and_finds_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let start = Start {
        files: DiskFiles { kept: Some(folder.path().into()), ..no_files() },
        ..Start::default()
    };
    let mut player = start.at(Entrance::Menu);
    player
        .click("For a class")
        .click("a Stall")
        .sees("No prizes yet.")
        .click("Title: none")
        .steps("F e t e enter");
    player.click("Price of a turn").steps("1 enter").click("Prizes  ").steps("1 enter");
    player.click("Prize 1 costs").steps("2 enter").sees("7.94%").sees("0.16").sees("0.84");
    player.steps("t 4 2 enter").sees("Press any key").steps("ctrl-c");
    assert_eq!((player.title(), player.app.request), ("Stall", None));
    player.steps("ctrl-o 4 2 enter").click("Set-up").sees("Title: Fete").steps("esc");
    assert_eq!(player.steps("q").app.request, Some(HostRequest::Quit));
    assert!(!std::fs::read_to_string(folder.path().join("fete.toml")).unwrap().contains("42"));
    assert_eq!(
        start
            .at(Entrance::Menu)
            .steps("a")
            .sees("Title: Fete")
            .steps("enter")
            .sees("A PIN")
            .steps("enter")
            .title(),
        "Stall"
    );
}

/// Counts what the visitors were told, apart from the ledger.
#[derive(Default)]
struct Onlooker {
    visitors: u64,
    discs: u64,
    prizes: BTreeMap<String, u64>,
    scores: Vec<u64>,
}

impl Onlooker {
    fn watch_turn(&mut self, player: &mut Player, keys: &[Key], random: &mut Stream) {
        let (mut landed, mut score, gives_up) = (0, 0, random.below(100) == 0);
        player.press(Key::Other);
        while stall(player).phase != StallPhase::Idle {
            let before = stall(player).phase;
            if matches!(before, StallPhase::Result | StallPhase::Thanks) || (gives_up && landed > 0)
            {
                player.wait(0.25);
            } else {
                player.wait(0.05 + random.below(10) as f64 / 100.0);
                let key = if random.below(2) == 0 {
                    Key::Enter
                } else {
                    keys[random.below(keys.len() as u64) as usize]
                };
                if stall(player).phase == before {
                    player.send(Input::Key(key));
                }
            }
            if before == StallPhase::Falling && stall(player).phase != before {
                let told = player.app.top().status(&player.app.cx).unwrap().text;
                let after = |words| {
                    told.split_once(words).map(|split| split.1.split(['.', ' ']).next().unwrap())
                };
                score += after("Won ").unwrap().parse::<u64>().unwrap();
                after("Prize: ")
                    .into_iter()
                    .for_each(|prize| *self.prizes.entry(prize.into()).or_default() += 1);
                landed += 1;
            }
        }
        (self.visitors, self.discs) = (self.visitors + u64::from(landed > 0), self.discs + landed);
        self.scores.extend((landed == 3).then_some(score));
    }
}

#[test]
fn a_twelve_hour_day_of_5000_visitors_keeps_every_tally_right_and_memory_flat() {
    let mut player = open(locked());
    player
        .app
        .cx
        .engine
        .change_settings(|settings| settings.speed = crate::store::settings::Speed::Fast);
    let (keys, mut random, mut seen) =
        (visitors_keys(), Stream::new(Seed(1), Purpose::Decoration), Onlooker::default());
    // All that the stall and its ledger hold, written out.
    let mut held = Vec::new();
    for _ in 0..5000 {
        seen.watch_turn(&mut player, &keys, &mut random);
        player.wait(0.5);
        held.push(format!("{:?}{:?}", stall(&player), player.progress()).len());
    }
    let ledger = player.progress().stall;
    assert!(player.time > 12.0 * 3600.0, "{}", player.time);
    assert_eq!((seen.visitors, ledger.visitors, ledger.discs), (5000, 5000, seen.discs));
    assert_eq!(
        BTreeMap::from_iter(
            ledger.prizes.iter().map(|(label, handout)| (label.to_string(), handout.given))
        ),
        seen.prizes
    );
    assert!(
        (ledger.pays.values().map(|handout| handout.expected).sum::<f64>() - seen.discs as f64)
            .abs()
            < 1e-6
    );
    seen.scores.sort_by(|a, b| b.cmp(a));
    assert_eq!(
        Vec::from_iter(ledger.scores().iter().map(|score| score.points.whole_part())),
        seen.scores[..10]
    );
    assert!(held[4000..].iter().max().unwrap() < &(held[100..1000].iter().max().unwrap() + 400));
}

#[test]
fn a_typed_name_replaces_the_old_one_and_a_short_stock_is_pointed_out() {
    let mut player = Start::default().scene(("", "a"));
    player
        .click("Prizes ")
        .steps("1 enter")
        .click("Prize 1: Gift 1")
        .steps("T e d enter")
        .sees("Prize 1: Ted ");
    player.click("Prize 1 stock").steps("1 enter").click("Visitors expected").steps("esc");
    assert_eq!(player.engine().workshop().draft().rules().stall.prizes[0].stock, Some(1));
    player.sees("Ted may run out: stock 1, buy ");
}
