//! Explains a TOML syntax error in terms of what the writer probably did.

use std::ops::Range;

use super::fault::{Cause, CommonMistake, Fault, line_at};
use super::meant::{ValueKind, bare_value};
use crate::model::number::narrow;

/// The keys whose value is a list.
const LISTS: [&str; 3] = ["values", "prizes", "weights"];

/// Returns the likely cause of an error. Only its position is taken from the parser, whose wording
/// may change.
pub fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let span = error.span().unwrap_or_default();
    let line = line_at(text.as_bytes(), span.start);
    if let Some(opened) = unclosed_list(text)
        && opened <= line
    {
        return Fault { line: opened, cause: Cause::Mistake(CommonMistake::UnclosedList) };
    }
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let mistake = if let Some(stray) = stray_character(written) {
        Some(stray)
    } else if is_repeated_key(text, &span) {
        Some(CommonMistake::Duplicate)
    } else if let Some(cause) = wrong_kind(text, span.start) {
        return Fault { line, cause };
    } else {
        wrong_value(written, text.get(span).unwrap_or_default())
    };
    let cause = match mistake {
        Some(mistake) => Cause::Mistake(mistake),
        None => Cause::NotToml(error.message().into()),
    };
    Fault { line, cause }
}

/// Returns the number of the line on which a list is opened and never closed.
fn unclosed_list(text: &str) -> Option<usize> {
    let mut open = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let code = outside_quotes(line);
        let is_heading = open.is_empty() && !code.contains('=');
        if !is_heading {
            open.extend(code.matches('[').map(|_| number));
            open.truncate(open.len().saturating_sub(code.matches(']').count()));
        }
    }
    open.first().copied()
}

/// Returns the mistake of a line that has a character which TOML does not allow there.
fn stray_character(written: &str) -> Option<CommonMistake> {
    let code = outside_quotes(written);
    let has_open_quote = written.matches('"').count() % 2 == 1;
    let is_closed_by_curly_quote = has_open_quote && written.contains('”');
    if code.contains(['“', '”', '„', '‘', '’', '«', '»']) || is_closed_by_curly_quote {
        Some(CommonMistake::CurlyQuotes)
    } else if code.contains(|c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}') {
        Some(CommonMistake::UnusualSpace)
    } else if code.contains(|c| narrow(c) != c) {
        Some(CommonMistake::FullWidth)
    } else if code.starts_with("```") {
        Some(CommonMistake::Backticks)
    } else if code.contains(';') {
        Some(CommonMistake::Semicolon)
    } else if code.contains(':') && !code.contains('=') {
        Some(CommonMistake::Colon)
    } else {
        None
    }
}

/// Returns whether the parser points at a key or a heading that has come before.
fn is_repeated_key(text: &str, span: &Range<usize>) -> bool {
    let (Some(before), Some(name), Some(after)) =
        (text.get(..span.start), text.get(span.clone()), text.get(span.end..))
    else {
        return false;
    };
    let line_so_far = before.rsplit('\n').next().unwrap_or_default();
    let is_key = after.trim_start().starts_with('=');
    let is_heading = line_so_far.trim_start().starts_with('[') && after.starts_with(']');
    !name.is_empty() && (is_key || is_heading) && before.contains(name)
}

/// Explains the value at `offset`, if it is a word, a sum of money or the like with no quotes.
fn wrong_kind(text: &str, offset: usize) -> Option<Cause> {
    let (before, after) = text.split_at_checked(offset)?;
    let (keys, value_so_far) = before.rsplit_once('=')?;
    let key = last_key(keys).to_lowercase();
    let is_in_list = value_so_far.trim_start().starts_with('[') && !value_so_far.contains(']');
    let is_in_table = keys.rsplit('\n').next()?.contains('{');
    if !is_in_list && (LISTS.contains(&key.as_str()) || value_so_far.contains('\n')) {
        return None;
    }

    // A comma ends a value only inside brackets. Elsewhere it is a part of one, as in `0,50 €`.
    let is_enclosed = is_in_list || is_in_table;
    let is_edge = |c: char| "#\n".contains(c) || (is_enclosed && ",[]{}".contains(c));
    let start = value_so_far.rsplit(is_edge).next()?;
    let end = after.split(is_edge).next()?;
    let value = format!("{start}{end}");
    let value = value.trim();

    // Bare figures have advice of their own, about commas, points and fractions.
    let is_figures = |signs: &str| value.chars().all(|c| c.is_ascii_digit() || signs.contains(c));
    let has_other_advice = match ValueKind::of(&key)? {
        ValueKind::Text | ValueKind::Switch => value.is_empty(),
        ValueKind::Chance => is_figures("., /%"),
        ValueKind::Whole | ValueKind::Amount => is_figures("., "),
    };
    if has_other_advice || value.starts_with(['"', '\'', '[', '{']) || value.contains('=') {
        return None;
    }
    bare_value(&key, value)
}

/// Returns the key that some text ends with, as `price` in `stall.price`.
fn last_key(text: &str) -> &str {
    let mut words = text.trim_end().rsplit(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().unwrap_or_default()
}

/// Returns the likely mistake in the value on a line. `culprit` is the text that the parser points
/// at.
fn wrong_value(written: &str, culprit: &str) -> Option<CommonMistake> {
    let code = outside_quotes(written);
    let (key, value) = code.split_once('=')?;
    let key = key.trim().to_lowercase();
    let value = value.trim();
    let is_list = value.starts_with('[');
    let is_whole = ValueKind::of(last_key(&key)) == Some(ValueKind::Whole);
    let has_comma = is_between_digits(b',', value);
    let is_bare_word = culprit.contains(|c: char| c.is_alphabetic() || !c.is_ascii());

    if !is_list && LISTS.iter().any(|list| key.ends_with(list)) {
        Some(CommonMistake::ListWithoutBrackets)
    } else if is_list && is_between_digits(b' ', value) {
        Some(CommonMistake::ListWithoutCommas)
    } else if has_comma && key.ends_with("right") {
        Some(CommonMistake::DecimalComma)
    } else if has_comma && has_group_of_thousands(value) {
        Some(CommonMistake::ThousandsComma)
    } else if has_comma && !is_list && is_whole {
        Some(CommonMistake::CommaInWholeNumber)
    } else if has_comma && (!is_list || value.contains(",0")) {
        Some(CommonMistake::DecimalComma)
    } else if is_between_digits(b'/', value) || value.ends_with('%') {
        Some(CommonMistake::UnquotedFraction)
    } else if value.starts_with('.') {
        Some(CommonMistake::BarePoint)
    } else if is_bare_word && value.contains(culprit) {
        Some(CommonMistake::UnquotedText)
    } else {
        None
    }
}

fn is_between_digits(mark: u8, value: &str) -> bool {
    let is_match =
        |three: &[u8]| three[0].is_ascii_digit() && three[1] == mark && three[2].is_ascii_digit();
    value.as_bytes().windows(3).any(is_match)
}

/// Returns whether some comma is followed by exactly three digits.
fn has_group_of_thousands(value: &str) -> bool {
    let mut after_commas = value.split(',').skip(1);
    after_commas.any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3)
}

/// Returns the line without its quoted text and its comment.
fn outside_quotes(line: &str) -> String {
    let code: String = line.split('"').step_by(2).collect();
    code.split('#').next().unwrap_or_default().to_owned()
}
