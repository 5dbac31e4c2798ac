//! Turns one event of a Windows console into an input. It is also built for the tests of every
//! other platform.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::model::label::is_control;
use crate::ui::input::event::{Input, Key, Mouse};

/// Returns the input that an event stands for, if it stands for any.
pub fn translate(event: Event) -> Option<Input> {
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
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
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
