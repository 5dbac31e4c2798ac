//! Turns a terminal's bytes into keys, clicks, pastes and replies, however they are split.
//!
//! crossterm's own reader takes some replies for keys, and waits for ever on a broken sequence.

use super::sequences::{self, ESC};
use super::token::Token;
use crate::cues::time::RealTime;
use crate::ui::input::event::{Input, Key};

/// How long the rest of a sequence may lag behind its Esc on a slow link.
const ESC_LAG: RealTime = RealTime(0.05);
/// After this long, a sequence that has begun is given up.
const SEQUENCE_LAG: RealTime = RealTime(1.0);
/// After this long, a paste with no end gives way to anything as short as a key.
const PASTE_TIME: RealTime = RealTime(1.5);
/// A read of up to this many bytes may be a single key.
const LONGEST_KEY: usize = 8;
/// More of a paste than this is dropped.
const LONGEST_PASTE: usize = 8192;
const CTRL_C: &[u8] = b"\x03";
const PASTE_END: &[u8] = b"\x1b[201~";
/// The ways in which a reply, a mouse report or a paste goes on after its Esc. They are recognised
/// even if that Esc came so early that it was taken for a key.
const STRAY_STARTS: [&[u8]; 6] = [b"[?", b"[<", b"[0n", b"[6;", b"[200~", b"P>|"];

/// Holds the bytes of an unfinished sequence or paste until the rest comes, or is given up on.
#[derive(Default)]
pub struct Decoder {
    /// The start of a sequence or of a letter, or the last few bytes of a paste.
    pending: Vec<u8>,
    /// The text so far of a paste that has not ended.
    paste: Option<Vec<u8>>,
    /// The time at which the pending sequence or the paste began.
    began: RealTime,
    deadline: Option<RealTime>,
    /// Whether the last thing to expire was a lone Esc, with nothing read since.
    just_gave_up_esc: bool,
}

impl Decoder {
    /// Returns the time at which to call [`Self::expire`], if no more bytes have come by then.
    pub fn deadline(&self) -> Option<RealTime> {
        self.deadline
    }

    /// Takes the bytes of one read, and returns the inputs that they complete.
    pub fn feed(&mut self, bytes: &[u8], now: RealTime) -> Vec<Input> {
        let mut inputs = if self.is_broken_by(bytes, now) { self.expire() } else { Vec::new() };
        let is_stray = STRAY_STARTS.iter().any(|start| bytes.starts_with(start));
        if std::mem::take(&mut self.just_gave_up_esc) && is_stray {
            self.pending.push(ESC);
        }
        let is_new = self.pending.is_empty() && self.paste.is_none();
        self.pending.extend(bytes);
        let count_before = inputs.len();
        let was_pasting = self.paste.is_some();
        let has_used_bytes = self.take_whole(&mut inputs);
        // More text in the same paste does not restart the clock.
        let is_same_paste = was_pasting && inputs.len() == count_before;
        if is_new || (has_used_bytes && !is_same_paste) {
            self.began = now;
        }
        // Replies come in a row, so an Esc that follows one is no key.
        let follows_reply = matches!(inputs.last(), Some(Input::Reply(_)));
        self.deadline = match self.pending[..] {
            _ if self.paste.is_some() => Some(now + SEQUENCE_LAG),
            [] => None,
            [ESC] if !follows_reply => Some(now + ESC_LAG),
            _ => Some(self.began + SEQUENCE_LAG),
        };
        inputs
    }

    /// Gives up waiting for the rest, and returns what there is: a paste, the Esc key or nothing.
    pub fn expire(&mut self) -> Vec<Input> {
        let pending = std::mem::take(&mut self.pending);
        self.deadline = None;
        self.just_gave_up_esc = self.paste.is_none() && pending == [ESC];
        match self.paste.take() {
            Some(text) => vec![pasted(&[text, pending].concat())],
            None if self.just_gave_up_esc => vec![Input::Key(Key::Esc)],
            None => Vec::new(),
        }
    }

    /// Returns whether these bytes cannot be the rest of what is pending.
    fn is_broken_by(&self, bytes: &[u8], now: RealTime) -> bool {
        if self.deadline.is_some_and(|deadline| deadline < now) {
            return true;
        }
        match (&self.paste, &self.pending[..]) {
            (Some(_), _) => {
                bytes == CTRL_C || (now - self.began > PASTE_TIME && bytes.len() <= LONGEST_KEY)
            }
            // Alt and a key come in one read.
            (None, [ESC]) => !matches!(bytes.first(), Some(b'[' | b'O' | b'P')),
            (None, _) => false,
        }
    }

    /// Moves all that is complete from the pending bytes to `inputs`. Returns whether it used any.
    fn take_whole(&mut self, inputs: &mut Vec<Input>) -> bool {
        let mut used = 0;
        loop {
            let rest = &self.pending[used..];
            if let Some(text) = &mut self.paste {
                let end = rest.windows(PASTE_END.len()).position(|window| window == PASTE_END);
                let length = end.unwrap_or(rest.len().saturating_sub(PASTE_END.len()));
                let room = LONGEST_PASTE - text.len();
                text.extend(&rest[..length.min(room)]);
                used += length;
                if end.is_none() {
                    break;
                }
                used += PASTE_END.len();
                inputs.push(pasted(text));
                self.paste = None;
                continue;
            }
            let Some((length, token)) = sequences::first_token(rest) else { break };
            used += length;
            match token {
                Token::Input(input) => inputs.push(input),
                Token::Keys(keys) => inputs.extend(keys.into_iter().map(Input::Key)),
                Token::PasteBegins => self.paste = Some(Vec::new()),
                Token::Unknown => {}
            }
        }
        self.pending.drain(..used);
        used > 0
    }
}

fn pasted(text: &[u8]) -> Input {
    Input::Paste(String::from_utf8_lossy(text).into())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::layout::Position;

    use super::*;
    use crate::model::tests::strategies::seeded;
    use crate::ui::input::event::{Mouse, TerminalReply};

    const REPLIES: &[u8] =
        b"\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;20;10t\x1b[?1;0;256S\x1b[?2;0;1000;1000S\x1b[0n\x1b[?62;4c";

    /// Decodes some reads, each of which comes a number of seconds after the one before.
    fn decode<'a>(reads: impl IntoIterator<Item = (f64, &'a [u8])>) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut now = RealTime::ZERO;
        let mut inputs = Vec::new();
        for (gap, bytes) in reads {
            now = now + RealTime(gap);
            inputs.extend(decoder.feed(bytes, now));
        }
        [inputs, decoder.expire()].concat()
    }

    fn keys<const N: usize>(keys: [Key; N]) -> Vec<Input> {
        keys.map(Input::Key).into()
    }

    #[test]
    fn each_way_of_sending_a_key_is_read() {
        for (bytes, meant) in [
            ("\x1b\x1b[B", keys([Key::Esc, Key::Down])),
            ("\x1bOM\x1bOr\x1bOk", keys([Key::Enter, Key::Char('2'), Key::Char('+')])),
            ("\x1b\t\x1b[Z", keys([Key::BackTab; 2])),
            ("\x1bOP\x1b[11~\x1b[[A", keys([Key::F1; 3])),
            ("\x1bOA\x1b[1;5A", keys([Key::Up; 2])),
            (
                "\r\n\x7f\x08\x1b[3~",
                keys([Key::Enter, Key::Enter, Key::Backspace, Key::Backspace, Key::Delete]),
            ),
            ("\x1b[H\x1bOH\x1b[1~\x1b[7~", keys([Key::Home; 4])),
            ("\x1b[F\x1bOF\x1b[4~\x1b[8~", keys([Key::End; 4])),
            ("й\x0f\x1bq", keys([Key::Char('й'), Key::Ctrl('o'), Key::Other])),
            (
                "\x1b[57441;2u\x1b[47:63;2;63u\x1b[1089::99;5u\x1b[57417u\x1b[27u",
                keys([Key::Char('?'), Key::Ctrl('c'), Key::Left, Key::Esc]),
            ),
            ("\x1b[13;1:2u\x1b[1;1:2A", vec![Input::Repeat(Key::Enter), Input::Repeat(Key::Up)]),
            (
                "\x1b[13;1:1u\x1b[13;1:3u\x1b[99;5u",
                vec![
                    Input::Key(Key::Enter),
                    Input::Release(Key::Enter),
                    Input::Key(Key::Ctrl('c')),
                ],
            ),
            ("\x1b[1081::113;u", vec![Input::Letter { typed: 'й', place: 'q' }]),
            // Shift and the key of ß type a question mark on a German keyboard.
            ("\x1b[223:63:45;2;63u", keys([Key::Char('?')])),
            // These are Option-o on a Mac, AltGr-q on a German keyboard, and then Alt-q.
            ("\x1b[111;3;248u\x1b[113;7;64u", keys([Key::Char('ø'), Key::Char('@')])),
            ("\x1b[113;3u\x1b[113;3;113u\x1b[113:81;4;81u", keys([Key::Other; 3])),
            ("\x1b[0;;26085:26412u", keys([Key::Char('日'), Key::Char('本')])),
        ] {
            assert_eq!(decode([(0.0, bytes.as_bytes())]), meant, "{bytes:?}");
        }
    }

    #[test]
    fn each_way_of_sending_a_click_is_read() {
        let click =
            [Mouse::Press, Mouse::Release].map(|mouse| Input::Mouse(mouse, Position::new(4, 6)));
        for bytes in ["\x1b[<0;5;7M\x1b[<0;5;7m", "\x1b[32;5;7M\x1b[35;5;7M", "\x1b[M %'\x1b[M#%'"]
        {
            assert_eq!(decode([(0.0, bytes.as_bytes())]), click, "{bytes:?}");
        }
    }

    #[test]
    fn an_unfinished_sequence_or_paste_expires() {
        assert_eq!(decode([(0.0, &b"\x1b["[..]), (2.0, b"4")]), keys([Key::Char('4')]));
        let pasted_then = |key| vec![Input::Paste("ab".into()), Input::Key(key)];
        assert_eq!(decode([(0.0, &b"\x1b[200~ab"[..]), (2.0, b"4")]), pasted_then(Key::Char('4')));
        assert_eq!(
            decode([(0.0, &b"\x1b[200~ab"[..]), (0.1, b"\x03")]),
            pasted_then(Key::Ctrl('c'))
        );
    }

    #[test]
    fn replies_are_read_and_none_is_a_key_wherever_they_are_split() {
        let whole = decode([(9.0, REPLIES)]);
        assert_eq!(whole[0], Input::Reply(TerminalReply::Name("kitty(0.26.5)".into())));
        assert_eq!(whole.last(), Some(&Input::Reply(TerminalReply::Attributes { sixel: true })));
        for split in 2..REPLIES.len() {
            assert_eq!(
                decode([(9.0, &REPLIES[..split]), (0.5, &REPLIES[split..])]),
                whole,
                "{split}"
            );
        }
        let after_a_lone_esc = decode([(0.0, &REPLIES[..1]), (5.0, &REPLIES[1..])]);
        assert_eq!(after_a_lone_esc[1..], whole);
    }

    /// Returns a strategy for bytes that are made of pieces of sequences.
    fn garble() -> impl Strategy<Value = Vec<u8>> {
        let parts: &[&[u8]] = &[
            b"\x1b",
            b"\x1b[",
            b"\x1b[200~",
            b"\x1b[201",
            b"\x1bP>|",
            b"\x1b]1",
            b"\x1b_G",
            b"\x1bO",
            b"\x1b[M",
            b"\x1b[<",
            b"99999999999;",
            b":",
            b"u",
            b"M",
            b"t",
            b"\xf0\x9f",
        ];
        let part = prop_oneof![
            select(parts).prop_map(<[u8]>::to_vec),
            any::<u8>().prop_map(|byte| vec![byte])
        ];
        prop::collection::vec(part, 1..6).prop_map(|parts| parts.concat())
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn after_any_bytes_a_key_works_within_two_seconds_even_if_it_is_pressed_all_the_while(
            reads in prop::collection::vec((0.0..0.3, garble()), 1..8),
            presses in 1..40u32,
        ) {
            let garbled = reads.iter().map(|(gap, bytes)| (*gap, &bytes[..]));
            let pressing = (0..presses).map(|_| (2.0 / f64::from(presses), &b"4"[..]));
            let inputs = decode(garbled.chain(pressing));
            prop_assert_eq!(inputs.last(), Some(&Input::Key(Key::Char('4'))));
        }

        #[test]
        fn a_quick_link_may_split_the_bytes_anywhere(size in 1..9usize) {
            let others = "й\x1b[A\x1b[<0;5;7M\x1b[200~q 1\r\x1b[201~\x1bOM";
            let bytes = [REPLIES, others.as_bytes()].concat();
            let in_pieces = decode(bytes.chunks(size).map(|read| (0.01, read)));
            let at_once = decode([(0.0, &bytes[..])]);
            prop_assert_eq!(in_pieces, at_once);
        }
    }
}
