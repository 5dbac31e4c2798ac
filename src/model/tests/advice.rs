//! Tests the advice about a rules file, by following it.

use super::rules;
use crate::model::rules::Rules;
use crate::model::rules::doubts::doubts;

fn warnings(file: &str) -> Vec<String> {
    doubts(file.as_bytes()).iter().map(|doubt| doubt.cause.to_string()).collect()
}

#[test]
fn decimal_commas_in_a_list_load_with_a_warning_until_they_are_mended() {
    let file = "plinko.values = [5,6, 2,1, 1,1]";
    assert_eq!(rules(file).plinko.values().len(), 6);
    assert_eq!(
        warnings(file),
        ["Warning: 5,6 is read as two values, so the list has 6. \
          For a decimal comma, write a point: 5.6."]
    );
    // Mending only the one that was named must not silence the warning for the rest.
    assert!(warnings(&file.replace("5,6", "5.6"))[0].ends_with("2.1."));
    assert!(warnings("plinko.values = [\n10,\n0,25,\n10]")[0].ends_with("0.25."));
    for sound in ["[5.6, 2.1, 1.1]", "[5,6,2,1]", "[5, 6, 2]", "[1,3,2, 0,5, 2,3,1]"] {
        assert!(warnings(&format!("plinko.values = {sound}")).is_empty(), "{sound}");
    }
    assert!(warnings("slots.weights = [1,2, 3]").is_empty());
}

/// Returns the advice about a file in which `@` stands for a value.
fn advice(file: &str, value: &str) -> String {
    let file = file.replace('@', value);
    Rules::read(file.as_bytes(), "test").unwrap_err().cause.to_string()
}

#[test]
fn writing_what_the_advice_says_gives_the_rules_that_were_meant() {
    let prices =
        ["£0.50", "$0.50", "0,50 €", "€0,50", "50p", "50 cents", "\"£0.50\"", "\"0,50\"", "'50p'"];
    let cases: [(&str, &[&str], &str); 10] = [
        ("[stall]\nprice = @", &prices, "0.50"),
        ("Stall.Price = @ # a turn\nname = \"A\"", &prices, "0.50"),
        ("[[stall.prizes]]\nlabel = \"Teddy\"\ncost = @\n", &prices, "0.50"),
        ("[slots]\npays = { sum = 1, row = @, column = 3 }", &["£2", "\"2\"", "200p"], "2"),
        ("[plinko]\nvalues = [1, @, 3]", &["£2", "\"£2\"", "2 €"], "2"),
        ("[plinko]\nvalues = [\n  1,\n  @,\n]", &["£2"], "2"),
        ("[keno.pays]\n1 = { 1 = @ }", &["$3"], "3"),
        ("starting_credits = @", &["£1,000", "1k", "\"1,000\""], "1000"),
        ("[stall]\nattended = @", &["yes", "Yes", "True", "on", "\"yes\"", "\"true\""], "true"),
        ("stall = { attended = @, discs = 2 }", &["no", "FALSE", "off", "\"no\""], "false"),
    ];
    for (file, values, meant) in cases {
        for value in values {
            let advice = advice(file, value);
            let told = advice.split("Write ").nth(1).and_then(|rest| rest.split(", with").next());
            let followed = file.replace('@', told.unwrap_or_else(|| panic!("{value}: {advice}")));
            assert_eq!(rules(&followed), rules(&file.replace('@', meant)), "{value}: {advice}");
        }
    }
}

#[test]
fn quotes_are_advised_only_where_they_work() {
    for (file, value) in [
        ("name = @", "Year 7,8 fair"),
        ("stall.title = @", "1/2 price"),
        ("stall.prizes = [{ label = @, cost = 1 }]", "Giant teddy"),
        ("[plinko]\nvalues = [1, 2]\nprizes = [\"\", @]", "£5 note"),
        ("plinko.right = @", "1/3"),
        ("plinko.right = @", "70%"),
    ] {
        assert!(advice(file, value).contains("quotes"), "{}", advice(file, value));
        rules(&file.replace('@', &format!("\"{value}\"")));
    }
}

#[test]
fn where_the_meaning_is_unclear_the_example_in_the_advice_works() {
    for (file, values, example) in [
        ("stall.price = @", &["free", "1/2", "50%", "5 kr", "£0.125"][..], "0.50"),
        ("stall.price = @", &["0,50", ".5"], "0.5"),
        ("plinko.values = [1, @]", &["0,05"], "0.5"),
        ("stall.discs = @", &["three", "5 discs", "£2.50"], "5"),
        ("stall.attended = @", &["maybe", "1"], "true"),
        ("plinko.right = @", &["half"], "0.5"),
    ] {
        for value in values {
            let advice = advice(file, value);
            assert!(advice.contains(example), "{value}: {advice}");
            assert!(!advice.contains("needs quotes"), "{value}: {advice}");
            rules(&file.replace('@', example));
        }
    }
    assert!(advice("stall.discs = @", "2,5").contains("only a whole number"));
}
