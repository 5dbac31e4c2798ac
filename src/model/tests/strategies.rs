//! Random inputs for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::rules::Rules;

/// The same cases at every run. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more or others.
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

/// As it is written in a file.
fn amount() -> impl Strategy<Value = String> + Clone {
    let whole = prop_oneof![8 => 0..12u64, 2 => 0..=1_000_000u64, 1 => Just(1_000_000_000)]
        .prop_map(|number| number.to_string());
    prop_oneof![5 => whole, 1 => "[0-9][.][0-9]{1,2}"]
}

fn label() -> impl Strategy<Value = String> + Clone {
    prop_oneof![Just(String::new()), "[a-zA-Z =+\"\\\\]{1,40}", "[熊猫🧸é\u{301}אבй ]{1,40}"]
        .prop_map(|text| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")))
}

fn plinko() -> impl Strategy<Value = String> {
    let slots = prop::collection::vec((amount(), label()), 2..=27);
    let right =
        prop::sample::select(&["0.5", "0.5", "0", "1", "0.37", "\"1/3\"", "0.999999999"][..]);
    let price = prop::sample::select(&["0", "0", "1", "0.25"][..]);
    (slots, any::<bool>(), 1..=26u8, right, price).prop_map(|(slots, labelled, bounces, right, price)| {
        let (values, labels): (Vec<String>, Vec<String>) = slots.into_iter().unzip();
let values = values.join(", ");
        let prizes = if labelled { labels.join(", ") } else { String::new() };
        format!("[plinko]\nprice = {price}\nvalues = [{values}]\nprizes = [{prizes}]\nbounces = {bounces}\nright = {right}\n")
    })
}

fn keno() -> impl Strategy<Value = String> {
    (2..=100u8).prop_flat_map(|n| (Just(n), 1..=n, 1..=n.min(20), prop::collection::vec(amount(), 21))).prop_map(
        |(numbers, draws, spots, pays)| {
            let pays: Vec<String> = (0..=spots).zip(pays).map(|(hits, pay)| format!("{hits} = {pay}")).collect();
            let table = pays.join(", ");
            format!("[keno]\nnumbers = {numbers}\ndraws = {draws}\nspots = {spots}\n[keno.pays]\n{spots} = {{ {table} }}\n")
        },
    )
}

fn stall() -> impl Strategy<Value = String> {
    let prize = (label(), amount(), prop::option::of(0..4u8), amount());
    (label(), amount(), prop::collection::vec(prize, 0..=12)).prop_map(|(title, price, prizes)| {
        let prize = |(place, (label, from, stock, cost)): (usize, (String, _, Option<u8>, _))| {
            // The number keeps labels apart, and none is empty.
            let words: String = label.chars().filter(|letter| !"\"\\".contains(*letter)).take(38).collect();
            let stock = stock.map(|stock| format!("stock = {stock}\n")).unwrap_or_default();
            format!("[[stall.prizes]]\nlabel = \"{place}{words}\"\nfrom = {from}\ncost = {cost}\n{stock}")
        };
        format!("[stall]\ntitle = {title}\nprice = {price}\n{}", String::from_iter(prizes.into_iter().enumerate().map(prize)))
    })
}

/// Valid rules files, up to every limit.
pub fn rules_file() -> impl Strategy<Value = String> {
    (label(), 1..200u64, amount(), (0..30u8, prop_oneof![Just([1, 1, 1]), [0..4u64, 1..1001, 0..4]]), [amount(), amount(), amount(), amount(), amount()], plinko(), keno(), stall()).prop_map(
        |(name, spare, price, (over, weights), [sum, diagonal, row, column, corners], plinko, keno, stall)| {
            format!(
                "name = {name}\nstarting_credits = {}\n{plinko}{keno}{stall}[slots]\nprice = {price}\nsum_over = {over}\nweights = {weights:?}\n\
                 pays = {{ sum = {sum}, diagonal = {diagonal}, row = {row}, column = {column}, corners = {corners} }}\n",
                (price.parse::<f64>().unwrap().ceil() as u64 + spare).min(1_000_000_000)
            )
        },
    )
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![1 => Just(Rules::default()), 4 => rules_file().prop_map(|text| super::rules(&text))]
}
