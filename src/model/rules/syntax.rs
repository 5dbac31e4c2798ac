//! Explains a TOML syntax error in terms of what the writer probably did.

use super::fault::{Cause, CommonMistake, Fault, line_at};
use crate::model::number::narrow;

pub fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let line = line_at(text.as_bytes(), error.span().map_or(0, |span| span.start));
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let (code, message) = (outside_quotes(written), error.message());
    if let Some(line) = unclosed_list(text).filter(|_| message.contains("array")) {
        return Fault { line, cause: Cause::Mistake(CommonMistake::UnclosedList) };
    }
    let slip = stray_character(written, &code, message).or_else(|| wrong_value(&code, message));
    Fault { line, cause: slip.map_or_else(|| Cause::NotToml(message.into()), Cause::Mistake) }
}

/// The line on which a `[` is left open.
fn unclosed_list(text: &str) -> Option<usize> {
    let mut open = Vec::new();
    for (number, code) in (1..).zip(text.lines().map(outside_quotes)) {
        open.extend(code.matches('[').map(|_| number));
        open.truncate(open.len().saturating_sub(code.matches(']').count()));
    }
    open.first().copied()
}

fn stray_character(written: &str, code: &str, message: &str) -> Option<CommonMistake> {
    let ends_text = message.contains("string") && written.contains('”');
    Some(if code.contains(['“', '”', '„', '‘', '’', '«', '»']) || ends_text {
        CommonMistake::CurlyQuotes
    } else if code.contains(|c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}') {
        CommonMistake::UnusualSpace
    } else if code.contains(|c| narrow(c) != c) {
        CommonMistake::FullWidth
    } else if code.starts_with("```") {
        CommonMistake::Backticks
    } else if code.contains(';') {
        CommonMistake::Semicolon
    } else if code.contains(':') && !code.contains('=') {
        CommonMistake::Colon
    } else if message.contains("duplicate") {
        CommonMistake::Duplicate
    } else {
        return None;
    })
}

fn wrong_value(code: &str, message: &str) -> Option<CommonMistake> {
    let (key, value) =
        code.split_once('=').map(|(key, value)| (key.trim().to_lowercase(), value.trim()))?;
    let is_list = value.starts_with('[');
    let between_digits = |mark| {
        value
            .as_bytes()
            .windows(3)
            .any(|three| three[1] == mark && three[0].is_ascii_digit() && three[2].is_ascii_digit())
    };
    let has_thousands = value
        .split(',')
        .skip(1)
        .any(|rest| rest.bytes().take_while(u8::is_ascii_digit).count() == 3);
    Some(
        if !is_list
            && (key.ends_with("values") || key.ends_with("prizes") || key.ends_with("weights"))
        {
            CommonMistake::ListWithoutBrackets
        } else if is_list && between_digits(b' ') {
            CommonMistake::ListWithoutCommas
        } else if key.ends_with("right") && between_digits(b',') {
            CommonMistake::DecimalComma
        } else if has_thousands && between_digits(b',') {
            CommonMistake::ThousandsComma
        } else if !is_list && between_digits(b',') {
            const WHOLE: [&str; 6] =
                ["credits", "bounces", "sum_over", "numbers", "draws", "spots"];
            if WHOLE.iter().any(|whole| key.ends_with(whole)) {
                CommonMistake::CommaInWholeNumber
            } else {
                CommonMistake::DecimalComma
            }
        } else if between_digits(b'/') || value.ends_with('%') {
            CommonMistake::UnquotedFraction
        } else if value.starts_with('.') {
            CommonMistake::BarePoint
        } else if ["must be quoted", "invalid boolean", "invalid float"]
            .iter()
            .any(|sign| message.contains(sign))
        {
            CommonMistake::UnquotedText
        } else {
            return None;
        },
    )
}

/// The line without its quoted text and its comment.
fn outside_quotes(line: &str) -> String {
    let code: String = line.split('"').step_by(2).collect();
    code.split('#').next().unwrap_or_default().to_owned()
}
