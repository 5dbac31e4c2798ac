//! Generates random inputs for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::effort::IS_THOROUGH;
use crate::model::rules::Rules;

/// Returns a configuration that tries the same cases at every run. `PROPTEST_CASES` and
/// `PROPTEST_RNG_SEED` ask for more or others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// Does the same for a test whose cases are slow. Only a thorough run tries as many as `cases`.
pub fn seeded_and_slow(cases: u32) -> ProptestConfig {
    seeded(if IS_THOROUGH { cases } else { cases / 30 })
}

/// Generates an amount, as it is written in a file.
fn amount() -> impl Strategy<Value = String> + Clone {
    let whole = prop_oneof![8 => 0..12u64, 2 => 0..=1_000_000u64, 1 => Just(1_000_000_000)]
        .prop_map(|number| number.to_string());
    prop_oneof![5 => whole, 1 => "[0-9][.][0-9]{1,2}"]
}

/// Generates a label in its quotes. It may be empty.
fn label() -> impl Strategy<Value = String> + Clone {
    prop_oneof![Just(String::new()), "[a-zA-Z =+\"\\\\]{1,40}", "[熊猫🧸é\u{301}אבй ]{1,40}"]
        .prop_map(|text| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
}

fn plinko() -> impl Strategy<Value = String> {
    let pockets = prop::collection::vec((amount(), label()), 2..=27);
    let right =
        prop::sample::select(&["0.5", "0.5", "0", "1", "0.37", "\"1/3\"", "0.999999999"][..]);
    let price = prop::sample::select(&["0", "0", "1", "0.25"][..]);
    let parts = (pockets, any::<bool>(), 1..=26u8, right, price);
    parts.prop_map(|(pockets, is_labelled, bounces, right, price)| {
        let (values, labels): (Vec<String>, Vec<String>) = pockets.into_iter().unzip();
        let values = values.join(", ");
        let prizes = if is_labelled { labels.join(", ") } else { String::new() };
        format!(
            "[plinko]\nprice = {price}\nvalues = [{values}]\nprizes = [{prizes}]\n\
             bounces = {bounces}\nright = {right}\n"
        )
    })
}

fn keno() -> impl Strategy<Value = String> {
    let parts = (2..=100u8).prop_flat_map(|numbers| {
        let draws = 1..=numbers;
        let spots = 1..=numbers.min(20);
        (Just(numbers), draws, spots, prop::collection::vec(amount(), 21))
    });
    parts.prop_map(|(numbers, draws, spots, pays)| {
        let pays: Vec<String> =
            (0..=spots).zip(pays).map(|(hits, pay)| format!("{hits} = {pay}")).collect();
        let table = pays.join(", ");
        format!(
            "[keno]\nnumbers = {numbers}\ndraws = {draws}\nspots = {spots}\n\
             [keno.pays]\n{spots} = {{ {table} }}\n"
        )
    })
}

fn stall() -> impl Strategy<Value = String> {
    let prize = (label(), amount(), prop::option::of(0..4u8), amount());
    let parts = (label(), amount(), prop::collection::vec(prize, 0..=12));
    parts.prop_map(|(title, price, prizes)| {
        let mut text = format!("[stall]\ntitle = {title}\nprice = {price}\n");
        for (place, (label, from, stock, cost)) in prizes.into_iter().enumerate() {
            let words: String =
                label.chars().filter(|letter| !"\"\\".contains(*letter)).take(38).collect();
            // The number keeps the labels apart, and keeps any from being empty.
            text += &format!("[[stall.prizes]]\nlabel = \"{place}{words}\"\n");
            text += &format!("from = {from}\ncost = {cost}\n");
            if let Some(stock) = stock {
                text += &format!("stock = {stock}\n");
            }
        }
        text
    })
}

/// Generates the text of a valid rules file, with values up to every limit.
pub fn rules_file() -> impl Strategy<Value = String> {
    let spare_credits = 1..200u64;
    let weights = prop_oneof![Just([1, 1, 1]), [0..4u64, 1..1001, 0..4]];
    let reels = (0..30u8, weights);
    let pays = [amount(), amount(), amount(), amount(), amount()];
    let parts = (label(), spare_credits, amount(), reels, pays, plinko(), keno(), stall());
    parts.prop_map(|(name, spare_credits, price, reels, pays, plinko, keno, stall)| {
        let (sum_over, weights) = reels;
        let [sum, diagonal, row, column, corners] = pays;
        let one_spin = price.parse::<f64>().unwrap().ceil() as u64;
        let credits = (one_spin + spare_credits).min(1_000_000_000);
        format!(
            "name = {name}\nstarting_credits = {credits}\n{plinko}{keno}{stall}\
             [slots]\nprice = {price}\nsum_over = {sum_over}\nweights = {weights:?}\n\
             pays = {{ sum = {sum}, diagonal = {diagonal}, row = {row}, \
             column = {column}, corners = {corners} }}\n"
        )
    })
}

/// Generates valid rules, which are the classic ones about one time in five.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![1 => Just(Rules::default()), 4 => rules_file().prop_map(|text| super::rules(&text))]
}
