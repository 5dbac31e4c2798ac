//! Explains a TOML syntax error in terms of what the writer probably did.

use super::Fault;

pub fn explain(text: &str, error: &toml::de::Error) -> Fault {
    let offset = error.span().map_or(0, |span| span.start);
    let mut fault = Fault::at(text.as_bytes(), offset, "");
    let line = text.lines().nth(fault.line - 1).unwrap_or_default();
    fault.cause = match diagnose(line, error.message()) {
        Some(cause) => cause.to_owned(),
        None => format!("This is not valid TOML: {}.", error.message()),
    };
    fault
}

fn diagnose(line: &str, message: &str) -> Option<&'static str> {
    let code = outside_quotes(line);
    let value = code.split_once('=').map(|(_, value)| value.trim());
    let is_list = value.is_some_and(|value| value.contains(['[', '{']));
    let after_comma: Vec<usize> = (code.split(',').collect::<Vec<_>>().windows(2))
        .filter(|pair| pair[0].ends_with(|c: char| c.is_ascii_digit()))
        .map(|pair| pair[1].bytes().take_while(u8::is_ascii_digit).count())
        .collect();
    Some(
        if code.contains(['“', '”', '„', '‘', '’', '«', '»'])
            || (message.contains("string") && line.contains('”'))
        {
            "Curly quotes cannot start or end text. Type straight ones: \"like this\"."
        } else if code.contains(|c: char| (c.is_whitespace() && !c.is_ascii()) || c == '\u{200b}') {
            "There is an unusual space here, perhaps pasted in. Type an ordinary one."
        } else if code.starts_with("```") {
            "These backticks came along when the text was copied. Delete their lines."
        } else if message.contains("duplicate") {
            "This is set twice. Keep only one."
        } else if after_comma.contains(&3) {
            "A number cannot have a comma in it. Write 1000 or 1_000."
        } else if !is_list && after_comma.iter().any(|&digits| digits > 0) {
            "This looks like a decimal comma. Use a point: 0.5."
        } else if code.contains(';') {
            "A semicolon has no meaning here. Separate values with commas, and start a comment with #."
        } else if !is_list
            && value.is_some_and(|v| {
                v.starts_with(|c: char| c.is_ascii_digit()) && v.contains(['/', '%'])
            })
        {
            "A fraction or a percentage needs quotes: \"1/3\" or \"50%\"."
        } else if value.is_some_and(|value| value.starts_with('.')) {
            "A decimal needs a digit before its point: 0.5."
        } else if ["must be quoted", "invalid boolean", "invalid float"]
            .iter()
            .any(|sign| message.contains(sign))
        {
            "Text needs straight quotes around it: \"like this\". A number is digits alone."
        } else if value.is_none() && code.contains(':') {
            "A colon has no meaning here. Write key = value."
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
