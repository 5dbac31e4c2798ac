//! Reads a Windows console's events on a thread of its own.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::HostRequest;
use crate::model::label::is_control;
use crate::terminal::bursts;
use crate::terminal::wake::Wake;
use crate::ui::input::event::{Input, Key, Mouse};

/// How often the thread looks to see whether it has been told to stop.
const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(250);

/// The thread that reads the console, and sends its input to the render loop.
pub struct Reader {
    /// Dropping it tells the thread to stop.
    keep_going: Arc<()>,
    thread: JoinHandle<()>,
}

impl Reader {
    pub fn start(wakes: SyncSender<Wake>) -> io::Result<Self> {
        let keep_going = Arc::new(());
        let is_wanted = Arc::downgrade(&keep_going);
        let thread = thread::spawn(move || {
            let mut held_key = None;
            while is_wanted.strong_count() > 0
                && let Ok(inputs) = read_burst(&mut held_key)
            {
                for input in inputs {
                    let wake = match input {
                        Input::Resize(..) => Wake::Repaint,
                        input => Wake::Input(input, Instant::now()),
                    };
                    let _ = wakes.send(wake);
                }
            }
            let _ = wakes.send(Wake::Request(HostRequest::Quit));
        });
        Ok(Self { keep_going, thread })
    }

    /// Stops the thread, and returns once it will take no more input.
    pub fn stop(self) {
        drop(self.keep_going);
        let _ = self.thread.join();
    }
}

/// Reads one input, or a key and all that follows it faster than anyone can type. `held_key` is the
/// key that has gone down and not come up, so that another press of it is a repeat.
fn read_burst(held_key: &mut Option<KeyCode>) -> io::Result<Vec<Input>> {
    const FASTER_THAN_FINGERS: Duration = Duration::from_millis(4);
    let mut inputs = Vec::new();
    let mut timeout = STOP_CHECK_INTERVAL;
    while event::poll(timeout)? {
        let event = event::read()?;
        let Event::Key(key) = event else {
            inputs.extend(translate(event));
            break;
        };
        let is_repeat = *held_key == Some(key.code);
        *held_key = key.is_press().then_some(key.code);
        if let Some(key) = translate_key(key) {
            inputs.push(if is_repeat { Input::Repeat(key) } else { Input::Key(key) });
        }
        timeout = FASTER_THAN_FINGERS;
    }
    Ok(bursts::gather(inputs))
}

/// Does nothing, because a console never has reports that are still on their way.
pub fn drain(_ask: impl FnOnce() -> u64) {}

fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) => translate_key(key).map(Input::Key),
        Event::Mouse(mouse) => translate_mouse(mouse),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Resize(columns, rows) => Some(Input::Resize(columns, rows)),
        Event::FocusGained | Event::FocusLost => None,
    }
}

fn translate_key(key: KeyEvent) -> Option<Key> {
    // Windows also reports each key as it comes up.
    if key.kind == KeyEventKind::Release {
        return None;
    }
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    Some(match key.code {
        // Ctrl and Alt together are AltGr, which types a character.
        _ if alt && !control => Key::Other,
        KeyCode::Char('j') if control && !alt => Key::Enter,
        KeyCode::Char('h') if control && !alt => Key::Backspace,
        KeyCode::Char(letter) if control && !alt => Key::Ctrl(letter.to_ascii_lowercase()),
        KeyCode::Char(typed) if !is_control(typed) => Key::Char(typed),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace | KeyCode::Delete => Key::Backspace,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::F(1) => Key::F1,
        _ => Key::Other,
    })
}

fn translate_mouse(event: MouseEvent) -> Option<Input> {
    let mouse = match event.kind {
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Mouse::Move,
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    Some(Input::Mouse(mouse, Position::new(event.column, event.row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let key =
            |kind| translate_key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(key(KeyEventKind::Press), Some(Key::Enter));
        assert_eq!(key(KeyEventKind::Release), None);
    }

    #[test]
    fn alt_gr_types_a_character_and_alt_alone_does_nothing() {
        let key = |modifiers| translate_key(KeyEvent::new(KeyCode::Char('['), modifiers));
        assert_eq!(key(KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('[')));
        assert_eq!(key(KeyModifiers::ALT), Some(Key::Other));
    }
}
