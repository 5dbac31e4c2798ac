//! Removes things from a TOML file, and leaves their comments where they stood.

use toml_edit::{Array, ArrayOfTables, Item, RawString, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

/// Returns the spaces and comments that stand at one place in a file.
pub fn spacing(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().into()
}

/// Returns the comments in a piece of TOML, each as a whole line.
fn comments_in(text: &str) -> String {
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    let spans = comments.map(|comment| comment.span());
    spans.map(|span| text[span.start()..span.end()].to_owned() + "\n").collect()
}

/// Removes the last item of a list.
pub fn pop_item(list: &mut Array) {
    let Some(last) = list.len().checked_sub(1) else { return };
    let removed = list.remove(last).to_string() + &spacing(Some(list.trailing()));
    let comments = comments_in(&removed);
    if !comments.is_empty() {
        // A comment straight after the comma is about the item before, and stays beside it.
        let starts_with_comment = removed.trim_start_matches([' ', '\t']).starts_with('#');
        let gap = if starts_with_comment { " " } else { "\n" };
        list.set_trailing(format!("{gap}{comments}"));
    }
}

/// Removes the last of some tables with headings. Its comments follow the table before it. If there
/// is none, they are returned.
pub fn pop_table(tables: &mut ArrayOfTables) -> String {
    let Some(last) = tables.len().checked_sub(1) else { return String::new() };
    let removed = tables.remove(last);
    let above = spacing(removed.decor().prefix());
    let beside = spacing(removed.decor().suffix());
    let comments = comments_in(&format!("{above}{beside}\n{removed}"));
    let values = tables.iter_mut().flat_map(|table| table.iter_mut());
    match values.filter_map(|(_, item)| item.as_value_mut()).last() {
        Some(value) => {
            add_below(value, comments.trim_end());
            String::new()
        }
        None => comments,
    }
}

/// Removes a key from a table that has other keys too.
pub fn remove_key(table: &mut dyn TableLike, key: &str, is_in_braces: bool) {
    let Some(place) = table.iter().position(|(written, _)| written == key) else { return };
    let above = spacing(table.key(key).and_then(|key| key.leaf_decor().prefix()));
    let Some(removed) = table.remove(key) else { return };
    let comments = comments_in(&format!("{above}{removed}"));
    if comments.is_empty() {
        return;
    }
    if let Some((mut next, _)) = table.iter_mut().nth(place) {
        let gap = if is_in_braces { "\n" } else { "" };
        let own = spacing(next.leaf_decor().prefix());
        next.leaf_decor_mut().set_prefix(format!("{gap}{comments}{own}"));
        return;
    }
    if let Some((_, Item::Value(last))) = table.iter_mut().last() {
        // Only under a heading is a value followed by a line break of its own.
        add_below(last, if is_in_braces { &comments } else { comments.trim_end() });
    }
}

/// Adds lines of comments under a value.
fn add_below(value: &mut Value, comments: &str) {
    if !comments.is_empty() {
        let own = spacing(value.decor().suffix());
        value.decor_mut().set_suffix(format!("{own}\n{comments}"));
    }
}
