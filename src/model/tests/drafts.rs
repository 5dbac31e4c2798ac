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
fn values_that_clash_are_refused_with_their_cause() {
    let classic = Draft::new(rules(""), String::new());
    assert!(matches!(
        typed(&classic, RuleField::Numbers, "10"),
        Err(Cause::MoreThanNumbers { .. })
    ));
    assert!(matches!(
        typed(&classic, RuleField::DiscPrice, "101"),
        Err(Cause::StartBelowPrice { .. })
    ));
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
            let Ok(next) = draft.with(field, &value) else { continue };
            prop_assert_eq!(field.value(next.rules()), value);
            let changes_other_fields = matches!(field, RuleField::Pockets | RuleField::Spots);
            if !changes_other_fields {
                for other in fields.into_iter().filter(|&other| other != field) {
                    prop_assert_eq!(other.value(next.rules()), other.value(draft.rules()));
                }
            }
            draft = next;
        }
        let saved = draft.named(&Label::lossy("mine")).unwrap();
        prop_assert_eq!(&Rules::read(saved.text().as_bytes(), "other").unwrap(), saved.rules());
        prop_assert_eq!(&saved.rules().plinko, &draft.rules().plinko);
    }
}
