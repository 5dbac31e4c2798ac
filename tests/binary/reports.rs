//! Tests the `odds`, `simulate` and `rules` commands.

use serde_json::{Value, json};

use crate::home::Home;

/// Returns how often each outcome came up in a simulation's report.
pub fn counts(report: &Value) -> Vec<u64> {
    let outcomes = report["outcomes"].as_array().unwrap();
    outcomes.iter().map(|outcome| outcome["count"].as_u64().unwrap()).collect()
}

#[test]
fn odds_in_json_have_the_stated_fields() {
    let mut report = Home::new().json("odds plinko");
    report["outcomes"].as_array_mut().unwrap().truncate(1);
    assert_eq!(
        report,
        json!({
            "game": "plinko", "rules": "classic", "price": 0,
            "outcomes": [{ "outcome": 0, "pays": 1, "fraction": "33/2048", "probability": 0.01611328125 }],
            "expected_pay": 1.984375, "expected_pay_fraction": "127/64",
        })
    );
}

#[test]
fn fractions_stay_exact_beyond_128_bits() {
    let report = Home::new().json("odds galton --rows 26 --right 37%");
    assert_eq!(
        report["outcomes"][26]["fraction"],
        format!("59325966985223687799599734398071581327609/1{}", "0".repeat(52))
    );
    assert_eq!(report["expected_pay_fraction"], "481/50");
}

#[test]
fn prizes_come_with_what_to_stock() {
    let home = Home::new();
    let sticker = json!({ "prize": "Sticker", "probability": 0.0322265625, "expected": 29.00390625, "stock": 38, "stock_any_slot": 224 });
    assert_eq!(home.json("odds plinko --rules prizes --rounds 900")["prizes"][0], sticker);
    let csv = home.play("odds plinko --rules prizes --rounds 900 --by-prize --format csv", "");
    assert!(csv.starts_with(
        "prize,probability,expected,stock,stock_any_slot\nSticker,0.0322265625,29.00390625,38,224\n"
    ));
}

#[test]
fn a_label_stays_text_in_csv() {
    let home = Home::new();
    home.write(
        "odd.toml",
        "[plinko]\nvalues = [1, 1, 1]\nprizes = [\"=1+1\", \"@a, \\\"b\\\"\", \"-2\"]",
    );
    let csv = home.play("odds plinko --rules odd.toml --format csv", "");
    assert_eq!(
        csv,
        "outcome,pays,numerator,denominator,probability,prize\n0,1,1,4,0.25,'=1+1\n1,1,1,2,0.5,\"'@a, \"\"b\"\"\"\n2,1,1,4,0.25,'-2\n"
    );
    assert_eq!(home.json("odds plinko --rules odd.toml")["outcomes"][0]["prize"], "=1+1");
}

#[test]
fn a_simulation_is_the_same_on_any_number_of_threads_and_round_by_round() {
    let home = Home::new();
    for game in ["plinko", "slots", "keno", "galton --right 1/3 --rows 3"] {
        let arguments = format!("simulate {game} --rounds 1,100,001 --seed 5");
        let report = home.json(&format!("{arguments} --threads 1"));
        assert_eq!(report, home.json(&format!("{arguments} --threads 3")));
        assert!(report["p_value"].as_f64().unwrap() > 0.001);

        let outcomes = report["outcomes"].as_array().unwrap();
        let endings: Vec<String> = outcomes
            .iter()
            .map(|outcome| format!("{},{}", outcome["outcome"], outcome["pays"]))
            .collect();
        let mut tally = vec![0; endings.len()];
        let csv = home.play(&format!("{arguments} --each"), "");
        for (round, row) in (1..).zip(csv.lines().skip(1)) {
            let (number, ending) = row.split_once(',').unwrap();
            assert_eq!(number.parse(), Ok(round));
            let outcome = endings.iter().position(|known| known == ending).unwrap();
            tally[outcome] += 1;
        }
        assert_eq!(tally.iter().sum::<u64>(), 1_100_001);
        assert_eq!(tally, counts(&report));
    }
}

#[test]
fn a_chosen_seed_is_short_is_shown_and_repeats_the_run() {
    let home = Home::new();
    let report = home.json("simulate keno --rounds 1000");
    assert!(report["seed"].as_u64().unwrap() < 1_000_000_000);
    assert_eq!(
        report,
        home.json(&format!("simulate keno --rounds 1000 --seed {}", report["seed"]))
    );
    let csv = home.run("simulate keno --rounds 1000 --format csv", "");
    let seed = csv.errors.split_whitespace().last().unwrap();
    assert_eq!(
        csv.out,
        home.play(&format!("simulate keno --rounds 1000 --format csv --seed {seed}"), "")
    );
}

#[test]
fn too_few_rounds_get_no_verdict() {
    let home = Home::new();
    assert_eq!(home.json("simulate plinko --rounds 3")["p_value"], Value::Null);
    assert!(home.play("simulate plinko --rounds 3", "").contains("Too few trials"));
}

#[test]
fn a_printed_preset_plays_by_the_same_rules() {
    let home = Home::new();
    for preset in ["classic", "casino", "gameshow", "easy", "prizes"] {
        home.write(&format!("{preset}.toml"), home.play(&format!("rules {preset}"), ""));
        for game in ["plinko", "slots", "keno"] {
            assert_eq!(
                home.json(&format!("odds {game} --rules {preset}.toml")),
                home.json(&format!("odds {game} --rules {preset}"))
            );
        }
    }
}

#[test]
fn a_rules_file_of_the_first_format_still_reads() {
    let home = Home::new();
    home.write("old.toml", include_bytes!("../fixtures/rules-1.toml"));
    let expected =
        |game| home.json(&format!("odds {game} --rules old.toml"))["expected_pay_fraction"].clone();
    assert_eq!(["plinko", "slots", "keno"].map(expected), ["8810/2187", "52886/19683", "1/1"]);
}

#[test]
fn only_plinko_lists_the_prizes_of_its_pockets() {
    for game in ["slots", "keno", "galton"] {
        assert_eq!(Home::new().json(&format!("odds {game} --rules prizes"))["prizes"], Value::Null);
    }
    assert!(Home::new().json("odds plinko --rules prizes")["prizes"].is_array());
}
