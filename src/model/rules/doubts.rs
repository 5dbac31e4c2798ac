//! Finds what is valid in a rules file, and yet may not be what its writer meant.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::decode::decode;
use super::fault::{Cause, Fault};
use super::node::TomlNode;
use crate::model::label::Label;

/// Returns the warnings for a rules file. A file that cannot be parsed has none.
pub fn doubts(bytes: &[u8]) -> Vec<Fault> {
    let text = decode(bytes).unwrap_or_default();
    let Ok(table) = DeTable::parse(&text) else { return Vec::new() };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    within(&TomlNode::root(&text, &root), &text)
}

/// Returns the warnings for a value and for everything inside it.
fn within(node: &TomlNode, text: &str) -> Vec<Fault> {
    if let Ok(entries) = node.entries() {
        entries.iter().flat_map(|entry| within(entry, text)).collect()
    } else if let Ok(items) = node.items() {
        let doubts = [thousands_comma(&items, text), decimal_comma(&items, text)];
        doubts.into_iter().flatten().collect()
    } else {
        Vec::new()
    }
}

/// Finds a number such as `1,000` that a list reads as two items. The sign of one is a comma with
/// no space before three digits, in a list that has spaces after other commas.
fn thousands_comma(items: &[TomlNode], text: &str) -> Option<Fault> {
    if items.windows(2).all(|pair| has_bare_comma(&pair[0], &pair[1], text)) {
        return None;
    }
    let pair = items.windows(2).find(|pair| {
        has_bare_comma(&pair[0], &pair[1], text)
            && (1..=3).contains(&digits(&pair[0], text))
            && digits(&pair[1], text) == 3
    })?;
    Some(pair[0].fault(Cause::SplitByComma { written: written(pair, text), values: items.len() }))
}

/// Finds a pay such as `5,6` that a list reads as two items. The sign of one is two numbers that a
/// bare comma joins and spaces set off.
fn decimal_comma(items: &[TomlNode], text: &str) -> Option<Fault> {
    if items.first()?.key != "values" {
        return None;
    }
    let runs: Vec<&[TomlNode]> =
        items.chunk_by(|first, second| has_bare_comma(first, second, text)).collect();
    if runs.len() < 2 || runs.iter().any(|run| run.len() > 2) {
        return None;
    }
    let pair = runs.into_iter().find(|run| match run {
        [whole, places] => digits(whole, text) > 0 && (1..=2).contains(&digits(places, text)),
        _ => false,
    })?;
    let cause = Cause::SplitByDecimalComma { written: written(pair, text), values: items.len() };
    Some(pair[0].fault(cause))
}

fn has_bare_comma(first: &TomlNode, second: &TomlNode, text: &str) -> bool {
    &text[first.span().end..second.span().start] == ","
}

/// Returns the length of an item that is nothing but digits, and 0 for any other.
fn digits(item: &TomlNode, text: &str) -> usize {
    let written = &text[item.span()];
    if written.bytes().all(|byte| byte.is_ascii_digit()) { written.len() } else { 0 }
}

/// Returns two neighbouring items as the file has them.
fn written(pair: &[TomlNode], text: &str) -> Label {
    Label::lossy(&text[pair[0].span().start..pair[1].span().end])
}
