//! Recognises pastes and replies on a Windows console, which hands them over as keys. Their speed
//! gives them away.

use crate::ui::input::event::{Input, Key, TerminalReply};

/// Turns keys that came with next to no time between them into one paste or one reply.
pub fn gather(mut inputs: Vec<Input>) -> Vec<Input> {
    let text: String = inputs.iter().filter_map(typed_character).collect();
    if text.chars().count() < 2 {
        return inputs;
    }
    inputs.retain(|input| !matches!(input, Input::Key(_)));
    inputs.push(reply_or_paste(text));
    inputs
}

fn typed_character(input: &Input) -> Option<char> {
    match *input {
        Input::Key(Key::Enter) => Some('\r'),
        Input::Key(Key::Tab) => Some('\t'),
        Input::Key(key) => key.typed(),
        Input::Repeat(_)
        | Input::Mouse(..)
        | Input::Paste(_)
        | Input::Reply(_)
        | Input::Resize(..) => None,
    }
}

fn reply_or_paste(text: String) -> Input {
    const SIXEL_FEATURE: &str = "4";
    let attributes = text.strip_prefix("[?").and_then(|reply| reply.strip_suffix('c'));
    match attributes {
        Some(fields) => {
            let sixel = fields.split(';').skip(1).any(|field| field == SIXEL_FEATURE);
            Input::Reply(TerminalReply::Attributes { sixel })
        }
        None => Input::Paste(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_text_is_a_paste_or_a_reply_and_one_key_is_a_key() {
        let key = |letter| if letter == '\r' { Key::Enter } else { Key::Char(letter) };
        let typed = |text: &str| -> Vec<Input> { text.chars().map(key).map(Input::Key).collect() };
        assert_eq!(gather(typed("q")), typed("q"));
        assert_eq!(gather(typed("2\r")), [Input::Paste("2\r".into())]);
        assert_eq!(gather(vec![Input::Key(Key::Left); 2]), vec![Input::Key(Key::Left); 2]);
        let reply = [vec![Input::Key(Key::Esc)], typed("[?61;4;6c")].concat();
        assert_eq!(gather(reply), [Input::Reply(TerminalReply::Attributes { sixel: true })]);
    }
}
