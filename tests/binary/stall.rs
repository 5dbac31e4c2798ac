//! Tests the stall's prizes, receipts and forecast, line by line and in reports.

use serde_json::Value;

use crate::home::{Home, assert_in_order};

fn with_fete() -> Home {
    let home = Home::new();
    home.write("fete.toml", include_str!("../fixtures/fete.toml"));
    home
}

#[test]
fn a_turn_that_is_cut_short_keeps_its_receipt_and_can_be_voided() {
    let home = Home::new();
    home.write("two.toml", "plinko.values = [2, 2]\n[stall]\nprice = 1\nattended = true\n[[stall.prizes]]\nlabel = '=Teddy'\nfrom = 4\nstock = 1\ncost = 4.5");
    let play = |answers| home.play("stall --rules two.toml --save save.json", answers);
    assert_in_order(
        &play("1;1;go;0;0"),
        &["=Teddy, from 4 points.", "Please wait", "Turn 1: 4 points. Prize: =Teddy.", "0 left"],
    );
    assert_in_order(
        &play("1;go;0;0;0;bum;al;2;3;1;3;turns;3;void;7;1;y;3;restock;1;4"),
        &[
            "Turn 2: 6 points. No prize.",
            "Choose other initials.",
            "1. AL-",
            "Latest scores: 6, 4.",
            "Takings 2.00. Prizes cost 4.50. Loss 2.50.",
            "Turn 1: 4 points. Prize",
            "No receipt",
            "Turn 1 is void.",
            "=Teddy: 5 left.",
        ],
    );
    assert_in_order(
        &home.read(&home.day_export()),
        &[
            "prize,'=Teddy,1,,",
            "stock,'=Teddy,0,",
            "money,takings,2,",
            "money,cost of prizes,4.5,",
            "money,profit,-2.5,",
        ],
    );
}

#[test]
fn a_stall_is_set_up_and_opened_line_by_line() {
    let text =
        Home::new().play("--save save.json --screen-reader", "stall;1;5;1;1;6;Teddy;4;1;4;4;4");
    assert_in_order(
        &text,
        &["No prizes yet.", "Teddy: chance 7.94%, buy ", "Teddy, from 11 points.", "Turn 1: "],
    );
}

#[test]
fn the_forecast_has_the_shape_of_plinkos_odds() {
    let home = with_fete();
    let json = |arguments| serde_json::from_str::<Value>(&home.play(arguments, "")).unwrap();
    let stall = json("odds stall --rules fete.toml --rounds 300 --format json");
    let plinko = json("odds plinko --rules prizes --rounds 300 --format json");
    for part in ["", "/outcomes/0", "/prizes/0"] {
        let keys = |report: &Value| -> Vec<String> {
            let fields = report.pointer(part).unwrap().as_object().unwrap();
            fields.keys().cloned().collect()
        };
        assert!(keys(&stall).starts_with(&keys(&plinko)), "{part}");
    }
    assert_eq!(stall["game"], "stall");
    assert_eq!(stall["prizes"][0]["cost"], Value::from(4.5));
    let cost =
        |prize: &Value| prize["cost"].as_f64().unwrap() * prize["probability"].as_f64().unwrap();
    let cost_of_prizes: f64 = stall["prizes"].as_array().unwrap().iter().map(cost).sum();
    let expected_cost = stall["expected_cost"].as_f64().unwrap();
    assert!((cost_of_prizes - expected_cost).abs() < 1e-12);
    assert_eq!(json("odds stall --discs 1 --format json")["expected_pay"], plinko["expected_pay"]);
    assert!(
        home.play("odds stall --rules fete.toml --by-prize --format csv", "")
            .starts_with("prize,probability,cost\nGiant teddy,")
    );
}

#[test]
fn the_classic_stall_says_where_ones_own_is() {
    let home = Home::new();
    let hint = "My stall is under Stall on the menu";
    assert!(!home.play("stall --save save.json", "").contains(hint));
    home.play("--save save.json", "stall;1;5;1;4");
    assert!(home.play("stall --save save.json", "").contains(hint));
    assert!(!home.play("stall --save save.json --rules prizes", "").contains(hint));
}

#[test]
fn a_stall_is_fitted_to_its_stock_line_by_line() {
    let answers = "stall;example;currency;$;visitors;300;1;8;5;fit;4;4";
    assert_in_order(
        &Home::new().play("--save save.json", answers),
        &[
            "Type example",
            "A visitor pays $1",
            "Teddy may run out",
            "A turn now has 4 discs. Each stock lasts 95 days in 100: Teddy from 18, ",
            "The day's profit: about $",
            "A turn costs $1.",
            "Teddy, from 18 points. 5 left.",
        ],
    );
}

#[test]
fn the_top_prize_is_announced_and_the_dated_export_lists_voids_and_restocks() {
    let home = Home::new();
    home.write("one.toml", "plinko.values = [2, 2]\n[stall]\ndiscs = 1\nprice = 1\nprizes = [{ label = 'Ted', stock = 1 }]");
    let today = || format!("funfair-stall-{}.csv", chrono::Local::now().format("%Y-%m-%d"));
    let before = today();
    let arguments = "stall --rules one.toml --no-save";
    let mut command = home.funfair(arguments);
    command.envs(std::env::var_os("TZ").map(|zone| ("TZ", zone)));
    let text = crate::home::run(command, "1\n0\nal\n3\nvoid\n1\ny\n3\nrestock\n1\n4\n3\n1\n").out;
    assert_in_order(&text, &["You have won the top prize!", "Prize: Ted.", "nitials"]);
    assert!([before, today()].contains(&home.day_export()));
    assert_in_order(
        &home.read(&home.day_export()),
        &["money,profit,", "void,Turn 1: 2 points. Prize: Ted.,1,", "restock,Ted,4,"],
    );
}

#[test]
fn the_report_gives_the_days_profit_after_its_other_fields() {
    let report = with_fete().json("odds stall --rules fete.toml --rounds 3000");
    let fields: Vec<&str> = report.as_object().unwrap().keys().map(String::as_str).collect();
    assert!(fields.ends_with(&["worst_case", "currency", "day"]), "{fields:?}");
    // So many visitors take every teddy and badge, and the other winners get stickers.
    let chance = |prize: &Value| prize["probability"].as_f64().unwrap();
    let winners = 3000.0 * report["prizes"].as_array().unwrap().iter().map(chance).sum::<f64>();
    let profit = 1500.0 - 5.0 * 4.5 - 60.0 * 0.25 - (winners - 65.0) * 0.02;
    assert!((report["day"]["expected_profit"].as_f64().unwrap() - profit).abs() < 1e-6);
}
