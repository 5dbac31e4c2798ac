//! Tests that no change in the workshop loses a comment of a rules file.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::rules;
use super::strategies::seeded;
use crate::model::rules::draft::Draft;
use crate::model::rules::field::{FieldValue, PrizePart, RuleField, Subject};

const IN_BRACKETS: &str = r#"[stall]
prizes = [ # best first
  # from the attic
  { label = "Bear", from = 9, stock = 2 }, # big
  { label = "Pen", from = 3 }, # small
] # that is all
"#;

const UNDER_HEADINGS: &str = r#"# the top prize
[[stall.prizes]] # first
# counted on Monday
stock = 2 # in the shed
label = "Bear" # brown

# the other prize
[[stall.prizes]] # second
label = "No. #1 pen" # blue
# counted on Friday
stock = 7 # in the drawer

[plinko] # the board
values = [
  1, # left
  # the best
  5, # middle
  1 # right
]
prizes = ["", # nothing
  "Hat", # straw
  "", # nor here
]
"#;

const IN_BRACES: &str = r#"stall = { # ours
  prizes = [{ # only one
    stock = 2, # boxed
    label = "Bear" # brown
  }, { label = "Pen", # blue
    stock = 4 # loose
  }],
} # the end
"#;

fn changed(text: &str, field: RuleField, typed: &str) -> String {
    let draft = Draft::new(rules(text), text.into());
    let value = field.value(draft.rules()).parse_like(typed).unwrap();
    draft.with(field, &value).unwrap().text().into()
}

#[test]
fn prizes_in_brackets_are_changed_where_they_stand() {
    let stock = |prize| RuleField::Prize(prize, PrizePart::Stock);
    assert_eq!(changed(IN_BRACKETS, stock(0), "5"), IN_BRACKETS.replace("= 2", "= 5"));
    assert_eq!(changed(IN_BRACKETS, stock(0), ""), IN_BRACKETS.replace(", stock = 2", ""));
    assert_eq!(changed(IN_BRACKETS, stock(1), "4"), IN_BRACKETS.replace("= 3", "= 3, stock = 4"));
    assert_eq!(
        changed(IN_BRACKETS, RuleField::Prizes, "1"),
        IN_BRACKETS.replace("  { label = \"Pen\", from = 3 }, ", "")
    );
    assert_eq!(
        changed(IN_BRACKETS, RuleField::Prizes, "3"),
        IN_BRACKETS.replace("# small\n", "# small\n  { label = \"Gift 3\", from = 0 },\n")
    );
}

#[test]
fn a_stock_that_is_cleared_leaves_its_comments_in_its_place() {
    for (prize, line) in [(0, "stock = 2 "), (1, "stock = 7 ")] {
        let stock = RuleField::Prize(prize, PrizePart::Stock);
        assert_eq!(changed(UNDER_HEADINGS, stock, ""), UNDER_HEADINGS.replace(line, ""));
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_comment_is_there_once_after_any_changes(
        text in select(&[IN_BRACKETS, UNDER_HEADINGS, IN_BRACES][..]),
        has_windows_line_ends: bool,
        steps in prop::collection::vec((0..4, any::<Index>(), any::<bool>()), 1..8),
    ) {
        let file = if has_windows_line_ends { text.replace('\n', "\r\n") } else { text.into() };
        let mut draft = Draft::new(rules(&file), file);
        for (kind, place, up) in steps {
            let prizes = draft.rules().stall.prizes.len().max(1);
            let field = match kind {
                0 => RuleField::Pockets,
                1 => RuleField::Prizes,
                2 => RuleField::Prize(place.index(prizes), PrizePart::Stock),
                _ => *place.get(&Subject::Stall.fields(draft.rules()).concat()),
            };
            let value = match field.value(draft.rules()) {
                FieldValue::Stock(_) if !up => FieldValue::Stock(None),
                value => value.stepped(up),
            };
            draft = draft.with(field, &value).unwrap();
            prop_assert_eq!(field.value(draft.rules()), value);
        }
        for (_, comment) in text.lines().filter_map(|line| line.split_once("# ")) {
            let times = draft.text().matches(&format!("# {comment}")).count();
            prop_assert_eq!(times, 1, "{} in\n{}", comment, draft.text());
        }
    }
}
