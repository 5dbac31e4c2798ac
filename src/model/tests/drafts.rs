//! Tests that the workshop's edits change one field of a rules file, and keep the rest as it was.

use proptest::prelude::*;
use proptest::sample::Index;

use super::rules;
use super::strategies::{any_rules, seeded};
use crate::model::amount::Amount;
use crate::model::label::Label;
use crate::model::rules::Rules;
use crate::model::rules::draft::Draft;
use crate::model::rules::fault::Cause;
use crate::model::rules::field::{FieldValue, RuleField, Subject};
use crate::model::rules::followers::followers;

/// Returns the draft as it is after `text` has been typed into a field.
fn typed(draft: &Draft, field: RuleField, text: &str) -> Result<Draft, Cause> {
    let value = field.value(draft.rules()).parse_like(text).unwrap();
    draft.with(field, &value)
}

#[test]
fn a_change_keeps_the_comments_and_the_spelling_of_a_file() {
    let text = "# Class 4B\n[Plinko]\nVALUES = [\n  1, # left\n  2,\n] # pays\nbounces = 1 # one\n\n[keno.pays]\n\"07\" = { 7 = 5 } # mean\n";
    let mut draft = Draft::new(rules(text), text.into());
    for (field, value) in
        [(RuleField::PocketPay(1), "2.5"), (RuleField::Bounces, "3"), (RuleField::HitsPay(7), "9")]
    {
        draft = typed(&draft, field, value).unwrap();
    }
    assert_eq!(
        draft.text(),
        text.replace("2,", "2.50,").replace("= 1 #", "= 3 #").replace("7 = 5", "7 = 9")
    );
}

#[test]
fn one_keno_pay_leaves_the_rest_of_its_table_and_going_back_is_no_edit() {
    let classic = Draft::new(rules(""), String::new());
    let changed = typed(&classic, RuleField::HitsPay(4), "2").unwrap();
    assert_eq!(
        RuleField::HitsPay(7).value(changed.rules()),
        FieldValue::Amount(Amount::whole(12_000))
    );
    assert!(changed.is_edited());
    let changed_back = typed(&changed, RuleField::HitsPay(4), "1").unwrap();
    assert!(!changed_back.is_edited());
}

#[test]
fn values_that_would_clash_follow_the_one_that_is_changed() {
    let twenty_spots = "keno = { spots = 20, draws = 5, pays = { 20 = { 5 = 1 } } }";
    for (before, field, text, after) in [
        ("", RuleField::Numbers, "10", "keno = { numbers = 10, draws = 10 }"),
        ("", RuleField::Numbers, "6", "keno = { numbers = 6, draws = 6, spots = 6 }"),
        ("", RuleField::Draws, "90", "keno = { numbers = 90, draws = 90 }"),
        (
            "keno = { numbers = 8, draws = 2 }",
            RuleField::Spots,
            "9",
            "keno = { numbers = 9, draws = 2, spots = 9 }",
        ),
        (
            twenty_spots,
            RuleField::Numbers,
            "18",
            "keno = { numbers = 18, spots = 15, draws = 5, pays = { 20 = { 5 = 1 } } }",
        ),
        ("", RuleField::DiscPrice, "101", "starting_credits = 101\nplinko.price = 101"),
        ("", RuleField::SpinPrice, "100.50", "starting_credits = 101\nslots.price = 100.50"),
        (
            "plinko.price = 9\nslots.price = 8",
            RuleField::StartingCredits,
            "5",
            "starting_credits = 5\nplinko.price = 5\nslots.price = 5",
        ),
        ("slots.weights = [0, 4, 0]", RuleField::Weight(1), "0", "slots.weights = [1, 0, 1]"),
        ("slots.weights = [0, 4, 2]", RuleField::Weight(1), "0", "slots.weights = [0, 0, 2]"),
    ] {
        let draft = Draft::new(rules(before), before.into());
        assert_eq!(typed(&draft, field, text).unwrap().rules(), &rules(after), "{after}");
    }
}

#[test]
fn values_that_clash_in_a_file_are_refused_with_their_cause() {
    let cause = |text: &str| Rules::read(text.as_bytes(), "test").unwrap_err().cause;
    assert!(matches!(cause("keno.numbers = 10"), Cause::MoreThanNumbers { .. }));
    assert!(matches!(cause("plinko.price = 101"), Cause::StartBelowPrice { .. }));
}

#[test]
fn a_step_is_one_until_numbers_are_large_and_then_keeps_them_round() {
    let step = |text, up| match FieldValue::Amount(Amount::parse(text).unwrap()).stepped(up) {
        FieldValue::Amount(amount) => amount.without_commas(),
        other => panic!("{other:?}"),
    };
    assert_eq!(step("0", false), "0");
    assert_eq!(step("2.50", false), "2");
    assert_eq!(step("2.50", true), "3");
    assert_eq!(step("100", false), "99");
    assert_eq!(step("100", true), "110");
    assert_eq!(step("12000", true), "13000");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_step_changes_its_own_field_and_leaves_a_file_that_reads_back(
        rules in any_rules(),
        is_bare: bool,
        steps in prop::collection::vec((0..3usize, any::<Index>(), any::<bool>()), 1..12),
    ) {
        let mut draft = if is_bare {
            Draft::new(super::rules(""), String::new())
        } else {
            Draft::new(rules.clone(), rules.to_file())
        };
        for (subject, place, up) in steps {
            let fields = Subject::ALL[subject].fields(draft.rules()).concat();
            let field = *place.get(&fields);
            let value = match field.value(draft.rules()) {
                FieldValue::Text(_) => FieldValue::Text(up.then(|| Label::lossy("A \"big\" bear"))),
                number => number.stepped(up),
            };
            let next = draft.with(field, &value).unwrap();
            let followers = followers(draft.rules(), field, &value);
            prop_assert_eq!(field.value(next.rules()), value);
            let changes_other_fields = matches!(field, RuleField::Pockets | RuleField::Spots)
                || followers.iter().any(|(follower, _)| *follower == RuleField::Spots);
            if !changes_other_fields {
                for other in fields.into_iter().filter(|&other| other != field) {
                    let expected = match followers.iter().find(|(follower, _)| *follower == other) {
                        Some((_, needed)) => needed.clone(),
                        None => other.value(draft.rules()),
                    };
                    prop_assert_eq!(other.value(next.rules()), expected);
                }
            }
            draft = next;
        }
        let saved = draft.named(&Label::lossy("mine")).unwrap();
        prop_assert_eq!(&Rules::read(saved.text().as_bytes(), "other").unwrap(), saved.rules());
        prop_assert_eq!(&saved.rules().plinko, &draft.rules().plinko);
    }
}
