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
        &home.read("funfair-stall.csv"),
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
