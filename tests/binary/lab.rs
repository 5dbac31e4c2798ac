//! Tests added counts, totals and the textbook's working, line by line and in reports.

use crate::home::{Home, assert_in_order};

#[test]
fn counts_are_added_from_a_row_or_a_column_and_the_export_drops_the_seed() {
    let home = Home::new();
    let text = home.play(
        "galton --rows 4 --seed 77",
        "add 3 12 19 11 5;add 1 2;add;Discs;1;1;;1 1;1;add;1;b;t;5",
    );
    assert_in_order(
        &text,
        &["Added 50 discs.", "chi-square", "Give 5 counts", "is not a count", "Added 5 discs."],
    );
    assert_in_order(
        &home.read("funfair-galton.csv"),
        &[
            "seed,price,relative_frequency,expected,ways,all_ways,pay_times_chance,",
            "squared_deviation_times_chance,paths,p_power,q_power\n",
            "0,0,1,16,0.0625,4,galton,classic,rows=4 right=0.5,,0,",
            ",3.4375,1,16,0.0,0.25,1,1.0,0.0625\n",
        ],
    );
}

#[test]
fn a_count_that_the_odds_rule_out_does_not_fit() {
    let text = Home::new().play("galton --rows 1 --right 1 --seed 1", "add 1 99");
    assert_in_order(&text, &["Added 100 discs.", "the odds rule out"]);
}

#[test]
fn what_was_observed_is_told_while_the_class_predicts() {
    for mode in ["--plain", "--screen-reader"] {
        let text = Home::new()
            .play(&format!("plinko --predict --seed 1 {mode}"), "add 0 0 0 2 2 0 0 0 0;o");
        assert_in_order(
            &text,
            &["is 2.500.", "variance 8.333, standard deviation 2.887, wins 50.00%."],
        );
        assert!(!text.contains("1.984"), "{text}");
    }
}

#[test]
fn totals_are_reported_in_every_format() {
    let home = Home::new();
    let report = home.json("odds slots --sum 3");
    assert_eq!(report["sum"], 3);
    assert_eq!(report["price"], 3);
    assert_eq!(report["expected_pay_fraction"], "40493/6561");
    assert_eq!(
        home.play("odds galton --rows 1 --sum 2 --format csv", ""),
        home.play("odds galton --rows 2 --format csv", "")
    );
    let table = home.play("odds plinko --rules gameshow --sum 1", "");
    assert_in_order(&table, &["total of 1 disc", "At least", "1,000", "46.78%", "22.56%"]);
    assert!(home.json("odds plinko --rules prizes --sum 2").get("prizes").is_none());
    for wrong in [
        "keno --sum 100",
        "slots --sum 0",
        "slots --sum 101",
        "stall --sum 2",
        "plinko --from all --sum 2",
    ] {
        assert_eq!(home.run(&format!("odds {wrong}"), "").status, Some(2), "{wrong}");
    }
}

#[test]
fn totals_are_studied_at_any_prompt() {
    let home = Home::new();
    let text =
        home.play("plinko --rules gameshow --seed 1", "sum 5;w;more than 11,000;t;2;5;7;sum 0");
    assert_in_order(
        &text,
        &[
            "total of 5 discs",
            "A total of 11,100 or more: chance 57.30%",
            "Seen",
            "Plinko from slot 4.",
        ],
    );
    assert!(home.read("funfair-plinko.csv").contains(",from=4 sum=5,1,"));
}

#[test]
fn the_working_of_a_galton_board_is_the_binomial_formula() {
    assert_in_order(
        &Home::new().play("galton --rows 6 --right 1/3 --seed 1", "w;"),
        &["15 x (1/3)^2 x (2/3)^4", "np = 6 x 1/3 = 2.000", "npq = 6 x 1/3 x 2/3 = 1.333"],
    );
}
