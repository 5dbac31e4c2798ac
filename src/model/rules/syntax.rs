//! Explains a TOML syntax error in terms of what the writer probably did.

use super::Fault;

pub const DECIMAL_COMMA: &str = "This looks like a decimal comma. Use a point: 0.5.";

pub fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let Fault { line, .. } =
        Fault::at(text.as_bytes(), error.span().map_or(0, |span| span.start), "");
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let (code, message) = (outside_quotes(written), error.message());
    if let Some(line) = unclosed_list(text).filter(|_| message.contains("array")) {
        return Fault { line, cause: "This list is never closed. End it with ].".into() };
    }
    let cause = stray_character(written, &code, message).or_else(|| wrong_value(&code, message));
    Fault {
        line,
        cause: cause.map_or_else(|| format!("This is not valid TOML: {message}."), str::to_owned),
    }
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

fn stray_character(written: &str, code: &str, message: &str) -> Option<&'static str> {
    let ends_text = message.contains("string") && written.contains('”');
    Some(if code.contains(['“', '”', '„', '‘', '’', '«', '»']) || ends_text {
        "Curly quotes cannot start or end text. Type straight ones: \"like this\"."
    } else if code.contains(|c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}') {
        "There is an unusual space here, perhaps pasted in. Type an ordinary one."
    } else if code.starts_with("```") {
        "These backticks came along when the text was copied. Delete their lines."
    } else if code.contains(';') {
        "A semicolon has no meaning here. Separate values with commas, and start a comment with #."
    } else if code.contains(':') && !code.contains('=') {
        "A colon has no meaning here. Write key = value."
    } else if message.contains("duplicate") {
        "This is set twice. Keep only one."
    } else {
        return None;
    })
}

fn wrong_value(code: &str, message: &str) -> Option<&'static str> {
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
    Some(if !is_list && (key.ends_with("values") || key.ends_with("prizes")) {
        "A list goes in square brackets: [1, 2, 3]."
    } else if is_list && between_digits(b' ') {
        "Put commas between the values of a list: [1, 2, 3]."
    } else if key.ends_with("right") && between_digits(b',') {
        DECIMAL_COMMA
    } else if has_thousands && between_digits(b',') {
        "A number cannot have a comma in it. Write 1000 or 1_000."
    } else if !is_list && between_digits(b',') {
        "This looks like a decimal comma, but only a whole number will do here."
    } else if between_digits(b'/') || value.ends_with('%') {
        "A fraction or a percentage needs quotes: \"1/3\" or \"50%\"."
    } else if value.starts_with('.') {
        "A decimal needs a digit before its point: 0.5."
    } else if ["must be quoted", "invalid boolean", "invalid float"]
        .iter()
        .any(|sign| message.contains(sign))
    {
        "Text needs straight quotes around it: \"like this\". A number is digits alone."
    } else {
        return None;
    })
}

/// The line without its quoted text and its comment.
fn outside_quotes(line: &str) -> String {
    let code: String = line.split('"').step_by(2).collect();
    code.split('#').next().unwrap_or_default().to_owned()
}
