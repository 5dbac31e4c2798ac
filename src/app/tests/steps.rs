//! The steps of a script, such as `"keno quick-pick enter wait:9"`.
//!
//! Steps are separated by spaces. Each is one of these:
//!
//! - a name from [`NAMED_KEYS`], which presses that key;
//! - `type:joe`, which presses each character after the colon in turn;
//! - `wait:1.5`, which lets that many seconds pass;
//! - a single character, for a test that is about that very key.

use crate::ui::input::event::Key;

/// The key that each name presses. A key has one name for each thing that it does.
const NAMED_KEYS: &[(&str, Key)] = &[
    // Keys that go by their own names.
    ("enter", Key::Enter),
    ("space", Key::SPACE),
    ("esc", Key::Esc),
    ("tab", Key::Tab),
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("home", Key::Home),
    ("end", Key::End),
    ("delete", Key::Delete),
    ("backspace", Key::Backspace),
    ("ctrl-a", Key::Ctrl('a')),
    ("ctrl-e", Key::Ctrl('e')),
    ("ctrl-k", Key::Ctrl('k')),
    ("ctrl-u", Key::Ctrl('u')),
    ("ctrl-w", Key::Ctrl('w')),
    ("ctrl-c", Key::Ctrl('c')),
    // The menu.
    ("plinko", Key::Char('1')),
    ("slots", Key::Char('2')),
    ("keno", Key::Char('3')),
    ("galton", Key::Char('g')),
    ("tour", Key::Char('t')),
    ("party", Key::Char('y')),
    ("more", Key::Char('m')),
    ("workshop", Key::Char('w')),
    ("set-up-stall", Key::Char('a')),
    ("records", Key::Char('r')),
    // Shortcuts that several screens share.
    ("help", Key::Char('?')),
    ("settings", Key::Char('s')),
    ("sound", Key::Char('v')),
    ("quit", Key::Char('q')),
    ("odds", Key::Char('o')),
    ("pause", Key::Char('p')),
    ("step", Key::Char('.')),
    ("next-speed", Key::Char('f')),
    ("how-many", Key::Char('n')),
    ("predict", Key::Char('x')),
    ("reveal", Key::Char('x')),
    ("guess", Key::Char('g')),
    ("yes", Key::Char('y')),
    ("no", Key::Char('n')),
    // Plinko, the Galton board and the Tour.
    ("slot-0", Key::Char('0')),
    ("slot-6", Key::Char('6')),
    ("slot-8", Key::Char('8')),
    ("multi", Key::Char('m')),
    ("endless", Key::Char('a')),
    ("more-rows", Key::Char(']')),
    ("lean-left", Key::Char('-')),
    ("triangle", Key::Char('t')),
    ("curve", Key::Char('b')),
    ("hint", Key::Char('h')),
    // Slots and Keno.
    ("other-machine", Key::Char('c')),
    ("quick-pick", Key::Char('r')),
    ("clear-ticket", Key::Char('c')),
    ("wager", Key::Char('w')),
    ("raise-wager", Key::Char('+')),
    ("fewer-spots", Key::Char('[')),
    ("more-spots", Key::Char(']')),
    // The odds lab.
    ("trials-1", Key::Char('1')),
    ("trials-100", Key::Char('2')),
    ("trials-10000", Key::Char('3')),
    ("trials-1000000", Key::Char('4')),
    ("working", Key::Char('w')),
    ("mark-range", Key::Char('m')),
    ("add-counts", Key::Char('a')),
    ("totals", Key::Char('t')),
    ("find-range", Key::Char('f')),
    ("crowd", Key::Char('r')),
    ("close-odds", Key::Char('o')),
    // The workshop and the stall's set-up.
    ("next-game", Key::Char('g')),
    ("list-rules", Key::Char('r')),
    ("save-rules", Key::Ctrl('s')),
    ("open-stall", Key::Char('t')),
    ("make-stock-last", Key::Char('m')),
    // The stall.
    ("any-key", Key::Char('x')),
    ("operator", Key::Ctrl('o')),
    ("next-turn", Key::Ctrl('g')),
];

/// One thing that a script does.
pub enum Step {
    Press(Key),
    Wait { seconds: f64 },
}

/// Returns the steps of a script, in order.
pub fn parse(script: &str) -> Vec<Step> {
    let mut steps = Vec::new();
    for word in script.split_whitespace() {
        if let Some(seconds) = word.strip_prefix("wait:") {
            steps.push(Step::Wait { seconds: seconds.parse().unwrap() });
        } else if let Some(text) = word.strip_prefix("type:") {
            steps.extend(text.chars().map(Key::Char).map(Step::Press));
        } else {
            steps.push(Step::Press(key_named(word)));
        }
    }
    steps
}

/// Returns the key that a name or a single character stands for.
pub fn key_named(name: &str) -> Key {
    if let Some(&(_, key)) = NAMED_KEYS.iter().find(|&&(known, _)| known == name) {
        return key;
    }
    match name.parse() {
        Ok(character) => Key::Char(character),
        Err(_) => panic!("there is no step called {name:?}"),
    }
}
