//! Tests that rules files are read in every encoding, and that their faults are named.

use proptest::prelude::*;

use super::rules;
use super::strategies::{any_rules, rules_file, seeded};
use crate::model::rules::doubts::doubts;
use crate::model::rules::{PRESETS, Rules};

const CLEAN: &str = "name = \"Fête 熊\"\n[plinko]\nvalues = [1, 2, 3]\nright = \"1/3\"\n[slots]\npays = { row = 9 }\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_preset_reads_and_prints_a_file_that_reads_back() {
    assert_eq!(Rules::preset("Classic"), Some(Rules::default()));
    for (name, _) in PRESETS {
        let preset = Rules::preset(name).unwrap();
        assert_eq!(Rules::read(preset.to_file().as_bytes(), name).as_ref(), Ok(&preset));
        assert_eq!(rules(&preset.to_file()).name.as_str(), "test", "a copy takes its file's name");
    }
}

#[test]
fn however_notepad_saves_a_file_it_reads_the_same() {
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let shouted =
        CLEAN.replace("plinko", "Plinko").replace("values", "VALUES").replace("row", "Row");
    let files = [
        windows.clone().into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
        CLEAN.replace('\n', "\r").into_bytes(),
        shouted.into_bytes(),
    ];
    for file in files {
        assert_eq!(Rules::read(&file, "other"), Ok(rules(CLEAN)));
    }
}

#[test]
fn a_pay_table_replaces_only_its_own() {
    let keno = rules("[keno.pays]\n7 = { 7 = 5 }").keno;
    let pays = |spots| -> Vec<u64> {
        let odds = keno.odds(keno.parse_spots(spots).unwrap());
        odds.outcomes.iter().map(|outcome| outcome.pays.whole_part()).collect()
    };
    assert_eq!(pays("7"), [0, 0, 0, 0, 0, 0, 0, 5]);
    assert_eq!(pays("3"), [0, 0, 2, 28]);
}

#[test]
fn a_fault_names_its_line_its_cause_and_the_mend() {
    let cases: &[(&[u8], usize, &str)] = &[
        ("\nname = “Fair”".as_bytes(), 2, "Curly quotes"),
        ("name = \"Fair”".as_bytes(), 1, "Curly quotes"),
        ("[plinko]\nbounces\u{a0}= 3".as_bytes(), 2, "unusual space"),
        (b"[plinko]\nright = 0,5", 2, "decimal comma"),
        (b"[plinko]\nright = \"1,5\"", 2, "from 0 to 1"),
        (b"[plinko]\nright = 1/3", 2, "needs quotes"),
        (b"[plinko]\nright = .5", 2, "digit before"),
        (b"[plinko]\nright = 1.5", 2, "from 0 to 1"),
        (b"[plinko]\nvalues = [1,000, 2]", 2, "Write 1000"),
        (b"[plinko]\nvalues = [1; 2]", 2, "semicolon"),
        (b"[plinko]\nvalues = [1]", 2, "2 to 27 pockets, not 1"),
        (
            b"[plinko]\nvalues = [1,\n-2]",
            3,
            "from 0 to 1,000,000,000, with at most two decimal places, not -2",
        ),
        (b"[plinko]\nprizes = [\"A\"]", 2, "9 pockets, but `prizes` lists 1"),
        (b"[plinko]\n\nbonces = 3", 3, "Did you mean `bounces`?"),
        (b"[plinko]\nbounces = 27", 2, "from 1 to 26, not 27"),
        (b"[plinko]\nbounces = 3\nBounces = 4", 3, "set twice"),
        (b"[plinko]\nname = \"A\"", 2, "belongs at the top"),
        (b"\n[slot]\nprice = 1", 2, "Did you mean `slots`?"),
        (b"[keno]\nprice = 2", 2, "The keys here are"),
        (b"[plinko]\npays = [1, 2]", 2, "The keys here are"),
        (b"[plinko]\nprizes = [\"A\"]", 2, "`values` sets how many"),
        ("[slots]\nprice = ２".as_bytes(), 2, "full-width"),
        (b"price = 2", 1, "the game that it is for"),
        (b"sum_over = 2", 1, "belongs under [slots]"),
        (b"[slots]\nprice = 1.000", 2, "two decimal places"),
        (b"[slots]\nprice = 2,50", 2, "Use a point"),
        (b"[slots]\nweights = [0, 0, 0]", 2, "not all 0"),
        (b"[slots]\nprice = 101", 2, "Set starting_credits to 101"),
        (b"[keno]\nnumbers = 10", 2, "Set draws to 10 or fewer"),
        (b"[keno]\nspots = 16", 2, "no pay table for 16"),
        (b"[keno.pays]\n3 = { 4 = 1 }", 2, "hits from 0 to 3"),
        (b"[plinko]\nright = 0,375", 2, "decimal comma"),
        (b"[plinko]\nvalues=1,2,3", 2, "square brackets"),
        (b"[plinko]\nvalues=[1 2 3]", 2, "commas between"),
        (b"[plinko]\nvalues=[1,2,3\nbounces=4\n[slots]", 2, "never closed"),
        (b"[slots]\npays={sum=1,5}", 2, "decimal comma"),
        (b"[slots]\nprice = 1,000", 2, "Write 1000"),
        (b"```toml", 1, "backticks"),
        (b"slots.price = \"5\"", 1, "with no quotes"),
        (b"name = Fair", 1, "needs straight quotes"),
        (b"name = \"\\u001b[2J\"", 1, "control character U+001B"),
        (b"name = \"12345678901234567890123456789012345678901\"", 1, "longer than 40"),
        (b"\nname = \"F\xeate\"", 2, "UTF-8"),
        (b"{\\rtf1\\ansi", 1, "plain text"),
        (&[b'#'; 65_537], 1, "larger than 64 KiB"),
    ];
    for &(file, line, cause) in cases {
        let fault = Rules::read(file, "test").unwrap_err();
        assert_eq!(fault.line, line, "wanted {cause:?}: {fault:?}");
        assert!(fault.cause.to_string().contains(cause), "wanted {cause:?}: {fault:?}");
    }
}

#[test]
fn deep_nesting_is_a_fault_and_not_a_crash() {
    for text in [format!("a = {}", "[".repeat(60_000)), format!("{}a = 1", "a.".repeat(30_000))] {
        assert!(Rules::read(text.as_bytes(), "test").is_err());
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_rules_print_a_file_that_reads_back(original in any_rules()) {
        prop_assert_eq!(Rules::read(original.to_file().as_bytes(), "classic"), Ok(original));
    }

    #[test]
    fn any_bytes_give_rules_or_a_fault_on_a_real_line(bytes: Vec<u8>) {
        if let Err(fault) = Rules::read(&bytes, "test") {
            prop_assert!((1..=bytes.len() + 1).contains(&fault.line));
            prop_assert!(!fault.cause.to_string().is_empty());
        }
    }

    #[test]
    fn a_mangled_file_gives_a_fault_or_rules_with_odds(
        text in rules_file(),
        at: prop::sample::Index,
        cut in 0..4usize,
        typo in "[-0-9a-z\\[\\]{}=,.\"“#\n ]{0,3}",
    ) {
        let mut letters: Vec<char> = text.chars().collect();
        let at = at.index(letters.len() - cut);
        letters.splice(at..at + cut, typo.chars());
        let text: String = letters.into_iter().collect();
        match Rules::read(text.as_bytes(), "test") {
            Ok(rules) => {
                prop_assert!(rules.keno.odds(rules.keno.usual_spots()).mean.is_finite());
                prop_assert!(rules.plinko.odds(rules.plinko.middle()).mean.is_finite());
            }
            Err(fault) => prop_assert!(fault.line <= text.lines().count() + 1),
        }
    }
}

#[test]
fn a_thousands_comma_in_a_list_is_doubted_unless_all_its_commas_are_bare() {
    let doubted = |values| -> Vec<String> {
        let file = format!("[plinko]\nvalues = {values}");
        doubts(file.as_bytes()).iter().map(|doubt| doubt.cause.to_string()).collect()
    };
    let causes = doubted("[100, 1,500, 2,500, 100]");
    assert!(causes[0].contains("the comma in 1,500 makes it two values, so the list has 6"));
    assert!(doubted("[1, 500, 2,50]").iter().all(|cause| !cause.contains("For one number")));
    for values in ["[100,1,500]", "[1000,500, 1]"] {
        assert!(doubted(values).is_empty(), "{values}");
    }
}
