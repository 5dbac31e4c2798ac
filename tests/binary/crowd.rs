//! Tests `funfair crowd`, and the odds from every slot.

use crate::home::{Home, assert_in_order};

#[test]
fn a_crowd_is_the_same_on_any_number_of_threads_and_in_every_format() {
    let home = Home::new();
    let crowd =
        "crowd slots --rules casino --players 999 --purse 20 --goal 40.5 --rounds 12 --seed 1";
    let json = home.json(crowd);
    assert_eq!(json, home.json(&format!("{crowd} --threads 3")));
    let fields = "game rules seed players purse goal rounds broke reached ahead median_rounds mean_purse exact stopped mean_rounds";
    assert!(json.as_object().unwrap().keys().eq(fields.split(' ')));
    let csv = home.play(&format!("{crowd} --format csv"), "");
    assert!(csv.starts_with("player,rounds,purse,ending\n1,"));
    assert_eq!(csv.lines().count(), 1000);
    for ending in ["broke", "reached", "stopped"] {
        assert_eq!(csv.matches(ending).count() as u64, json[ending].as_u64().unwrap(), "{ending}");
    }
    let each = home.play(&format!("{crowd} --each"), "");
    let last: Vec<&str> = csv.lines().last().unwrap().split(',').collect();
    assert!(each.starts_with("player,round,purse\n1,1,"));
    assert!(each.ends_with(&format!("\n{}\n", last[..3].join(","))));
    assert_in_order(
        &home.play(crowd, ""),
        &["999 players with 20 credits each", "Broke", "At the goal", "Ahead", "--seed 1"],
    );
}

#[test]
fn where_the_exact_chances_would_take_too_long_it_says_so() {
    let home = Home::new();
    let crowd = "crowd keno --players 1 --rounds 1m --goal 1e9 --spots 15 --seed 1";
    home.write("fine.toml", "keno.pays.15 = { 5 = 0.01, 15 = 1000000 }");
    assert!(home.json(&format!("{crowd} --rules fine.toml"))["exact"].is_null());
    assert!(home.play(&format!("{crowd} --rules fine.toml"), "").contains("would take too long"));
}

#[test]
fn a_free_game_and_a_wager_outside_keno_are_refused_with_the_reason() {
    for (arguments, cause) in [
        ("plinko", "is free"),
        ("galton", "is free"),
        ("slots --wager 2", "--wager is for keno"),
        ("keno --purse 0", "--purse 0"),
    ] {
        let ran = Home::new().run(&format!("crowd {arguments}"), "");
        assert_eq!(ran.status, Some(2), "{}", ran.errors);
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn from_all_gives_a_row_for_each_drop_slot() {
    let home = Home::new();
    let csv = home.play("odds plinko --from all --format csv", "");
    assert_in_order(
        &csv,
        &["from,expected_pay,chance_of_win\n0,2.03125,", "\n4,1.984375,0.61328125\n"],
    );
    assert_eq!(home.json("odds plinko --from all")["slots"].as_array().unwrap().len(), 9);
}

#[test]
fn the_endings_add_up_to_the_players_and_those_ahead_are_told_apart() {
    let home = Home::new();
    // From 2 credits, a fair coin ends half of all play in two rounds, and none in the third.
    home.write("coin.toml", "plinko = { price = 1, values = [0, 2], bounces = 1 }");
    let crowd =
        "crowd plinko --rules coin.toml --players 250 --purse 2 --goal 4 --rounds 3 --seed 1";
    let json = home.json(crowd);
    let endings = ["broke", "reached", "stopped"].map(|ending| json[ending].as_u64().unwrap());
    assert_eq!(endings.iter().sum::<u64>(), 250);
    assert_eq!(json["mean_rounds"], (500 + endings[2]) as f64 / 250.0);
    assert_eq!(json["exact"]["stopped"], 0.5);
    assert_eq!(json["exact"]["mean_rounds"], 2.5);

    let report = home.play(crowd, "");
    let lines = home.play("plinko --rules coin.toml --seed 1 --screen-reader", "c;250;2;4;3");
    for text in [report, lines] {
        assert_in_order(
            &text,
            &["Broke", "25.00%", "At the goal", "25.00%", "Still playing", "50.00%"],
        );
        assert_in_order(
            &text,
            &["Ahead of", "in theory 50.00%.", "mean length", "in theory 2.500."],
        );
    }
}

#[test]
fn ten_thousand_are_played_line_by_line_and_exported_without_a_hidden_theory() {
    let home = Home::new();
    home.write("coin.toml", "plinko = { price = 1, values = [0, 2], bounces = 1 }");
    let text = home.play("plinko --rules coin.toml --seed 1 --predict", "e;c;10000;2;4;3;e;x;e");
    assert_in_order(&text, &["no crowd to export", "Of 10,000 players", "e exports", "Exported"]);

    let report = "crowd plinko --rules coin.toml --players 10000 --purse 2 --goal 4 --rounds 3";
    let report = home.play(&format!("{report} --seed 1 --format csv"), "");
    let hidden = home.read("funfair-plinko-crowd.csv");
    assert!(hidden.starts_with("player,rounds,purse,ending,game,rules,settings,seed\n"));
    assert_eq!(hidden.lines().count(), 10_001);
    assert!(hidden.lines().zip(report.lines()).all(|(row, start)| row.starts_with(start)));
    assert_in_order(
        &home.read("funfair-plinko-crowd-2.csv"),
        &[
            "ending,probability,expected_rounds,expected_purse,game",
            ",stopped,0.5,2.5,2.0,plinko,coin,",
            "purse=2 goal=4 rounds=3,1\n",
        ],
    );
}
