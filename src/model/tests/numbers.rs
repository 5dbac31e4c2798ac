//! Tests how counts, chances and amounts are read from text and shown.

use proptest::prelude::*;

use super::strategies::seeded;
use crate::model::amount::Amount;
use crate::model::games::chance::Chance;
use crate::model::number::{Grouped, NumberFault, parse_whole};
use crate::model::refusal::Refusal;

#[test]
fn a_typed_number_may_have_spaces_a_plus_and_groups_of_three() {
    for text in [
        "1000",
        " 1000 ",
        "+1000",
        "1,000",
        "1_000",
        "01000",
        "1 000",
        "1\u{202f}000",
        "1'000",
        "１０００",
        "１，０００",
        "1e3",
        "1k",
        "1 K",
        "0.001m",
    ] {
        assert_eq!(parse_whole(text), Ok(1000), "{text}");
    }
}

#[test]
fn anything_else_is_refused_with_its_kind_of_fault() {
    for text in ["1,5", "1,00", "0,500", "1.5", "1.2345k", "1/2", "1000,000"] {
        assert_eq!(parse_whole(text), Err(NumberFault::Fractional), "{text}");
    }
    for text in
        ["", "+", ",", "1 00", "1_0", "k", "1e", "1e-3", "1kk", "1.2.3e9", "++1", "٣", "1,,000"]
    {
        assert_eq!(parse_whole(text), Err(NumberFault::NotANumber), "{text}");
    }
    assert_eq!(["1.000", "1.000.000"].map(parse_whole), [Err(NumberFault::Ambiguous); 2]);
    assert_eq!(["1e20", "1e4000000000"].map(parse_whole), [Err(NumberFault::TooLarge); 2]);
    assert_eq!(parse_whole("-1"), Err(NumberFault::Negative));
    assert_eq!(parse_whole("18446744073709551616"), Err(NumberFault::TooLarge));
}

#[test]
fn figures_are_grouped_before_the_point_only() {
    let shown =
        ["0", "999", "1000", "100000", "1234567.8912"].map(|text| Grouped(text).to_string());
    assert_eq!(shown, ["0", "999", "1,000", "100,000", "1,234,567.8912"]);
}

#[test]
fn a_chance_is_exactly_what_was_written() {
    let read = |text: &str| {
        text.parse::<Chance>().map(|chance| (chance.numerator(), chance.denominator()))
    };
    assert_eq!(
        ["0.37", "1/3", "12.5 %", ".5", "1", "0.0"].map(read),
        [(37, 100), (1, 3), (1, 8), (1, 2), (1, 1), (0, 1)].map(Ok)
    );
    for text in ["", "1.1", "-0.5", "1/0", "0/0", "3/2", "half", "nan", "101%", "."] {
        assert_eq!(read(text), Err(Refusal::NotAChance), "{text}");
    }
    assert_eq!(
        ["0,5", "0,7", ",25", "0,375", "12,5 %", "1/1,000"].map(read),
        [(1, 2), (7, 10), (1, 4), (3, 8), (1, 8), (1, 1000)].map(Ok)
    );
    assert_eq!(read("0.1234567891"), Err(Refusal::ChanceTooFine));
}

#[test]
fn a_chance_steps_in_twentieths_and_stops_at_the_ends() {
    let step = |text: &str, up| text.parse::<Chance>().unwrap().stepped(up).to_string();
    assert_eq!(step("0.5", true), "0.55");
    assert_eq!(step("1/3", true), "0.35");
    assert_eq!(step("1/3", false), "0.3");
    assert_eq!(step("1", true), "1");
    assert_eq!(step("0", false), "0");
}

#[test]
fn large_counts_are_read_as_people_write_them() {
    assert_eq!(
        ["1,00,000", "1e6", "10k", "2.5k", "1M", "1.5e3"].map(parse_whole),
        [100_000, 1_000_000, 10_000, 2500, 1_000_000, 1500].map(Ok)
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_a_number_that_reads_back_or_a_fault(
        text in prop_oneof!["[0-9０-９ ,._'/%ekKm+-]{0,24}", any::<String>()],
    ) {
        if let Ok(number) = parse_whole(&text) {
            let grouped = Grouped(number).to_string();
            prop_assert_eq!(parse_whole(&grouped), Ok(number));
            prop_assert_eq!(Grouped(format!("-{number}")).to_string(), format!("-{grouped}"));
        }
        if let Ok(chance) = text.parse::<Chance>() {
            prop_assert_eq!(chance.to_string().parse(), Ok(chance));
        }
    }
}

#[test]
fn an_amount_is_exact_to_two_places_and_a_whole_one_shows_none() {
    let shown = |text| Amount::parse(text).map(|amount| amount.to_string());
    assert_eq!(
        ["5.6", "2.50", ".05", "3.0", "5,000,000", "1,000.25"].map(shown),
        ["5.60", "2.50", "0.05", "3", "5,000,000", "1,000.25"].map(|text| Ok(text.into()))
    );
    for text in ["0.125", "1.000", "-0.5", "1.", "inf", "1.2.3"] {
        assert!(shown(text).is_err(), "{text}");
    }
    let ten_tenths: Amount = (0..10).map(|_| Amount::parse("0.1").unwrap()).sum();
    assert_eq!(ten_tenths, Amount::whole(1));
}

#[test]
fn a_typed_price_may_have_a_decimal_comma_or_a_currency_sign() {
    let read = |text| Amount::typed(text, Refusal::NotAPay).map(Amount::hundredths);
    for text in ["0,50", "0,5", ",5", "£0.50", "$.50", "0,50 €", "€ 0,50", "￥０．５０"] {
        assert_eq!(read(text), Ok(50), "{text}");
    }
    for text in ["1,500", "£1,500", "1,500.00", "1.500,00", "1 500,0", "1.5k"] {
        assert_eq!(read(text), Ok(150_000), "{text}");
    }
    for text in ["0,500", "1.500", "1,2,3", "1,500,00", "1.2,3", "£", "-£1", "1£2", "2e9"] {
        assert_eq!(read(text), Err(Refusal::NotAPay), "{text}");
    }
}

#[test]
fn a_price_in_pence_or_with_letters_is_told_what_to_write() {
    let refusal = |text| Amount::typed(text, Refusal::NotAPay).unwrap_err().to_string();
    for text in ["50p", "50 P", "50c", "50¢", "50 cents", "50 pence", "0.50p", "£0.50p"] {
        assert_eq!(refusal(text), "Write 0.50, not pence or cents.", "{text}");
    }
    assert!(refusal("150p").starts_with("Write 1.50,"));
    for text in ["5 kr", "EUR 0.50", "R5"] {
        assert!(refusal(text).starts_with("Leave out the letters"), "{text}");
    }
}
