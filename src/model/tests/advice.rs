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
