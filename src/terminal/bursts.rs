//! Recognises pastes and replies on a Windows console, which hands them over as keys. Their speed
//! gives them away.

use crossterm::event::{Event, KeyCode};

use super::console_events::translate;
use super::questions::SIXEL_FEATURE;
use crate::ui::input::event::{Input, Key, TerminalReply};

const REPLY_START: [Input; 2] = [Input::Key(Key::Char('[')), Input::Key(Key::Char('?'))];
const REPLY_END: Input = Input::Key(Key::Char('c'));

/// Turns bursts of a console's events into inputs.
#[derive(Default)]
pub struct BurstDecoder {
    /// The key that has gone down and not come up, so that another press of it is a repeat.
    held_key: Option<KeyCode>,
}

impl BurstDecoder {
    /// Takes events that came with next to no time between them.
    pub fn decode(&mut self, events: Vec<Event>) -> Vec<Input> {
        let mut inputs: Vec<Input> = events.iter().cloned().filter_map(translate).collect();
        let reply = take_reply(&mut inputs);
        let paste = take_paste(&mut inputs);
        if reply.is_none() && paste.is_none() {
            return events.into_iter().filter_map(|event| self.mark_repeat(event)).collect();
        }
        // The characters of a reply go down and never come up, but nobody is holding them.
        self.held_key = None;
        inputs.extend(reply);
        inputs.extend(paste);
        inputs
    }

    /// Translates an event, as a repeat if its key was already down.
    fn mark_repeat(&mut self, event: Event) -> Option<Input> {
        let Event::Key(key) = event else { return translate(event) };
        let was_down = self.held_key == Some(key.code);
        self.held_key = key.is_press().then_some(key.code);
        match translate(event)? {
            Input::Key(key) if was_down => Some(Input::Repeat(key)),
            input => Some(input),
        }
    }
}

/// Takes out the keys that spell the console's attributes, and leaves any that were typed ahead.
fn take_reply(inputs: &mut Vec<Input>) -> Option<Input> {
    let start = inputs.windows(REPLY_START.len()).position(|pair| pair == REPLY_START)?;
    let end = start + inputs[start..].iter().position(|input| *input == REPLY_END)?;
    let fields: String =
        inputs[start + REPLY_START.len()..end].iter().filter_map(typed_character).collect();
    if !fields.chars().all(|letter| letter.is_ascii_digit() || letter == ';') {
        return None;
    }
    let has_esc = inputs[..start].last() == Some(&Input::Key(Key::Esc));
    inputs.drain(start - usize::from(has_esc)..=end);
    let sixel = fields.split(';').skip(1).any(|field| field.parse() == Ok(SIXEL_FEATURE));
    Some(Input::Reply(TerminalReply::Attributes { sixel }))
}

/// Takes out all the keys as one paste, if they type more than one character.
fn take_paste(inputs: &mut Vec<Input>) -> Option<Input> {
    let text: String = inputs.iter().filter_map(typed_character).collect();
    if text.chars().count() < 2 {
        return None;
    }
    inputs.retain(|input| !matches!(input, Input::Key(_)));
    Some(Input::Paste(text))
}

fn typed_character(input: &Input) -> Option<char> {
    match *input {
        Input::Key(Key::Enter) => Some('\r'),
        Input::Key(Key::Tab) => Some('\t'),
        Input::Key(key) => key.typed(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    /// What Windows Terminal answers when it is asked for its attributes, after the Esc.
    const ATTRIBUTES: &str = "[?61;4;6;7;14;21;22;23;24;28;32;42c";
    const HAS_SIXEL: Input = Input::Reply(TerminalReply::Attributes { sixel: true });

    fn event(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn down(code: KeyCode) -> Event {
        event(code, KeyEventKind::Press)
    }

    fn tap(code: KeyCode) -> Vec<Event> {
        vec![down(code), event(code, KeyEventKind::Release)]
    }

    /// Returns the events of a reply. `src/host/inputBuffer.cpp` in microsoft/terminal makes each
    /// character a key-down with virtual key 0, and no key-up. `parse_key_event_record` in
    /// crossterm 0.29 passes those on as presses, except for the Esc: it asks the keyboard's layout
    /// what key 0 types, and drops the event when the answer is nothing.
    fn written(text: &str) -> Vec<Event> {
        text.chars().map(KeyCode::Char).map(down).collect()
    }

    fn decode(events: Vec<Event>) -> Vec<Input> {
        BurstDecoder::default().decode(events)
    }

    #[test]
    fn no_part_of_the_consoles_reply_is_a_key_with_or_without_its_esc() {
        assert_eq!(decode(written(ATTRIBUTES)), [HAS_SIXEL]);
        assert_eq!(decode([vec![down(KeyCode::Esc)], written(ATTRIBUTES)].concat()), [HAS_SIXEL]);
        let without_sixel = Input::Reply(TerminalReply::Attributes { sixel: false });
        assert_eq!(decode(written("[?61;6;7;22;23;24;28;32;42c")), [without_sixel]);
    }

    #[test]
    fn a_reply_that_is_cut_short_presses_nothing() {
        for length in 2..ATTRIBUTES.len() {
            let part = &ATTRIBUTES[..length];
            assert_eq!(decode(written(part)), [Input::Paste(part.into())]);
        }
    }

    #[test]
    fn keys_on_either_side_of_a_reply_are_new_presses() {
        let mut decoder = BurstDecoder::default();
        let typed_ahead = [tap(KeyCode::Char('3')), written(ATTRIBUTES)].concat();
        assert_eq!(decoder.decode(typed_ahead), [Input::Key(Key::Char('3')), HAS_SIXEL]);
        assert_eq!(decoder.decode(tap(KeyCode::Char('c'))), [Input::Key(Key::Char('c'))]);
    }

    #[test]
    fn a_key_that_goes_down_again_without_coming_up_is_held() {
        let mut decoder = BurstDecoder::default();
        assert_eq!(decoder.decode(vec![down(KeyCode::Enter)]), [Input::Key(Key::Enter)]);
        assert_eq!(decoder.decode(Vec::new()), []);
        assert_eq!(decoder.decode(tap(KeyCode::Enter)), [Input::Repeat(Key::Enter)]);
        assert_eq!(decoder.decode(tap(KeyCode::Enter)), [Input::Key(Key::Enter)]);
    }

    #[test]
    fn a_burst_of_text_is_a_paste_and_one_key_is_a_key() {
        assert_eq!(decode(tap(KeyCode::Char('q'))), [Input::Key(Key::Char('q'))]);
        let line = [tap(KeyCode::Char('2')), tap(KeyCode::Enter)].concat();
        assert_eq!(decode(line), [Input::Paste("2\r".into())]);
        assert_eq!(decode(written("天天")), [Input::Paste("天天".into())]);
        assert_eq!(decode(written("[?] ice")), [Input::Paste("[?] ice".into())]);
        let arrows = [tap(KeyCode::Left), tap(KeyCode::Left)].concat();
        assert_eq!(decode(arrows), vec![Input::Key(Key::Left); 2]);
    }
}
