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
        thousands_comma(&items, text).into_iter().collect()
    } else {
        Vec::new()
    }
}

/// Finds a number such as `1,000` that a list reads as two items. The sign of one is a comma with
/// no space before three digits, in a list that has spaces after other commas.
fn thousands_comma(items: &[TomlNode], text: &str) -> Option<Fault> {
    let has_bare_comma = |pair: &[TomlNode]| &text[pair[0].span().end..pair[1].span().start] == ",";
    if items.windows(2).all(has_bare_comma) {
        return None;
    }
    let digits = |item: &TomlNode| {
        let written = &text[item.span()];
        if written.bytes().all(|byte| byte.is_ascii_digit()) { written.len() } else { 0 }
    };
    let pair = items.windows(2).find(|pair| {
        has_bare_comma(pair) && (1..=3).contains(&digits(&pair[0])) && digits(&pair[1]) == 3
    })?;
    let written = Label::lossy(&text[pair[0].span().start..pair[1].span().end]);
    Some(pair[0].fault(Cause::SplitByComma { written, values: items.len() }))
}
