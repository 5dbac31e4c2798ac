//! The working of the Galton board, as a textbook sets out the binomial distribution.

use super::figures::decimal;
use crate::model::games::chance::Chance;
use crate::model::games::galton::{Galton, paths};

pub const FORMULA: &str = "C(n,k) x p^k x q^(n-k)";

/// Returns the formula with the numbers of one bin put in, as in `20 x 0.7^3 x 0.3^3`.
pub fn term(galton: Galton, bin: u8) -> String {
    let rights = power(galton.right, bin);
    let lefts = power(galton.right.complement(), galton.rows() - bin);
    format!("{} x {rights} x {lefts}", paths(galton.rows(), bin))
}

fn power(chance: Chance, exponent: u8) -> String {
    let base = chance.to_string();
    if base.contains('/') { format!("({base})^{exponent}") } else { format!("{base}^{exponent}") }
}

/// Returns the same as [`term`] in words, for a screen reader.
pub fn spoken_term(galton: Galton, bin: u8) -> String {
    let n = galton.rows();
    let p = galton.right;
    let q = p.complement();
    let lefts = n - bin;
    format!(
        "that is {n} choose {bin}, times {p} to the power {bin}, times {q} to the power {lefts}"
    )
}

/// Says what the letters stand for, and works out the mean and the variance from them.
pub fn moments(galton: Galton) -> Vec<String> {
    let n = galton.rows();
    let p = galton.right;
    let q = p.complement();
    let mean = f64::from(n) * p.to_float();
    let variance = mean * q.to_float();
    vec![
        format!("Bin k has C(n,k) paths, and n = {n}, p = {p} and q = {q}."),
        format!("The mean is np = {n} x {p} = {}.", decimal(mean)),
        format!("The variance is npq = {n} x {p} x {q} = {}.", decimal(variance)),
    ]
}
