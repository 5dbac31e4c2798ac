//! What is valid in a rules file, and yet may not be what its writer meant.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::decode::decode;
use super::fault::{Cause, Fault};
use super::node::TomlNode;
use crate::model::label::Label;

pub fn doubts(bytes: &[u8]) -> Vec<Fault> {
    let text = decode(bytes).unwrap_or_default();
    let Ok(table) = DeTable::parse(&text) else { return Vec::new() };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    within(&TomlNode::root(&text, &root), &text)
}

fn within(node: &TomlNode, text: &str) -> Vec<Fault> {
    match (node.entries(), node.items()) {
        (Ok(entries), _) => entries.iter().flat_map(|entry| within(entry, text)).collect(),
        (_, Ok(items)) => thousands_comma(&items, text).into_iter().collect(),
        _ => Vec::new(),
    }
}

/// A bare comma before three digits, in a list whose other commas have a space after them.
fn thousands_comma(items: &[TomlNode], text: &str) -> Option<Fault> {
    let is_bare = |pair: &[TomlNode]| &text[pair[0].span().end..pair[1].span().start] == ",";
    let digits = |item: &TomlNode| {
        Some(&text[item.span()])
            .filter(|item| item.bytes().all(|byte| byte.is_ascii_digit()))
            .map_or(0, str::len)
    };
    let is_suspect = |pair: &&[TomlNode]| {
        is_bare(pair) && (1..=3).contains(&digits(&pair[0])) && digits(&pair[1]) == 3
    };
    let pair = items.windows(2).find(is_suspect).filter(|_| !items.windows(2).all(is_bare))?;
    let written = Label::lossy(&text[pair[0].span().start..pair[1].span().end]);
    Some(pair[0].fault(Cause::SplitByComma { written, values: items.len() }))
}
