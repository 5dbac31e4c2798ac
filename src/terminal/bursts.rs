//! A Windows console hands a paste, or a reply, over as keys. Their speed gives them away.

use crate::ui::input::event::{Input, Key, TerminalReply};

/// `inputs` came with next to no time between them.
pub fn gather(inputs: Vec<Input>) -> Vec<Input> {
    let letter = |input: &Input| match *input {
        Input::Key(Key::Enter) => Some('\r'),
        Input::Key(Key::Tab) => Some('\t'),
        Input::Key(key) => key.typed(),
        Input::Repeat(_)
        | Input::Mouse(..)
        | Input::Paste(_)
        | Input::Reply(_)
        | Input::Resize(..) => None,
    };
    let text: String = inputs.iter().filter_map(letter).collect();
    if text.chars().count() < 2 {
        return inputs;
    }
    let attributes = text.strip_prefix("[?").and_then(|reply| reply.strip_suffix('c'));
    let whole = match attributes {
        Some(fields) => Input::Reply(TerminalReply::Attributes {
            sixel: fields.split(';').skip(1).any(|field| field == "4"),
        }),
        None => Input::Paste(text),
    };
    inputs.into_iter().filter(|input| !matches!(input, Input::Key(_))).chain([whole]).collect()
}

#[test]
fn a_burst_of_text_is_a_paste_or_a_reply_and_one_key_is_a_key() {
    let typed =
        |text: &str| {
            Vec::from_iter(text.chars().map(|letter| {
                Input::Key(if letter == '\r' { Key::Enter } else { Key::Char(letter) })
            }))
        };
    assert_eq!(gather(typed("q")), typed("q"));
    assert_eq!(gather(typed("2\r")), [Input::Paste("2\r".into())]);
    assert_eq!(gather(vec![Input::Key(Key::Left); 2]), vec![Input::Key(Key::Left); 2]);
    let reply = [vec![Input::Key(Key::Esc)], typed("[?61;4;6c")].concat();
    assert_eq!(gather(reply), [Input::Reply(TerminalReply::Attributes { sixel: true })]);
}
